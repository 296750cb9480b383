#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "model/uq-door.h"
#include "support/uq-support.h"

#include <glib/gstdio.h>
#include <unistd.h>

static GString *
fixture_text (void)
{
  g_autofree char *path = fixture_path ("version-1.uqmap");
  g_autofree char *text = uq_text_file_read (path, NULL);

  return g_string_new (text);
}

static void
the_version_1_fixture_opens_whole (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("version-1.uqmap");
  g_autoptr (GString) original = fixture_text ();
  g_autofree char *saved = saved_text (map);
  const UqLevel *level = uq_map_level (map, 0);

  assert_string_equal (saved, original->str);
  assert_int_equal (uq_level_terrain (level, (UqPoint){ 7, 0 }), UQ_TERRAIN_PIT);
  assert_string_equal (uq_level_area_at (level, (UqPoint){ -2, 0 })->name, "Rotunda");
  assert_int_equal (uq_level_edge (level, (UqSide){ { 2, 1 }, UQ_EAST }).flags,
                    UQ_DOOR_LOCKED | UQ_DOOR_TRAPPED);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 5, 1 }, UQ_SOUTH }).type, UQ_EDGE_WALL);
  assert_int_equal (uq_level_area (level, 2)->kind, UQ_AREA_CORRIDOR);
  assert_int_equal (uq_level_symbol (level, 10)->position.x, -50);
  assert_string_equal (uq_level_symbol (level, 11)->name, "column");
  assert_int_equal (uq_level_edge (uq_map_level (map, 1), (UqSide){ { 2, 1 }, UQ_SOUTH }).type,
                    UQ_EDGE_DOOR);
}

static void
save_load_save_gives_the_same_bytes (void **state)
{
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    {
      g_autoptr (UqMap) map = generate ((*generator)->id, 2, "");
      g_autofree char *first = saved_text (map);
      g_autoptr (UqMap) reopened = uq_map_parse (first, NULL, NULL);
      g_autofree char *second = saved_text (reopened);

      assert_string_equal (first, second);
    }
}

static void
painting_one_cell_changes_one_line (void **state)
{
  g_autoptr (UqMap) map = generate ("chain", 1, "");
  g_autofree char *before = saved_text (map);
  g_autofree char *after = NULL;
  int changed = 0;

  uq_level_set_cell (uq_map_edit_level (map, 0), (UqPoint){ 0, 0 }, UQ_TERRAIN_WATER, 0);
  after = saved_text (map);
  assert_int_equal (strlen (before), strlen (after));
  for (gsize i = 0; before[i] != '\0'; i++)
    changed += before[i] != after[i];
  assert_int_equal (changed, 1);
}

