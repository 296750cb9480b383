#pragma once

#include "model/uq-level.h"

/* A summed-area table of a level's floor, which tells in constant time whether a rectangle has any
 * floor in it. */

typedef struct
{
  UqRect cells;
  int *sums; /* how many cells of floor lie above and to the left of each corner */
} UqFloorSums;

/* Floor outside @cells does not count. */
UqFloorSums uq_floor_sums_new (const UqLevel *level, UqRect cells);
void uq_floor_sums_clear (UqFloorSums *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqFloorSums, uq_floor_sums_clear)

gboolean uq_floor_sums_has_floor (const UqFloorSums *self, UqRect rect);
