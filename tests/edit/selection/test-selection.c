#include "edit/selection/uq-clipboard.h"
#include "edit/selection/uq-move.h"
#include "edit/selection/uq-resize.h"
#include "model/analysis/uq-check.h"
#include "support/uq-support.h"

static void
shift_click (UqEditor *editor, double x, double y)
{
  uq_editor_press (editor, (UqVector){ x, y }, UQ_PRESS_SHIFTED);
  uq_editor_release (editor);
}

static guint
count_doors (const UqLevel *level)
{
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  return doors->len;
}

static void
a_moved_room_takes_its_things_along_and_its_corridor_follows (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11cc2\n11###");

  click (editor, "door", 2, 0.5, FALSE);
  click (editor, "symbol", 0.5, 1.5, FALSE);
  drag (editor, "select", (UqVector){ 0.5, 0.5 }, (UqVector){ -1.5, 0.5 }, FALSE);
  assert_looks_like (
      editor,
      "#---#---------#\n|. .+. . . . .|\n|   #---------#\n|. .|          \n#---#          \n");
  assert_int_equal (uq_level_symbol (uq_editor_level (editor), 1)->position.x, -150);
  drag (editor, "select", (UqVector){ -1.5, 0.5 }, (UqVector){ 1.5, 0.5 }, FALSE);
  assert_looks_like (editor, "  #---#---#\n  |. .+. .|\n  |   #---#\n  |. .|    \n  #---#    \n");
}

static void
a_handle_resizes_a_room_and_its_door_goes_with_the_wall (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11ccc2\n11####");

  click (editor, "door", 2, 0.5, FALSE);
  click (editor, "select", 0.5, 0.5, FALSE);
  drag (editor, "select", (UqVector){ 2, 2 }, (UqVector){ 4, 1 }, FALSE);
  assert_looks_like (editor,
                     "#-------#---#\n|. . . .+. .|\n#-------#---#\n             \n             \n");
  assert_string_equal (uq_history_undo_label (editor->history), "Resize Room");
  drag (editor, "select", (UqVector){ 4, 1 }, (UqVector){ 1, 1 }, FALSE);
  assert_looks_like (editor,
                     "#-#---------#\n|.+. . . . .|\n#-#---------#\n             \n             \n");
}

/* Rooms of generated maps, moved, turned or resized so that they overlap no other. */
static void
doors_and_corridors_stay_attached (void **state)
{
  static const char *const generators[] = { "delve", "scatter", "chain" };
  int tried = 0;

  for (int seed = 0; seed < 300; seed++)
    {
      g_autoptr (UqMap) map = generate (generators[seed % 3], seed, "stock=off");
      g_autoptr (UqLevel) level = uq_level_copy (uq_map_level (map, 0));
      g_autoptr (UqSelection) selection = uq_selection_new ();
      UqRandom random = uq_random_new (map->recipe.seed, "move");
      UqPoint shift = uq_random_cell (&random, (UqRect){ -3, -3, 7, 7 });
      gboolean overlaps = FALSE;
      UqId room = 0;
      UqRect extent;

      UQ_FOR_EACH_AREA (area, level)
        room = area->number == 1 + seed % 4 ? area->id : room;
      extent = uq_survey_measure_area (level, room);
      uq_selection_set (selection, (UqThing){ UQ_THING_AREA, room });
      if (seed % 2 == 0)
        uq_move_selection (level, selection,
                           (UqTransform){ seed % 10 == 0,
                                          seed % 8 == 0,
                                          { shift.x * UQ_UNITS, shift.y * UQ_UNITS } });
      else
        uq_resize_room (level, room,
                        (UqRect){ extent.x, extent.y, MAX (extent.width + shift.x, 2),
                                  MAX (extent.height + shift.y, 2) });
      UQ_FOR_EACH_CELL (cell, level->bounds)
        {
          const UqArea *was = uq_level_room_at (uq_map_level (map, 0), cell);

          overlaps |= was != NULL && was->id != room && uq_level_area_id (level, cell) != was->id;
        }
      if (overlaps)
        continue;
      tried++;
      if (count_regions (level) != 1)
        fail_msg ("seed %d falls apart", seed);
      assert_int_equal (count_symbols (level, "stairs"), 1);
      assert_in_range (count_doors (level), count_doors (uq_map_level (map, 0)) - 2,
                       count_doors (uq_map_level (map, 0)));
    }
  assert_true (tried > 150);
}

static void
doors_keep_their_swing_and_hinge_when_turned_or_flipped (void **state)
{
  static const struct
  {
    const char *command;
    UqDirection wall, swing, hinge;
  } cases[] = { { "rotate-right", UQ_SOUTH, UQ_NORTH, UQ_EAST },
                { "rotate-left", UQ_NORTH, UQ_SOUTH, UQ_WEST },
                { "flip-horizontal", UQ_WEST, UQ_EAST, UQ_NORTH },
                { "flip-vertical", UQ_EAST, UQ_WEST, UQ_SOUTH } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (UqEditor) editor = edit ("111\n111\n111");
      UqEdge door;

      click (editor, "door", 2.9, 1.5, FALSE);
      click (editor, "select", 1.5, 1.5, FALSE);
      run (editor, cases[i].command);
      door = uq_level_edge (
          uq_editor_level (editor),
          (UqSide){ uq_point_step ((UqPoint){ 1, 1 }, cases[i].wall), cases[i].wall });
      assert_true (door.type == UQ_EDGE_DOOR && door.swing == cases[i].swing
                   && door.hinge == cases[i].hinge);
    }
}

