#pragma once

#include "model/uq-map.h"

/* How one gets onto a level and off it. This is far smaller than the level's graph, so it can be
 * kept for every level at once. */

/* Stairs that are linked to another level. */
typedef struct
{
  UqId symbol;
  UqPoint cell;
  int part;                /* stairs that no secret door lies between share this; -1 in the rock */
  gboolean is_visible;     /* to players who stand beside it */
  gboolean is_by_entrance; /* no secret door lies between the level's entrance and it */
  guint far_level;
  UqId far_symbol;
} UqStairway;

typedef struct
{
  GArray *stairways; /* of UqStairway */
  gboolean has_entrance;
  gboolean has_way_out; /* its entrance has stairs or a door that lead off the map */
  gboolean is_landing;  /* its entrance is only where stairs from another level end */
  gboolean shows_floor; /* not all of it is hidden by hand */
} UqWaysIn;

UqWaysIn uq_ways_in_find (const UqMap *map, guint index);
void uq_ways_in_clear (UqWaysIn *self);
