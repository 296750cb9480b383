#pragma once

#include "formats/text/uq-text-grid.h"
#include "formats/uq-format.h"

/* Reads text maps that were typed with one character for each square. */

/* Fills @level, which must have the bounds of @grid. Whatever had to be guessed or left out is
 * added to the notices of @input. Fails if the grid has no floor. */
gboolean uq_text_read_plain (const UqInput *input, const UqTextGrid *grid, UqLevel *level,
                             GError **error);
