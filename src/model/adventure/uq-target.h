#pragma once

#include "model/uq-map.h"

/* Follows what clues and rumours point at. @home is the level of the content that points, or NULL
 * for a line of the adventure. */

typedef struct
{
  guint level;
  UqId room;
} UqTargetPlace;

/* Returns FALSE if there is no target, or it is gone. @place may be NULL. */
gboolean uq_target_locate (UqTarget target, const UqMap *map, const UqLevel *home,
                           UqTargetPlace *place);

/* Returns a new string such as "Ossuary (7)", "Ada Pike (4)" or "south wall of Ossuary (7)". */
char *uq_target_describe (UqTarget target, const UqMap *map, const UqLevel *home);

/* Returns a copy of the content's text that names its target, in place of a mark or else at
 * the end. It is never NULL. */
char *uq_content_spell_text (const UqContent *content, const UqMap *map, const UqLevel *home);

/* Returns the first content of any level that has one of @flags, or NULL. @level may be NULL. */
const UqContent *uq_map_find_flagged (const UqMap *map, UqContentFlags flags, guint *level);
