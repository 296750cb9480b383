#pragma once

#include "base/geometry/uq-path.h"
#include "model/figures/uq-doorway.h"
#include "model/uq-level.h"

/* The walls, columns, doors and lamps within a picture, as plain lines and points, for virtual
 * tabletops that work out sight and light. All coordinates are in cells from the picture's top left
 * corner. */

typedef struct
{
  UqVector place;
  double range; /* in cells */
} UqLamp;

typedef struct
{
  /* Each line is a GArray of UqVector; a closed one ends where it starts. */
  GPtrArray *walls; /* joined into long lines, with gaps for the doorways */
  GPtrArray *columns;
  GPtrArray *barriers; /* such as fences, which stop walking but not sight */
  GPtrArray *curtains; /* which stop sight but not walking */
  GArray *doorways;    /* of UqDoorway, archways too */
  GArray *lamps;       /* of UqLamp */
} UqSightlines;

/* @frame is the picture's rectangle of cells. Free the result with uq_sightlines_clear(). */
UqSightlines uq_sightlines_trace (const UqLevel *level, UqRect frame);
void uq_sightlines_clear (UqSightlines *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSightlines, uq_sightlines_clear)
