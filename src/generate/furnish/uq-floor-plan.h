#pragma once

#include "model/uq-level.h"

/* The free floor of one room, sampled about every half foot. Places and sizes are in cells. */

typedef struct
{
  UqVector middle;
  UqVector size;
  int rotation;
} UqFootprint;

typedef struct
{
  UqRect cells;
  UqRect samples; /* from 0,0 at the top left of the cells */
  double step;
  double feet_per_cell;
  guint8 *uses;
  GArray *exits;    /* of UqVector: places in front of doors and stairs */
  GPtrArray *walls; /* of UqPolyline, with the room on their right */
  UqVector middle;
  double square_feet;
} UqFloorPlan;

/* How far furniture keeps from the middle of a wall, in cells. */
#define UQ_WALL_CLEARANCE 0.17

UqFloorPlan uq_floor_plan_new (const UqLevel *level, UqId room, double feet_per_cell);
void uq_floor_plan_clear (UqFloorPlan *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqFloorPlan, uq_floor_plan_clear)

/* Takes the floor under all @count @footprints, or under none. It takes none if any would overlap
 * something, or if the exits would no longer be joined. What @lies_flat may be under other things.
 */
gboolean uq_floor_plan_take (UqFloorPlan *self, const UqFootprint *footprints, guint count,
                             gboolean lies_flat);
