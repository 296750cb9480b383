#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* Puts the symbols and labels of @piece, a room that had @old_extent, into @room, whose floor is
 * @cells. What still fits stays where it is, and the rest goes to the nearest free square. Only in
 * a room with too few of those do things share one. */
void uq_refit_things (const UqLevel *piece, UqRect old_extent, const UqCells *cells, UqLevel *room);
