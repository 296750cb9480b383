#pragma once

#include "model/analysis/uq-graph.h"

/* Finds where players enter a level: the room that has the role of entrance. If walls cut that room
 * into pieces, only the largest counts, because the others may be secret. */

/* What stands in on a level that has no such room. */
typedef enum
{
  UQ_ENTRANCE_OR_NOTHING,
  UQ_ENTRANCE_OR_FIRST_ROOM, /* room 1, or else any */
  /* In each region, the first stairs up, or else the largest part that no secret door cuts. */
  UQ_ENTRANCE_OR_STAIRS,
  UQ_ENTRANCE_OR_OUTER_STAIRS /* the same without stairs that are linked to another level */
} UqEntranceFallback;

/* Sets the flag in @marks, which has one for each node, for every entrance. If the level has no
 * entrance, marks what @fallback names and returns FALSE. */
gboolean uq_entrance_mark (const UqGraph *graph, UqEntranceFallback fallback, gboolean *marks);

/* The node of the first entrance, or else of the first room; -1 when there is none. */
int uq_entrance_find (const UqGraph *graph);

/* Makes an entrance of the nearest room that can be reached from @way_in without a secret door.
 * Does nothing if there is no such room. */
void uq_entrance_set_near (UqLevel *level, UqPoint way_in);
