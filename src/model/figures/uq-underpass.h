#pragma once

#include "model/uq-level.h"

/* An underpass joins the floor at its two ends, and nothing that it runs beneath. */
typedef struct
{
  UqSide ends[2]; /* each points into the underpass */
  int length;     /* in steps */
} UqUnderpass;

/* Returns a new array with a UqUnderpass for each one of a flat level that has floor at both ends.
 */
GArray *uq_underpass_list (const UqLevel *flat);
