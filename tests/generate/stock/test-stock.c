#include "generate/stock/uq-table-roller.h"
#include "model/records/uq-symbol-kinds.h"
#include "support/uq-support.h"

static void
budgets_are_exact_and_nothing_blocks_a_door_or_a_way (void **state)
{
  for (int seed = 0; seed < 90; seed++)
    {
      g_autoptr (UqMap) map = generate ((const char *[]){ "delve", "maze", "cave" }[seed % 3], seed,
                                        "enemies=9 chests=4 holes=12 ghosts=2");
      const UqLevel *level = uq_map_level (map, 0);
      g_autoptr (UqSurvey) survey = uq_survey_new (level);
      g_autofree guint8 *reached = NULL;

      assert_int_equal (count_symbols (level, "enemy"), 9);
      assert_int_equal (count_symbols (level, "chest"), 4);
      assert_int_equal (count_symbols (level, "hole"), 12);
      assert_int_equal (count_symbols (level, "ghost"), 2);
      UQ_FOR_EACH_SYMBOL (symbol, level)
        {
          UqPoint cell = uq_position_cell (symbol->position);
          const UqContent *content = uq_level_content (level, symbol->content);

          /* The adventure's own tokens must be in their room, however small that is. */
          if (content != NULL && !uq_content_is (content, UQ_CONTENT_ADOPTED))
            continue;

          assert_string_equal (uq_symbol_kind (symbol->name)->id, symbol->name);
          if (g_str_equal (symbol->name, "stairs"))
            assert_int_equal (walk (level, cell, &reached), survey->floor_cells - 12);
          else if (!g_str_equal (symbol->name, "column")
                   && !uq_symbol_kind_has_true_size (uq_symbol_kind (symbol->name)))
            UQ_FOR_EACH_DIRECTION (direction)
              assert_int_not_equal (uq_level_edge (level, (UqSide){ cell, direction }).type,
                                    UQ_EDGE_DOOR);
        }
    }
}

static void
stocking_never_moves_a_wall (void **state)
{
  for (const char *const *id =
           (const char *const[]){ "delve", "chain", "scatter", "maze", "cave", NULL };
       *id != NULL; id++)
    {
      g_autoptr (UqMap) bare = generate (*id, 5, "stock=off");
      g_autoptr (UqMap) rich = generate (*id, 5, "chests=9");
      g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

      uq_level_diff_cells (uq_map_level (bare, 0), uq_map_level (rich, 0), changes);
      assert_int_equal (changes->len, 0);
      assert_string_equal (bare->title, "");
      assert_int_equal (count_symbols (uq_map_level (bare, 0), "enemy"), 0);
    }
}

static void
ten_dungeons_in_a_row_share_few_names (void **state)
{
  g_autoptr (GHashTable) titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, "");

      assert_true (g_hash_table_add (titles, g_strdup (map->title)));
      assert_true (strlen (map->story) > 20);
      UQ_FOR_EACH_AREA (area, uq_map_level (map, 0))
        if (area->kind == UQ_AREA_ROOM)
          g_hash_table_add (names, g_strdup (area->name));
    }
  assert_true (g_hash_table_size (names) >= 80);
}

static void
all_furniture_in_the_tables_is_a_symbol (void **state)
{
  const UqTables *tables = uq_tables_get (NULL);

  assert_true (tables->rooms->len >= 60);
  UQ_FOR_EACH_IN (UqEntry, room, tables->rooms)
    UQ_FOR_EACH_IN (UqFurniture, item, room->furniture)
      assert_string_equal (uq_symbol_kind (item->symbol)->id, item->symbol);
}

static void
a_users_table_rolls_remembers_and_cannot_run_away (void **state)
{
  g_autoptr (UqTables) tables = uq_tables_new (NULL);
  g_autoptr (UqTableRoller) roller = NULL;
  g_autofree char *line = NULL;
  g_autofree char *loop = NULL;

  assert_true (uq_tables_add (
      tables,
      "{\"tables\": {\"line\": [\"{=Who} and {=who} have {1d1+2}\"], \"who\": [\"élan\", "
      "{\"text\": \"no\", \"themes\": [\"cave\"]}], \"loop\": [\"{loop}{loop}{loop}x\"]}}",
      NULL));
  roller = uq_table_roller_new (tables, UQ_THEME_CRYPT, "");
  line = uq_table_roller_draw (roller, "line");
  assert_string_equal (line, "Élan and élan have 3");
  loop = uq_table_roller_draw (roller, "loop");
  assert_true (strlen (loop) < 300);
}

static void
a_bad_table_names_its_place (void **state)
{
  g_autoptr (UqTables) tables = uq_tables_new (NULL);
  g_autoptr (GError) error = NULL;

  assert_false (
      uq_tables_add (tables, "{\"tables\": {\"note\": [\"fine\", \"a {mistake}\"]}}", &error));
  assert_error_says (error, "tables.note[1]: {mistake}");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (budgets_are_exact_and_nothing_blocks_a_door_or_a_way),
    cmocka_unit_test (stocking_never_moves_a_wall),
    cmocka_unit_test (ten_dungeons_in_a_row_share_few_names),
    cmocka_unit_test (all_furniture_in_the_tables_is_a_symbol),
    cmocka_unit_test (a_users_table_rolls_remembers_and_cannot_run_away),
    cmocka_unit_test (a_bad_table_names_its_place),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
