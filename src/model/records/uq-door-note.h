#pragma once

#include "base/geometry/uq-grid.h"
#include "model/uq-cell.h"

/* What the key says about one door. A door of the grid has no id, so its note stands just beside
 * it, and lends it one. uq-door-notes.h finds the one from the other. */
typedef struct
{
  UqId id;
  UqPosition position;
  gboolean is_written;    /* by the user, so restocking keeps it */
  const char *difficulty; /* such as "DC 15 to pick" */
  const char *note;
  const char *trap; /* it counts only while the door is trapped */
} UqDoorNote;
