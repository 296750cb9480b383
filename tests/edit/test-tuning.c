/* Changes by hand leave a map as tidy as they found it. */

#include "edit/selection/uq-clipboard.h"
#include "edit/selection/uq-move.h"
#include "edit/selection/uq-properties.h"
#include "edit/selection/uq-resize.h"
#include "edit/uq-command.h"
#include "model/analysis/uq-check.h"
#include "model/analysis/uq-number-place.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-split.h"
#include "model/walls/uq-shape.h"
#include "support/uq-support.h"

static UqMap *
generate_raven (void)
{
  g_autoptr (UqValues) values = uq_values_new ();

  return uq_generate (&(UqGenerateRequest){ uq_generator_find ("delve"), "raven-4384", values },
                      NULL, NULL);
}

static const UqArea *
find_room (const UqLevel *level, int number)
{
  UQ_FOR_EACH_AREA (area, level)
    if (area->number == number)
      return area;
  return NULL;
}

static int
count_corridor_cells (const UqLevel *level)
{
  int count = 0;

  UQ_FOR_EACH_CELL (cell, level->bounds)
    count += !uq_level_is_solid (level, cell) && uq_level_room_at (level, cell) == NULL;
  return count;
}

static guint
count_doors (const UqLevel *level)
{
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  return doors->len;
}

static void
assert_no_problems (const UqMap *map)
{
  g_autoptr (GArray) problems = uq_check_map (map, NULL);

  assert_map_is_sound (map);
  assert_int_equal (problems->len, 0);
}

static void
doors_slide_along_their_walls_to_keep_a_link_short (void **state)
{
  g_autoptr (UqMap) map = generate_raven ();
  UqLevel *level = uq_map_edit_level (map, 0);
  g_autoptr (UqSelection) selection = uq_selection_new ();
  int before = count_corridor_cells (level);
  guint doors = count_doors (level);

  uq_selection_set (selection, (UqThing){ UQ_THING_AREA, find_room (level, 9)->id });
  uq_move_selection (level, selection, (UqTransform){ .offset = { 5 * UQ_UNITS, 0 } });
  assert_in_range (count_corridor_cells (level), before - 10, before + 12);
  assert_int_equal (count_doors (level), doors);
  assert_no_problems (map);
}

static void
a_shape_over_a_whole_room_reshapes_it (void **state)
{
  g_autoptr (UqMap) map = generate_raven ();
  g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
  const UqArea *before = find_room (uq_map_level (map, 0), 8);
  UqRect extent = uq_survey_measure_area (uq_map_level (map, 0), before->id);
  const UqArea *after;

  uq_values_set (editor->tool_options, "outline", "octagon");
  drag (editor, "room", (UqVector){ extent.x + 0.5, extent.y + 0.5 },
        (UqVector){ extent.x + extent.width - 0.5, extent.y + extent.height - 0.5 }, FALSE);
  after = find_room (uq_editor_level (editor), 8);
  assert_int_equal (count_rooms (uq_editor_level (editor)), 16);
  assert_int_equal (after->outline, UQ_OUTLINE_OCTAGON);
  assert_string_equal (after->name, before->name);
  assert_contains (after->read_aloud, "eight-sided");
  assert_int_equal (uq_editor_level (editor)->contents.count,
                    uq_map_level (map, 0)->contents.count);
  assert_true (uq_level_is_solid (uq_editor_level (editor), (UqPoint){ extent.x, extent.y }));
  assert_no_problems (uq_editor_map (editor));
}

static void
floor_beside_a_corridor_widens_it_and_opens_no_way_round_its_door (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11cccc22\n11####22");

  put_door (uq_editor_begin (editor, "Door")->level, 2, 0, UQ_WEST, 0);
  uq_editor_finish (editor, NULL);
  drag (editor, "floor", (UqVector){ 2.5, 1.5 }, (UqVector){ 5.5, 1.5 }, FALSE);
  assert_int_equal (count_corridor_cells (uq_editor_level (editor)), 8);
  assert_int_equal (uq_level_edge (uq_editor_level (editor), (UqSide){ { 2, 1 }, UQ_WEST }).type,
                    UQ_EDGE_WALL);
  assert_int_equal (uq_level_edge (uq_editor_level (editor), (UqSide){ { 5, 1 }, UQ_EAST }).type,
                    UQ_EDGE_NONE);
}

