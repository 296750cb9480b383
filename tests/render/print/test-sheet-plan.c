#include "render/print/uq-sheet-plan.h"
#include "support/uq-support.h"

#include <stdlib.h>

static UqSheetPlan
tile (const UqLevel *level, const char *options)
{
  g_autoptr (UqValues) values = parse_options (uq_export_options, options);

  return uq_sheet_plan_new (level, level->bounds, 1, uq_paper_chosen (values),
                            uq_square_chosen (values));
}

static void
a_sheet_carries_7_by_10_inches_turned_as_suits_the_map (void **state)
{
  g_autoptr (UqMap) map = sketch ("#1111111111");

  for (int i = 0; i < 2; i++)
    {
      g_auto (UqSheetPlan) plan =
          tile (uq_map_level (map, 0), i == 0 ? "paper=a4" : "paper=letter");

      assert_true (uq_point_equal (plan.capacity, (UqPoint){ 10, 7 }));
      assert_int_equal (plan.sheets->len, 1);
    }
}

static void
every_floor_cell_is_on_a_sheet_and_no_sheet_is_blank (void **state)
{
  for (int seed = 0; seed < 21; seed++)
    {
      g_autoptr (UqMap) map = generate (nth_generator (seed), seed, "");
      const UqLevel *level = uq_map_level (map, 0);
      g_autoptr (UqSurvey) survey = uq_survey_new (level);
      g_auto (UqSheetPlan) plan = tile (level, seed % 2 == 0 ? "square=1in" : "square=1,5cm");
      int covered = 0;

      UQ_FOR_EACH_IN (UqPoint, place, plan.sheets)
        {
          UqRect squares = uq_sheet_plan_sheet (&plan, *place);
          int before = covered;

          UQ_FOR_EACH_CELL (cell, squares)
            covered += !uq_level_is_solid (level, cell);
          assert_true (covered > before);
        }
      assert_int_equal (covered, survey->floor_cells);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_sheet_carries_7_by_10_inches_turned_as_suits_the_map),
    cmocka_unit_test (every_floor_cell_is_on_a_sheet_and_no_sheet_is_blank),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
