#pragma once

#include <glib.h>

/* Every reader, in the shape that a fuzzer wants. Each draws and saves again what it accepts, and
 * aborts when something is wrong with that. */
typedef struct
{
  const char *name;
  void (*try_text) (const char *text); /* NULL for the reader of pictures, which are no text */
  const char *seeds[3];                /* patterns, from the top of the source tree */
} UqReader;

/* Ends with one that has no name. */
extern const UqReader uq_readers[];

void uq_reader_try (const UqReader *self, const void *bytes, gsize size);
/* Its seeds, and with @with_cases the inputs in cases/ that once brought out a fault. */
GStrv uq_reader_list_files (const UqReader *self, gboolean with_cases);
