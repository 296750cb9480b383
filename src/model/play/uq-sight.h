#pragma once

#include "base/geometry/uq-cells.h"
#include "base/geometry/uq-visibility.h"
#include "model/analysis/uq-graph.h"

/* What the party's token sees. Walls, curtains and closed doors stop its sight; windows, bars and
 * fences do not. An open door is an archway here; see uq-played.h. */

enum
{
  UQ_SIGHT_RANGE = 40 /* in cells, to each side */
};

/* Returns a new array of the UqBlockers within @cells. */
GArray *uq_sight_list_blockers (const UqLevel *level, UqRect cells);

/* Returns a new closed line round what is in view from the middle of @cell. */
UqPolyline *uq_sight_find (const UqLevel *level, UqPoint cell);

/* Adds to @seen the cells that are in view from @cell. */
void uq_sight_add_cells (const UqGraph *graph, UqPoint cell, UqCells *seen);
