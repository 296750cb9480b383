/* Reading the files of pictures. */

#include "model/uq-image.h"
#include "support/uq-support.h"

static const char *const names[] = { "picture.png", "picture.jpg", "picture.webp" };

static GBytes *
read_fixture (const char *name)
{
  g_autofree char *path = fixture_path (name);

  return read_bytes (path);
}

static void
png_jpeg_and_webp_are_read (void **state)
{
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = fixture_path (names[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (UqImage) image = uq_image_load (path, &error);

      assert_ok (image != NULL, error);
      assert_int_equal (gdk_pixbuf_get_width (image->pixels), 32);
      assert_true (gdk_pixbuf_read_pixels (image->pixels)[0] > 200);
    }
}

static void
a_file_that_is_cut_short_is_refused (void **state)
{
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) whole = read_fixture (names[i]);

      for (gsize size = 0; size < g_bytes_get_size (whole) - 8; size += 7)
        {
          g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);
          g_autoptr (GError) error = NULL;
          g_autoptr (UqImage) image = uq_image_new (part, &error);

          if (image != NULL)
            fail_msg ("%s is read with %zu bytes", names[i], size);
          assert_int_equal (error->code, UQ_ERROR_DAMAGED);
        }
    }
}

/* The fixture claims 30,000 pixels a side, and has the data of a few. */
static void
a_huge_picture_is_refused_by_its_header (void **state)
{
  g_autofree char *path = fixture_path ("picture-huge.png");
  g_autoptr (GError) error = NULL;

  assert_null (uq_image_load (path, &error));
  assert_error_says (error, "picture-huge.png");
  assert_error_says (error, "30000 × 30000");
}

static void
another_kind_of_file_is_refused_whatever_its_name (void **state)
{
  g_autoptr (GBytes) file = read_fixture ("mapgen.xml");
  g_autoptr (GError) error = NULL;

  assert_null (uq_image_new (file, &error));
  assert_error_says (error, "not a PNG, JPEG or WebP");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (png_jpeg_and_webp_are_read),
    cmocka_unit_test (a_file_that_is_cut_short_is_refused),
    cmocka_unit_test (a_huge_picture_is_refused_by_its_header),
    cmocka_unit_test (another_kind_of_file_is_refused_whatever_its_name),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
