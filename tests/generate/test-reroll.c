#include "generate/uq-reroll.h"
#include "model/analysis/uq-check.h"
#include "model/analysis/uq-graph.h"
#include "support/uq-seeds.h"
#include "support/uq-support.h"

static UqMap *
reroll (const UqMap *map, const char *generator, int seed, UqRect region, GError **error)
{
  g_autoptr (UqValues) values = uq_values_new ();
  g_autofree char *text = g_strdup_printf ("again %d", seed);

  return uq_reroll (&(UqGenerateRequest){ uq_generator_find (generator), text, values }, map, 0,
                    region, NULL, error);
}

static void
pin (UqMap *map, int first, int second)
{
  UqLevel *level = uq_map_edit_level (map, 0);

  UQ_FOR_EACH_AREA (area, level)
    {
      UqArea room = *area;

      room.pinned = room.number == first || room.number == second;
      uq_level_put_area (level, &room);
    }
}

static gboolean
is_kept (const UqLevel *level, UqRect region, UqPoint cell)
{
  const UqArea *area = uq_level_area_at (level, cell);

  return (area != NULL && area->pinned)
         || (!uq_rect_is_empty (region) && !uq_rect_contains (region, cell));
}

static void
assert_kept (const UqMap *map, const UqMap *result, UqRect region)
{
  const UqLevel *before = uq_map_level (map, 0);
  const UqLevel *after = uq_map_level (result, 0);
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (UqId));
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  assert_true (uq_rect_equal (before->bounds, after->bounds));
  assert_string_equal (map->title, result->title);
  uq_store_diff (&before->areas, &after->areas, changed);
  UQ_FOR_EACH_CELL (cell, before->bounds)
    {
      if (!is_kept (before, region, cell))
        continue;
      assert_int_equal (uq_level_terrain (before, cell), uq_level_terrain (after, cell));
      assert_int_equal (uq_level_area_id (before, cell), uq_level_area_id (after, cell));
      if (uq_level_area_id (before, cell) == 0)
        continue;
      UQ_FOR_EACH_IN (UqId, id, changed)
        assert_int_not_equal (*id, uq_level_area_id (before, cell));
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqEdge was = uq_level_edge (before, (UqSide){ cell, direction });
          UqEdge is = uq_level_edge (after, (UqSide){ cell, direction });

          assert_memory_equal (&was, &is, sizeof was);
          if (is.type == UQ_EDGE_DOOR)
            assert_false (uq_level_is_solid (after, uq_point_step (cell, direction)));
        }
    }
  UQ_FOR_EACH_SYMBOL (symbol, before)
    if (is_kept (before, region, uq_position_cell (symbol->position)))
      assert_memory_equal (symbol, uq_store_get (&after->symbols, symbol->id), sizeof *symbol);
  UQ_FOR_EACH_AREA (area, after)
    if (area->number != 0)
      assert_true (g_hash_table_add (numbers, GINT_TO_POINTER (area->number)));
  assert_int_equal (count_regions (after), 1);
  assert_int_equal (count_symbols (after, "stairs"), count_symbols (before, "stairs"));
  assert_map_is_sound (result);
}

static const char *const dungeons[] = { "delve", "scatter", "maze", "cave", "chain" };

static void
pinned_rooms_stay_exactly_and_the_rest_joins_them (void **state)
{
  for (int seed = 0; seed < SCALED (250); seed++)
    {
      g_autoptr (UqMap) map = generate (dungeons[seed % 5], seed, "");
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) result = NULL;

      pin (map, 1 + seed % 2, 4);
      result = reroll (map, dungeons[seed < 200 ? seed % 5 : 0], seed, (UqRect){ 0 }, &error);
      if (result == NULL)
        print_error ("seed %d\n", seed);
      assert_ok (result != NULL, error);
      assert_kept (map, result, (UqRect){ 0 });
      assert_false (uq_map_equal (map, result));
    }
}

/* With the new rooms far away, corridors would have to go round the pinned ones. */
static void
a_lair_grows_back_close_to_its_pinned_rooms (void **state)
{
  g_autoptr (UqMap) map = generate ("lair", 5, "preset=hideout rooms=8");
  UqGenerateRequest request = { uq_generator_find ("lair"), "x", map->recipe.options };
  g_autoptr (UqMap) again = NULL;
  g_autoptr (UqGraph) graph = NULL;
  int corridor_cells = 0;

  pin (map, 1, 2);
  again = uq_reroll (&request, map, 0, (UqRect){ 0 }, NULL, NULL);
  graph = uq_graph_new (uq_map_level (again, 0));
  for (int i = 0; i < graph->n_nodes; i++)
    corridor_cells += graph->nodes[i].is_room ? 0 : graph->nodes[i].cells;
  assert_in_range (corridor_cells, 1, 42);
}

