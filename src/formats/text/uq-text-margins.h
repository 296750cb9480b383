#pragma once

#include "formats/text/uq-text-grid.h"

/* What people type round a map on its own lines. Each of these takes it off, and returns whether
 * there was any. */

/* Numbers or letters along the top, the bottom and the left. */
gboolean uq_text_grid_strip_rulers (UqTextGrid *grid);
/* Lines of words to the left or the right, beyond a gutter. They are appended to @words. */
gboolean uq_text_grid_strip_legend (UqTextGrid *grid, GString *words);
