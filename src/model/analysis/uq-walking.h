#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* Where one can walk. Doors let through, and a bridge carries over whatever is under it. */

typedef struct
{
  const UqLevel *level; /* borrowed */
  UqCells *obstacles;   /* the floor that cannot be stood on */
} UqWalking;

UqWalking uq_walking_new (const UqLevel *level);
void uq_walking_clear (UqWalking *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqWalking, uq_walking_clear)

/* A UqSideTest, with a UqWalking for its data. */
gboolean uq_walking_passes (UqSide side, gconstpointer walking);

/* Whether a door with rock on one side is a way out of the place, and no oversight. So it is in the
 * entrance, and in the outermost wall of any room but the boss's. */
gboolean uq_door_leads_outside (const UqLevel *level, UqSide door, UqRect floor_extent);
