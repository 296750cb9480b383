#include "edit/uq-cursor.h"
#include "support/uq-script.h"
#include "support/uq-support.h"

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
  uq_editor_press (editor, (UqVector){ 1.5, 0.5 }, UQ_PRESS_PLAIN);
  assert_false (uq_level_is_solid (uq_editor_level (editor), (UqPoint){ 1, 0 }));
  assert_true (uq_editor_cancel (editor));
  uq_editor_move_pointer (editor, (UqVector){ 2.5, 0.5 });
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
a_secret_corridor_leaves_no_trace_for_players (void **state)
{
  static const char *const tunnels[] = {
    "drag 2.5,2.5 2.5,12.5",         /* from a room */
    "drag 6.5,2.5 6.5,12.5",         /* from a corridor */
    "drag 1.5,1.5 1.5,4.5 11.5,4.5", /* along the walls of two rooms */
    "drag 6.5,0.5 6.5,8.5",          /* across a corridor */
  };
  const char *rooms = "tool room; drag 0.5,0.5 3.5,3.5; drag 10.5,0.5 13.5,3.5; "
                      "tool corridor; drag 2.5,2.5 11.5,2.5; option corridor-secret on";
  g_autoptr (UqEditor) plain = draw (rooms);
  g_auto (UqViewResult) expected =
      uq_view_level (uq_editor_map (plain), 0, (UqViewRequest){ .view = UQ_VIEW_PLAYER });
  g_autoptr (cairo_surface_t) picture = paint (expected.map, 16);

  for (guint i = 0; i < G_N_ELEMENTS (tunnels); i++)
    {
      g_autoptr (UqEditor) editor = draw (rooms);
      g_auto (UqViewResult) seen = { 0 };
      g_autoptr (cairo_surface_t) handout = NULL;

      play (editor, tunnels[i]);
      assert_false (uq_level_is_solid (uq_editor_level (editor), (UqPoint){ i == 0 ? 2 : 6, 4 }));
      seen = uq_view_level (uq_editor_map (editor), 0, (UqViewRequest){ .view = UQ_VIEW_PLAYER });
      handout = paint (seen.map, 16);
      assert_int_equal (count_differences (handout, picture, 0), 0);
    }
}

static void
the_secret_switch_does_not_outlast_the_tool (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool corridor; option corridor-secret on; "
                                      "tool room; drag 0.5,0.5 3.5,3.5; drag 10.5,0.5 13.5,3.5; "
                                      "tool corridor; drag 2.5,2.5 11.5,2.5");
  UqEdge door = uq_level_edge (uq_editor_level (editor), (UqSide){ { 3, 2 }, UQ_EAST });

  assert_int_equal (door.type, UQ_EDGE_DOOR);
  assert_false (uq_edge_is_secret (door));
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
  assert_true (uq_selection_has (editor->selection, uq_thing_of_door (side)));
  click (editor, "door", 1.1, 0.5, FALSE);
  assert_int_equal (uq_level_edge (uq_editor_level (editor), side).kind, UQ_DOOR_DOUBLE);
  click (editor, "door", 1.1, 0.5, TRUE);
  assert_int_equal (uq_level_edge (uq_editor_level (editor), side).type, UQ_EDGE_NONE);
  assert_int_equal (editor->selection->len, 0);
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
  UqEdge door;

  click (editor, "door", 0.9, 0.5, FALSE);
  set_property (editor, "kind", "barred");
  set_property (editor, "locked", "on");
  set_property (editor, "trapped", "on");
  set_property (editor, "swing", "east");
  set_property (editor, "hinge", "south");
  door = uq_level_edge (uq_editor_level (editor), uq_selection_only (editor->selection).door);
  assert_true (door.kind == UQ_DOOR_BARRED && door.flags == (UQ_DOOR_LOCKED | UQ_DOOR_TRAPPED)
               && door.swing == UQ_EAST && door.hinge == UQ_SOUTH);
}

static void
two_clicks_join_rooms_round_a_third (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1###3###2");
  g_autoptr (GArray) doors = NULL;

  click (editor, "corridor", 0.5, 0.5, FALSE);
  click (editor, "corridor", 8.5, 0.5, FALSE);
  doors = uq_level_list_edges (uq_editor_level (editor), UQ_EDGE_DOOR);
  assert_int_equal (doors->len, 2);
  assert_int_equal (count_regions (uq_editor_level (editor)), 2);
  assert_string_equal (uq_history_undo_label (editor->history), "Corridor");
  uq_editor_undo (editor);
  assert_null (uq_history_undo_label (editor->history));
}

static void
a_passage_one_square_long_gets_one_door (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1#2");

  drag (editor, "corridor", (UqVector){ 0.5, 0.5 }, (UqVector){ 2.5, 0.5 }, FALSE);
  assert_looks_like (editor, "#-#---#\n|.+. .|\n#-#---#\n");
}

static void
a_rectangle_over_a_room_extends_it_unless_told_not_to (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11#\n11#");

  drag (editor, "room", (UqVector){ 2.5, 1.5 }, (UqVector){ 1.5, 1.5 }, FALSE);
  assert_looks_like (editor, "#---#  \n|. .|  \n|   #-#\n|. . .|\n#-----#\n");
  assert_int_equal (count_rooms (uq_editor_level (editor)), 1);
  uq_editor_undo (editor);
  uq_values_set (editor->tool_options, "extend", "off");
  drag (editor, "room", (UqVector){ 2.5, 1.5 }, (UqVector){ 1.5, 1.5 }, FALSE);
  assert_int_equal (count_rooms (uq_editor_level (editor)), 2);
}

