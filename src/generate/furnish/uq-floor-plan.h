#pragma once

#include "generate/furnish/uq-samples.h"
#include "model/uq-level.h"

/* The free floor of one room, sampled about every half foot. Places and sizes are in cells. */

typedef struct
{
  const UqLevel *flat; /* its symbols are in the way */
  UqId id;
  UqRect extent;
  double feet_per_cell;
  UqVector axis; /* towards its head, or 0 to let its shape and its doors decide */
  gboolean has_fixed_hearths;
} UqRoomToFurnish;

typedef struct
{
  UqSamples samples;
  double feet_per_cell;
  GArray *exits;    /* of UqVector: places in front of doors and stairs */
  int n_joined;     /* the exits that can be walked to from the first */
  GPtrArray *walls; /* of UqPolyline, with the room on their right */
  UqVector middle;
  double square_feet;
  double taken_square_feet;
} UqFloorPlan;

/* How a thing takes up the floor. */
typedef struct
{
  gboolean stands;
  gboolean has_rug; /* some of it lies flat, and may be under later things */
  gboolean floats;
  double front; /* how much floor before it must stay free */
} UqFooting;

/* How far furniture keeps from the middle of a wall, in cells. */
#define UQ_WALL_CLEARANCE 0.17

UqFloorPlan uq_floor_plan_new (const UqRoomToFurnish *room);
void uq_floor_plan_clear (UqFloorPlan *self);

/*
 * Takes the floor under all @count @footprints, or under none. It takes none if any would overlap
 * something, if the room would be crowded, or if the exits would no longer be joined.
 */
gboolean uq_floor_plan_take (UqFloorPlan *self, const UqFootprint *footprints, guint count,
                             UqFooting footing);
