/* A typed map is read as its author meant it, in whatever way it was saved. */

#include "base/uq-text-file.h"
#include "model/analysis/uq-survey.h"
#include "model/key/uq-key.h"
#include "support/uq-support.h"

typedef struct
{
  const char *file;
  const char *reading; /* see describe() */
  const char *notice;  /* part of one */
} Case;

static const Case cases[] = {
  { "hash-corridors.txt", "29 squares, 2 doors, 1 parts; 1. Room; 2. Room", "read as corridor" },
  { "hash-walls-and-corridors.txt", "26 squares, 2 doors, 1 parts; 1. Room; 2. Room",
    "read as corridor" },
  { "rogue.txt", "76 squares, 3 doors, 1 parts; 1. Room; 2. Room", "read as corridor" },
  { "letters-in-open-floor.txt",
    "41 squares, 1 doors, 1 parts; 1. Room; 2. Room; label S; label L; label s", "“S”, “L”, “s”" },
  { "room-names.txt", "55 squares, 1 doors, 1 parts; 1. Hall; 2. Shrine", "“Hall”, “Shrine”" },
  { "typed-room-numbers.txt",
    "95 squares, 5 doors, 1 parts; 1. Room; 2. Room; 3. Room; 5. Room; 7. Room; 12. Room", "“12”" },
  { "two-digit-cell.csv", "13 squares, 1 doors, 1 parts; 10. Room; 12. Room", "“10”, “12”" },
  { "legend-on-the-left.txt", "31 squares, 1 doors, 1 parts; 1. Room; 2. Room",
    "words beside the map" },
  { "open-door.txt", "18 squares, 2 doors, 1 parts; 1. Room; 2. Room", "read as corridor" },
  { "emoji.txt", "8 squares, 0 doors, 2 parts; 1. Room; 2. Room", "several parts" },
  { "underscores.txt", "8 squares, 0 doors, 1 parts; 1. Hut", "“Hut”" },
  { "table.md", "4 squares, 0 doors, 1 parts; 7. Hall", "“Hall”" },
  { "space-floor-few-dots.txt", "43 squares, 1 doors, 1 parts; 1. Room; 2. Room",
    "Spaces with walls" },
  { "space-floor.txt", "25 squares, 1 doors, 1 parts; 1. Room; 2. Room", "Spaces with walls" },
  { "lines-round-spaces.txt", "10 squares, 0 doors, 1 parts; 1. Room", "Spaces with walls" },
  { "maze.txt", "30 squares, 0 doors, 1 parts; 1. Room; 2. Room; 3. Room; 4. Room",
    "Spaces with walls" },
  { "x-walls.txt", "28 squares, 1 doors, 1 parts; 1. Room; 2. Room", "“X” surrounds" },
  { "rulers.txt", "29 squares, 3 doors, 1 parts; 1. Great Hall; 2. Café", "along the map’s edge" },
  { "legend-beside-map.txt", "31 squares, 1 doors, 1 parts; 1. Room; 2. Room",
    "words beside the map" },
  { "two-maps.md",
    "Ground floor: 17 squares, 1 doors, 1 parts; 1. Room; 2. Room / Cellar: 19 squares, 1 doors, 1 "
    "parts; 1. Room; 2. Room",
    "2 pictures" },
  { "star-walls.txt",
    "Level one: 13 squares, 1 doors, 1 parts; 1. Room; 2. Room / Level two: 13 squares, 1 doors, 1 "
    "parts; 1. Room; 2. Room; label T",
    "were linked" },
};

static char *
describe (const UqMap *map)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);
      g_autoptr (UqSurvey) survey = uq_survey_new (level);
      g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);
      g_autoptr (GArray) key = uq_key_list (map, i);

      if (map->levels->len > 1)
        g_string_append_printf (text, "%s%s: ", i > 0 ? " / " : "", level->name);
      g_string_append_printf (text, "%d squares, %u doors, %d parts", survey->floor_cells,
                              doors->len, count_regions (level));
      UQ_FOR_EACH_IN (UqKeyEntry, entry, key)
        g_string_append_printf (text, "; %s", entry->heading);
      UQ_FOR_EACH_LABEL (label, level)
        g_string_append_printf (text, "; label %s", label->text);
    }
  return g_string_free (text, FALSE);
}

static void
assert_reads (const char *text, const Case *expected)
{
  g_auto (UqImport) import = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = uq_map_parse (text, &import, &error);
  g_autofree char *reading = NULL;
  gboolean is_told = FALSE;

  assert_ok (map != NULL, error);
  assert_map_is_sound (map);
  reading = describe (map);
  for (guint i = 0; i < import.notices->len; i++)
    is_told |= strstr (import.notices->pdata[i], expected->notice) != NULL;
  if (!g_str_equal (reading, expected->reading) || !is_told)
    fail_msg ("%s reads as “%s”, %s:\n%s", expected->file, reading,
              is_told ? "with its notice" : "without its notice", text);
}

static void
each_is_read_as_meant_and_its_guesses_are_told (void **state)
{
  /* What goes before the text, what ends its lines, and what goes after it. */
  static const char *const forms[][3] = {
    { "", "\n", "" },
    { "\xef\xbb\xbf", "\r\n", "" },
    { "\n\n", "  \n", "\n\n" },
    { "My own notes\n\n", "\n", "\nDrawn on the train.\n" },
  };

  for (const Case *one = cases; one < cases + G_N_ELEMENTS (cases); one++)
    for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
      {
        g_autofree char *name = g_build_filename ("typed", one->file, NULL);
        g_autofree char *path = fixture_path (name);
        g_autofree char *clean = uq_text_file_read (path, NULL);
        g_autoptr (GString) text = g_string_new (clean);

        g_string_replace (text, "\n", forms[i][1], 0);
        g_string_append (g_string_prepend (text, forms[i][0]), forms[i][2]);
        assert_reads (text->str, one);
      }
}

static void
typed_numbers_stay_with_their_rooms (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("typed/typed-room-numbers.txt");

  assert_int_equal (uq_level_room_at (uq_map_level (map, 0), (UqPoint){ 1, 1 })->number, 3);
  assert_int_equal (uq_level_room_at (uq_map_level (map, 0), (UqPoint){ 7, 7 })->number, 12);
}

static void
a_kind_of_file_that_is_known_but_not_read_is_named (void **state)
{
  static const char *const files[][2] = {
    { "a.png", "PNG" }, { "a.pdf", "PDF" }, { "a.svg", "SVG" }, { "a.tmx", "Tiled map" }
  };
  static const char zip[] = "PK\x03\x04\x14\x00\x00\x00\x08\x00\xff\xfe";
  g_autoptr (UqMap) map = sketch ("1");
  g_autoptr (GBytes) archive = g_bytes_new_static (zip, sizeof zip);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = export_to (map, files[i][0]);

      assert_null (uq_map_load (path, NULL, &error));
      assert_error_says (error, files[i][1]);
      assert_error_says (error, "does not read this kind of file");
      g_clear_error (&error);
    }
  assert_null (uq_map_read (archive, NULL, &error));
  assert_error_says (error, "archive");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_is_read_as_meant_and_its_guesses_are_told),
    cmocka_unit_test (typed_numbers_stay_with_their_rooms),
    cmocka_unit_test (a_kind_of_file_that_is_known_but_not_read_is_named),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