static void
damage_is_named_with_its_place (void **state)
{
  static const char *const cases[][3] = {
    { "\"version\": 1", "\"version\": 99", "newer Underquill" },
    { "\"unit\": \"m\",", "\"unit\": \"m\"", "line 8, column" },
    { "\"width\": 12", "\"width\": 99999",
      "levels[0].width: Expected a whole number from 1 to 2048" },
    { "\"height\": 3,", "\"height\": 4,", "levels[1].terrain: There are fewer rows" },
    { ".~X", ".?X", "levels[0].terrain[1]: Letter 9" },
    { "\"0123456\"", "\"012\"", "levels[1].terrain[0]: The row is shorter" },
    { "2*2", "2*20", "area_rows[2]: The row is longer than the level" },
    { "2*2", "2*2000000000000", "Expected area ids" },
    { "2*2", "3999999*2", "symbols[1]: A map can use up at most 4000000 ids" },
    { "11:0.25,1", "11:0.255,1", "symbols[6].at: “11:0.255,1” is no place such as “7:2.5,-1”" },
    { "11:0.25,1", "0.25,1", "“0.25,1” is no place" },
    { "11:0.25,1", "10:0.25,1", "symbols[6]: The id 10 is used twice" },
    { "\"1,2 ", "\"1.5,2 ", "doors[0].at: “1.5,2” is no place such as “2,-1”" },
    { "\"1,2 ", "\"2,2 ", "doors[0]: The “north” side of 2, 2 has something on it already" },
    { "2*2", "2*", "Expected area ids" },
    { "\"id\": 70", "\"id\": 4", "areas[2]: The id 4 is used twice" },
    { "\"barred\"", "\"curtain\"", "doors[4].kind: “curtain” is not one of" },
    { "\"x\": 8, \"y\": 1", "\"x\": 80, \"y\": 1", "outside the level" },
    { "\"swing\": \"south\"", "\"swing\": \"east\"", "swings across" },
    { "\"name\": \"stairs\", ", "", "“name” is missing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = fixture_text ();
      g_autoptr (GError) error = NULL;

      assert_int_equal (g_string_replace (text, cases[i][0], cases[i][1], 1), 1);
      assert_null (uq_map_parse (text->str, NULL, &error));
      assert_error_says (error, cases[i][2]);
    }
}

static void
every_truncation_is_refused_and_no_changed_byte_crashes (void **state)
{
  g_autoptr (GString) text = fixture_text ();

  for (gsize length = 0; length < text->len - 1; length++)
    {
      g_autofree char *start = g_utf8_make_valid (text->str, (gssize) length);
      g_autofree char *changed = g_strdup (text->str);
      g_autoptr (UqMap) map = NULL;

      assert_null (uq_map_parse (start, NULL, NULL));
      if (!g_ascii_isdigit (changed[length]))
        continue;
      changed[length] = changed[length] == '9' ? '0' : '9';
      map = uq_map_parse (changed, NULL, NULL);
      if (map != NULL)
        cairo_surface_destroy (paint (map, 12));
    }
}

static void
a_byte_order_mark_is_fine_and_other_encodings_are_named (void **state)
{
  g_autoptr (GString) text = g_string_prepend (fixture_text (), "\xef\xbb\xbf");
  g_autofree char *path = scratch_path ("windows.uqmap");
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = NULL;

  g_string_replace (text, "\n ", "\r\n ", 0);
  g_file_set_contents (path, text->str, -1, NULL);
  assert_non_null (map = uq_map_load (path, NULL, NULL));
  g_string_replace (text, "Cellar", "Cell\xe4r", 1);
  g_file_set_contents (path, text->str, -1, NULL);
  assert_null (uq_map_load (path, NULL, &error));
  assert_error_says (error, "windows.uqmap: line 27: This is not UTF-8");
}

static void
saving_keeps_links_and_permissions_and_a_failure_keeps_the_old_file (void **state)
{
  g_autoptr (UqMap) map = sketch ("1");
  g_autofree char *real = export_to (map, "real.uqmap");
  g_autofree char *link = scratch_path ("link.uqmap");
  g_autoptr (UqMap) reopened = NULL;
  GStatBuf status;

  g_chmod (real, 0640);
  assert_int_equal (symlink (real, link), 0);
  uq_set_text (&map->title, "Second");
  g_free (export_to (map, "link.uqmap"));
  assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_true (g_stat (real, &status) == 0 && (status.st_mode & 0777) == 0640);

  /* Written, but never committed, as after a crash. */
  uq_set_text (&map->title, "Third");
  {
    g_autoptr (GPtrArray) staged = uq_outputs_new ();

    assert_true (uq_export_stage_files (&(UqExport){ map }, &uq_format_native, real, staged, NULL));
  }
  reopened = uq_map_load (real, NULL, NULL);
  assert_string_equal (reopened->title, "Second");
}

static void
a_title_becomes_a_harmless_file_name (void **state)
{
  static const char *const cases[][2] = { { "The King’s Crypt", "the-kings-crypt.uqmap" },
                                          { "../../etc/Ä b\n", "etc-ä-b.uqmap" },
                                          { "?!", "map.uqmap" } };
  g_autoptr (UqMap) map = sketch ("1");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = NULL;

      uq_set_text (&map->title, cases[i][0]);
      assert_string_equal (name = uq_suggest_file_name (map, &uq_format_native, NULL, NULL),
                           cases[i][1]);
    }
}

static void
a_file_gets_the_lowest_version_that_holds_it (void **state)
{
  g_autoptr (UqMap) first = load_fixture ("version-1.uqmap");
  g_autoptr (UqMap) second = load_fixture ("version-2.uqmap");
  g_autofree char *plain = saved_text (first);
  g_autofree char *placed = saved_text (second);

  assert_contains (plain, "\"version\": 1,");
  assert_contains (placed, "\"version\": 2,");
  assert_int_equal (uq_level_area (uq_map_level (second, 0), 1)->number_offset.x, -UQ_UNITS);
  assert_int_equal (uq_door_at (uq_map_level (second, 0), (UqSide){ { 1, 0 }, UQ_NORTH }).width, 2);
}

static void
an_id_is_not_given_out_again_after_saving (void **state)
{
  g_autoptr (UqMap) map = sketch ("1");
  UqId deleted = put_symbol (uq_map_edit_level (map, 0), "altar", 0, 0);
  g_autofree char *text = NULL;
  g_autoptr (UqMap) again = NULL;

  uq_store_remove (&uq_map_edit_level (map, 0)->symbols, deleted);
  text = saved_text (map);
  again = uq_map_parse (text, NULL, NULL);
  assert_true (put_symbol (uq_map_edit_level (again, 0), "bed", 0, 0) > deleted);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_version_1_fixture_opens_whole),
    cmocka_unit_test (save_load_save_gives_the_same_bytes),
    cmocka_unit_test (painting_one_cell_changes_one_line),
    cmocka_unit_test (damage_is_named_with_its_place),
    cmocka_unit_test (every_truncation_is_refused_and_no_changed_byte_crashes),
    cmocka_unit_test (a_byte_order_mark_is_fine_and_other_encodings_are_named),
    cmocka_unit_test (saving_keeps_links_and_permissions_and_a_failure_keeps_the_old_file),
    cmocka_unit_test (a_title_becomes_a_harmless_file_name),
    cmocka_unit_test (a_file_gets_the_lowest_version_that_holds_it),
    cmocka_unit_test (an_id_is_not_given_out_again_after_saving),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
