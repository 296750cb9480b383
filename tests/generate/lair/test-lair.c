#include "generate/lair/uq-room-designs.h"
#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "support/uq-figures.h"
#include "support/uq-generated.h"
#include "support/uq-seeds.h"

static char *
with_preset (int seed, const char *options)
{
  return g_strchomp (g_strdup_printf (
      "preset=%s %s", uq_lair_preset_choices[1 + seed % UQ_N_LAIR_PRESETS], options));
}

static void
every_lair_is_fair_to_play (void **state)
{
  for (int seed = 0; seed < SCALED (200); seed++)
    {
      g_autofree char *options = with_preset (seed, seed % 3 == 0 ? "rooms=8" : "");
      g_autoptr (UqMap) map = generate ("lair", seed, options);
      UqFigures figures = uq_figures_measure (uq_map_level (map, 0));

      assert_passes_checks (map, options, seed);
      if (figures.rooms != (seed % 3 == 0 ? 8 : 12) || figures.loops < 1
          || figures.boss_depth < 0.75 || figures.boss_needs_secret || figures.key_is_out_of_reach)
        fail_msg ("%s, seed %d: %d rooms, %d loops, depth %.2f", options, seed, figures.rooms,
                  figures.loops, figures.boss_depth);
      assert_near (map->scale, 5, 0);
      if (seed % 19 == 0)
        assert_map_is_sound (map);
    }
}

static void
lairs_are_more_than_convex_rooms_on_straws (void **state)
{
  enum
  {
    MAPS = 60
  };

  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (double));
  UqVariety sum = { 0 };

  for (int seed = 0; seed < MAPS; seed++)
    {
      g_autofree char *options = with_preset (seed, "stock=off");
      g_autoptr (UqMap) map = generate ("lair", seed, options);
      UqVariety one = uq_variety_measure (map, sizes);

      sum.plain_rooms += one.plain_rooms;
      sum.corridor_cells += one.corridor_cells;
      sum.broad_cells += one.broad_cells;
      sum.has_slant += one.has_slant;
      sum.has_height += one.has_height;
      sum.entrances += one.entrances > 1;
    }
  assert_true (sum.plain_rooms < 0.6 * sizes->len);
  assert_true (sum.broad_cells > 0.3 * sum.corridor_cells);
  assert_true (sum.has_slant > 0.6 * MAPS && sum.has_height > 0.9 * MAPS
               && sum.entrances > MAPS / 2);
  assert_in_range (uq_median (sizes), 400, 900);
}

static void
extreme_options_give_a_sound_map (void **state)
{
  static const struct
  {
    const char *options;
    int rooms;
  } cases[] = {
    { "rooms=1", 1 },
    { "rooms=2", 2 },
    { "rooms=3 loops=100", 3 },
    { "rooms=45 stock=off", 45 },
    { "rooms=7 room-size=1 corridor-length=1", 7 },
    { "rooms=5 room-size=14-20 corridor-length=12-20", 5 },
    { "rooms=8 corridor-width=4", 8 },
    { "rooms=9 secret=100 locked=100 doors=100", 9 },
    { "rooms=6 size=30x24 water=100", 6 },
    { "rooms=4 size=60x7", 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int seed = 0; seed < SCALED (20); seed++)
      {
        g_autofree char *options = with_preset (seed, cases[i].options);
        g_autoptr (UqMap) map = generate ("lair", seed, options);

        assert_passes_checks (map, options, seed);
        assert_int_equal (count_rooms (uq_map_level (map, 0)), cases[i].rooms);
        assert_int_equal (count_regions (uq_map_level (map, 0)), 1);
      }
}

static void
the_sidebars_options_hold (void **state)
{
  for (int seed = 0; seed < SCALED (20); seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed,
                                        "preset=prison room-size=5-7 corridor-length=3 "
                                        "corridor-width=2 loops=0 doors=0 stock=off");
      g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));
      g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);
      g_autoptr (GArray) doors = uq_doorway_list (graph->level);
      int as_asked = 0;

      assert_int_equal (uq_graph_count_loops (graph), 0);
      assert_int_equal (doors->len, 0);
      UQ_FOR_EACH_AREA (area, graph->level)
        {
          UqRect extent = uq_survey_area (survey, area->id).extent;

          as_asked += area->kind == UQ_AREA_CORRIDOR && uq_rect_area (extent) == 2 * 3;
          if (area->kind != UQ_AREA_ROOM)
            continue;
          assert_in_range (extent.width, 5, 7);
          assert_in_range (extent.height, 5, 7);
        }
      assert_true (as_asked >= 10);
    }
}

static void
loops_have_their_roles_and_each_planned_lock_its_key (void **state)
{
  int hidden = 0, locked = 0, overlooks = 0;

  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed, "preset=temple secret=1 locked=1 stock=off");
      g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));
      g_autoptr (GArray) doors = uq_doorway_list (graph->level);
      g_autofree int *open = uq_graph_measure_depths (graph, uq_entrance_find (graph),
                                                      UQ_DOOR_LOCKED | UQ_DOOR_SECRET, NULL);
      guint flags = 0;

      UQ_FOR_EACH_IN (UqDoorway, door, doors)
        {
          flags |= door->door.flags;
          overlooks += uq_edge_is_window (door->door);
        }
      hidden += (flags & UQ_DOOR_SECRET) != 0;
      UQ_FOR_EACH_SYMBOL (key, graph->level)
        if (key->opens != 0)
          {
            assert_true (open[uq_graph_node_of (graph, key)] >= 0);
            locked++;
          }
    }
  assert_in_range (hidden, 30, 40);
  assert_in_range (locked, 20, 80);
  assert_in_range (overlooks, 4, 40);
}

