#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* Works out where one can walk on a level. Every door can be passed, and a bridge leads over
 * whatever is under it. */

typedef struct
{
  const UqLevel *level; /* borrowed */
  UqCells *obstacles;   /* the floor that cannot be stood on */
} UqWalking;

UqWalking uq_walking_new (const UqLevel *level);
void uq_walking_clear (UqWalking *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqWalking, uq_walking_clear)

/* Whether one can walk across @side. This is a UqSideTest whose data is a UqWalking. */
gboolean uq_walking_passes (UqSide side, gconstpointer walking);

/* Whether a door with rock on one side is meant as a way out, and is not a mistake. That is so for
 * a door of the entrance room, and for one that leads out of @floor_extent, unless from the boss's
 * room. */
gboolean uq_door_leads_outside (const UqLevel *level, UqSide door, UqRect floor_extent);