static void
four_turns_and_a_walk_over_a_neighbour_change_nothing (void **state)
{
  g_autoptr (UqMap) map = generate ("delve", 3, "");
  g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);

  uq_editor_select (
      editor,
      (UqThing){ UQ_THING_AREA, uq_level_find_role (uq_map_level (map, 0), UQ_ROLE_BOSS)->id });
  for (int i = 0; i < 4; i++)
    run (editor, "rotate-right");
  assert_true (uq_map_equal (map, uq_editor_map (editor)));
  UQ_FOR_EACH_DIRECTION (direction)
    for (int i = 0; i < 9; i++)
      uq_editor_nudge (editor, direction);
  assert_true (uq_map_equal (map, uq_editor_map (editor)));
}

static void
a_drag_over_a_neighbour_and_back_changes_nothing (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11c22\n11#22");
  g_autoptr (UqMap) map = uq_map_ref (uq_editor_map (editor));

  drag (editor, "select", (UqVector){ 0.5, 0.5 }, (UqVector){ 2.5, 0.5 }, FALSE);
  drag (editor, "select", (UqVector){ 2.5, 0.5 }, (UqVector){ 0.5, 0.5 }, FALSE);
  assert_true (uq_map_equal (map, uq_editor_map (editor)));
}

static void
turning_a_room_leaves_the_same_places_joined (void **state)
{
  int same = 0;

  for (int seed = 0; seed < 100; seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, "room-size=5");
      g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
      g_autoptr (UqGraph) before = uq_graph_new (uq_map_level (map, 0));
      g_autoptr (UqGraph) after = NULL;

      UQ_FOR_EACH_AREA (area, before->level)
        if (area->number == 2)
          uq_editor_select (editor, (UqThing){ UQ_THING_AREA, area->id });
      run (editor, seed % 2 == 0 ? "flip-vertical" : "rotate-right");
      after = uq_graph_new (uq_editor_level (editor));
      assert_int_equal (after->n_regions, 1);
      same += uq_graph_count_loops (after) == uq_graph_count_loops (before);
    }
  assert_in_range (same, 95, 100);
}

static void
a_drag_round_things_takes_only_whole_ones (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11c22");
  g_autoptr (GArray) areas = NULL;

  drag (editor, "select", (UqVector){ -0.5, -0.5 }, (UqVector){ 3.5, 1.5 }, FALSE);
  areas = uq_selection_list_areas (editor->selection);
  assert_int_equal (areas->len, 2);
  assert_false (uq_selection_has (editor->selection, (UqThing){ UQ_THING_AREA, 2 }));
}

static void
a_stair_niche_goes_with_its_wall (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11c\n11#");

  put_symbol (uq_editor_begin (editor, "Stairs")->level, "stairs", 2, 0);
  uq_editor_finish (editor, NULL);
  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 1 });
  uq_editor_stretch (editor, UQ_EAST);
  assert_looks_like (editor, "#-------#\n|. . . <|\n|     #-#\n|. . .|  \n#-----#  \n");
}

static void
a_number_that_is_in_use_is_swapped (void **state)
{
  g_autoptr (UqEditor) editor = edit ("12");

  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 1 });
  set_property (editor, "number", "2");
  assert_true (uq_level_area (uq_editor_level (editor), 1)->number == 2
               && uq_level_area (uq_editor_level (editor), 2)->number == 1);
}

static void
a_whole_level_turns_without_a_fault (void **state)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (UqMap) map = generate (seed % 2 == 0 ? "delve" : "maze", seed, "");
      g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
      g_autoptr (GArray) problems = NULL;

      run (editor, "select-all");
      run (editor, "rotate-left");
      problems = uq_check_map (uq_editor_map (editor), NULL);
      assert_int_equal (problems->len, 0);
      run (editor, "select-all");
      assert_int_equal (count_doors (uq_editor_level (editor)),
                        count_doors (uq_map_level (map, 0)));
      assert_int_equal (count_regions (uq_editor_level (editor)), 1);
    }
}

static void
a_duplicate_lands_on_free_ground_with_a_number_of_its_own (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11#2");
  const UqArea *copy;

  click (editor, "select", 0.5, 0.5, FALSE);
  set_property (editor, "notes", "Bats.");
  run (editor, "set-boss");
  run (editor, "duplicate");
  copy = uq_selection_room (editor->selection, uq_editor_level (editor));
  assert_true (copy->number == 3 && copy->role == UQ_ROLE_ROOM);
  assert_string_equal (copy->notes, "Bats.");
  assert_int_equal (count_regions (uq_editor_level (editor)), 3);
}

