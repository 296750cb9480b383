#pragma once

#include "model/analysis/uq-graph.h"

/* Where one comes onto a level. That is the room with the role of entrance; of one that walls have
 * cut up, it is the largest piece, since the rest may be a secret. */

/* What stands in on a level that has no such room. */
typedef enum
{
  UQ_ENTRANCE_OR_NOTHING,
  UQ_ENTRANCE_OR_FIRST_ROOM, /* room 1, or else any */
  /* In each region, the first stairs up, or else the largest part that no secret door cuts. */
  UQ_ENTRANCE_OR_STAIRS,
  UQ_ENTRANCE_OR_OUTER_STAIRS /* the same without stairs that are linked to another level */
} UqEntranceFallback;

/* Flags the nodes of every entrance in @marks, or else what stands in. FALSE when there is none. */
gboolean uq_entrance_mark (const UqGraph *graph, UqEntranceFallback fallback, gboolean *marks);
/* The node of the first entrance, or else of the first room; -1 when there is none. */
int uq_entrance_find (const UqGraph *graph);
/* Gives the role to the room that is nearest to @way_in without a secret door, if there is one. */
void uq_entrance_set_near (UqLevel *level, UqPoint way_in);
