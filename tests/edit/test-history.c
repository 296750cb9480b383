#include "edit/uq-split.h"
#include "support/uq-support.h"

static UqVector
random_place (UqRandom *random, UqRect bounds)
{
  double x = uq_random_real (random, bounds.x - 3, bounds.x + bounds.width + 3);

  return (UqVector){ x, uq_random_real (random, bounds.y - 3, bounds.y + bounds.height + 3) };
}

static void
edit_at_random (UqEditor *editor, UqRandom *random)
{
  UqVector place = random_place (random, uq_editor_level (editor)->bounds);
  guint n_tools = g_strv_length ((char **) uq_tools);

  uq_values_set (editor->tool_options, "outline", uq_outline_ids[uq_random_choice (random, 4)]);
  uq_editor_set_tool (editor, uq_tools[uq_random_choice (random, n_tools)]);
  uq_editor_press (editor, place, uq_random_chance (random, 25));
  for (int moves = uq_random_int (random, 0, 3); moves > 0; moves--)
    {
      g_autoptr (UqPath) preview = uq_editor_preview (editor, uq_editor_level (editor)->bounds);

      assert_non_null (preview);
      uq_editor_move (editor, random_place (random, uq_rect_of_cell (uq_vector_cell (place))));
    }
  if (uq_random_chance (random, 10))
    uq_editor_cancel (editor);
  uq_editor_release (editor);
  if (uq_random_chance (random, 10))
    uq_editor_delete_selection (editor);
}

/* A survey that has followed the edits equals one made afresh. */
static void
assert_survey_is_true (const UqStage *stage)
{
  g_autoptr (UqSurvey) fresh = uq_survey_new (stage->level);

  assert_true (uq_rect_equal (stage->survey->floor_extent, fresh->floor_extent));
  assert_memory_equal (stage->survey->terrain_cells, fresh->terrain_cells,
                       sizeof fresh->terrain_cells);
  UQ_FOR_EACH_AREA (area, stage->level)
    {
      UqAreaSurvey followed = uq_survey_area (stage->survey, area->id);
      UqAreaSurvey counted = uq_survey_area (fresh, area->id);

      assert_true (uq_rect_equal (followed.extent, counted.extent)
                   && followed.sum_x == counted.sum_x && followed.sum_y == counted.sum_y);
    }
}

static void
random_edits_all_undone_restore_the_starting_bytes (void **state)
{
  for (int seed = 0; seed < 14; seed++)
    {
      g_autoptr (UqMap) map = generate (uq_generators[seed % 7]->id, seed, "");
      g_autofree char *first = saved_text (map);
      g_autoptr (UqEditor) editor = uq_editor_new (map, TRUE, NULL, NULL);
      UqRandom random = uq_random_new (map->recipe.seed, "edits");
      g_autoptr (UqStage) stage = NULL;
      g_autofree char *last = NULL;
      g_autofree char *undone = NULL;
      g_autofree char *redone = NULL;

      for (int i = 0; i < 120; i++)
        {
          g_autoptr (UqStage) earlier = stage;

          edit_at_random (editor, &random);
          stage = uq_stage_follow (earlier, uq_editor_map (editor), 0);
          assert_survey_is_true (stage);
          assert_map_is_sound (uq_editor_map (editor));
        }
      last = saved_text (uq_editor_map (editor));
      assert_string_not_equal (first, last);
      cairo_surface_destroy (paint (uq_editor_map (editor), 10));
      while (uq_history_undo_label (editor->history) != NULL)
        uq_editor_undo (editor);
      assert_string_equal (undone = saved_text (uq_editor_map (editor)), first);
      assert_false (uq_history_is_modified (editor->history));
      while (uq_history_redo_label (editor->history) != NULL)
        uq_editor_redo (editor);
      assert_string_equal (redone = saved_text (uq_editor_map (editor)), last);
    }
}

