#include "support/uq-support.h"

static void
every_notation_gives_its_range (void **state)
{
  static const struct
  {
    const char *text;
    int min, max;
  } cases[] = {
    { "4", 4, 4 },          { "3-6", 3, 6 }, { " 3 – 6 ", 3, 6 }, { "3 to 6", 3, 6 },
    { "5-5", 5, 5 },        { "1d8", 1, 8 }, { "2d6+1", 3, 13 },  { "d4-1", 0, 3 },
    { "2 D 6 + 1", 3, 13 }, { "0", 0, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      UqDice dice;

      assert_ok (uq_dice_parse (cases[i].text, &dice, NULL), NULL);
      assert_int_equal (uq_dice_min (dice), cases[i].min);
      assert_int_equal (uq_dice_max (dice), cases[i].max);
    }
}

static void
bad_dice_say_what_is_wrong (void **state)
{
  static const char *const cases[][2] = {
    { "", "not a number" },
    { "d", "not a number" },
    { "0d6", "not a number" },
    { "2d0", "not a number" },
    { "3-", "not a number" },
    { "1 2", "not a number" },
    { "2.5", "not a number" },
    { "-3", "not a number" },
    { "6-3", "minimum, 6, is above the maximum, 3" },
    { "101d6", "no more than 100" },
    { "99999999999999999999", "more than" },
    { "100d99999999999", "more than" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      UqDice dice;

      assert_false (uq_dice_parse (cases[i][0], &dice, &error));
      assert_error_says (error, cases[i][1]);
    }
}

static void
a_refused_value_leaves_the_old_one (void **state)
{
  g_autoptr (UqValues) values = uq_values_new ();
  g_autoptr (GError) error = NULL;

  assert_true (uq_option_set (&uq_option_room_size, values, "3-6", NULL));
  assert_false (uq_option_set (&uq_option_room_size, values, "d4-1", &error));
  assert_error_says (error, "between 1 and 100");
  assert_string_equal (uq_option_text (&uq_option_room_size, values), "3-6");
  assert_true (uq_option_set (&uq_option_room_size, values, "", NULL));
  assert_null (uq_option_text (&uq_option_room_size, values));
}

static void
percentages_and_sizes_read_as_people_type_them (void **state)
{
  g_autoptr (UqValues) values = uq_values_new ();
  UqDice width, height;

  assert_true (uq_option_set (&uq_option_loops, values, " 25 %", NULL));
  assert_int_equal (uq_option_integer (&uq_option_loops, values), 25);
  assert_false (uq_option_set (&uq_option_loops, values, "2.5", NULL));
  assert_false (uq_option_set (&uq_option_loops, values, "nan", NULL));
  assert_true (uq_option_set (&uq_option_map_size, values, "2d4+20 × 30", NULL));
  uq_option_size (&uq_option_map_size, values, &width, &height);
  assert_int_equal (uq_dice_max (width), 28);
  assert_int_equal (uq_dice_min (height), 30);
}

static void
assert_defaults_pass (UqOptionTable table)
{
  g_autoptr (UqValues) values = uq_values_new ();

  for (; table != NULL && *table != NULL; table++)
    if ((*table)->default_text != NULL)
      assert_true (uq_option_set (*table, values, (*table)->default_text, NULL));
}

static void
every_default_passes_its_own_check (void **state)
{
  assert_defaults_pass (uq_style_options);
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    assert_defaults_pass ((*generator)->options);
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    assert_defaults_pass ((*tool)->options);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_notation_gives_its_range),
    cmocka_unit_test (bad_dice_say_what_is_wrong),
    cmocka_unit_test (a_refused_value_leaves_the_old_one),
    cmocka_unit_test (percentages_and_sizes_read_as_people_type_them),
    cmocka_unit_test (every_default_passes_its_own_check),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
