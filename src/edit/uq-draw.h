#pragma once

#include "model/uq-level.h"

/* The edits that tools and menus make. Drawing past the edge of a level grows it, up to the limit.
 */

/* Paints @cells (of UqPoint). If the first is on or beside floor, new floor joins the area that it
 * touches most. Solid rock erases, together with the walls, doors and symbols there. */
void uq_draw_terrain (UqLevel *level, const GArray *cells, UqTerrain terrain);

/* Removes the symbols within @cells that had floor under them on @before, and have none now. */
void uq_draw_drop_stranded_symbols (UqLevel *level, const UqLevel *before, UqRect cells);
/* The record of a numbered room, still without cells. */
UqId uq_draw_add_room_record (UqLevel *level, UqOutline outline, UqRect frame);
/* A numbered room, walled off from what lies alongside. With @existing, the new floor is added to
 * that room. Returns 0 past the limits. */
UqId uq_draw_room (UqLevel *level, UqRect frame, UqOutline outline, UqId existing);
/* Whether the floor beyond @side runs along @room, and does not just lead up to it. */
gboolean uq_draw_lies_alongside (const UqLevel *level, UqSide side, UqId room);

typedef enum
{
  UQ_DIG_PLAIN = 0,
  UQ_DIG_DOORS = 1 << 0,  /* where it meets a room */
  UQ_DIG_SEALED = 1 << 1, /* walled off from corridors beside it, as it always is from rooms */
} UqDigFlags;

/* Digs along @cells, each of which shares an edge with the last. New floor joins @corridor or,
 * with 0, a new one. */
void uq_draw_corridor (UqLevel *level, const GArray *cells, UqId corridor, UqDigFlags flags);
/* Sets the bounds. What lies outside is dropped, and so are doors that then open into rock. */
void uq_draw_resize_level (UqLevel *level, UqRect bounds);

/* Makes @side plain wall, if there is floor beside it. */
void uq_draw_wall (UqLevel *level, UqSide side);

/* Takes away a thin wall or a door. */
void uq_draw_remove_wall (UqLevel *level, UqSide side);

/* Leaves a corridor open, and wall where the door was secret or in a partition. */
void uq_draw_remove_door (UqLevel *level, UqSide side);
gboolean uq_draw_can_have_door (const UqLevel *level, UqSide side);

/* Where one square of rock parts two floors, the door gets a passage through it. */
void uq_draw_door (UqLevel *level, UqSide side, UqDoorKind kind);
