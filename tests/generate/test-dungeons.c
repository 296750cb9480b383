#include "model/analysis/uq-entrance.h"
#include "support/uq-seeds.h"
#include "support/uq-support.h"

static void
assert_is_a_dungeon (const UqLevel *level)
{
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autofree int *depths = uq_graph_measure_depths (graph, uq_entrance_find (graph), 0, NULL);
  int rooms = count_rooms (level);
  g_autofree int *depth_by_number = g_new0 (int, rooms + 1);

  assert_int_equal (graph->n_regions, 1);
  assert_true (uq_rect_encloses (level->bounds, survey->floor_extent));
  assert_int_equal (count_symbols (level, "stairs"), 1);
  for (int i = 0; i < graph->n_nodes; i++)
    if (graph->nodes[i].is_room)
      {
        int number = uq_level_area (level, graph->nodes[i].area)->number;

        assert_in_range (number, 1, rooms);
        depth_by_number[number] = depths[i] + 1;
      }
  for (int number = 1; number <= rooms; number++)
    assert_in_range (depth_by_number[number] - depth_by_number[number - 1], number == 1, 1);
}

static void
a_thousand_seeds_at_extreme_options_stay_in_bounds_and_connected (void **state)
{
  static const char *const cases[][2] = {
    { "chain", "size=2x2 room-size=1 corridor-length=1" },
    { "chain", "size=90x3 room-size=3-40 corridor-length=1-30" },
    { "scatter", "rooms=3 loops=100 room-size=1-2 corridor-length=1" },
    { "scatter", "size=50x9 room-size=1-9 corridor-length=1-3 loops=100" },
    { "scatter", "rooms=5 room-size=2-14 corridor-length=9-14 loops=0" },
    { "maze", "size=2x2" },
    { "maze", "size=14x14 rooms=3 sparseness=999 loops=100 straightness=100 irregular=100" },
    { "cave", "rooms=4 room-size=1-3 corridor-length=1 water=100" },
    { "delve", "rooms=1" },
    { "delve", "size=40x5 room-size=1-5 secret=100 locked=100" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int seed = 0; seed < SCALED (i < 4 ? 1000 : 250); seed++)
      {
        g_autoptr (UqMap) map = generate (cases[i][0], seed, cases[i][1]);

        assert_is_a_dungeon (uq_map_level (map, 0));
        if (seed % 50 == 0)
          assert_map_is_sound (map);
      }
}

static void
a_chain_keeps_its_ranges_uses_its_width_and_has_its_doors (void **state)
{
  gboolean met_rows[6] = { FALSE };

  for (int seed = 0; seed < SCALED (300); seed++)
    {
      g_autoptr (UqMap) map = generate ("chain", seed, "");
      const UqLevel *level = uq_map_level (map, 0);
      g_autoptr (UqSurvey) survey = uq_survey_new (level);
      UqRect last = { 0 };

      assert_true (uq_rect_equal (level->bounds, (UqRect){ 0, 0, 40, 20 }));
      UQ_FOR_EACH_AREA (area, level)
        {
          UqRect extent = uq_survey_area (survey, area->id).extent;
          gboolean is_room = area->kind == UQ_AREA_ROOM;

          assert_int_equal (extent.x, last.x + last.width);
          assert_in_range (extent.width, is_room ? 3 : 2, is_room ? 6 : 5);
          assert_in_range (extent.height, is_room ? 3 : 1, is_room ? 6 : 1);
          if (extent.x > 0)
            assert_int_equal (
                uq_level_edge (level,
                               (UqSide){ { extent.x, is_room ? last.y : extent.y }, UQ_WEST })
                    .type,
                UQ_EDGE_DOOR);
          if (is_room)
            met_rows[last.y - extent.y] = TRUE;
          last = extent;
        }
      assert_true (last.x + last.width > 40 - (2 + 3));
    }
  for (int row = 0; row < 6; row++)
    assert_true (met_rows[row]);
}

static void
the_scatter_boss_is_large_deep_and_never_next_to_the_entrance (void **state)
{
  for (int seed = 0; seed < SCALED (200); seed++)
    {
      g_autoptr (UqMap) map =
          generate ("scatter", seed, seed % 2 == 0 ? "rooms=14" : "rooms=3-6 loops=100");
      const UqLevel *level = uq_map_level (map, 0);
      g_autoptr (UqGraph) graph = uq_graph_new (level);
      g_autofree int *depths = uq_graph_measure_depths (graph, uq_entrance_find (graph), 0, NULL);
      int boss = uq_graph_find_area (graph, uq_level_find_role (level, UQ_ROLE_BOSS)->id);
      int larger = 0;

      assert_true (depths[boss] >= 2);
      for (int i = 0; i < graph->n_nodes; i++)
        {
          assert_true (4 * depths[boss] >= 3 * depths[i]);
          larger += graph->nodes[i].is_room && graph->nodes[i].cells > graph->nodes[boss].cells;
        }
      if (seed % 2 == 0)
        {
          assert_int_equal (count_rooms (level), 14);
          assert_in_range (larger, 0, 2);
        }
    }
}

static int
count_cells (const char *generator, int seed, const char *options, int *loops)
{
  g_autoptr (UqMap) map = generate (generator, seed, options);
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));
  g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);

  *loops = uq_graph_count_loops (graph);
  return survey->floor_cells;
}

