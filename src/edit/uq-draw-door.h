#pragma once

#include "model/uq-door.h"

/* Changes the width and place of doors that are on a level. */

/* Lengthens the door on @side by up to @cells towards @direction, which runs along its wall. It
 * stops at another door, and where the wall no longer has the same floor and rock beside it. */
void uq_draw_extend_door (UqLevel *level, UqSide side, UqDirection direction, int cells);

/* Makes the door on @side as near to @width as there is room for. It grows to the east or south
 * first. What it no longer covers becomes wall, and its first edge stays part of it. */
void uq_draw_set_door_width (UqLevel *level, UqSide side, int width);

/* Returns @door, which was on @from, with its swing and hinge turned to suit @to. */
UqEdge uq_door_rehang (UqEdge door, UqSide from, UqSide to);

/* Moves the door that has the edge @from, so that this edge lands on @to. Returns FALSE, and
 * changes nothing, if no door can be there. */
gboolean uq_draw_move_door (UqLevel *level, UqSide from, UqSide to);
