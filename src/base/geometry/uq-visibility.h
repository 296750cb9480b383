#pragma once

#include "base/geometry/uq-polyline.h"

/* Works out what can be seen from a point among straight walls. */

typedef struct
{
  UqVector from, to;
} UqBlocker;

/* Returns a new closed line round all that is in view of @eye, within a square that reaches @range
 * to each side of it. The @blockers (of UqBlocker) may touch and cross. One that is in line with
 * the eye hides nothing. */
UqPolyline *uq_visibility_find (const GArray *blockers, UqVector eye, double range);
