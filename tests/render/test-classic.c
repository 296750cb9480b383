#include "support/uq-support.h"

enum
{
  BLACK = 0x000000,
  WHITE = 0xffffff
};

static cairo_surface_t *
paint_classic (const char *rows, const char *overrides, int cell_size)
{
  g_autoptr (UqMap) map = sketch (rows);
  g_autoptr (UqValues) values = parse_options (uq_style_options, overrides);

  uq_set_text (&map->style, "classic");
  uq_options_adopt (uq_style_options, map->style_overrides, values);
  return paint (map, cell_size);
}

#define ROOM "1111\n1111\n1111"

static void
walls_and_corner_marks_have_their_measures_at_any_size (void **state)
{
  for (int zoom = 1; zoom <= 3; zoom++)
    {
      g_autoptr (cairo_surface_t) image = paint_classic (ROOM, "grid=none numbers=off", 16 * zoom);
      UqRect corner = { -zoom, -zoom, 16 * zoom, 16 * zoom };

      /* From the room's corner, which is one cell into the picture. */
      UQ_FOR_EACH_CELL (pixel, corner)
        {
          int low = uq_floor_divide (MIN (pixel.x, pixel.y), zoom);
          int high = uq_floor_divide (MAX (pixel.x, pixel.y), zoom);
          gboolean is_inked = low < 1 || (low >= 4 && low < 6 && high < 10);

          assert_int_equal (pixel_at (image, 16 * zoom + pixel.x, 16 * zoom + pixel.y),
                            is_inked ? BLACK : WHITE);
          assert_int_equal (pixel_at (image, 80 * zoom - 1 - pixel.x, 64 * zoom - 1 - pixel.y),
                            is_inked ? BLACK : WHITE);
        }
      assert_int_not_equal (pixel_at (image, 15 * zoom - 1, 40 * zoom), BLACK);
    }
}

static void
the_grid_is_one_pixel_three_on_three_off_on_the_floor_only (void **state)
{
  g_autoptr (cairo_surface_t) image = paint_classic (ROOM, "corner-marks=none numbers=off", 16);

  for (int x = 1; x < 15; x++)
    {
      assert_int_equal (pixel_at (image, 16 + x, 32) != WHITE, x % 6 < 3);
      assert_int_equal (pixel_at (image, 16 + x, 31), WHITE);
      assert_int_equal (pixel_at (image, 16 + x, 33), WHITE);
      assert_int_equal (pixel_at (image, x, 32), pixel_at (image, 1, 1));
    }
}

static void
an_l_shaped_room_is_marked_in_its_six_corners (void **state)
{
  g_autoptr (cairo_surface_t) plain =
      paint_classic ("11##\n11##\n1111\n1111", "grid=none numbers=off corner-marks=none", 16);
  g_autoptr (cairo_surface_t) marked =
      paint_classic ("11##\n11##\n1111\n1111", "grid=none numbers=off", 16);

  assert_int_equal (count_differences (plain, marked, 0), 6 * (6 * 2 + 4 * 2));
}

static void
each_switch_changes_the_picture (void **state)
{
  g_autoptr (cairo_surface_t) usual = paint_classic ("111ccc\n111###\n111###", "", 16);

  for (const char *const *change =
           (const char *const[]){ "grid=none", "grid=solid", "grid=dotted", "numbers=off",
                                  "corner-marks=none", "corner-marks=all", "hatching=on",
                                  "shadow=on", "weathering=on", "wall-width=3",
                                  "floor-color=#ffeedd", "compass=on", "scale-bar=on", NULL };
       *change != NULL; change++)
    {
      g_autoptr (cairo_surface_t) changed = paint_classic ("111ccc\n111###\n111###", *change, 16);

      assert_true (count_differences (usual, changed, 8) > 5);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (walls_and_corner_marks_have_their_measures_at_any_size),
    cmocka_unit_test (the_grid_is_one_pixel_three_on_three_off_on_the_floor_only),
    cmocka_unit_test (an_l_shaped_room_is_marked_in_its_six_corners),
    cmocka_unit_test (each_switch_changes_the_picture),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
