#include "generate/building/uq-programs.h"
#include "model/analysis/uq-features.h"
#include "model/analysis/uq-graph.h"
#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "support/uq-generated.h"

static const char *const presets[] = { "inn", "house", "manor", "tower", "keep", "chapel" };

static char *
with_preset (int seed, const char *options)
{
  return g_strchomp (
      g_strdup_printf ("preset=%s %s", presets[seed % G_N_ELEMENTS (presets)], options));
}

static void
assert_bedrooms_have_one_door (const UqGraph *graph)
{
  static const char *const bedrooms[] = { "bedroom", "guest-room", "dormitory", "barracks", NULL };

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqArea *area = uq_level_area (graph->level, graph->nodes[i].area);

      if (graph->nodes[i].is_room
          && g_strv_contains (bedrooms, uq_programs_find_need (area->name)->use)
          && graph->nodes[i].n_links != 1)
        fail_msg ("%s has %d doors", area->name, graph->nodes[i].n_links);
    }
}

static int
count_windows_in_outer_walls (const UqLevel *flat)
{
  g_autoptr (GArray) doorways = uq_doorway_list (flat);
  int count = 0;

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    if (uq_edge_is_window (doorway->door))
      {
        assert_false (uq_level_is_built (flat, doorway->side.cell)
                      && uq_level_is_built (flat, uq_side_beyond (doorway->side)));
        count++;
      }
  return count;
}

static void
every_building_can_be_lived_in (void **state)
{
  for (int seed = 0; seed < 180; seed++)
    {
      g_autofree char *options = with_preset (seed, seed % 5 == 0 ? "levels=1-7" : "");
      g_autoptr (UqMap) map = generate ("building", seed, options);

      assert_passes_checks (map, options, seed);
      assert_int_equal (count_aligned_stairs (map), map->levels->len - 1);
      for (guint i = 0; i < map->levels->len; i++)
        {
          g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, i));
          gboolean is_cellar = i >= 2 && i + 1 == map->levels->len;

          assert_bedrooms_have_one_door (graph);
          assert_int_equal (count_windows_in_outer_walls (graph->level) == 0, is_cellar);
          /* It has a front door, a back door, and at least one outbuilding. */
          if (i == 0)
            assert_true (uq_features_count_entrances (map, graph) >= 3);
        }
      if (seed % 17 == 0)
        assert_map_is_sound (map);
    }
}

static int
find_node (const UqGraph *graph, const char *name)
{
  UQ_FOR_EACH_AREA (area, graph->level)
    if (g_strcmp0 (area->name, name) == 0)
      return uq_graph_find_area (graph, area->id);
  return -1;
}

static void
an_inn_has_its_common_room_at_the_door_the_kitchen_behind_and_beds_above (void **state)
{
  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (UqMap) map = generate ("building", seed, "preset=inn");
      g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));
      const UqLevel *upstairs = uq_map_level (map, 1);
      const UqNode *common = &graph->nodes[find_node (graph, "Common Room")];
      int kitchen = find_node (graph, "Kitchen");
      gboolean opens_into_kitchen = FALSE;

      assert_int_equal (uq_level_area (graph->level, common->area)->role, UQ_ROLE_ENTRANCE);
      for (int i = 0; i < common->n_links; i++)
        opens_into_kitchen |= common->links[i].node == kitchen;
      assert_true (opens_into_kitchen && graph->nodes[kitchen].cell.y < common->cell.y);
      assert_int_equal (count_symbols (graph->level, "counter"), 1);
      assert_true (count_symbols (upstairs, "single-bed") + count_symbols (upstairs, "canopy-bed")
                       + count_symbols (upstairs, "straw-pallet")
                   >= 3);
    }
}

static void
each_chimney_upstairs_stands_on_one_below (void **state)
{
  int chimneys = 0;

  for (int seed = 0; seed < 24; seed++)
    {
      g_autofree char *options = with_preset (seed, "");
      g_autoptr (UqMap) map = generate ("building", seed, options);

      UQ_FOR_EACH_SYMBOL (upper, uq_map_level (map, 1))
        {
          gboolean has_foot = FALSE;

          if (!g_str_equal (upper->name, "chimney") && !g_str_equal (upper->name, "hearth"))
            continue;
          UQ_FOR_EACH_SYMBOL (lower, uq_map_level (map, 0))
            has_foot |= g_str_equal (lower->name, upper->name)
                        && uq_position_equal (lower->position, upper->position);
          assert_true (has_foot);
          chimneys++;
        }
    }
  assert_true (chimneys > 20);
}

static void
a_reroll_moves_inner_walls_and_keeps_the_shell (void **state)
{
  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (UqMap) map =
          generate ("building", seed, seed % 4 < 2 ? "preset=inn" : "preset=manor");
      guint index = seed % 2;
      const UqLevel *before = uq_map_level (map, index);
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) rerolled = reroll_round (map, index, 2, 2, (UqRect){ 0 }, &error);
      const UqLevel *after;

      assert_ok (rerolled != NULL, error);
      after = uq_map_level (rerolled, index);
      assert_passes_checks (rerolled, "reroll", seed);
      assert_area_is_unchanged (before, after, find_numbered (before, 2)->id);
      assert_int_equal (count_rooms (after), count_rooms (before));
      assert_int_equal (count_aligned_stairs (rerolled), count_aligned_stairs (map));
      assert_true (after->areas.last_id > before->areas.last_id);
      UQ_FOR_EACH_CELL (cell, before->bounds)
        assert_int_equal (uq_level_terrain (before, cell), uq_level_terrain (after, cell));
    }
}

static void
a_reroll_furnishes_rooms_with_curved_walls_anew (void **state)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (UqMap) map =
          generate ("building", seed, seed % 2 == 0 ? "preset=tower" : "preset=keep");
      const UqLevel *before = uq_map_level (map, 0);
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) rerolled = reroll_round (map, 0, 1, 1, (UqRect){ 0 }, &error);
      const UqLevel *after;

      assert_ok (rerolled != NULL, error);
      after = uq_map_level (rerolled, 0);
      assert_passes_checks (rerolled, "reroll", seed);
      assert_map_is_sound (rerolled);
      assert_int_equal (count_rooms (after), count_rooms (before));
      assert_int_equal (after->figures.count, before->figures.count);
      assert_int_equal (count_symbols (after, "chimney"), count_symbols (before, "chimney"));
      UQ_FOR_EACH_AREA (area, after)
        if (g_strcmp0 (area->name, "Kitchen") == 0)
          assert_true (area->id > before->areas.last_id && area->read_aloud != NULL);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_building_can_be_lived_in),
    cmocka_unit_test (an_inn_has_its_common_room_at_the_door_the_kitchen_behind_and_beds_above),
    cmocka_unit_test (each_chimney_upstairs_stands_on_one_below),
    cmocka_unit_test (a_reroll_moves_inner_walls_and_keeps_the_shell),
    cmocka_unit_test (a_reroll_furnishes_rooms_with_curved_walls_anew),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
