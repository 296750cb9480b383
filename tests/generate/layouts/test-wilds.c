#include "base/uq-text-file.h"
#include "generate/layouts/uq-rules.h"
#include "generate/layouts/uq-terrain-grid.h"
#include "generate/layouts/uq-wilds.h"
#include "support/uq-support.h"

static void
assert_grid (const UqLevel *level, const char *expected)
{
  g_autoptr (UqLevel) grid = uq_terrain_grid_parse (expected, NULL);

  assert_true (uq_rect_equal (level->bounds, grid->bounds));
  UQ_FOR_EACH_CELL (cell, grid->bounds)
    assert_int_equal (uq_level_terrain (level, cell), uq_level_terrain (grid, cell));
}

static void
assert_rules_give (const char *rules, const char *start, const char *expected)
{
  g_autoptr (UqValues) values = uq_values_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = NULL;

  uq_values_set (values, "rules", rules);
  uq_values_set (values, "start", start);
  map = uq_generate (&(UqGenerateRequest){ &uq_generator_wilds, "", values }, NULL, &error);
  assert_ok (map != NULL, error);
  assert_grid (uq_map_level (map, 0), expected);
}

static void
strict_runs_in_place_and_the_last_match_wins (void **state)
{
  /* Worked by hand from the rule set. */
  assert_rules_give ("strict", "0,0,5\n4,2,0", "3,5,6\n0,6,0");
}

static void
rules_can_read_the_previous_pass_and_have_a_chance (void **state)
{
  assert_rules_give ("if west is water then water", "5,0,0,0", "5,5,5,5");
  assert_rules_give ("if west was water then water", "5,0,0,0", "5,5,0,0");
  assert_rules_give ("Passes 2\r\n\r\nIf WEST was Water, become water # spreads", "5,0,0,0",
                     "5,5,5,0");
  assert_rules_give ("if west was water then water 0%", "5,0,0,0", "5,0,0,0");
  assert_rules_give ("if here is grass and 2 neighbours are tree or east is not grass then sand",
                     "3,0,3,0,0", "3,6,3,0,0");
}

static void
a_bad_rule_names_its_line_and_word (void **state)
{
  g_autoptr (GError) error = NULL;

  assert_null (uq_rules_parse ("# mine\nif north is lava then rock", &error));
  assert_error_says (error, "line 2: “lava”");
}

static void
grids_read_however_they_were_saved (void **state)
{
  static const char *const spellings[] = {
    "0,1,2\n5,0,6\n",
    "0;1;2\r\n5;0;6",
    "0\t1\t2\r5\t0\t6",
    "My meadow, 2 rows\n\n0, 1, 2,\n,,\n\"5\",\"0\",\"6\"\n\n",
    "012\n506",
    "Glade (3, north)\n0,1,2\n# 10 20\n5,0,6",
    "0.0 1.0 2.0\n5.0 0.0 6.0",
    "var world=[[0,1,2],[5,0,6]];",
    "int world[2][3] = {\n  {0, 1, 2}, // top (row 1)\n  {5, 0, 6},\n};",
    "[0,1,2],\n[5,0,6]",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (UqLevel) grid = uq_terrain_grid_parse (spellings[i], &error);

      assert_ok (grid != NULL, error);
      assert_grid (grid, spellings[0]);
    }
}

static void
a_row_of_two_needs_no_separator (void **state)
{
  g_autoptr (UqLevel) grid = uq_terrain_grid_parse ("01\n05", NULL);

  assert_grid (grid, "0,1\n0,5");
}

static void
a_bad_grid_names_its_line (void **state)
{
  static const char *const cases[][2] = { { "0,1\n0,7", "line 2: “7”" },
                                          { "0,1\n\n0", "line 3: This row’s length is 1" },
                                          { "[[0,1],[2,3]", "brackets" },
                                          { "words", "no row" },
                                          { "n/a,1,2\n0,1,2", "line 1: “n/a”" },
                                          { "#REF!,1,2\n0,1,2", "line 1: “#REF!”" },
                                          { "0,,1\n2,,3", "line 1: A square is empty" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (uq_terrain_grid_parse (cases[i][0], &error));
      assert_error_says (error, cases[i][1]);
    }
}

static void
natural_wilds_are_varied_and_mostly_walkable (void **state)
{
  for (int seed = 0; seed < 104; seed++)
    {
      g_autoptr (UqMap) map = generate ("wilds", seed,
                                        seed < 50    ? "preset=glade"
                                        : seed < 100 ? ""
                                                     : "size=200x200");
      g_autoptr (UqSurvey) survey = uq_survey_new (uq_map_level (map, 0));
      int kinds = 0;

      for (UqTerrain terrain = UQ_TERRAIN_GRASS; terrain < UQ_N_TERRAINS; terrain++)
        kinds += survey->terrain_cells[terrain] > 0;
      assert_true (kinds >= (seed < 50 ? 5 : 7));
      assert_int_equal (survey->floor_cells, seed < 50 ? 144 : seed < 100 ? 600 : 40000);
      assert_true (
          3 * (survey->terrain_cells[UQ_TERRAIN_TREE] + survey->terrain_cells[UQ_TERRAIN_ROCK])
          < survey->floor_cells);
    }
}

static void
rules_run_on_painted_terrain_and_leave_the_dungeon (void **state)
{
  g_autoptr (UqMap) map = sketch ("1##");
  g_autoptr (UqValues) values = uq_values_new ();
  g_autoptr (UqMap) result = NULL;

  uq_values_set (values, "rules", "if here is not sand then sand");
  assert_null (uq_wilds_run_rules (&(UqGenerateRequest){ &uq_generator_wilds, "", values }, map, 0,
                                   NULL, NULL));
  uq_level_set_cell (uq_map_edit_level (map, 0), (UqPoint){ 1, 0 }, UQ_TERRAIN_TREE, 0);
  result = uq_wilds_run_rules (&(UqGenerateRequest){ &uq_generator_wilds, "", values }, map, 0,
                               NULL, NULL);
  assert_int_equal (uq_level_terrain (uq_map_level (result, 0), (UqPoint){ 0, 0 }),
                    UQ_TERRAIN_FLOOR);
  assert_int_equal (uq_level_terrain (uq_map_level (result, 0), (UqPoint){ 1, 0 }),
                    UQ_TERRAIN_SAND);
  assert_true (uq_level_is_solid (uq_map_level (result, 0), (UqPoint){ 2, 0 }));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (strict_runs_in_place_and_the_last_match_wins),
    cmocka_unit_test (rules_can_read_the_previous_pass_and_have_a_chance),
    cmocka_unit_test (a_bad_rule_names_its_line_and_word),
    cmocka_unit_test (grids_read_however_they_were_saved),
    cmocka_unit_test (a_bad_grid_names_its_line),
    cmocka_unit_test (natural_wilds_are_varied_and_mostly_walkable),
    cmocka_unit_test (rules_run_on_painted_terrain_and_leave_the_dungeon),
    cmocka_unit_test (a_row_of_two_needs_no_separator),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