static void
a_maze_is_perfect_until_it_is_thinned_or_looped (void **state)
{
  for (int seed = 0; seed < SCALED (20); seed++)
    {
      int loops;

      assert_int_equal (
          count_cells ("maze", seed, "size=15x11 rooms=0 sparseness=0 loops=0", &loops), 15 * 11);
      assert_int_equal (loops, 0);
      assert_true (count_cells ("maze", seed, "size=15x11 rooms=0 sparseness=3 loops=0", &loops)
                   < 15 * 11 - 15);
      assert_int_equal (loops, 0);
      count_cells ("maze", seed, "size=15x11 rooms=0 sparseness=0 loops=100", &loops);
      assert_true (loops >= 5);
    }
}

static void
room_proportions_shape_the_rooms (void **state)
{
  g_autoptr (UqMap) squarish =
      generate ("chain", 1, "size=300x30 room-size=2-10 proportions=squarish");
  g_autoptr (UqMap) halls = generate ("chain", 1, "size=300x30 room-size=2-10 proportions=long");
  g_autoptr (UqSurvey) squares = uq_survey_new (uq_map_level (squarish, 0));
  g_autoptr (UqSurvey) lengths = uq_survey_new (uq_map_level (halls, 0));

  /* Rooms have the even ids. */
  for (UqId id = 2; id <= 40; id += 2)
    {
      assert_int_equal (uq_survey_area (squares, id).extent.width,
                        uq_survey_area (squares, id).extent.height);
      assert_int_equal (uq_survey_area (lengths, id).extent.width
                            + uq_survey_area (lengths, id).extent.height,
                        12);
    }
}

static void
door_chances_are_obeyed (void **state)
{
  g_autoptr (UqMap) none = generate ("maze", 1, "doors=0");
  g_autoptr (UqMap) all = generate ("maze", 1, "doors=100 stuck=100 trapped=100 secret=0 locked=0");
  g_autoptr (GArray) no_doors = uq_level_list_edges (uq_map_level (none, 0), UQ_EDGE_DOOR);
  g_autoptr (GArray) doors = uq_level_list_edges (uq_map_level (all, 0), UQ_EDGE_DOOR);

  assert_int_equal (no_doors->len, 0);
  assert_true (doors->len >= 7);
  UQ_FOR_EACH_IN (UqSide, side, doors)
    assert_int_equal (uq_level_edge (uq_map_level (all, 0), *side).flags,
                      UQ_DOOR_STUCK | UQ_DOOR_TRAPPED);
}

static void
impossible_options_say_what_to_change (void **state)
{
  for (const char *const *id =
           (const char *const[]){ "chain", "scatter", "maze", "cave", "delve", NULL };
       *id != NULL; id++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (try_generate (
          *id, 1, g_str_equal (*id, "chain") ? "size=4x4 room-size=9" : "size=20x20 rooms=500",
          &error));
      assert_error_says (error, "Make the map size larger");
    }
}

static void
every_generator_can_be_cancelled (void **state)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (UqValues) values = uq_values_new ();

  g_cancellable_cancel (cancellable);
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (
          uq_generate (&(UqGenerateRequest){ *generator, "", values }, cancellable, &error));
      assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_thousand_seeds_at_extreme_options_stay_in_bounds_and_connected),
    cmocka_unit_test (a_chain_keeps_its_ranges_uses_its_width_and_has_its_doors),
    cmocka_unit_test (the_scatter_boss_is_large_deep_and_never_next_to_the_entrance),
    cmocka_unit_test (a_maze_is_perfect_until_it_is_thinned_or_looped),
    cmocka_unit_test (room_proportions_shape_the_rooms),
    cmocka_unit_test (door_chances_are_obeyed),
    cmocka_unit_test (impossible_options_say_what_to_change),
    cmocka_unit_test (every_generator_can_be_cancelled),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
