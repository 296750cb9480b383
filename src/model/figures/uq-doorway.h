#pragma once

#include "model/uq-level.h"

/* One description for both sorts of door: those on the grid, and portals. */
typedef struct
{
  UqVector ends[2];
  UqSide side; /* the nearest edge, as a north or west side */
  UqEdge door; /* as it would be on that edge */
  UqId portal; /* 0 for a door of the grid */
} UqDoorway;

UqDoorway uq_doorway_of_door (const UqLevel *level, UqSide side);
UqDoorway uq_doorway_of_portal (const UqLevel *flat, const UqPortal *portal);

/* Returns a new array with a UqDoorway for each door and window of a flat level. */
GArray *uq_doorway_list (const UqLevel *flat);

double uq_doorway_width (const UqDoorway *self);

/* The direction of its wall in degrees: 0 for east to west, and less than 180. */
int uq_doorway_angle (const UqDoorway *self);