static void
a_round_room_that_shrinks_keeps_its_furniture_apart_and_inside (void **state)
{
  g_autoptr (UqMap) map = generate_raven ();
  UqLevel *level = uq_map_edit_level (map, 0);
  UqRect frame = find_room (level, 16)->frame;
  g_autoptr (UqCells) taken = uq_cells_new (level->bounds);
  const UqArea *room;
  int symbols;

  /* With its pews, it would have more things than squares. */
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (g_str_equal (symbol->name, "pew") || g_str_equal (symbol->name, "knight-statue"))
      uq_store_remove (&level->symbols, symbol->id);
  symbols = level->symbols.count;

  uq_resize_room (level, find_room (level, 16)->id,
                  (UqRect){ frame.x, frame.y, frame.width - 2, frame.height - 2 });
  room = find_room (level, 16);
  assert_int_equal (level->symbols.count, symbols);
  /* A built wall on its rim would be drawn square. */
  UQ_FOR_EACH_CELL (cell, room->frame)
    UQ_FOR_EACH_DIRECTION (direction)
      if (uq_level_area_id (level, cell) == room->id)
        assert_int_not_equal (uq_level_stored_edge (level, (UqSide){ cell, direction }).type,
                              UQ_EDGE_WALL);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (uq_level_area_id (level, uq_position_cell (symbol->position)) == room->id)
      {
        assert_true (uq_symbol_kind (symbol->name)->is_column
                     || uq_cells_add (taken, uq_position_cell (symbol->position)));
        UQ_FOR_EACH_DIRECTION (direction)
          assert_true (uq_shape_contains (
              uq_area_shape (room),
              uq_vector_add_scaled (uq_position_vector (symbol->position),
                                    uq_direction_vector (direction), uq_symbol_radius (symbol))));
      }
  assert_no_problems (map);
}

static void
what_led_only_to_a_deleted_room_goes_with_it (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1cccc2c\n##c####\n##3####");

  put_door (uq_editor_begin (editor, "Door")->level, 4, 0, UQ_WEST, 0);
  uq_editor_finish (editor, NULL);
  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 2 });
  run (editor, "delete");
  assert_int_equal (count_corridor_cells (uq_editor_level (editor)), 3);
  assert_int_equal (count_doors (uq_editor_level (editor)), 0);
  assert_int_equal (count_regions (uq_editor_level (editor)), 1);
}

static void
a_thin_wall_along_a_wall_leaves_its_doors (void **state)
{
  g_autoptr (UqEditor) editor = edit ("12\n12\n12");

  put_door (uq_editor_begin (editor, "Door")->level, 1, 1, UQ_WEST, UQ_DOOR_SECRET);
  uq_editor_finish (editor, NULL);
  drag (editor, "wall", (UqVector){ 1, 0 }, (UqVector){ 1, 3 }, FALSE);
  assert_looks_like (editor, "#-#-#\n|.|.|\n| | |\n|.S.|\n| | |\n|.|.|\n#-#-#\n");
}

static void
a_number_keeps_clear_of_walls_doors_and_shores (void **state)
{
  g_autoptr (UqMap) map = sketch ("11111111\n11111111\n11111111");
  UqLevel *level = uq_map_edit_level (map, 0);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqVector place;

  put_door (level, 4, 1, UQ_WEST, 0);
  uq_level_set_cell (level, (UqPoint){ 4, 0 }, UQ_TERRAIN_WATER, 1);
  assert_false (uq_number_is_clear (level, 1, (UqVector){ 4, 1.5 }));
  uq_level_put_label (level, &(UqLabel){ .position = { 250, 150 }, .size = UQ_UNITS, .text = "A" });
  place = uq_number_choose_place (level, survey, 1);
  assert_true (ABS (place.x - 2.5) > 0.6 || ABS (place.y - 1.5) > 0.9);
  assert_true (uq_number_is_clear (level, 1, place));
  assert_true (place.x < 3 || place.x > 5 || place.y > 2.4);
}

static void
a_number_can_be_dragged_and_then_goes_with_its_room (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11111\n11111\n11111");
  g_autoptr (UqSurvey) survey = NULL;
  UqVector place;

  drag (editor, "label", (UqVector){ 2.5, 1.5 }, (UqVector){ 0.5, 0.5 }, FALSE);
  assert_int_equal (uq_editor_level (editor)->labels.count, 0);
  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 1 });
  run (editor, "flip-horizontal");
  uq_editor_nudge (editor, UQ_SOUTH);
  survey = uq_survey_new (uq_editor_level (editor));
  assert_true (uq_number_find_placed (uq_editor_level (editor), survey,
                                      uq_level_area (uq_editor_level (editor), 1), &place));
  assert_true (place.x == 4.5 && place.y == 1.5);
  assert_map_is_sound (uq_editor_map (editor));
}

