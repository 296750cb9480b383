#pragma once

#include "generate/furnish/uq-floor-plan.h"
#include "generate/furnish/uq-furnishings.h"
#include "generate/uq-random.h"

/*
 * Lists the places where a group could go in a room, whether or not they are free. The room's axis
 * runs along its longest wall, towards its head, which is the end away from the way in.
 */
typedef struct
{
  const UqFloorPlan *plan;
  UqRandom *random;
  UqVector axis;
  GPtrArray *stations; /* from each corner to the next, a UqPolyline of points at even steps */
} UqFurniturePlaces;

/* @axis may be 0, and is then worked out. */
UqFurniturePlaces uq_furniture_places_new (const UqFloorPlan *plan, UqVector axis,
                                           UqRandom *random);
void uq_furniture_places_clear (UqFurniturePlaces *self);

/* Returns a new array of UqFootprint, the best first. @size is in cells. */
GArray *uq_furniture_places_list (const UqFurniturePlaces *self, UqWhere where, UqVector size);

/* The twin of @place on the other side of the axis. */
UqFootprint uq_furniture_places_mirror (const UqFurniturePlaces *self, UqFootprint place);
