#include "generate/uq-reroll.h"
#include "model/uq-stairs.h"
#include "support/uq-seeds.h"
#include "support/uq-support.h"

static void
assert_stairs_line_up (const UqMap *map)
{
  for (guint i = 0; i + 1 < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);
      int down = 0;

      assert_true (uq_rect_equal (level->bounds, uq_map_level (map, i + 1)->bounds));
      UQ_FOR_EACH_SYMBOL (symbol, level)
        {
          guint far_level = 0;
          const UqSymbol *far = uq_stairs_follow (map, level, symbol, &far_level);

          if (far == NULL || far_level != i + 1)
            continue;
          down++;
          assert_true (uq_position_equal (far->position, symbol->position));
          assert_false (
              uq_level_is_solid (level, uq_position_cell (far->position))
              || uq_level_is_solid (uq_map_level (map, i + 1), uq_position_cell (far->position)));
        }
      assert_int_equal (down, 1);
    }
}

static void
every_generator_makes_a_stack_whose_stairs_line_up (void **state)
{
  for (int seed = 0; seed < SCALED (72); seed++)
    {
      g_autoptr (UqMap) map = NULL;

      /* A building starts from its ground floor and has a size of its own. */
      if (g_str_equal (nth_generator (seed), "building"))
        continue;
      map =
          generate (nth_generator (seed), seed, seed % 2 == 0 ? "levels=4" : "levels=4 size=48x36");

      assert_int_equal (map->levels->len, 4);
      assert_stairs_line_up (map);
      assert_map_is_sound (map);
      if (seed % 2 == 1)
        assert_int_equal (uq_map_level (map, 3)->bounds.width, 48);
    }
}

static void
a_lower_level_begins_where_the_stairs_arrive (void **state)
{
  for (int seed = 0; seed < SCALED (30); seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, "levels=2");
      const UqLevel *lower = uq_map_level (map, 1);

      assert_int_equal (count_symbols (lower, "stairs"), 1);
      UQ_FOR_EACH_SYMBOL (symbol, lower)
        if (symbol->link.level != 0)
          assert_int_equal (uq_level_area_at (lower, uq_position_cell (symbol->position))->number,
                            1);
    }
}

static void
a_reroll_keeps_the_rooms_with_linked_stairs (void **state)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, "levels=3");
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) rerolled =
          uq_reroll (&(UqGenerateRequest){ uq_generators[0], "again", map->recipe.options }, map, 1,
                     (UqRect){ 0 }, NULL, &error);

      assert_ok (rerolled != NULL, error);
      assert_stairs_line_up (rerolled);
    }
}

static void
a_reroll_keeps_linked_stairs_that_are_in_no_room (void **state)
{
  static const char *const cases[][2] = { { "maze", "levels=2 rooms=0" }, { "wilds", "levels=2" } };

  for (int seed = 0; seed < 12; seed++)
    {
      g_autoptr (UqMap) map = generate (cases[seed % 2][0], seed, cases[seed % 2][1]);
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) rerolled =
          uq_reroll (&(UqGenerateRequest){ uq_generator_find (cases[seed % 2][0]), "again",
                                           map->recipe.options },
                     map, seed / 2 % 2, (UqRect){ 0 }, NULL, &error);

      assert_ok (rerolled != NULL, error);
      assert_stairs_line_up (rerolled);
      assert_int_equal (count_regions (uq_map_level (rerolled, seed / 2 % 2)), 1);
    }
}

static void
a_lower_chain_has_only_the_stairs_from_above (void **state)
{
  g_autoptr (UqMap) map = generate ("chain", 1, "levels=2");

  assert_int_equal (count_symbols (uq_map_level (map, 1), "stairs"), 1);
}

static void
stocking_changes_no_level_of_a_stack (void **state)
{
  for (int seed = 0; seed < SCALED (20); seed++)
    {
      g_autoptr (UqMap) bare = generate ("delve", seed, "levels=3 stock=off");
      g_autoptr (UqMap) rich = generate ("delve", seed, "levels=3 chests=150");
      g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

      for (guint level = 0; level < 3; level++)
        {
          uq_level_diff_cells (uq_map_level (bare, level), uq_map_level (rich, level), changes);
          assert_int_equal (count_symbols (uq_map_level (rich, level), "chest"), 150);
        }
      assert_int_equal (changes->len, 0);
    }
}

static void
each_level_has_a_floor_plan_of_its_own (void **state)
{
  static const char *const generators[] = { "delve", "chain", "scatter", "maze", "cave" };

  for (guint i = 0; i < G_N_ELEMENTS (generators); i++)
    {
      g_autoptr (UqMap) map = generate (generators[i], 1, "levels=3");

      for (guint level = 0; level < 3; level++)
        {
          const UqLevel *one = uq_map_level (map, level);
          const UqLevel *other = uq_map_level (map, (level + 1) % 3);
          int differences = 0;

          UQ_FOR_EACH_CELL (cell, one->bounds)
            differences += uq_level_is_solid (one, cell) != uq_level_is_solid (other, cell);
          assert_in_range (differences, 20, G_MAXINT);
        }
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_generator_makes_a_stack_whose_stairs_line_up),
    cmocka_unit_test (a_lower_level_begins_where_the_stairs_arrive),
    cmocka_unit_test (a_reroll_keeps_the_rooms_with_linked_stairs),
    cmocka_unit_test (each_level_has_a_floor_plan_of_its_own),
    cmocka_unit_test (a_reroll_keeps_linked_stairs_that_are_in_no_room),
    cmocka_unit_test (a_lower_chain_has_only_the_stairs_from_above),
    cmocka_unit_test (stocking_changes_no_level_of_a_stack),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
