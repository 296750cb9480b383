#pragma once

#include "model/uq-level.h"

/* The basic edits to a level, from which tools and commands are built. Drawing past the edge of a
 * level grows it, up to the size limit. */

/* Paints @cells (of UqPoint). If the first is on or beside floor, new floor joins the area that it
 * touches most. Solid rock erases, together with the walls, doors and symbols there. */
void uq_draw_terrain (UqLevel *level, const GArray *cells, UqTerrain terrain);

/* Removes the symbols within @cells that had floor under them on @before, and have none now. */
void uq_draw_drop_stranded_symbols (UqLevel *level, const UqLevel *before, UqRect cells);
/* Where @cells (of UqPoint) were a building on open ground on @before, puts grass in their place.
 */
void uq_draw_restore_open_ground (UqLevel *level, const UqLevel *before, const GArray *cells);

/* Adds the record of a numbered room that has no cells yet, and returns its id. */
UqId uq_draw_add_room_record (UqLevel *level, UqOutline outline, UqRect frame);
/* Draws a numbered room, walled off from the floor alongside it. If @existing is not 0, the new
 * floor is added to that room instead. Returns the room's id, or 0 if a limit would be exceeded. */
UqId uq_draw_room (UqLevel *level, UqRect frame, UqOutline outline, UqId existing);

/* Makes @area a part of a building, or dug out of the rock. */
void uq_draw_set_built (UqLevel *level, UqId area, gboolean is_built);
/* Whether the floor beyond @side runs along @room, and does not just lead up to it. */
gboolean uq_draw_lies_alongside (const UqLevel *level, UqSide side, UqId room);

typedef enum
{
  UQ_DIG_PLAIN = 0,
  UQ_DIG_DOORS = 1 << 0,  /* puts a door where the corridor meets a room */
  UQ_DIG_SEALED = 1 << 1, /* walls it off from corridors beside it, as well as from rooms */
  UQ_DIG_SECRET = 1 << 2, /* seals it too, and joins it to other floor by secret doors alone */
} UqDigFlags;

/* Digs along @cells (of UqPoint), each of which shares an edge with the one before. The new floor
 * joins the area @corridor, or a new corridor if that is 0. */
void uq_draw_corridor (UqLevel *level, const GArray *cells, UqId corridor, UqDigFlags flags);
/* Sets the bounds. What lies outside is dropped, and so are doors that then open into rock. */
void uq_draw_resize_level (UqLevel *level, UqRect bounds);

/* Makes @side plain wall, if there is floor beside it. */
void uq_draw_wall (UqLevel *level, UqSide side);

/* Takes away a thin wall or a door. */
void uq_draw_remove_wall (UqLevel *level, UqSide side);

/* Removes the door on @side. A secret door, or one between two rooms, leaves a wall. Any other
 * leaves the way open. */
void uq_draw_remove_door (UqLevel *level, UqSide side);

/* Whether there is floor on at least one side of @side, as a door or a thin wall needs. */
gboolean uq_draw_can_have_door (const UqLevel *level, UqSide side);

/* Puts a door on @side. If one cell of rock separates it from other floor, a passage is dug through
 * that cell. */
void uq_draw_door (UqLevel *level, UqSide side, UqDoorKind kind);
