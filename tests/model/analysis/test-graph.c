#include "support/uq-support.h"

static void
loops_and_regions_are_counted (void **state)
{
  static const struct
  {
    const char *rows;
    int regions, loops;
  } cases[] = {
    { "11c22", 1, 0 },          { "11#22", 2, 0 },         { "11c22\n11#22\n11c22", 1, 1 },
    { "11cc22\n11cc22", 1, 0 }, /* a wide corridor */
    { "111\n1#1\n111", 1, 0 },  /* a pillar in a room */
    { "ccc\nc#c\nccc", 1, 1 },  { "111\n121\n111", 1, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (UqMap) map = sketch (cases[i].rows);
      g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));

      assert_int_equal (graph->n_regions, cases[i].regions);
      assert_int_equal (uq_graph_count_loops (graph), cases[i].loops);
    }
}

static void
a_wide_opening_is_one_exit (void **state)
{
  g_autoptr (UqMap) map = sketch ("1122\n1222\n1112");
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));

  assert_int_equal (graph->nodes[uq_graph_find_area (graph, 1)].n_links, 1);
}

static void
depth_counts_rooms_and_stops_at_shut_doors (void **state)
{
  g_autoptr (UqMap) map = sketch ("1ccc2c3#4");
  UqSide side = { { 6, 0 }, UQ_WEST };
  UqEdge door = uq_door_new (side, UQ_DOOR_SINGLE);
  g_autoptr (UqGraph) graph = NULL;
  g_autofree int *all = NULL;
  g_autofree int *plain = NULL;

  door.flags = UQ_DOOR_SECRET;
  uq_level_set_edge (uq_map_edit_level (map, 0), side, door);
  graph = uq_graph_new (uq_map_level (map, 0));
  all = uq_graph_measure_depths (graph, uq_graph_find_area (graph, 1), 0, NULL);
  plain = uq_graph_measure_depths (graph, uq_graph_find_area (graph, 1), UQ_DOOR_SECRET, NULL);
  assert_int_equal (all[uq_graph_find_area (graph, 2)], 1);
  assert_int_equal (all[uq_graph_find_area (graph, 3)], 2);
  assert_int_equal (all[uq_graph_find_area (graph, 4)], -1);
  assert_int_equal (plain[uq_graph_find_area (graph, 3)], -1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (loops_and_regions_are_counted),
    cmocka_unit_test (a_wide_opening_is_one_exit),
    cmocka_unit_test (depth_counts_rooms_and_stops_at_shut_doors),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
