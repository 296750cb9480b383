/* Public files from other tools, in the folder that UQ_SAMPLES names. */

#include "base/uq-text-file.h"
#include "generate/layouts/uq-terrain-grid.h"
#include "model/analysis/uq-survey.h"
#include "render/print/uq-sheet-plan.h"
#include "support/uq-support.h"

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

typedef struct
{
  char **heads, **fields;
  const char *path;
  const UqLevel *level;
} Sample;

static void
expect (const Sample *sample, const char *name, int found)
{
  if (found != figure (sample->heads, sample->fields, name))
    fail_msg ("%s: %s is %d, not %d", sample->fields[0], name, found,
              figure (sample->heads, sample->fields, name));
}

/* How many doors are of @kind, and have just @flags of those in @mask. */
static int
count_doors (const Sample *sample, UqDoorKind kind, UqDoorFlags mask, UqDoorFlags flags)
{
  g_autoptr (GArray) doors = uq_level_list_edges (sample->level, UQ_EDGE_DOOR);
  int count = 0;

  UQ_FOR_EACH_IN (UqSide, side, doors)
    count += uq_level_edge (sample->level, *side).kind == kind
             && (uq_level_edge (sample->level, *side).flags & mask) == flags;
  return count;
}

static int
count_notes (const Sample *sample, gboolean in_rooms_too)
{
  int notes = 0;

  UQ_FOR_EACH_AREA (area, sample->level)
    notes += area->notes != NULL && (in_rooms_too || area->kind == UQ_AREA_CORRIDOR);
  return notes;
}

static void
check_watabou (const Sample *sample, const UqSurvey *survey)
{
  expect (sample, "1", count_doors (sample, UQ_DOOR_SINGLE, UQ_DOOR_LOCKED | UQ_DOOR_SECRET, 0));
  expect (sample, "2", count_doors (sample, UQ_DOOR_ARCHWAY, 0, 0));
  expect (sample, "3", count_symbols (sample->level, "stairs"));
  expect (sample, "4", count_doors (sample, UQ_DOOR_PORTCULLIS, 0, 0));
  expect (sample, "5", count_doors (sample, UQ_DOOR_SINGLE, UQ_DOOR_LOCKED, UQ_DOOR_LOCKED));
  expect (sample, "7", count_doors (sample, UQ_DOOR_BARRED, 0, 0));
  expect (sample, "8", count_symbols (sample->level, "stairs-down"));
  expect (sample, "9", count_symbols (sample->level, "stairs-short"));
  expect (sample, "notes", count_notes (sample, TRUE));
  expect (sample, "columns", count_symbols (sample->level, "column"));
  expect (sample, "water_on_floor",
          survey->terrain_cells[UQ_TERRAIN_WATER]
              + count_water_outside_circles (sample->path, sample->level));
}

static void
check_donjon (const Sample *sample)
{
  expect (sample, "arch", count_doors (sample, UQ_DOOR_ARCHWAY, 0, 0));
  expect (sample, "portcullis", count_doors (sample, UQ_DOOR_PORTCULLIS, 0, 0));
  expect (sample, "trapped",
          count_doors (sample, UQ_DOOR_SINGLE, UQ_DOOR_SECRET | UQ_DOOR_TRAPPED, UQ_DOOR_TRAPPED));
  expect (sample, "locked",
          count_doors (sample, UQ_DOOR_SINGLE, UQ_DOOR_SECRET | UQ_DOOR_TRAPPED | UQ_DOOR_LOCKED,
                       UQ_DOOR_LOCKED));
  expect (
      sample, "door",
      count_doors (sample, UQ_DOOR_SINGLE, UQ_DOOR_SECRET | UQ_DOOR_TRAPPED | UQ_DOOR_LOCKED, 0));
  expect (sample, "stairs_up", count_symbols (sample->level, "stairs"));
  expect (sample, "stairs_down", count_symbols (sample->level, "stairs-down"));
  expect (sample, "notes", count_notes (sample, FALSE));
}

static void
check_mapgen (const Sample *sample)
{
  static const char *const names[] = { "plain",        "locked",
                                       "stuck",        "locked+stuck",
                                       "secret",       "locked+secret",
                                       "stuck+secret", "locked+stuck+secret" };
  g_autoptr (GArray) walls = uq_level_list_edges (sample->level, UQ_EDGE_WALL);

  for (guint flags = 0; flags < G_N_ELEMENTS (names); flags++)
    expect (sample, names[flags],
            count_doors (sample, UQ_DOOR_SINGLE, G_N_ELEMENTS (names) - 1, flags));
  expect (sample, "thin_walls", (int) walls->len);
}