static void
impossible_options_say_what_to_change (void **state)
{
  static const char *const cases[] = { "size=20x20 rooms=500", "size=2x2",
                                       "size=12x12 room-size=30",
                                       "size=40x40 rooms=9 corridor-length=100" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (try_generate ("lair", 1, cases[i], &error));
      assert_error_says (error, "Make the map size larger");
    }
}

static void
a_reroll_keeps_what_is_pinned_or_outside_the_region (void **state)
{
  for (int seed = 0; seed < SCALED (40); seed++)
    {
      g_autofree char *options = with_preset (seed, "");
      g_autoptr (UqMap) map = generate ("lair", seed, options);
      const UqLevel *before = uq_map_level (map, 0);
      UqRect half = { before->bounds.x + before->bounds.width / 2, before->bounds.y,
                      before->bounds.width, before->bounds.height };
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) rerolled =
          reroll_round (map, 0, 1, 2 + seed % 9, seed % 4 == 3 ? half : (UqRect){ 0 }, &error);

      if (rerolled == NULL)
        fail_with (options, error);
      assert_passes_checks (rerolled, options, seed);
      assert_area_is_unchanged (before, uq_map_level (rerolled, 0), find_numbered (before, 1)->id);
      assert_area_is_unchanged (before, uq_map_level (rerolled, 0),
                                find_numbered (before, 2 + seed % 9)->id);
      assert_true (count_rooms (uq_map_level (rerolled, 0)) >= 8);
      assert_map_is_sound (rerolled);
    }
}

static void
a_stack_starts_each_level_at_its_stairs (void **state)
{
  for (int seed = 0; seed < SCALED (20); seed++)
    {
      g_autofree char *options = with_preset (seed, "levels=3 rooms=7");
      g_autoptr (UqMap) map = generate ("lair", seed, options);
      const UqLevel *last = uq_map_level (map, 2);

      assert_passes_checks (map, options, seed);
      assert_int_equal (count_aligned_stairs (map), 2);
      UQ_FOR_EACH_SYMBOL (stairs, last)
        if (stairs->link.level != 0)
          assert_int_equal (uq_flat_area_at (last, uq_position_cell (stairs->position))->role,
                            UQ_ROLE_ENTRANCE);
    }
}

static void
a_given_size_holds (void **state)
{
  for (int seed = 0; seed < SCALED (80); seed++)
    {
      g_autofree char *options = with_preset (seed, "size=36x24");
      g_autoptr (UqMap) map = generate ("lair", seed, options);

      assert_true (uq_rect_equal (uq_map_level (map, 0)->bounds, (UqRect){ 0, 0, 36, 24 }));
    }
}

static void
a_users_design_is_read_or_refused_with_its_place (void **state)
{
  static const char *const bad[][2] = {
    { "{}", "“designs” is missing" },
    { "{\"designs\": [{\"width\": 3, \"depth\": 3}]}", "“names” is missing" },
    { "{\"designs\": [{\"names\": [\"A\"], \"width\": \"3-90\", \"depth\": 3}]}", "width" },
    { "{\"designs\": [{\"names\": [\"A\"], \"width\": 3, \"depth\": 3, \"shapes\": [\"star\"]}]}",
      "shapes" },
    { "{\"designs\": [{\"names\": [\"A\"], \"width\": 3, \"depth\": 3, \"place\": [{\"group\": "
      "\"sofa\"}]}]}",
      "“sofa”" },
  };
  g_autoptr (UqRoomDesigns) designs = uq_room_designs_new ();
  const UqRoomDesign *design;

  assert_true (uq_room_designs_add (
      designs,
      "{\"designs\": [{\"names\": [\"Apiary\"], \"width\": \"4 to 6\", \"depth\": 5, \"shapes\": "
      "[\"Hexagon\"], \"place\": [{\"group\": \"basket\"}]}]}",
      NULL));
  design = &g_array_index (designs->designs, UqRoomDesign, 0);
  assert_int_equal (design->forms, 1 << UQ_FORM_HEXAGON);
  assert_int_equal (uq_dice_max (design->width), 6);
  assert_int_equal (design->wishes->len, 1);
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_false (uq_room_designs_add (designs, bad[i][0], &error));
      assert_error_says (error, bad[i][1]);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_lair_is_fair_to_play),
    cmocka_unit_test (lairs_are_more_than_convex_rooms_on_straws),
    cmocka_unit_test (extreme_options_give_a_sound_map),
    cmocka_unit_test (the_sidebars_options_hold),
    cmocka_unit_test (a_given_size_holds),
    cmocka_unit_test (loops_have_their_roles_and_each_planned_lock_its_key),
    cmocka_unit_test (impossible_options_say_what_to_change),
    cmocka_unit_test (a_reroll_keeps_what_is_pinned_or_outside_the_region),
    cmocka_unit_test (a_stack_starts_each_level_at_its_stairs),
    cmocka_unit_test (a_users_design_is_read_or_refused_with_its_place),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
