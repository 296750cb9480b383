#include "model/uq-text-file.h"
#include "support/uq-support.h"

static UqEdge
edge_at (const UqLevel *level, int x, int y, UqDirection direction)
{
  return uq_level_edge (level, (UqSide){ { x, y }, direction });
}

static void
every_door_type_becomes_a_door_stairs_or_nothing (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("watabou.json");
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  assert_int_equal (doors->len, 6);
  assert_true (edge_at (level, 6, 0, UQ_WEST).type == UQ_EDGE_DOOR
               && edge_at (level, 6, 0, UQ_WEST).flags == 0);
  assert_int_equal (edge_at (level, 3, 3, UQ_NORTH).flags, UQ_DOOR_SECRET);
  assert_int_equal (edge_at (level, 8, 3, UQ_NORTH).kind, UQ_DOOR_ARCHWAY);
  assert_int_equal (edge_at (level, 9, 3, UQ_NORTH).kind, UQ_DOOR_PORTCULLIS);
  assert_int_equal (edge_at (level, 11, 3, UQ_NORTH).flags, UQ_DOOR_LOCKED);
  assert_int_equal (edge_at (level, 13, 3, UQ_SOUTH).kind, UQ_DOOR_BARRED);
  assert_int_equal (edge_at (level, 8, 3, UQ_EAST).type, UQ_EDGE_WALL);
  assert_int_equal (count_symbols (level, "stairs") * count_symbols (level, "stairs-down")
                        * count_symbols (level, "stairs-short"),
                    1);
}

static void
rooms_water_and_words_come_across (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("watabou.json");
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  const UqArea *rotunda = uq_level_area_at (level, (UqPoint){ 3, 0 });

  assert_string_equal (map->title, "The Test Cellars");
  assert_true (rotunda->outline == UQ_OUTLINE_ROUND && rotunda->role == UQ_ROLE_ENTRANCE
               && rotunda->number == 2);
  assert_int_equal (uq_survey_area (survey, rotunda->id).cells, 21);
  assert_int_equal (survey->terrain_cells[UQ_TERRAIN_WATER], 2);
  assert_int_equal (uq_level_area_at (level, (UqPoint){ 8, 5 })->role, UQ_ROLE_BOSS);
  assert_string_equal (uq_level_area_at (level, (UqPoint){ 8, 0 })->notes, "Wine racks & <dust>.");
  assert_int_equal (uq_level_area_at (level, (UqPoint){ 3, 5 })->number, 3);
  assert_map_is_sound (map);
}

static void
only_rects_are_needed_and_bad_ones_are_named (void **state)
{
  static const char *const cases[][2] = {
    { "{\"rects\": []}", "no rooms" },
    { "{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 2}]}", "rects[0]: “h” is missing" },
    { "{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}, {\"x\": 9000, \"y\": 0, \"w\": 1, "
      "\"h\": 1}]}",
      "rects[1]: A level is at most" },
    { "{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}], \"doors\": [{\"x\": 0, \"y\": 0, "
      "\"dir\": {\"x\": 1, \"y\": 1}}]}",
      "doors[0].dir: Expected one step" },
  };
  g_autoptr (UqMap) bare =
      uq_map_parse ("{\"rects\": [{\"x\": -4, \"y\": 0, \"w\": 2, \"h\": 3}]}", NULL, NULL);

  assert_int_equal (count_rooms (uq_map_level (bare, 0)), 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (uq_map_parse (cases[i][0], NULL, &error));
      assert_error_says (error, cases[i][1]);
    }
}

/* A figure from the sample's row, by its column's head or as key=value; 0 when it is absent. */
static int
figure (char **heads, char **fields, const char *name)
{
  g_autofree char *lists =
      g_strconcat (",", fields[uq_find_id ((const char *const *) heads, "doors_by_type")], ",",
                   fields[g_strv_length (fields) - 1], NULL);
  g_autofree char *key = g_strconcat (",", name, "=", NULL);
  int column = uq_find_id ((const char *const *) heads, name);
  const char *digits = column >= 0                   ? fields[column]
                       : strstr (lists, key) != NULL ? strstr (lists, key) + strlen (key)
                                                     : "0";

  return (int) g_ascii_strtoll (digits, NULL, 10);
}

