#pragma once

#include "base/uq-json.h"
#include "model/key/uq-key.h"

/* What the info command says of a map's adventure and of its rooms' contents. */

/* The words of one level. */
typedef struct
{
  const UqMap *map;
  const UqLevel *level;
  GHashTable *texts;    /* see uq_key_spell_rooms() */
  GHashTable *contents; /* see uq_contents_group_by_area() */
} UqLevelWords;

UqLevelWords uq_level_words_new (const UqMap *map, guint level);
void uq_level_words_clear (UqLevelWords *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqLevelWords, uq_level_words_clear)

/* Returns the whole text of @area, which is never NULL. */
const char *uq_level_words_text (const UqLevelWords *self, const UqArea *area);

/* These add members to the object of a map, or of a room or spot. */
void uq_info_add_adventure (json_t *object, const UqMap *map);
void uq_info_add_contents (json_t *object, const UqLevelWords *words, const UqArea *area);
