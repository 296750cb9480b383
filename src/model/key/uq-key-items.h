#pragma once

#include "model/adventure/uq-door-notes.h"
#include "model/key/uq-blocks.h"
#include "model/uq-map.h"

/* Words one content or one door as an item of the key. */

/* @home is NULL for a line of the adventure. @aside ends the remarks in brackets, and may be NULL.
 */
void uq_key_add_content (GArray *blocks, const char *marker, const UqContent *content,
                         const UqMap *map, const UqLevel *home, const char *aside);

/* Adds nothing for a door that the exits say all about. */
void uq_key_add_door (GArray *blocks, const UqDoorNote *note, const UqDoorPlace *place);

/* Returns a new string such as "moderate danger, 600 XP", or NULL if that is not known. */
char *uq_key_describe_danger (const UqAdventure *adventure, gint64 threat);

/* Returns a new string such as "4. Crypt". */
char *uq_key_name_area (const UqArea *area);
