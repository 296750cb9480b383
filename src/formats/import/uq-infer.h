#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* For importers: working out the areas that a file does not name. */

/* Makes rooms of the floor without an area that lies in open blocks of 2 x 2. @doorways, which
 * may be NULL, are in no room. */
void uq_infer_rooms (UqLevel *level, const UqCells *doorways);
/* Makes a corridor of each stretch of floor that still has no area. */
void uq_infer_corridors (UqLevel *level);
/* Takes the room nearest to @way_in for the entrance or, with NULL, the one nearest to the first
 * stairs up. Then numbers the rooms that have no number. */
void uq_infer_route (UqLevel *level, const UqPoint *way_in);
/* Hangs a door that fills a cell on that cell's edge: towards a room, if there is one. */
void uq_hang_door_in_cell (UqLevel *level, UqPoint cell, UqDoorKind kind, UqDoorFlags flags);
/* "stairs" or "stairs-down" in a dead end, which is open towards @way_out. */
void uq_put_stairs (UqLevel *level, UqPoint cell, gboolean leads_up, UqDirection way_out);

/* A word that a file has for a square, which only the game master sees. @size is in UQ_UNITS. */
void uq_put_gm_label (UqLevel *level, UqPoint cell, const char *text, int size);
