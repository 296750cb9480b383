#pragma once

#include "model/figures/uq-doorway.h"
#include "model/uq-map.h"

/* Makes copies of a level that show what play has done to it. They are drawn, and never saved. */

/* Marks the secret doors that have been found. */
void uq_played_find_doors (UqLevel *level, const UqStore *play);

/* Returns a copy of @map in which level @index also has its open doors as archways, its tokens
 * where they now stand, and the party's token if that sees. */
UqMap *uq_played_new (const UqMap *map, guint index);

/* The id that the party's token has in that copy of @level. */
static inline UqId
uq_played_party_token (const UqLevel *level)
{
  return level->symbols.last_id + 1;
}

/* Writes beside each token of @shown the damage that it has taken on the level whose id is @level.
 */
void uq_played_label_wounds (UqLevel *shown, const UqStore *play, UqId level);

/* Returns the mark of @doorway, or else a new one without an id. */
UqMark uq_played_get_door (const UqStore *play, const UqLevel *flat, const UqDoorway *doorway);