static void
nothing_outside_a_region_changes (void **state)
{ /* Lairs and buildings have figures, and their own tests compare those. */
  static const char *const generators[] = { "delve", "chain", "scatter", "maze",
                                            "cave",  "board", "wilds" };
  int done = 0;

  for (int seed = 0; seed < SCALED (280); seed++)
    {
      const char *generator = generators[seed % G_N_ELEMENTS (generators)];
      g_autoptr (UqMap) map =
          generate (generator, seed, g_str_equal (generator, "board") ? "size=12x12" : "");
      UqRect bounds = uq_map_level (map, 0)->bounds;
      UqRect region = { bounds.x + bounds.width / 5, bounds.y + 1, bounds.width * 3 / 5,
                        bounds.height - 2 };
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) result = reroll (map, generator, seed, region, &error);

      if (result == NULL)
        assert_true (g_error_matches (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE));
      else
        assert_kept (map, result, region);
      done += result != NULL;
    }
  assert_true (done >= SCALED (270));
}

static gboolean
has_key_to (const UqLevel *level, UqId room)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (g_str_equal (symbol->name, "key") && symbol->opens == room)
      return TRUE;
  return FALSE;
}

static void
a_kept_room_that_is_locked_still_has_a_key (void **state)
{
  int locked = 0;

  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed, "rooms=8 locked=25");
      UqLevel *level = uq_map_edit_level (map, 0);
      UqArea den = *uq_level_find_role (level, UQ_ROLE_BOSS);
      g_autoptr (UqMap) result = NULL;

      if (!has_key_to (level, den.id))
        continue;
      den.pinned = TRUE;
      uq_level_put_area (level, &den);
      result = reroll (map, "lair", seed, (UqRect){ 0 }, NULL);
      if (result == NULL)
        continue;
      locked++;
      if (!has_key_to (uq_map_level (result, 0), den.id))
        fail_msg ("Seed %d has lost its key", seed);
    }
  assert_true (locked >= 10);
}

static void
it_works_on_an_imported_map (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("watabou.json");
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) result = NULL;

  pin (map, 2, 2);
  result = reroll (map, "delve", 1, (UqRect){ 0 }, &error);
  assert_ok (result != NULL, error);
  assert_kept (map, result, (UqRect){ 0 });
}

static void
another_kind_of_generator_neither_swallows_nor_strands_anything (void **state)
{
  g_autoptr (UqMap) map =
      sketch ("111#########\n111#########\n############\n############\n############\n############");
  g_autoptr (UqMap) board = NULL;
  g_autoptr (UqSurvey) survey = NULL;
  g_autoptr (UqValues) huge_rooms =
      parse_options (uq_generator_find ("maze")->options, "room-size=60");
  g_autoptr (UqMap) maze = generate ("maze", 1, "");

  uq_level_put_area (uq_map_edit_level (map, 0),
                     &(UqArea){ 1, .role = UQ_ROLE_ENTRANCE, .number = 1, .pinned = TRUE });
  assert_null (reroll (map, "wilds", 1, (UqRect){ 6, 3, 3, 3 }, NULL));
  board = reroll (map, "board", 1, (UqRect){ 3, 0, 9, 6 }, NULL);
  survey = uq_survey_new (uq_map_level (board, 0));
  assert_int_equal (uq_survey_area (survey, 1).cells, 6);
  assert_null (uq_reroll (&(UqGenerateRequest){ uq_generator_find ("maze"), "", huge_rooms }, maze,
                          0, (UqRect){ 0 }, NULL, NULL));
}

static void
what_cannot_be_done_says_why (void **state)
{
  g_autoptr (UqMap) map = sketch ("111c222\n111#222");
  g_autoptr (GError) all_kept = NULL;
  g_autoptr (GError) outside = NULL;

  pin (map, 1, 2);
  assert_null (reroll (map, "delve", 1, (UqRect){ 0 }, &all_kept));
  assert_error_says (all_kept, "nothing to reroll");
  assert_null (reroll (map, "delve", 1, (UqRect){ 50, 50, 9, 9 }, &outside));
  assert_error_says (outside, "outside the map");
}

