#pragma once

#include "formats/text/uq-text-grid.h"

/* Removes the rulers and legends that people type at the edges of a map. Each function returns
 * whether it found anything to remove. */

/* Removes numbers or letters along the top and the bottom, and row numbers on the left. */
gboolean uq_text_grid_strip_rulers (UqTextGrid *grid);
/* Removes lines of words that blank columns set apart on the left or the right, and appends them to
 * @words. */
gboolean uq_text_grid_strip_legend (UqTextGrid *grid, GString *words);