/* The samples count water in the corners that a round room loses, where there is no floor for it.
 */
static int
count_water_outside_circles (const char *path, const UqLevel *level)
{
  g_autofree char *text = uq_text_file_read (path, NULL);
  g_autoptr (json_t) json = uq_json_parse (text, NULL);
  json_t *water;
  size_t index;
  int count = 0;

  json_array_foreach (json_object_get (json, "water"), index, water)
    {
      UqPoint cell = { (int) json_integer_value (json_object_get (water, "x")),
                       (int) json_integer_value (json_object_get (water, "y")) };

      UQ_FOR_EACH_AREA (area, level)
        count += uq_rect_contains (area->frame, cell) && uq_level_is_solid (level, cell);
    }
  return count;
}

static void
check_sample (char **heads, char **fields)
{
  g_autofree char *path = g_build_filename (g_getenv ("UQ_SAMPLES"), fields[0], NULL);
  g_autoptr (UqMap) map = uq_map_load (path, NULL, NULL);
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);
  int types[10] = { [3] = count_symbols (level, "stairs"),
                    [8] = count_symbols (level, "stairs-down"),
                    [9] = count_symbols (level, "stairs-short") };
  int notes = 0;

  UQ_FOR_EACH_IN (UqSide, side, doors)
    {
      UqEdge door = uq_level_edge (level, *side);

      types[door.flags == UQ_DOOR_SECRET   ? 6
            : door.flags == UQ_DOOR_LOCKED ? 5
                                           : (const int[]){ 1, 0, 2, 4, 7 }[door.kind]]++;
    }
  UQ_FOR_EACH_AREA (area, level)
    notes += area->notes != NULL;
  for (int type = 1; type < 10; type++)
    assert_int_equal (types[type],
                      figure (heads, fields, (const char[]){ (char) ('0' + type), '\0' }));
  assert_int_equal (survey->floor_cells, figure (heads, fields, "walkable_round"));
  assert_int_equal (survey->floor_extent.width, figure (heads, fields, "bbox_w"));
  assert_int_equal (survey->floor_extent.height, figure (heads, fields, "bbox_h"));
  assert_int_equal (count_rooms (level), figure (heads, fields, "rooms"));
  assert_int_equal (count_regions (level), figure (heads, fields, "components"));
  assert_int_equal (notes, figure (heads, fields, "notes"));
  assert_int_equal (count_symbols (level, "column"), figure (heads, fields, "columns"));
  assert_int_equal (survey->terrain_cells[UQ_TERRAIN_WATER]
                        + count_water_outside_circles (path, level),
                    figure (heads, fields, "water_on_floor"));
  assert_map_is_sound (map);
}

static void
the_samples_give_their_figures (void **state)
{
  g_autofree char *path = NULL;
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;
  g_auto (GStrv) heads = NULL;
  int checked = 0;

  if (g_getenv ("UQ_SAMPLES") == NULL)
    {
      print_message ("Skipped: UQ_SAMPLES does not name a folder of samples\n");
      skip ();
    }
  table = uq_text_file_read (
      path = g_build_filename (g_getenv ("UQ_SAMPLES"), "expected.tsv", NULL), NULL);
  lines = g_strsplit (table, "\n", -1);
  heads = g_strsplit (lines[0], "\t", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "watabou/"))
      {
        g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);

        check_sample (heads, fields);
        checked++;
      }
  assert_true (checked > 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_door_type_becomes_a_door_stairs_or_nothing),
    cmocka_unit_test (rooms_water_and_words_come_across),
    cmocka_unit_test (only_rects_are_needed_and_bad_ones_are_named),
    cmocka_unit_test (the_samples_give_their_figures),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
