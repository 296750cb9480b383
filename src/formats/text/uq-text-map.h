#pragma once

#include "formats/uq-format.h"

/* The text map format. It writes the layout that uq-text-edges.h describes, and reads both that and
 * maps typed with one character for each square. */

/* Returns @level in ASCII, as 2H+1 lines of 2W+1 characters. The caller frees it. */
GString *uq_text_map_write (const UqLevel *level);
gboolean uq_text_map_recognize (const UqInput *input);
UqMap *uq_text_map_read (const UqInput *input, GError **error);