static UqMap *
reroll_with (const UqMap *map, const char *seed, const char *options, UqRect region, GError **error)
{
  const UqGenerator *generator =
      uq_generator_find (map->recipe.generator != NULL ? map->recipe.generator : "delve");
  g_autoptr (UqValues) values = parse_options (generator->options, options);
  UqRect bounds = uq_map_level (map, 0)->bounds;

  return uq_reroll (&(UqGenerateRequest){ generator, seed, values }, map, 0,
                    uq_rect_shift (region, (UqPoint){ bounds.x, bounds.y }), NULL, error);
}

static void
a_reroll_passes_the_checks_that_the_map_passed (void **state)
{
  g_autoptr (UqMap) map = generate ("scatter", 16, "");

  for (int seed = 0; seed < SCALED (40); seed++)
    {
      g_autofree char *text = g_strdup_printf ("%d", seed);
      g_autoptr (UqMap) rerolled = reroll_with (map, text, "", (UqRect){ 19, 12, 24, 16 }, NULL);
      g_autoptr (GArray) problems = uq_check_map (rerolled != NULL ? rerolled : map, NULL);

      assert_true (rerolled != NULL || seed != 7);
      assert_int_equal (problems->len, 0);
    }
}

static void
new_rooms_repeat_no_name_or_line_of_the_kept_ones (void **state)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, "preset=mine rooms=8");
      UqLevel *level = uq_map_edit_level (map, 0);

      UQ_FOR_EACH_AREA (area, level)
        {
          UqArea room = *area;

          room.pinned = room.number >= 1 && room.number <= 3;
          uq_level_put_area (level, &room);
        }
      for (int round = 0; round < 2; round++)
        {
          g_autoptr (UqMap) rerolled =
              reroll_with (map, round == 0 ? "a" : "b", "preset=mine", (UqRect){ 0 }, NULL);
          g_autoptr (GHashTable) lines =
              g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

          UQ_FOR_EACH_AREA (area, uq_map_level (rerolled, 0))
            {
              g_auto (GStrv) sentences =
                  g_strsplit (area->notes != NULL ? area->notes : "", ".", -1);

              assert_true (area->name == NULL || g_hash_table_add (lines, g_strdup (area->name)));
              for (char **sentence = sentences; *sentence != NULL; sentence++)
                if (strlen (*sentence) > 25
                    && !g_hash_table_add (lines, g_strdup (g_strstrip (*sentence))))
                  fail_msg ("seed %d repeats: %s", seed, *sentence);
            }
        }
    }
}

static void
an_empty_region_gets_the_rooms_that_are_asked_for (void **state)
{
  g_autoptr (UqMap) map = uq_map_new ();
  g_autoptr (UqMap) rerolled = NULL;

  uq_map_add_level (map, (UqRect){ 0, 0, 70, 60 });
  rerolled = reroll_with (map, "1", "rooms=8", (UqRect){ 2, 2, 60, 50 }, NULL);
  assert_int_equal (count_rooms (uq_map_level (rerolled, 0)), 8);
}

static void
a_rerolls_advice_can_be_followed (void **state)
{
  g_autoptr (UqMap) map = generate ("board", 13, "");
  g_autoptr (GError) error = NULL;

  assert_null (reroll_with (map, "0", "enemies=20", (UqRect){ 0, 0, 2, 4 }, &error));
  assert_error_says (error, "Choose a larger region");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (pinned_rooms_stay_exactly_and_the_rest_joins_them),
    cmocka_unit_test (a_lair_grows_back_close_to_its_pinned_rooms),
    cmocka_unit_test (nothing_outside_a_region_changes),
    cmocka_unit_test (a_kept_room_that_is_locked_still_has_a_key),
    cmocka_unit_test (it_works_on_an_imported_map),
    cmocka_unit_test (another_kind_of_generator_neither_swallows_nor_strands_anything),
    cmocka_unit_test (what_cannot_be_done_says_why),
    cmocka_unit_test (a_reroll_passes_the_checks_that_the_map_passed),
    cmocka_unit_test (new_rooms_repeat_no_name_or_line_of_the_kept_ones),
    cmocka_unit_test (an_empty_region_gets_the_rooms_that_are_asked_for),
    cmocka_unit_test (a_rerolls_advice_can_be_followed),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
