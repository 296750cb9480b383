#pragma once

#include "base/geometry/uq-path.h"
#include "model/uq-level.h"

/* Turns a level's cells into wall lines, without its figures. The top of uq-grid-walls.c explains
 * how the lines are found. Other code gets its walls from uq-walls.h. */

/* How many cells away a change can move a wall line. */
enum
{
  UQ_WALLS_REACH = 4
};

typedef struct
{
  UqPath *floor;       /* closed figures round all walled terrain, clockwise */
  UqPath *walls;       /* those parts of them that are wall, with gaps for doors and openings */
  UqPath *built_walls; /* the same round buildings, which are not in walls */
  UqPath *thin_walls;  /* with floor on both sides */
  UqPath *mouths;      /* where a passage goes under another; these are not drawn */
  UqPath *seams;       /* where a figure opens a room to another area; these are not drawn */
  GArray *doors;       /* of UqSide */
} UqWalls;

/* Traces @window as if everything beyond it were rock. Lines that are further than UQ_WALLS_REACH
 * from its border do not depend on the window. Free the result with uq_walls_clear(). */
UqWalls uq_grid_walls_trace (const UqLevel *level, UqRect window);
void uq_walls_clear (UqWalls *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqWalls, uq_walls_clear)

/* Whether @area is a small round or octagonal room that owns the corner cells of its frame although
 * they lie outside its figure. Some generators make such rooms. The wall then cuts off each corner
 * that has only plain wall, so a change to such a room can move wall lines anywhere in its frame.
 */
gboolean uq_area_fills_frame (const UqLevel *level, const UqArea *area);

/* Whether the corner of @area's frame that is nearest to @cell has only plain wall: rock beyond it,
 * and no door or other stored edge. */
gboolean uq_area_corner_is_plain (const UqLevel *level, const UqArea *area, UqPoint cell);

/* Whether the door on @side leads out through a slanted stretch of a round or octagonal wall. Such
 * a door is drawn in that wall. If so, moves its @ends, which start as the corners of @side. */
gboolean uq_door_fit_to_curve (const UqLevel *level, UqSide side, UqVector ends[2]);