static void
every_painting_tool_paints_every_terrain_and_erases (void **state)
{
  static const char *const tools[] = { "brush", "line", "shape", "cave", "fill" };

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    for (UqTerrain terrain = UQ_TERRAIN_FLOOR; terrain < UQ_N_TERRAINS; terrain++)
      {
        g_autoptr (UqEditor) editor = edit ("#####");

        uq_values_set (editor->tool_options, "terrain", uq_option_terrain.choices[terrain - 1]);
        drag (editor, tools[i], (UqVector){ 0.5, 0.5 }, (UqVector){ 4.5, 0.5 }, FALSE);
        assert_int_equal (uq_level_terrain (uq_editor_level (editor), (UqPoint){ 2, 0 }), terrain);
        drag (editor, tools[i], (UqVector){ 0.5, 0.5 }, (UqVector){ 4.5, 0.5 }, TRUE);
        assert_int_not_equal (uq_level_terrain (uq_editor_level (editor), (UqPoint){ 2, 0 }),
                              terrain);
      }
}

static void
a_fill_stops_at_a_rooms_doorway_and_the_eyedropper_takes_it_up (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11cc");

  uq_values_set (editor->tool_options, "terrain", "pit");
  click (editor, "fill", 0.5, 0.5, FALSE);
  assert_looks_like (editor, "#-------#\n|X X . .|\n#-------#\n");
  click (editor, "eyedropper", 3.5, 0.5, FALSE);
  click (editor, editor->tool->id, 0.5, 0.5, FALSE);
  assert_looks_like (editor, "#-------#\n|. X . .|\n#-------#\n");
}

static void
symbols_snap_as_chosen (void **state)
{
  static const struct
  {
    const char *snap;
    UqPosition position;
  } cases[] = { { "either", { 100, 100 } },
                { "center", { 50, 150 } },
                { "corner", { 100, 100 } },
                { "free", { 87, 111 } } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (UqEditor) editor = edit ("11\n11");

      uq_values_set (editor->tool_options, "snap", cases[i].snap);
      click (editor, "symbol", 0.87, 1.11, FALSE);
      assert_true (uq_position_equal (uq_level_symbol (uq_editor_level (editor), 1)->position,
                                      cases[i].position));
    }
}

static void
the_ruler_walks_round_walls_and_pits_and_makes_no_step (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1#1#2\n111##");

  drag (editor, "ruler", (UqVector){ 0.5, 0.5 }, (UqVector){ 2.5, 0.5 }, FALSE);
  assert_string_equal (editor->edit.reading, "20 ft straight, 40 ft walking");
  assert_null (uq_history_undo_label (editor->history));
  uq_values_set (editor->tool_options, "terrain", "pit");
  click (editor, "brush", 1.5, 1.5, FALSE);
  drag (editor, "ruler", (UqVector){ 0.5, 0.5 }, (UqVector){ 2.5, 1.5 }, FALSE);
  assert_string_equal (editor->edit.reading, "22.4 ft straight, no way to walk");
}

static void
the_cursor_digs_as_it_moves_and_places_doors (void **state)
{
  g_autoptr (UqEditor) editor = edit ("###\n###");

  uq_editor_choose_tool (editor, "floor");
  uq_cursor_place (editor, (UqPoint){ 0, 0 });
  uq_cursor_step (editor, UQ_EAST, TRUE);
  uq_cursor_step (editor, UQ_EAST, TRUE);
  uq_cursor_step (editor, UQ_SOUTH, TRUE);
  uq_cursor_click_side (editor, UQ_NORTH, UQ_PRESS_PLAIN);
  uq_cursor_step (editor, UQ_WEST, FALSE);
  assert_looks_like (editor, "#-----#\n|. . .|\n#---#+#\n    |.|\n    #-#\n");
  uq_editor_undo (editor);
  uq_editor_undo (editor);
  assert_null (uq_history_undo_label (editor->history));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_fast_stroke_has_no_gaps_grows_the_level_and_is_one_step),
    cmocka_unit_test (escape_and_a_stroke_that_changes_nothing_leave_no_step),
    cmocka_unit_test (water_is_painted_and_drained),
    cmocka_unit_test (a_corridor_gets_doors_and_is_walled_off_from_rooms_beside_it),
    cmocka_unit_test (a_secret_corridor_leaves_no_trace_for_players),
    cmocka_unit_test (the_secret_switch_does_not_outlast_the_tool),
    cmocka_unit_test (a_new_room_is_numbered_and_walled_off_from_its_neighbour),
    cmocka_unit_test (thin_walls_are_drawn_and_removed),
    cmocka_unit_test (the_door_tool_snaps_selects_changes_and_removes),
    cmocka_unit_test (erasing_takes_doors_symbols_and_empty_rooms_along),
    cmocka_unit_test (a_doors_properties_change_it),
    cmocka_unit_test (two_clicks_join_rooms_round_a_third),
    cmocka_unit_test (a_passage_one_square_long_gets_one_door),
    cmocka_unit_test (a_rectangle_over_a_room_extends_it_unless_told_not_to),
    cmocka_unit_test (every_painting_tool_paints_every_terrain_and_erases),
    cmocka_unit_test (a_fill_stops_at_a_rooms_doorway_and_the_eyedropper_takes_it_up),
    cmocka_unit_test (symbols_snap_as_chosen),
    cmocka_unit_test (the_ruler_walks_round_walls_and_pits_and_makes_no_step),
    cmocka_unit_test (the_cursor_digs_as_it_moves_and_places_doors),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
