#include "model/analysis/uq-check.h"
#include "model/key/uq-key.h"
#include "model/uq-door.h"
#include "model/uq-split.h"
#include "support/uq-random-edits.h"
#include "support/uq-seeds.h"

/* A survey that has followed the edits equals one made afresh. */
static void
assert_survey_is_true (const UqRenderContext *context)
{
  g_autoptr (UqSurvey) fresh = uq_survey_new (context->level);

  assert_true (uq_rect_equal (context->survey->floor_extent, fresh->floor_extent));
  assert_memory_equal (context->survey->terrain_cells, fresh->terrain_cells,
                       sizeof fresh->terrain_cells);
  UQ_FOR_EACH_AREA (area, context->level)
    {
      UqAreaSurvey followed = uq_survey_area (context->survey, area->id);
      UqAreaSurvey counted = uq_survey_area (fresh, area->id);

      assert_true (uq_rect_equal (followed.extent, counted.extent)
                   && followed.sum_x == counted.sum_x && followed.sum_y == counted.sum_y);
    }
}

static void
random_edits_all_undone_restore_the_starting_bytes (void **state)
{
  for (int seed = 0; seed < SCALED (14); seed++)
    {
      g_autoptr (UqMap) map = generate (nth_generator (seed), seed, "levels=2");
      g_autofree char *first = saved_text (map);
      g_autoptr (UqEditor) editor = uq_editor_new (map, TRUE, NULL, NULL);
      UqRandom random = uq_random_new (map->recipe.seed, "edits");
      g_autoptr (UqRenderContext) context = NULL;
      g_autofree char *last = NULL;
      g_autofree char *undone = NULL;
      g_autofree char *redone = NULL;

      for (int i = 0; i < 200; i++)
        {
          g_autoptr (UqRenderContext) earlier = context;

          edit_at_random (editor, &random);
          context = uq_render_context_new_after (earlier, uq_editor_map (editor), editor->level);
          assert_survey_is_true (context);
          assert_map_is_sound (uq_editor_map (editor));
          g_array_unref (uq_check_map (uq_editor_map (editor), NULL));
          g_array_unref (uq_key_list (uq_editor_map (editor), editor->level));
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
  uq_editor_mark_saved (editor, 0, uq_history_find_latest (editor->history, 0).revision);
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
  uq_history_end_run (history);
  uq_history_mark_saved (history, 0, uq_history_find_latest (history, 0).revision);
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
  for (int seed = 0; uq_generators[seed] != NULL; seed++)
    {
      g_autoptr (UqMap) map = generate (uq_generators[seed]->id, seed, "");
      g_autoptr (UqMap) split = uq_map_copy (map);
      const UqLevel *coarse = uq_map_level (map, 0);
      g_autoptr (GArray) doors = uq_level_list_edges (coarse, UQ_EDGE_DOOR);
      g_autoptr (GArray) fine_doors = NULL;

      assert_true (uq_split_squares (split, NULL));
      assert_true (split->scale == map->scale / 2);
      assert_int_equal (count_regions (uq_map_level (split, 0)), 1);
      fine_doors = uq_door_list (uq_map_level (split, 0));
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

static void
past_its_limit_the_history_drops_old_steps_but_no_unsaved_work (void **state)
{
  enum
  {
    LIMIT = 200000,
    GENERATED = 30
  };

  g_autoptr (UqMap) first = sketch ("1");
  g_autoptr (UqHistory) history = uq_history_new (first, FALSE);
  g_autoptr (GArray) replaced = NULL;
  int steps = 0;

  uq_history_set_limit (history, LIMIT);
  push_title (history, "Mine", UQ_STEP_EDIT);
  for (int seed = 0; seed < GENERATED; seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, "");

      uq_history_push (history, map, (UqStep){ UQ_STEP_GENERATE, "Generate" });
    }
  replaced = uq_history_list_replaced_work (history);
  assert_int_equal (replaced->len, 1);
  while (uq_history_undo (history))
    steps++;
  assert_in_range (steps, 2, GENERATED / 3);
  assert_string_equal (uq_history_map (history)->title, "Mine");
  assert_null (uq_history_undo_label (history));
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
    cmocka_unit_test (past_its_limit_the_history_drops_old_steps_but_no_unsaved_work),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
