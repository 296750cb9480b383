#pragma once

#include "model/analysis/uq-graph.h"
#include "model/uq-map.h"

/* What a level has besides its rooms and doors, for those who want it as a list. */
typedef struct
{
  const char *kind; /* such as "stairs", "chasm" or "window" */
  UqVector place;   /* a point on it */
} UqFeature;

/* Returns a new array of UqFeature. */
GArray *uq_features_list (const UqLevel *level);

/* Counts the ways into the graph's level from outside the map: doors, openings to open ground, and
 * stairs up or ladders that lead to no other level. An entrance room without any counts as one. */
int uq_features_count_entrances (const UqMap *map, const UqGraph *graph);

/* Returns "rectangle", "round", "octagon", "cave" or "other". */
const char *uq_features_name_shape (const UqLevel *flat, const UqArea *area, UqRect extent);
