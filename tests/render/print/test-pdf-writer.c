/* A PDF that several cores have written is as good as that of one. */

#include "formats/export/uq-pdf.h"
#include "render/print/uq-pdf-writer.h"
#include "support/uq-support.h"

enum
{
  MANY_CORES = 4
};

static UqPages *
lay_out (const UqMap *map, const char *words)
{
  g_autoptr (UqValues) options = parse_options (uq_export_options, words);
  g_autoptr (GError) error = NULL;
  UqPages *pages = uq_export_lay_out (&(UqExport){ .map = map, .options = options }, &error);

  assert_ok (pages != NULL, error);
  return pages;
}

static UqPages *
lay_out_pack (void)
{
  g_autoptr (UqMap) map = generate ("lair", 3, "rooms=8");
  UqPages *pages = lay_out (map, "layout=pack");

  assert_true (pages->list->len >= 3 * MANY_CORES);
  return pages;
}

static void
append (gpointer text, const void *bytes, gsize size)
{
  g_string_append_len (text, bytes, (gssize) size);
}

/* Writes @pages with @n_cores, and returns what @script prints. Its $0 is the file. */
static char *
examine (const UqPages *pages, guint n_cores, const char *script)
{
  g_autoptr (GString) pdf = g_string_new (NULL);
  g_autofree char *path = scratch_path ("pages.pdf");
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  const char *command[] = { "sh", "-c", script, path, NULL };
  int progress = 0;
  UqPdfWriter writer = { .stream = { append, pdf }, .n_cores = n_cores, .progress = &progress };
  char *printed = NULL;

  assert_ok (uq_pdf_writer_write (&writer, pages, &error), error);
  assert_in_range (progress, 500, 1000);
  assert_ok (g_file_set_contents (path, pdf->str, (gssize) pdf->len, &error), error);
  assert_ok (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &printed,
                           &complaints, NULL, &error),
             error);
  assert_string_equal (complaints, "");
  return printed;
}

static void
any_number_of_cores_gives_the_same_pages_in_the_same_order (void **state)
{
  static const char script[] = "pdfinfo $0 | grep -E '^(Title|Creator|Pages|PDF version)';"
                               "pdftotext $0 -; pdftoppm -gray -r 20 $0 | sha1sum";
  g_autoptr (UqPages) pages = lay_out_pack ();
  g_autofree char *expected = examine (pages, 1, script);

  assert_contains (expected, pages->title);
  for (guint n_cores = 2; n_cores <= MANY_CORES; n_cores++)
    {
      g_autofree char *found = examine (pages, n_cores, script);

      assert_string_equal (found, expected);
    }
}

static void
only_the_date_differs_from_one_time_to_the_next (void **state)
{
  static const char script[] = "grep -av CreationDate $0 | sha1sum";
  g_autoptr (UqPages) pages = lay_out_pack ();
  g_autofree char *first = examine (pages, MANY_CORES, script);
  g_autofree char *second = NULL;

  /* A PDF tells the time in seconds. */
  g_usleep (G_USEC_PER_SEC);
  second = examine (pages, MANY_CORES, script);
  assert_string_equal (first, second);
}

static void
a_picture_is_stored_once (void **state)
{
  static const char script[] = "grep -ac '/Subtype /Image' $0";
  g_autoptr (UqMap) map = load_fixture ("version-2.uqmap");
  g_autoptr (UqPages) pages = lay_out (map, "layout=pack square=3in");
  g_autofree char *expected = examine (pages, 1, script);
  g_autofree char *found = examine (pages, MANY_CORES, script);

  assert_true (pages->list->len >= 3 * MANY_CORES);
  assert_string_not_equal (expected, "0\n");
  assert_string_equal (found, expected);
}

static void
a_cancelled_job_writes_nothing (void **state)
{
  g_autoptr (UqPages) pages = lay_out_pack ();
  g_autoptr (GString) pdf = g_string_new (NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  UqPdfWriter writer = { .stream = { append, pdf },
                         .n_cores = MANY_CORES,
                         .cancellable = cancellable };

  g_cancellable_cancel (cancellable);
  assert_false (uq_pdf_writer_write (&writer, pages, &error));
  assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
  assert_int_equal (pdf->len, 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (any_number_of_cores_gives_the_same_pages_in_the_same_order),
    cmocka_unit_test (only_the_date_differs_from_one_time_to_the_next),
    cmocka_unit_test (a_picture_is_stored_once),
    cmocka_unit_test (a_cancelled_job_writes_nothing),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
