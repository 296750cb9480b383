#include "base/geometry/uq-visibility.h"
#include "support/uq-support.h"

#define RANGE 12.0
#define TOLERANCE 1e-6

enum
{
  RAYS = 360
};

/* Plain ray casting: how far one gets from @eye along @ray, which is of length 1. */
static double
cast (const GArray *blockers, UqVector eye, UqVector ray)
{
  double least = RANGE / MAX (fabs (ray.x), fabs (ray.y));

  UQ_FOR_EACH_IN (UqBlocker, wall, blockers)
    {
      UqVector along = uq_vector_sub (wall->to, wall->from);
      UqVector start = uq_vector_sub (wall->from, eye);
      double turn = uq_vector_cross (ray, along);
      double distance = turn != 0 ? uq_vector_cross (start, along) / turn : -1;
      double share = turn != 0 ? uq_vector_cross (start, ray) / turn : -1;

      if (distance > TOLERANCE && share >= 0 && share <= 1)
        least = MIN (least, distance);
    }
  return least;
}

static void
assert_agrees_with_rays (const GArray *blockers, UqVector eye)
{
  g_autoptr (UqPolyline) polygon = uq_visibility_find (blockers, eye, RANGE);
  double turned = 0;

  for (int i = 0; i < RAYS; i++)
    {
      UqVector ray = uq_vector_rotate ((UqVector){ 1, 0 }, i + 0.3719);
      double distance = cast (blockers, eye, ray);

      assert_true (
          uq_polyline_contains (polygon, uq_vector_add_scaled (eye, ray, distance - TOLERANCE)));
      assert_false (
          uq_polyline_contains (polygon, uq_vector_add_scaled (eye, ray, distance + TOLERANCE)));
    }
  /* It goes round the eye once and never back, so it does not cross itself. */
  for (guint i = 1; i < polygon->len; i++)
    {
      UqVector from = uq_vector_sub (uq_polyline_at (polygon, i - 1), eye);
      UqVector to = uq_vector_sub (uq_polyline_at (polygon, i), eye);
      double angle = atan2 (uq_vector_cross (from, to), uq_vector_dot (from, to));

      assert_true (angle > -TOLERANCE);
      turned += angle;
    }
  assert_near (turned, 2 * G_PI, TOLERANCE);
}

/* With few steps to a cell, many walls meet, overlap, or are in line with the eye. */
static void
check_random_walls (int steps_per_cell)
{
  for (guint32 seed = 0; seed < 150; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GArray) blockers = g_array_new (FALSE, FALSE, sizeof (UqBlocker));
      UqVector eye = { 100, -40 };

      for (guint32 i = 0; i < seed % 40; i++)
        {
          double numbers[4];
          UqBlocker wall;

          for (guint j = 0; j < G_N_ELEMENTS (numbers); j++)
            numbers[j] = (double) g_rand_int_range (random, -8 * steps_per_cell, 8 * steps_per_cell)
                         / steps_per_cell;
          wall.from = uq_vector_add (eye, (UqVector){ numbers[0], numbers[1] });
          wall.to = uq_vector_add (wall.from, (UqVector){ numbers[2], numbers[3] });
          g_array_append_val (blockers, wall);
        }
      assert_agrees_with_rays (blockers, eye);
    }
}

static void
walls_that_cross_agree_with_ray_casting (void **state)
{
  check_random_walls (1000);
}

static void
walls_on_the_grid_agree_with_ray_casting (void **state)
{
  check_random_walls (1);
}

static void
a_wall_in_line_with_the_eye_hides_nothing (void **state)
{
  static const UqBlocker walls[] = {
    { { 1, 0 }, { 5, 0 } }, { { -2, -2 }, { 3, 3 } }, { { 0, 0 }, { 0, 4 } }, { { 2, 2 }, { 2, 2 } }
  };
  g_autoptr (GArray) blockers = g_array_new (FALSE, FALSE, sizeof (UqBlocker));
  g_autoptr (UqPolyline) polygon = NULL;

  g_array_append_vals (blockers, walls, G_N_ELEMENTS (walls));
  polygon = uq_visibility_find (blockers, (UqVector){ 0, 0 }, RANGE);
  assert_near (fabs (uq_polyline_area (polygon)), 4 * RANGE * RANGE, TOLERANCE);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (walls_that_cross_agree_with_ray_casting),
    cmocka_unit_test (walls_on_the_grid_agree_with_ray_casting),
    cmocka_unit_test (a_wall_in_line_with_the_eye_hides_nothing),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
