#include "support/uq-support.h"

static void
assert_board (const UqLevel *level, int enemies, int chests, int holes, int ghosts, int walls)
{
  UqRect bounds = level->bounds;
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autofree guint8 *reached = NULL;
  g_autofree guint8 *taken = g_new0 (guint8, uq_rect_area (bounds));

  assert_int_equal (count_symbols (level, "enemy"), enemies);
  assert_int_equal (count_symbols (level, "chest"), chests);
  assert_int_equal (count_symbols (level, "hole"), holes);
  assert_int_equal (count_symbols (level, "ghost"), ghosts);
  assert_int_equal (survey->floor_cells, uq_rect_area (bounds) - 2 - walls);
  assert_true (uq_level_is_solid (level, (UqPoint){ bounds.width - 1, 0 })
               && uq_level_is_solid (level, (UqPoint){ 0, bounds.height - 1 }));
  assert_int_equal (walk (level, (UqPoint){ 0, 0 }, &reached), survey->floor_cells - holes);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      int index = uq_rect_index (bounds, uq_position_cell (symbol->position));

      assert_int_equal (taken[index]++, 0);
      assert_int_equal (index == 0, g_str_equal (symbol->name, "hero"));
      assert_int_equal (index == uq_rect_area (bounds) - 1, g_str_equal (symbol->name, "boss"));
      if (g_str_equal (symbol->name, "enemy"))
        assert_in_range (symbol->hit_points, 1, 1000);
    }
}

static void
budgets_are_met_exactly_even_on_a_full_board (void **state)
{
  for (int seed = 0; seed < 300; seed++)
    {
      g_autoptr (UqMap) usual = generate ("board", seed, "");
      /* 14 blockers leave nothing but a shortest way, and 7 tokens fill that. */
      g_autoptr (UqMap) full =
          generate ("board", seed, "enemies=3 chests=3 ghosts=1 holes=6 walls=8 spacing=4");
      g_autoptr (UqMap) narrow = generate ("board", seed, "size=2x9 enemies=1 chests=1 holes=3");

      assert_board (uq_map_level (usual, 0), 7, 5, 2, 0, 0);
      assert_board (uq_map_level (full, 0), 3, 3, 6, 1, 8);
      assert_board (uq_map_level (narrow, 0), 1, 1, 3, 0, 0);
    }
}

static void
one_too_many_is_an_error (void **state)
{
  for (const char *const *options =
           (const char *const[]){ "enemies=15", "enemies=0 chests=0 holes=15",
                                  "size=2x2 enemies=0 chests=0 holes=0", NULL };
       *options != NULL; options++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (try_generate ("board", 1, *options, &error));
      assert_error_says (error, "do not fit");
    }
}

static void
enemies_keep_their_spacing_and_reach_every_quarter (void **state)
{
  g_autoptr (UqMap) map = generate ("board", 1, "size=30x30 enemies=24 spacing=4 hero=duck");
  const UqLevel *level = uq_map_level (map, 0);
  int quarters[4] = { 0 };

  UQ_FOR_EACH_SYMBOL (first, level)
    {
      UqPoint cell = uq_position_cell (first->position);

      if (g_str_equal (first->name, "hero"))
        assert_string_equal (first->variant, "duck");
      if (!g_str_equal (first->name, "enemy"))
        continue;
      quarters[cell.x / 15 + cell.y / 15 * 2]++;
      UQ_FOR_EACH_SYMBOL (second, level)
        if (second != first && g_str_equal (second->name, "enemy"))
          assert_true (uq_point_distance (cell, uq_position_cell (second->position)) >= 4);
    }
  for (int i = 0; i < 4; i++)
    assert_true (quarters[i] >= 3);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (budgets_are_met_exactly_even_on_a_full_board),
    cmocka_unit_test (one_too_many_is_an_error),
    cmocka_unit_test (enemies_keep_their_spacing_and_reach_every_quarter),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
