#pragma once

#include "formats/text/uq-text-grid.h"
#include "model/uq-level.h"

/* Our own text maps, in which edges have places of their own. */

/* Whether @grid is one. Sets @origin to where its first corner is. */
gboolean uq_text_has_edges (const UqTextGrid *grid, UqPoint *origin);
void uq_text_read_with_edges (const UqTextGrid *grid, UqPoint origin, UqLevel *level);
