#pragma once

#include "model/uq-level.h"

/* Flags that name parts of a level. Errors begin with @flag. */

/* X,Y,WxH, counted from the level's top left square. */
gboolean uq_parse_region (const char *flag, const char *text, const UqLevel *level, UqRect *region,
                          GError **error);
/* The ids (UqId) of the rooms in a list of numbers such as 1,4,7-9. */
GArray *uq_parse_rooms (const char *flag, const char *text, const UqLevel *level, GError **error);
