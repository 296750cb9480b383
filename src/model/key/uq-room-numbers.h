#pragma once

#include "model/uq-level.h"

/* Lists of rooms as users type them, such as "1,4,7-9". */

/* Returns a new array of UqDice, one for each number or range. */
GArray *uq_room_numbers_parse (const char *text, GError **error);

gboolean uq_room_numbers_check (const char *text, GError **error);

/* Returns the ids of the areas of @level that @text names. Fails if one of them is not there. */
GArray *uq_room_numbers_find (const char *text, const UqLevel *level, GError **error);

/* Whether the @ranges from uq_room_numbers_parse() name @area. */
gboolean uq_room_numbers_have (const GArray *ranges, const UqArea *area);

/* Returns a new list of the numbers of @areas (of UqId). Those without one are left out. */
char *uq_room_numbers_spell (const GArray *areas, const UqLevel *level);
