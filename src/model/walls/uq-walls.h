#pragma once

#include "base/geometry/uq-path.h"
#include "model/uq-level.h"

/* The one source of wall lines, for the painter and every exporter. */

/* How many cells away a change can move a wall line. */
enum
{
  UQ_WALLS_REACH = 4
};

typedef struct
{
  UqPath *floor;      /* closed figures round all walled terrain, clockwise */
  UqPath *walls;      /* those parts of them that are wall, with gaps for doors and openings */
  UqPath *thin_walls; /* between two floor cells */
  GArray *doors;      /* of UqSide */
} UqWalls;

/* Traces @window as if all beyond it were rock. Further than UQ_WALLS_REACH from its border, the
 * lines are the same whatever the window. */
UqWalls uq_walls_trace (const UqLevel *level, UqRect window);
/* Whether a round or octagonal room has even the corner cells of its frame, as some generators'
 * do. Its wall then cuts those corners off, each unless something is built on it, so a change there
 * reaches as far as the frame. */
gboolean uq_area_fills_frame (const UqLevel *level, const UqArea *area);
/* Whether the corner of the frame that @cell is towards has nothing but plain wall. */
gboolean uq_area_corner_is_plain (const UqLevel *level, const UqArea *area, UqPoint cell);
void uq_walls_clear (UqWalls *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqWalls, uq_walls_clear)
