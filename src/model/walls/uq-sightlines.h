#pragma once

#include "base/geometry/uq-path.h"
#include "model/uq-level.h"

/* What blocks sight and what shines within a picture, for programs that work those out. All places
 * are in cells from the picture's top left corner. */

typedef struct
{
  UqVector ends[2];
  UqEdge door;
} UqDoorway;

typedef struct
{
  UqVector place;
  double range; /* in cells */
} UqLamp;

typedef struct
{
  /* Each line is a GArray of UqVector; a closed one ends where it starts. */
  GPtrArray *walls; /* as few and as long as can be, with gaps for the doorways */
  GPtrArray *columns;
  GArray *doorways; /* of UqDoorway, archways too */
  GArray *lamps;    /* of UqLamp */
} UqSightlines;

UqSightlines uq_sightlines_trace (const UqLevel *level, UqRect frame);
void uq_sightlines_clear (UqSightlines *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSightlines, uq_sightlines_clear)
