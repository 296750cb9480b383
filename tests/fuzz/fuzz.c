/* libFuzzer's way in: fuzz READER SECONDS FOLDER. Without arguments, it lists the readers. */

#include "fuzz/uq-readers.h"

#include <stdint.h>
#include <stdio.h>

int LLVMFuzzerRunDriver (int *argc, char ***argv, int (*callback) (const uint8_t *, size_t));

static const UqReader *reader;

static int
try_input (const uint8_t *bytes, size_t size)
{
  uq_reader_try (reader, bytes, size);
  return 0;
}

int
main (int argc, char **argv)
{
  static char **arguments;
  g_auto (GStrv) seeds = NULL;
  g_autofree char *seed_list = NULL;

  for (reader = uq_readers;
       reader->name != NULL && (argc != 4 || !g_str_equal (reader->name, argv[1])); reader++)
    if (argc == 1)
      puts (reader->name);
  if (reader->name == NULL)
    return argc == 1 ? 0 : 2;
  seeds = uq_reader_list_files (reader, TRUE);
  seed_list = g_strjoinv (",", seeds);
  /* Leaks are still found, at the end. Looking after each input would take most of the time. */
  arguments = g_memdup2 ((char *[]){ argv[0], g_strconcat ("-seed_inputs=", seed_list, NULL),
                                     g_strconcat ("-max_total_time=", argv[2], NULL),
                                     g_strconcat ("-artifact_prefix=", argv[3], "-", NULL),
                                     g_strdup ("-timeout=30"), g_strdup ("-detect_leaks=0"),
                                     argv[3], NULL },
                         8 * sizeof (char *));
  return LLVMFuzzerRunDriver (&(int){ 7 }, &arguments, try_input);
}