static void
a_clipping_brings_the_users_own_symbol_to_another_map (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("version-1.uqmap");
  g_autoptr (UqEditor) from = uq_editor_new (map, FALSE, NULL, NULL);
  g_autoptr (UqEditor) to = edit ("#");
  g_autoptr (UqMap) clipping = NULL;

  run (from, "select-all");
  clipping = uq_clipping_new (map, 0, from->selection);
  uq_editor_paste (to, clipping, &(UqPoint){ 40, 40 });
  assert_non_null (uq_values_get (uq_editor_map (to)->drawings, "totem"));
  assert_int_equal (count_doors (uq_editor_level (to)), 5);
  UQ_FOR_EACH_SYMBOL (symbol, uq_editor_level (to))
    {
      assert_int_equal (symbol->link.level, 0);
      if (g_str_equal (symbol->name, "key"))
        assert_int_equal (uq_level_area (uq_editor_level (to), symbol->opens)->role, UQ_ROLE_BOSS);
    }
}

static void
rooms_merge_with_their_words_and_split_with_a_door (void **state)
{
  g_autoptr (UqEditor) editor = edit ("2#11");

  click (editor, "select", 0.5, 0.5, FALSE);
  set_property (editor, "notes", "Two.");
  click (editor, "select", 2.5, 0.5, FALSE);
  set_property (editor, "notes", "One.");
  shift_click (editor, 0.5, 0.5);
  run (editor, "merge-rooms");
  assert_looks_like (editor, "#-------#\n|. . . .|\n#-------#\n");
  assert_int_equal (count_rooms (uq_editor_level (editor)), 1);
  assert_string_equal (uq_level_area (uq_editor_level (editor), 1)->notes, "One.\nTwo.");
  run (editor, "split-room");
  assert_looks_like (editor, "#---#---#\n|. .+. .|\n#---#---#\n");
  assert_int_equal (count_rooms (uq_editor_level (editor)), 2);
}

static void
several_doors_change_at_once_and_keep_what_was_not_changed (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1234");

  for (int x = 1; x <= 3; x++)
    click (editor, "door", x, 0.5, FALSE);
  set_property (editor, "secret", "on");
  click (editor, "select", 1, 0.5, FALSE);
  shift_click (editor, 3, 0.5);
  set_property (editor, "locked", "on");
  assert_looks_like (editor, "#-#-#-#-#\n|.L.+.S.|\n#-#-#-#-#\n");
  drag (editor, "region", (UqVector){ -0.5, -0.5 }, (UqVector){ 3.5, 0.5 }, FALSE);
  set_property (editor, "secret", "off");
  assert_looks_like (editor, "#-#-#-#-#\n|.L.+.L.|\n#-#-#-#-#\n");
}

static void
a_hero_and_a_label_are_edited_and_typing_is_one_step (void **state)
{
  g_autoptr (UqEditor) editor = edit ("11111");
  const UqSymbol *hero;

  uq_values_set (editor->tool_options, "symbol", "hero");
  click (editor, "symbol", 0.5, 0.5, FALSE);
  set_property (editor, "class", "mage");
  set_property (editor, "hit-points", "9");
  set_property (editor, "audience", "gm");
  hero = uq_level_symbol (uq_editor_level (editor), 1);
  assert_true (g_str_equal (hero->variant, "mage") && hero->hit_points == 9
               && hero->audience == UQ_AUDIENCE_GM);
  click (editor, "label", 3.5, 0.5, FALSE);
  set_property (editor, "text", "P");
  set_property (editor, "text", "Pit");
  uq_editor_undo (editor);
  assert_string_equal (uq_level_label (uq_editor_level (editor), 1)->text, "Label");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_moved_room_takes_its_things_along_and_its_corridor_follows),
    cmocka_unit_test (a_handle_resizes_a_room_and_its_door_goes_with_the_wall),
    cmocka_unit_test (doors_and_corridors_stay_attached),
    cmocka_unit_test (doors_keep_their_swing_and_hinge_when_turned_or_flipped),
    cmocka_unit_test (four_turns_and_a_walk_over_a_neighbour_change_nothing),
    cmocka_unit_test (a_whole_level_turns_without_a_fault),
    cmocka_unit_test (a_duplicate_lands_on_free_ground_with_a_number_of_its_own),
    cmocka_unit_test (a_clipping_brings_the_users_own_symbol_to_another_map),
    cmocka_unit_test (rooms_merge_with_their_words_and_split_with_a_door),
    cmocka_unit_test (several_doors_change_at_once_and_keep_what_was_not_changed),
    cmocka_unit_test (a_hero_and_a_label_are_edited_and_typing_is_one_step),
    cmocka_unit_test (a_drag_over_a_neighbour_and_back_changes_nothing),
    cmocka_unit_test (turning_a_room_leaves_the_same_places_joined),
    cmocka_unit_test (a_drag_round_things_takes_only_whole_ones),
    cmocka_unit_test (a_stair_niche_goes_with_its_wall),
    cmocka_unit_test (a_number_that_is_in_use_is_swapped),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
