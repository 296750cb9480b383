#pragma once

#include "formats/uq-format.h"

/* The level in ASCII: 2H+1 lines of 2W+1 characters, so that edges have places of their own. */
GString *uq_text_map_write (const UqLevel *level);
gboolean uq_text_map_recognize (const UqInput *input);
UqMap *uq_text_map_read (const UqInput *input, GError **error);
