#pragma once

#include "model/uq-map.h"

/* A summary of the ways onto and off one level: its entrance and its stairs. It is far smaller than
 * the level's graph, so it can be kept for every level at once. */

/* Stairs that are linked to another level. */
typedef struct
{
  UqId symbol;
  UqPoint cell;
  /* Stairs with no concealed door between them have the same part. It is -1 in the rock. */
  int part;
  gboolean is_visible;     /* to players who stand beside it */
  gboolean is_by_entrance; /* players can walk to it from the level's entrance */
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

/* Examines level @index. Free the result with uq_ways_in_clear(). */
UqWaysIn uq_ways_in_find (const UqMap *map, guint index);
void uq_ways_in_clear (UqWaysIn *self);
