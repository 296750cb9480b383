/* The mask strokes and fills as cairo does, which draws our PDFs. */

#include "generate/uq-random.h"
#include "render/raster/uq-mask.h"
#include "render/uq-painter.h"
#include "support/uq-support.h"

enum
{
  CELL = 24,
  SIDE = 8 * CELL,
  /* The two smooth an edge differently, but by far less than a missing join or dash would show. */
  TOLERANCE = 110
};

static int
count_differences_from_cairo (const UqPath *path, const UqPen *pen)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_auto (UqMask) mask = uq_mask_new ((UqRect){ 0, 0, SIDE, SIDE });
  int differences = 0;

  cairo_scale (cr, CELL, CELL);
  uq_cairo_add_path (cr, path);
  if (pen != NULL)
    {
      uq_cairo_stroke (cr, pen);
      uq_mask_stroke (&mask, path, pen, CELL);
    }
  else
    {
      cairo_fill (cr);
      uq_mask_fill (&mask, path, CELL);
    }
  cairo_surface_flush (image);
  for (int i = 0; i < SIDE * SIDE; i++)
    differences += ABS (cairo_image_surface_get_data (image)[i] - mask.cover[i]) > TOLERANCE;
  return differences;
}

static UqPath *
make_zigzag (UqRandom *random, gboolean is_closed)
{
  UqPath *path = uq_path_new ();

  uq_path_move_to (path, (UqVector){ 1, uq_random_int (random, 1, 7) });
  for (int x = 3; x <= 7; x += 2)
    uq_path_line_to (path, (UqVector){ x, uq_random_int (random, 1, 7) });
  if (is_closed)
    {
      uq_path_line_to (path, (UqVector){ 7, 7.5 });
      uq_path_close (path);
    }
  return path;
}

static void
joins_caps_and_dashes_are_cairos (void **state)
{
  UqRandom random = uq_random_new ("mask", "strokes");

  for (int round = 0; round < 120; round++)
    {
      gboolean is_dashed = round % 4 == 0;
      UqPen pen = { .width = round % 5 == 0 ? 0.08 : 0.4, .cap = round % 3 };
      /* cairo 1.16 overshoots a sharp round join where a figure closes, so those stay open. */
      gboolean is_closed = round % 2 == 0 && !is_dashed && pen.cap != UQ_CAP_ROUND;
      g_autoptr (UqPath) path = make_zigzag (&random, is_closed);

      if (is_dashed)
        {
          pen.dash = 1.3;
          pen.gap = 0.77;
        }
      assert_in_range (count_differences_from_cairo (path, &pen), 0, 2);
    }
}

static void
curves_are_stroked_and_filled_as_cairo_does (void **state)
{
  g_autoptr (UqPath) path = uq_path_new ();

  uq_path_add_circle (path, (UqVector){ 4, 4 }, 2.7);
  assert_int_equal (count_differences_from_cairo (path, NULL), 0);
  for (UqCap cap = UQ_CAP_ROUND; cap <= UQ_CAP_BUTT; cap++)
    assert_int_equal (count_differences_from_cairo (path, &(UqPen){ .width = 0.4, .cap = cap }), 0);
}

static void
a_pixel_does_not_depend_on_where_the_mask_begins (void **state)
{
  UqRandom random = uq_random_new ("mask", "parts");
  UqRect part_pixels = { 61, 47, 70, 90 };

  for (int round = 0; round < 30; round++)
    {
      g_autoptr (UqPath) path = make_zigzag (&random, round % 2 == 0);
      UqPen pen = { .width = 0.3, .cap = round % 3, .dash = round % 5 == 0 ? 0.9 : 0, .gap = 0.5 };
      g_auto (UqMask) whole = uq_mask_new ((UqRect){ 0, 0, SIDE, SIDE });
      g_auto (UqMask) part = uq_mask_new (part_pixels);

      uq_mask_stroke (&whole, path, &pen, CELL);
      uq_mask_stroke (&part, path, &pen, CELL);
      UQ_FOR_EACH_CELL (pixel, part_pixels)
        assert_int_equal (part.cover[uq_rect_index (part_pixels, pixel)],
                          whole.cover[uq_rect_index (whole.pixels, pixel)]);
    }
}

static void
a_trimmed_path_fills_its_box_as_the_whole_one_does (void **state)
{
  UqRandom random = uq_random_new ("mask", "trim");
  guint segments_saved = 0;

  for (int round = 0; round < 60; round++)
    {
      UqRect cells = { uq_random_int (&random, 0, 6), uq_random_int (&random, 0, 6), 2, 2 };
      UqRect pixels = { cells.x * CELL, cells.y * CELL, cells.width * CELL, cells.height * CELL };
      g_autoptr (UqPath) path = make_zigzag (&random, TRUE);
      g_autoptr (UqPath) trimmed = NULL;
      g_auto (UqMask) expected = uq_mask_new (pixels);
      g_auto (UqMask) found = uq_mask_new (pixels);

      uq_path_add_circle (path, (UqVector){ 4, 4 }, uq_random_int (&random, 1, 9));
      trimmed = uq_path_trim (path, (UqVector){ cells.x, cells.y },
                              (UqVector){ cells.x + cells.width, cells.y + cells.height });
      segments_saved += path->segments->len - trimmed->segments->len;
      uq_mask_fill (&expected, path, CELL);
      uq_mask_fill (&found, trimmed, CELL);
      assert_memory_equal (found.cover, expected.cover, uq_rect_area (pixels));
    }
  assert_true (segments_saved > 60);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (joins_caps_and_dashes_are_cairos),
    cmocka_unit_test (curves_are_stroked_and_filled_as_cairo_does),
    cmocka_unit_test (a_pixel_does_not_depend_on_where_the_mask_begins),
    cmocka_unit_test (a_trimmed_path_fills_its_box_as_the_whole_one_does),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
