#pragma once

#include "formats/text/uq-text-grid.h"
#include "formats/uq-format.h"

/* A text map with a character for each square, read into @level, which has the grid's bounds. All
 * that had to be guessed or left out is said in the input's notices. */
gboolean uq_text_read_plain (const UqInput *input, const UqTextGrid *grid, UqLevel *level,
                             GError **error);
