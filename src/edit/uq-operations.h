#pragma once

#include "model/uq-level.h"

/* The edits that tools and menus make. Drawing past the edge of a level grows it, up to the limit.
 */

/* Paints @cells (of UqPoint). New floor joins the area where the first of them is or touches.
 * Solid rock erases, together with the walls, doors and symbols there. */
void uq_level_paint (UqLevel *level, const GArray *cells, UqTerrain terrain);

/* A numbered room, walled off from what lies alongside. Returns 0 past the limits. */
UqId uq_level_draw_room (UqLevel *level, UqRect frame, UqOutline outline);

/* Digs along @cells, each of which shares an edge with the last. */
void uq_level_draw_corridor (UqLevel *level, const GArray *cells, gboolean with_doors);

/* Makes @side plain wall, if there is floor beside it. */
void uq_level_build_wall (UqLevel *level, UqSide side);

/* Takes away a thin wall or a door. */
void uq_level_remove_wall (UqLevel *level, UqSide side);

gboolean uq_level_can_have_door (const UqLevel *level, UqSide side);

/* Where one square of rock parts two floors, the door gets a passage through it. */
void uq_level_add_door (UqLevel *level, UqSide side, UqDoorKind kind);