static void
a_pasted_key_without_its_room_opens_nothing (void **state)
{
  g_autoptr (UqMap) map = sketch ("112");
  UqLevel *level = uq_map_edit_level (map, 0);
  UqSymbol key = uq_symbol_in_cell ("key", (UqPoint){ 0, 0 }, UQ_NORTH);
  g_autoptr (UqSelection) selection = uq_selection_new ();
  g_autoptr (UqMap) clipping = NULL;
  UqId opens;

  key.opens = 2;
  uq_selection_set (selection, (UqThing){ UQ_THING_SYMBOL, uq_level_put_symbol (level, &key) });
  clipping = uq_clipping_new (map, 0, selection);
  uq_clipping_paste (clipping, map, 0, NULL, selection);
  opens = uq_level_symbol (level, uq_selection_only (selection).id)->opens;
  assert_true (opens != 0 && uq_level_area (level, opens) == NULL);
  assert_map_is_sound (map);
}

static void
a_held_clipping_is_outlined_where_a_click_puts_it (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11\n11");
  g_autoptr (UqMap) clipping = NULL;
  g_autoptr (UqPath) outline = NULL;
  UqRect pasted;

  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 1 });
  clipping = uq_clipping_new (uq_editor_map (editor), 0, editor->selection);
  uq_editor_hold_clipping (editor, clipping);
  uq_editor_move_pointer (editor, (UqVector){ 9.5, 9.5 });
  outline = uq_editor_preview (editor, (UqRect){ 0, 0, 20, 20 });
  assert_int_equal (count_rooms (uq_editor_level (editor)), 1);

  uq_editor_press (editor, (UqVector){ 9.5, 9.5 }, UQ_PRESS_PLAIN);
  uq_editor_release (editor);
  pasted = uq_survey_measure_area (uq_editor_level (editor), 2);
  assert_true (
      uq_rect_contains (uq_rect_with_far_edges (pasted),
                        uq_vector_cell (g_array_index (outline->segments, UqSegment, 0).to)));
  assert_ptr_equal (editor->tool, &uq_tool_select);
}

static void
a_round_room_with_its_corner_squares_stays_round_when_split (void **state)
{
  g_autoptr (UqMap) map = sketch ("1");
  UqLevel *level = uq_map_edit_level (map, 0);
  UqRect frame = { 0, 0, 11, 11 };

  uq_level_include (level, frame);
  uq_level_put_area (level, &(UqArea){ 1, .outline = UQ_OUTLINE_ROUND, .frame = frame });
  UQ_FOR_EACH_CELL (cell, frame)
    uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, 1);
  assert_true (uq_split_squares (map, NULL));
  frame = uq_level_area (uq_map_level (map, 0), 1)->frame;
  UQ_FOR_EACH_CELL (cell, frame)
    assert_int_equal (uq_level_is_solid (uq_map_level (map, 0), cell),
                      !uq_shape_covers ((UqShape){ UQ_OUTLINE_ROUND, frame }, cell));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (doors_slide_along_their_walls_to_keep_a_link_short),
    cmocka_unit_test (a_shape_over_a_whole_room_reshapes_it),
    cmocka_unit_test (floor_beside_a_corridor_widens_it_and_opens_no_way_round_its_door),
    cmocka_unit_test (a_round_room_that_shrinks_keeps_its_furniture_apart_and_inside),
    cmocka_unit_test (what_led_only_to_a_deleted_room_goes_with_it),
    cmocka_unit_test (a_thin_wall_along_a_wall_leaves_its_doors),
    cmocka_unit_test (a_number_keeps_clear_of_walls_doors_and_shores),
    cmocka_unit_test (a_number_can_be_dragged_and_then_goes_with_its_room),
    cmocka_unit_test (a_pasted_key_without_its_room_opens_nothing),
    cmocka_unit_test (a_held_clipping_is_outlined_where_a_click_puts_it),
    cmocka_unit_test (a_round_room_with_its_corner_squares_stays_round_when_split),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
