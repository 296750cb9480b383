#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* Helpers that the importers share. They work out the areas that a file does not name, and turn
 * things that fill a whole cell into doors, stairs and labels. */

/* Makes rooms of the floor that has no area and lies in open blocks of 2 x 2 cells. The cells in
 * @doorways, which may be NULL, are left out of every room. */
void uq_infer_rooms (UqLevel *level, const UqCells *doorways);
/* Makes a corridor of each stretch of floor that still has no area. */
void uq_infer_corridors (UqLevel *level);
/* Makes the room nearest to @way_in the entrance. If @way_in is NULL, the first unlinked stairs up
 * take its place. Then numbers the rooms that have no number. */
void uq_infer_entrance_and_numbers (UqLevel *level, const UqPoint *way_in);
/* Puts a door that fills @cell in the file on one of that cell's edges, facing a room if it can. */
void uq_hang_door_in_cell (UqLevel *level, UqPoint cell, UqDoorKind kind, UqDoorFlags flags);
/* Puts stairs up or down in @cell, a dead end that is open towards @way_out. */
void uq_put_stairs (UqLevel *level, UqPoint cell, gboolean leads_up, UqDirection way_out);

/* Puts a label that only the game master sees in @cell. @size is in UQ_UNITS. */
void uq_put_gm_label (UqLevel *level, UqPoint cell, const char *text, int size);
