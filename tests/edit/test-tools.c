#include "edit/uq-properties.h"
#include "formats/uq-text-map.h"
#include "support/uq-support.h"

static UqEditor *
edit (const char *rows)
{
  g_autoptr (UqMap) map = sketch (rows);

  return uq_editor_new (map, FALSE, NULL, NULL);
}

static void
click (UqEditor *editor, const char *tool, double x, double y, gboolean is_secondary)
{
  drag (editor, tool, (UqVector){ x, y }, (UqVector){ x, y }, is_secondary);
}

static void
assert_looks_like (const UqEditor *editor, const char *expected)
{
  g_autoptr (GString) text = uq_text_map_write (uq_editor_level (editor));

  assert_string_equal (text->str, expected);
}

static void
a_fast_stroke_has_no_gaps_grows_the_level_and_is_one_step (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1");

  drag (editor, "floor", (UqVector){ 0.5, 0.5 }, (UqVector){ -9.5, 6.5 }, FALSE);
  assert_true (uq_rect_equal (uq_editor_level (editor)->bounds, (UqRect){ -10, 0, 11, 7 }));
  assert_int_equal (count_regions (uq_editor_level (editor)), 1);
  uq_editor_undo (editor);
  assert_looks_like (editor, "#-#\n|.|\n#-#\n");
}

static void
escape_and_a_stroke_that_changes_nothing_leave_no_step (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1");

  click (editor, "floor", 0.5, 0.5, FALSE);
  uq_editor_press (editor, (UqVector){ 1.5, 0.5 }, FALSE);
  assert_false (uq_level_is_solid (uq_editor_level (editor), (UqPoint){ 1, 0 }));
  assert_true (uq_editor_cancel (editor));
  uq_editor_move (editor, (UqVector){ 2.5, 0.5 });
  uq_editor_release (editor);
  assert_looks_like (editor, "#-#\n|.|\n#-#\n");
  assert_null (uq_history_undo_label (editor->history));
}

static void
water_is_painted_and_drained (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11#");

  drag (editor, "water", (UqVector){ 0.5, 0.5 }, (UqVector){ 1.5, 0.5 }, FALSE);
  drag (editor, "water", (UqVector){ 1.5, 0.5 }, (UqVector){ 2.5, 0.5 }, TRUE);
  assert_looks_like (editor, "#---#  \n|~ .|  \n#---#  \n");
}

static void
a_corridor_gets_doors_and_is_walled_off_from_rooms_beside_it (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1###2\n##3##");

  drag (editor, "corridor", (UqVector){ 1.5, 0.5 }, (UqVector){ 4.5, 0.5 }, FALSE);
  assert_looks_like (editor, "#-#-----#-#\n|.+. . .+.|\n#-#-#-#-#-#\n    |.|    \n    #-#    \n");
}

static void
a_new_room_is_numbered_and_walled_off_from_its_neighbour (void **state)
{
  g_autoptr (UqEditor) editor = edit ("7##");

  drag (editor, "room", (UqVector){ 2.5, 0.5 }, (UqVector){ 1.5, 0.5 }, FALSE);
  assert_looks_like (editor, "#-#---#\n|.|. .|\n#-#---#\n");
  assert_int_equal (uq_level_room_at (uq_editor_level (editor), (UqPoint){ 1, 0 })->number, 8);
}

static void
thin_walls_are_drawn_and_removed (void **state)
{
  g_autoptr (UqEditor) editor = edit ("111\n111");

  drag (editor, "wall", (UqVector){ 0.1, 0.9 }, (UqVector){ 2.9, 1.2 }, FALSE);
  click (editor, "wall", 1.5, 1.1, TRUE);
  assert_looks_like (editor, "#-----#\n|. . .|\n#-- --#\n|. . .|\n#-----#\n");
}

static void
the_door_tool_snaps_selects_changes_and_removes (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1#2");
  UqSide side = { { 1, 0 }, UQ_WEST };

  click (editor, "door", 0.8, 0.6, FALSE);
  assert_looks_like (editor, "#-#---#\n|.+. .|\n#-#---#\n");
  assert_true (editor->selection.kind == UQ_SELECTED_DOOR
               && uq_side_equal (editor->selection.door, side));
  click (editor, "door", 1.1, 0.5, FALSE);
  assert_int_equal (uq_level_edge (uq_editor_level (editor), side).kind, UQ_DOOR_DOUBLE);
  click (editor, "door", 1.1, 0.5, TRUE);
  assert_int_equal (uq_level_edge (uq_editor_level (editor), side).type, UQ_EDGE_WALL);
  assert_int_equal (editor->selection.kind, UQ_SELECTED_NOTHING);
}

static void
erasing_takes_doors_symbols_and_empty_rooms_along (void **state)
{
  g_autoptr (UqEditor) editor = edit ("12");

  click (editor, "door", 1, 0.5, FALSE);
  click (editor, "symbol", 1.5, 0.5, FALSE);
  assert_int_equal (count_symbols (uq_editor_level (editor), "column"), 1);
  click (editor, "erase", 1.5, 0.5, FALSE);
  assert_looks_like (editor, "#-#  \n|.|  \n#-#  \n");
  assert_int_equal (count_symbols (uq_editor_level (editor), "column"), 0);
  assert_int_equal (count_rooms (uq_editor_level (editor)), 1);
}

static void
a_doors_properties_change_it (void **state)
{
  g_autoptr (UqEditor) editor = edit ("12");
  g_auto (UqProperties) properties = { 0 };
  g_autoptr (UqMap) map = NULL;
  g_autoptr (UqValues) changes = NULL;
  UqEdge door;

  click (editor, "door", 0.9, 0.5, FALSE);
  map = uq_map_copy (uq_editor_map (editor));
  properties = uq_properties_read (map, 0, editor->selection);
  changes =
      parse_options (properties.table, "kind=barred locked=on trapped=on swing=east hinge=south");
  uq_options_adopt (properties.table, properties.values, changes);
  uq_properties_write (map, 0, editor->selection, properties.values);
  door = uq_level_edge (uq_map_level (map, 0), editor->selection.door);
  assert_true (door.kind == UQ_DOOR_BARRED && door.flags == (UQ_DOOR_LOCKED | UQ_DOOR_TRAPPED)
               && door.swing == UQ_EAST && door.hinge == UQ_SOUTH);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_fast_stroke_has_no_gaps_grows_the_level_and_is_one_step),
    cmocka_unit_test (escape_and_a_stroke_that_changes_nothing_leave_no_step),
    cmocka_unit_test (water_is_painted_and_drained),
    cmocka_unit_test (a_corridor_gets_doors_and_is_walled_off_from_rooms_beside_it),
    cmocka_unit_test (a_new_room_is_numbered_and_walled_off_from_its_neighbour),
    cmocka_unit_test (thin_walls_are_drawn_and_removed),
    cmocka_unit_test (the_door_tool_snaps_selects_changes_and_removes),
    cmocka_unit_test (erasing_takes_doors_symbols_and_empty_rooms_along),
    cmocka_unit_test (a_doors_properties_change_it),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