static void
save_undo_and_a_different_edit_counts_as_modified (void **state)
{
  g_autoptr (UqMap) map = sketch ("1###");
  g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);

  drag (editor, "floor", (UqVector){ 1.5, 0.5 }, (UqVector){ 1.5, 0.5 }, FALSE);
  uq_editor_mark_saved (editor);
  assert_false (uq_history_is_modified (editor->history));
  uq_editor_undo (editor);
  assert_true (uq_history_is_modified (editor->history));
  drag (editor, "floor", (UqVector){ 3.5, 0.5 }, (UqVector){ 3.5, 0.5 }, FALSE);
  assert_true (uq_history_is_modified (editor->history));
}

static void
push_title (UqHistory *history, const char *title, UqStepKind kind)
{
  g_autoptr (UqMap) map = uq_map_copy (uq_history_map (history));

  uq_set_text (&map->title, title);
  uq_history_push (history, map, (UqStep){ kind, "Title", "title" });
}

static void
typing_merges_into_one_step_but_not_across_a_save (void **state)
{
  g_autoptr (UqMap) map = sketch ("1");
  g_autoptr (UqHistory) history = uq_history_new (map, FALSE);

  push_title (history, "A", UQ_STEP_EDIT);
  push_title (history, "Ab", UQ_STEP_EDIT);
  uq_history_mark_saved (history);
  push_title (history, "Abc", UQ_STEP_EDIT);
  assert_true (uq_history_undo (history));
  assert_string_equal (uq_history_map (history)->title, "Ab");
  assert_false (uq_history_is_modified (history));
  assert_true (uq_history_undo (history));
  assert_string_equal (uq_history_map (history)->title, "");
}

static void
only_hand_edits_end_freshness (void **state)
{
  g_autoptr (UqMap) map = sketch ("1");
  g_autoptr (UqHistory) history = uq_history_new (map, TRUE);

  push_title (history, "A", UQ_STEP_SETTING);
  assert_true (uq_history_is_fresh (history));
  uq_history_end_run (history);
  push_title (history, "B", UQ_STEP_EDIT);
  assert_false (uq_history_is_fresh (history));
  uq_history_undo (history);
  assert_true (uq_history_is_fresh (history));
}

static void
splitting_squares_keeps_the_dungeon_and_halves_the_scale (void **state)
{
  for (int seed = 0; seed < 7; seed++)
    {
      g_autoptr (UqMap) map = generate (uq_generators[seed]->id, seed, "");
      g_autoptr (UqMap) split = uq_map_copy (map);
      const UqLevel *coarse = uq_map_level (map, 0);
      g_autoptr (GArray) doors = uq_level_list_edges (coarse, UQ_EDGE_DOOR);
      g_autoptr (GArray) fine_doors = NULL;

      assert_true (uq_split_squares (split, NULL));
      assert_true (split->scale == 5);
      assert_int_equal (count_regions (uq_map_level (split, 0)), 1);
      fine_doors = uq_level_list_edges (uq_map_level (split, 0), UQ_EDGE_DOOR);
      assert_int_equal (fine_doors->len, doors->len);
      UQ_FOR_EACH_CELL (cell, uq_map_level (split, 0)->bounds)
        assert_int_equal (uq_level_terrain (uq_map_level (split, 0), cell),
                          uq_level_terrain (coarse, (UqPoint){ cell.x >> 1, cell.y >> 1 }));
      assert_map_is_sound (split);
      uq_level_put_label (uq_map_edit_level (split, 0),
                          &(UqLabel){ .position = { 60000 * UQ_UNITS, 0 }, .size = UQ_UNITS });
      assert_false (uq_split_squares (split, NULL));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (random_edits_all_undone_restore_the_starting_bytes),
    cmocka_unit_test (save_undo_and_a_different_edit_counts_as_modified),
    cmocka_unit_test (typing_merges_into_one_step_but_not_across_a_save),
    cmocka_unit_test (only_hand_edits_end_freshness),
    cmocka_unit_test (splitting_squares_keeps_the_dungeon_and_halves_the_scale),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
