#pragma once

#include "model/walls/uq-ground.h"

/* The wall lines of a level, from its cells and its figures together. The painter and every
 * exporter get their walls here, so they all agree. */

/* Traces @window as if everything beyond it were rock. Lines that are further than UQ_WALLS_REACH
 * from its border do not depend on the window. Free the result with uq_walls_clear(). */
UqWalls uq_walls_trace (const UqLevel *level, UqRect window);

/* Traces just enough for a picture of @cells. */
UqWalls uq_walls_trace_round (const UqLevel *level, UqRect cells);

/* Like uq_walls_trace(), but the walls run on through the doorways of portals, and the floor is
 * left incomplete. */
UqWalls uq_walls_trace_uncut (const UqGround *ground);

/* Returns the stretches (UqPolyline) of @line that no portal of @level opens. */
GPtrArray *uq_walls_cut_line (const UqLevel *level, const UqFigure *figure, const UqPolyline *line);

/* Returns a new path round the floor of one area within @window, as if it stood alone. */
UqPath *uq_walls_trace_area (const UqLevel *level, UqId area, UqRect window);

/* Returns a new level with the floor of @area within @window, and the rock that is cut out of it.
 */
UqLevel *uq_walls_isolate_area (const UqLevel *level, UqId area, UqRect window);
