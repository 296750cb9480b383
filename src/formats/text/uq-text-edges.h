#pragma once

#include "formats/text/uq-text-grid.h"
#include "model/uq-level.h"

/* Reads Underquill's own text maps, in which the edges between squares have characters of their
 * own. Counted from 0 at the first corner, a square is at an odd column of an odd row, a corner is
 * at an even column of an even row, and every other place is an edge:
 *
 *     #---#      corner  edge    corner  edge    corner
 *     |. .+      edge    square  edge    square  edge
 *     #---#      corner  edge    corner  edge    corner
 */

/* Whether @grid is laid out in this way. If so, sets @origin to the place of its first corner. */
gboolean uq_text_has_edges (const UqTextGrid *grid, UqPoint *origin);
/* Fills @level from @grid, whose first corner is at @origin. */
void uq_text_read_with_edges (const UqTextGrid *grid, UqPoint origin, UqLevel *level);
