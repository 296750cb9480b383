#pragma once

#include "model/uq-level.h"

/* Parses the values of flags that name parts of a level. Error messages begin with @flag. */

/* Parses X,Y,WxH, counted from the level's top left square, into the level's own coordinates. */
gboolean uq_parse_region (const char *flag, const char *text, const UqLevel *level, UqRect *region,
                          GError **error);

/* Parses a list of room numbers such as 1,4,7-9. Returns a new array of the rooms' ids (UqId), or
 * NULL on failure. */
GArray *uq_parse_rooms (const char *flag, const char *text, const UqLevel *level, GError **error);
