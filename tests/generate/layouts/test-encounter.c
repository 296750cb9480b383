#include "model/analysis/uq-walking.h"
#include "support/uq-generated.h"

static const char *const sites[] = {
  "site=road",  "site=ford", "site=camp",        "site=ruins",
  "site=glade", "stream=on", "camp=on ruins=on", "road=on stream=on camp=on ruins=on glade=on"
};

static int
count_figures (const UqLevel *level, UqFigureKind kind)
{
  int count = 0;

  UQ_FOR_EACH_FIGURE (figure, level)
    count += figure->kind == kind;
  return count;
}

static void
every_spot_is_in_the_key_and_can_be_walked_to (void **state)
{
  for (int seed = 0; seed < 160; seed++)
    {
      const char *options = sites[seed % G_N_ELEMENTS (sites)];
      g_autoptr (UqMap) map = generate ("wilds", seed, options);
      const UqLevel *level = uq_map_level (map, 0);
      g_auto (UqWalking) walking = uq_walking_new (level);
      g_autoptr (UqCells) walked = uq_cells_new (level->bounds);

      assert_passes_checks (map, options, seed);
      assert_true (uq_rect_equal (level->bounds, (UqRect){ 0, 0, 30, 20 }));
      assert_near (map->scale, 5, 0);
      UQ_FOR_EACH_SYMBOL (symbol, level)
        if (g_str_equal (symbol->name, "stone-well") && strstr (options, "road=on") != NULL)
          assert_true (fabs (uq_position_vector (symbol->position).y - 10) > 2.5);
      assert_true (count_figures (level, UQ_FIGURE_PIN) >= 3
                   && count_figures (level, UQ_FIGURE_ROAD) > 0);
      UQ_FOR_EACH_FIGURE (pin, level)
        {
          const UqArea *spot = uq_level_area (level, pin->area);

          if (pin->kind != UQ_FIGURE_PIN)
            continue;
          if (walked->list->len == 0)
            uq_walking_flood (&walking, uq_position_cell (pin->position), walked);
          assert_true (spot->number > 0 && spot->name != NULL && spot->read_aloud != NULL);
          if (!uq_cells_has (walked, uq_position_cell (pin->position)))
            fail_msg ("%s, seed %d: %s is cut off", options, seed, spot->name);
        }
      if (seed < 8)
        assert_map_is_sound (map);
    }
}

static void
an_ambush_is_hidden_and_its_road_is_seen (void **state)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (UqMap) map = generate ("wilds", seed, "site=road");
      const UqLevel *level = uq_map_level (map, 0);
      const UqArea *thicket = uq_level_find_role (level, UQ_ROLE_BOSS);
      int hidden = 0;
      int triggers = 0;

      UQ_FOR_EACH_CONTENT (content, &level->contents)
        if (content->area == thicket->id && content->kind == UQ_CONTENT_CREATURE)
          {
            assert_true (uq_content_is (content, UQ_CONTENT_SECRET));
            hidden++;
          }
        else if (content->area == thicket->id && g_strcmp0 (content->name, "Ambush") == 0)
          triggers++;
      assert_true (hidden > 0);
      assert_int_equal (triggers, 1);
      UQ_FOR_EACH_AREA (spot, level)
        if (g_str_equal (spot->name, "Fallen Tree"))
          assert_contains (spot->read_aloud, " road");
    }
}

static void
a_site_is_a_set_of_switches (void **state)
{
  g_autoptr (UqMap) ford = generate ("wilds", 3, "site=ford");
  g_autoptr (UqMap) switched = generate ("wilds", 3, "road=on stream=on");

  assert_true (uq_level_equal (uq_map_level (ford, 0), uq_map_level (switched, 0)));
  assert_int_equal (count_figures (uq_map_level (ford, 0), UQ_FIGURE_WATER), 1);
}

static void
a_site_that_does_not_fit_says_so (void **state)
{
  g_autoptr (GError) error = NULL;

  assert_null (try_generate ("wilds", 1, "site=camp size=6x40", &error));
  assert_error_says (error, "at least 12 × 12");
}

static void
a_reroll_keeps_a_pinned_spot_and_a_road_that_runs_through (void **state)
{
  for (int seed = 0; seed < 16; seed++)
    {
      g_autoptr (UqMap) map = generate ("wilds", seed, sites[seed % G_N_ELEMENTS (sites)]);
      g_autoptr (UqMap) whole = reroll_round (map, 0, 1, 1, (UqRect){ 0 }, NULL);
      g_autoptr (UqMap) corner = reroll_round (map, 0, 0, 0, (UqRect){ 0, 0, 9, 7 }, NULL);
      const UqLevel *before = uq_map_level (map, 0);

      assert_ok (whole != NULL && corner != NULL, NULL);
      assert_map_is_sound (whole);
      assert_string_equal (find_numbered (uq_map_level (whole, 0), 1)->read_aloud,
                           find_numbered (before, 1)->read_aloud);
      assert_true (count_figures (uq_map_level (whole, 0), UQ_FIGURE_PIN) >= 3);
      assert_true (count_figures (uq_map_level (corner, 0), UQ_FIGURE_ROAD) > 0);
      assert_false (uq_level_equal (before, uq_map_level (corner, 0)));
    }
}

static void
sites_can_be_stacked (void **state)
{
  g_autoptr (UqMap) map = generate ("wilds", 1, "site=ruins levels=2");

  assert_int_equal (count_aligned_stairs (map), 1);
  assert_passes_checks (map, "stack", 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_spot_is_in_the_key_and_can_be_walked_to),
    cmocka_unit_test (an_ambush_is_hidden_and_its_road_is_seen),
    cmocka_unit_test (a_site_is_a_set_of_switches),
    cmocka_unit_test (a_site_that_does_not_fit_says_so),
    cmocka_unit_test (a_reroll_keeps_a_pinned_spot_and_a_road_that_runs_through),
    cmocka_unit_test (sites_can_be_stacked),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
