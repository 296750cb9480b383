#pragma once

#include "support/uq-support.h"

/* For tests of what generators make. */

/* Fails with the first warning that the checks give for @map, and with @what it is. */
void assert_passes_checks (const UqMap *map, const char *what, int seed);

/* Pins the rooms whose numbers are @first and @second, and rerolls the level. */
UqMap *reroll_round (const UqMap *map, guint level, int first, int second, UqRect region,
                     GError **error);

const UqArea *find_numbered (const UqLevel *level, int number);

/* The cells of the area @id, and the walls and doors on their sides, are the same in both. */
void assert_area_is_unchanged (const UqLevel *before, const UqLevel *after, UqId id);

/* Every link between stairs is whole, and has both ends on the same square. Returns their count. */
int count_aligned_stairs (const UqMap *map);
