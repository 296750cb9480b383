#include "fuzz/uq-readers.h"
#include "support/uq-support.h"

/* A file is cut at each byte of its head, where formats are told apart, and less often after it. */
enum
{
  HEAD_BYTES = 200,
  LATER_STRIDE = 7
};

static void
what_once_broke_a_reader_does_no_more (void **state)
{
  for (const UqReader *reader = uq_readers; reader->name != NULL; reader++)
    {
      g_auto (GStrv) paths = uq_reader_list_files (reader, TRUE);

      assert_non_null (paths[0]);
      for (char **path = paths; *path != NULL; path++)
        {
          g_autoptr (GBytes) bytes = read_bytes (*path);

          uq_reader_try (reader, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
        }
    }
}

static void
a_file_cut_anywhere_is_refused_or_sound (void **state)
{
  for (const UqReader *reader = uq_readers; reader->name != NULL; reader++)
    {
      g_auto (GStrv) paths = uq_reader_list_files (reader, FALSE);

      for (char **path = paths; *path != NULL; path++)
        {
          g_autoptr (GBytes) bytes = read_bytes (*path);

          for (gsize size = 0; size < g_bytes_get_size (bytes);
               size += size < HEAD_BYTES ? 1 : LATER_STRIDE)
            uq_reader_try (reader, g_bytes_get_data (bytes, NULL), size);
        }
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (what_once_broke_a_reader_does_no_more),
    cmocka_unit_test (a_file_cut_anywhere_is_refused_or_sound),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
