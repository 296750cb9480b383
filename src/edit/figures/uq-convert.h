#pragma once

#include "model/uq-level.h"

/* Turns the cells of an area into figures that look the same, so that it can leave the grid. Its
 * doors become portals, and its thin walls lines. An area without cells is left as it is. */
void uq_convert_area (UqLevel *level, UqId area);

/* Returns the width of a corridor in UQ_UNITS, or 0 if it has no one width that could be set. */
int uq_convert_corridor_width (const UqLevel *level, UqId corridor);

/* @width is in UQ_UNITS. A corridor of cells becomes passages. */
void uq_convert_set_corridor_width (UqLevel *level, UqId corridor, int width);

/* Stretches an area that has figures, so that @extent is the box round it. */
void uq_convert_stretch_area (UqLevel *level, UqId area, UqRect extent);

/* Gives a room that has figures the shape of a rectangle, a circle or an octagon. */
void uq_convert_reshape_room (UqLevel *level, UqId room, UqOutline outline);

/* Whether @side is open, and has the same area beyond it. uq_cells_flood() finds one part of a room
 * with this. @level is a UqLevel. */
gboolean uq_stays_in_room_part (UqSide side, gconstpointer level);

/* Splits a room that has figures where walls part it, or else across its middle. */
void uq_convert_split_room (UqLevel *level, UqId room);
