#pragma once

#include "model/uq-map.h"

/* Makes and follows links between stairs on two levels. A link counts only while each end names the
 * other. */

/* Returns the stairs that @stairs on @level lead to, and sets @far_level, which may be NULL, to the
 * index of their level. Returns NULL if there is no link, or its far end is gone or does not link
 * back. */
const UqSymbol *uq_stairs_follow (const UqMap *map, const UqLevel *level, const UqSymbol *stairs,
                                  guint *far_level);

/* Links two symbols to each other. */
void uq_stairs_join (UqLevel *level, UqId stairs, UqLevel *far_level, UqId far_stairs);

/* Removes the link from both ends. */
void uq_stairs_unlink (UqMap *map, guint level, UqId stairs);

/* Links @stairs to the nearest suitable unlinked ones on @far_level. If there are none, it adds new
 * ones at the same position, with a square of floor under them. */
void uq_stairs_link (UqMap *map, guint level, UqId stairs, guint far_level);

/* Returns the level that lies below the one at @index, or NULL. That is where its stairs lead down
 * to. Without such stairs it is the next in the list, unless stairs lead up to that. */
const UqLevel *uq_stairs_find_level_below (const UqMap *map, guint index);
