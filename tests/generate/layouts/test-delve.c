#include "support/uq-figures.h"
#include "support/uq-seeds.h"
#include "support/uq-support.h"

static void
every_delve_is_fair_to_play (void **state)
{
  int locked = 0;

  for (int seed = 0; seed < SCALED (300); seed++)
    {
      g_autoptr (UqMap) map =
          generate ("delve", seed, seed % 3 == 0 ? "rooms=16 secret=60 locked=60" : "rooms=16");
      UqFigures figures = uq_figures_measure (uq_map_level (map, 0));

      assert_int_equal (figures.rooms, 16);
      assert_true (figures.loops >= 1);
      assert_int_equal (figures.empty_dead_ends, 0);
      assert_true (figures.boss_depth >= 0.75);
      assert_false (figures.boss_needs_secret);
      assert_false (figures.key_is_out_of_reach);
      locked += figures.boss_is_locked;
    }
  assert_true (locked > SCALED (100));
}

static void
room_sizes_and_corridor_lengths_stay_in_their_ranges (void **state)
{
  for (int seed = 0; seed < SCALED (80); seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, "room-size=4-7 corridor-length=2-4");
      g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));
      g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);

      for (int i = 0; i < graph->n_nodes; i++)
        {
          UqAreaSurvey sums = uq_survey_area (survey, graph->nodes[i].area);

          if (graph->nodes[i].is_room)
            {
              assert_in_range (sums.extent.width, 4, 7);
              assert_in_range (sums.extent.height, 4, 7);
            }
          else if (graph->nodes[i].n_links > 1)
            assert_in_range (sums.cells, 2, 4);
        }
    }
}

static void
a_size_without_a_count_is_filled (void **state)
{
  for (const char *const *id = (const char *const[]){ "delve", "scatter", "cave", NULL };
       *id != NULL; id++)
    for (int seed = 0; seed < SCALED (12); seed++)
      {
        g_autoptr (UqMap) map = generate (*id, seed, "size=120x90");
        const UqLevel *level = uq_map_level (map, 0);

        for (int quarter = 0; quarter < 4; quarter++)
          {
            UqRect part = { quarter % 2 * 60, quarter / 2 * 45, 60, 45 };
            int floor = 0;

            UQ_FOR_EACH_CELL (cell, part)
              floor += !uq_level_is_solid (level, cell);
            assert_true (floor > uq_rect_area (part) / 7);
          }
      }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_delve_is_fair_to_play),
    cmocka_unit_test (room_sizes_and_corridor_lengths_stay_in_their_ranges),
    cmocka_unit_test (a_size_without_a_count_is_filled),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