static void
check_sample (char **heads, char **fields)
{
  g_autofree char *path = g_build_filename (g_getenv ("UQ_SAMPLES"), fields[0], NULL);
  g_autoptr (UqMap) map = uq_map_load (path, NULL, NULL);
  Sample sample = { heads, fields, path, uq_map_level (map, 0) };
  g_autoptr (UqSurvey) survey = uq_survey_new (sample.level);
  gboolean is_watabou = g_str_equal (fields[1], "watabou");

  expect (&sample, is_watabou ? "walkable_round" : "walkable", survey->floor_cells);
  expect (&sample, "bbox_w", survey->floor_extent.width);
  expect (&sample, "bbox_h", survey->floor_extent.height);
  expect (&sample, "components", count_regions (sample.level));
  expect (&sample, "secret_doors",
          count_doors (&sample, UQ_DOOR_SINGLE, UQ_DOOR_SECRET, UQ_DOOR_SECRET));
  if (!g_str_equal (fields[1], "donjon-tsv"))
    expect (&sample, "rooms", count_rooms (sample.level));
  if (is_watabou)
    check_watabou (&sample, survey);
  else
    (g_str_equal (fields[1], "mapgen") ? check_mapgen : check_donjon) (&sample);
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

  table = uq_text_file_read (
      path = g_build_filename (g_getenv ("UQ_SAMPLES"), "expected.tsv", NULL), NULL);
  lines = g_strsplit (table, "\n", -1);
  heads = g_strsplit (lines[0], "\t", -1);
  for (char **line = lines; *line != NULL; line++)
    if (line > lines && **line != '\0')
      {
        g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);

        check_sample (heads, fields);
        checked++;
      }
  assert_true (checked > 0);
}

static char *
read_sample (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("UQ_SAMPLES"), name, NULL);

  return uq_text_file_read (path, NULL);
}

static void
the_strict_rules_give_the_worked_example (void **state)
{
  g_autofree char *start = read_sample ("terrain/start.txt");
  g_autofree char *end = read_sample ("terrain/strict.txt");
  g_autoptr (UqLevel) expected = uq_terrain_grid_parse (end, NULL);
  g_autoptr (UqValues) values = uq_values_new ();
  g_autoptr (UqMap) map = NULL;

  uq_values_set (values, "rules", "strict");
  uq_values_set (values, "start", start);
  map = uq_generate (&(UqGenerateRequest){ uq_generator_find ("wilds"), "", values }, NULL, NULL);
  assert_true (uq_rect_equal (uq_map_level (map, 0)->bounds, expected->bounds));
  UQ_FOR_EACH_CELL (cell, expected->bounds)
    assert_int_equal (uq_level_terrain (uq_map_level (map, 0), cell),
                      uq_level_terrain (expected, cell));
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static void
the_watabou_samples_take_a_median_of_11_sheets (void **state)
{
  g_autofree char *folder = g_build_filename (g_getenv ("UQ_SAMPLES"), "watabou", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (UqValues) values = parse_options (uq_export_options, "paper=a4");
  const char *name;

  while ((name = g_dir_read_name (files)) != NULL)
    if (g_str_has_suffix (name, ".json"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autoptr (UqMap) map = uq_map_load (path, NULL, NULL);
        g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
        g_auto (UqSheetPlan) plan = uq_sheet_plan_new (
            context->level, context->frame, 1, uq_paper_chosen (values), uq_square_chosen (values));

        g_array_append_val (counts, plan.sheets->len);
      }
  g_array_sort (counts, compare_counts);
  assert_int_equal (counts->len, 21);
  assert_int_equal (g_array_index (counts, guint, 10), 11);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_samples_give_their_figures),
    cmocka_unit_test (the_strict_rules_give_the_worked_example),
    cmocka_unit_test (the_watabou_samples_take_a_median_of_11_sheets),
  };

  enum
  {
    SKIPPED = 77 /* as meson reads an exit status */
  };

  if (g_getenv ("UQ_SAMPLES") == NULL)
    {
      print_message ("Skipped: UQ_SAMPLES does not name a folder of samples\n");
      return SKIPPED;
    }
  return cmocka_run_group_tests (tests, NULL, NULL);
}
