#include "support/uq-support.h"

static void
rolls_cover_their_range_with_the_right_odds (void **state)
{
  UqRandom random = uq_random_new ("dice", "");
  int counts[14] = { 0 };

  for (int i = 0; i < 36000; i++)
    counts[uq_random_roll (&random, (UqDice){ 2, 6, 1 })]++;
  assert_int_equal (counts[2], 0);
  assert_in_range (counts[3], 850, 1150);
  assert_in_range (counts[8], 5700, 6300);
  assert_in_range (counts[13], 850, 1150);
}

static void
weights_decide_and_zero_never_wins (void **state)
{
  UqRandom random = uq_random_new ("weights", "");
  int counts[3] = { 0 };

  for (int i = 0; i < 4000; i++)
    counts[uq_random_weighted (&random, (const int[]){ 1, 0, 3 }, 3)]++;
  assert_in_range (counts[0], 900, 1100);
  assert_int_equal (counts[1], 0);
  assert_int_equal (uq_random_weighted (&random, (const int[]){ 0, 0 }, 2), -1);
}

static void
related_draws_follow_or_oppose_the_last (void **state)
{
  UqRandom random = uq_random_new ("related", "");
  const UqDice three_to_nine = { 1, 7, 2 };

  for (int i = 0; i < 100; i++)
    {
      int first = uq_random_roll (&random, three_to_nine);
      double real;

      assert_int_equal (uq_random_roll_related (&random, three_to_nine, UQ_CORRELATED), first);
      assert_int_equal (uq_random_roll_related (&random, three_to_nine, UQ_ANTICORRELATED),
                        12 - first);
      real = uq_random_real (&random, -2, 5);
      assert_true (real >= -2 && real < 5);
    }
}

static void
seed_and_stream_do_not_run_together (void **state)
{
  UqRandom first = uq_random_new ("ab", "c");
  UqRandom second = uq_random_new ("a", "bc");

  assert_int_not_equal (uq_random_bits (&first), uq_random_bits (&second));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (rolls_cover_their_range_with_the_right_odds),
    cmocka_unit_test (weights_decide_and_zero_never_wins),
    cmocka_unit_test (related_draws_follow_or_oppose_the_last),
    cmocka_unit_test (seed_and_stream_do_not_run_together),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
