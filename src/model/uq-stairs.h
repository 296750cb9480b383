#pragma once

#include "model/uq-map.h"

/* Links between stairs on two levels. */

/* The stairs that @stairs on @level lead to, and in @far_level (may be NULL) the index of their
 * level. NULL when there is no link, or when its far end is gone or does not link back. */
const UqSymbol *uq_stairs_follow (const UqMap *map, const UqLevel *level, const UqSymbol *stairs,
                                  guint *far_level);
/* Links two symbols to each other. */
void uq_stairs_join (UqLevel *level, UqId stairs, UqLevel *far_level, UqId far_stairs);
/* Takes the link off both ends. */
void uq_stairs_unlink (UqMap *map, guint level, UqId stairs);
/* Links @stairs to the nearest free ones on @far_level, or else to new ones in the very
 * same place, with a square of floor under them. */
void uq_stairs_link (UqMap *map, guint level, UqId stairs, guint far_level);
