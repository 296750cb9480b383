#include "render/uq-tiling.h"
#include "support/uq-support.h"

#include <stdlib.h>

static UqTiling
tile (const UqLevel *level, const char *options)
{
  g_autoptr (UqValues) values = parse_options (uq_export_options, options);

  return uq_tiling_plan (level, level->bounds, 1, uq_paper_chosen (values),
                         uq_square_chosen (values));
}

static void
a_sheet_carries_7_by_10_inches_turned_as_suits_the_map (void **state)
{
  g_autoptr (UqMap) map = sketch ("#1111111111");

  for (int i = 0; i < 2; i++)
    {
      g_auto (UqTiling) tiling = tile (uq_map_level (map, 0), i == 0 ? "paper=a4" : "paper=letter");

      assert_true (uq_point_equal (tiling.capacity, (UqPoint){ 10, 7 }));
      assert_int_equal (tiling.sheets->len, 1);
    }
}

static void
every_floor_cell_is_on_a_sheet_and_no_sheet_is_blank (void **state)
{
  for (int seed = 0; seed < 21; seed++)
    {
      g_autoptr (UqMap) map = generate (uq_generators[seed % 7]->id, seed, "");
      const UqLevel *level = uq_map_level (map, 0);
      g_autoptr (UqSurvey) survey = uq_survey_new (level);
      g_auto (UqTiling) tiling = tile (level, seed % 2 == 0 ? "square=1in" : "square=1,5cm");
      int covered = 0;

      UQ_FOR_EACH_IN (UqPoint, place, tiling.sheets)
        {
          UqRect squares = uq_tiling_sheet (&tiling, *place);
          int before = covered;

          UQ_FOR_EACH_CELL (cell, squares)
            covered += !uq_level_is_solid (level, cell);
          assert_true (covered > before);
        }
      assert_int_equal (covered, survey->floor_cells);
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static void
the_watabou_samples_take_a_median_of_11_sheets (void **state)
{
  g_autofree char *folder = g_getenv ("UQ_SAMPLES") != NULL
                                ? g_build_filename (g_getenv ("UQ_SAMPLES"), "watabou", NULL)
                                : NULL;
  g_autoptr (GDir) files = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  g_autoptr (GArray) counts = files != NULL ? g_array_new (FALSE, FALSE, sizeof (guint)) : NULL;
  const char *name;

  if (files == NULL)
    {
      g_clear_pointer (&folder, g_free);
      skip ();
      return;
    }
  while ((name = g_dir_read_name (files)) != NULL)
    if (g_str_has_suffix (name, ".json"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autoptr (UqMap) map = uq_map_load (path, NULL, NULL);
        g_auto (UqTiling) tiling = tile (uq_map_level (map, 0), "paper=a4");

        g_array_append_val (counts, tiling.sheets->len);
      }
  g_array_sort (counts, compare_counts);
  assert_int_equal (counts->len, 21);
  assert_int_equal (g_array_index (counts, guint, 10), 11);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_sheet_carries_7_by_10_inches_turned_as_suits_the_map),
    cmocka_unit_test (every_floor_cell_is_on_a_sheet_and_no_sheet_is_blank),
    cmocka_unit_test (the_watabou_samples_take_a_median_of_11_sheets),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
