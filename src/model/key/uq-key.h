#pragma once

#include "model/key/uq-blocks.h"
#include "model/uq-map.h"

/* Builds the key: what opens it, an entry for each room, and what closes it. A corridor has an
 * entry only if it has words or contents. Sizes, exits and dangers are worked out from the map. */

typedef struct
{
  const UqArea *area; /* NULL for a section of the whole adventure, such as its rumours */
  char *heading;      /* "4. Crypt" */
  char *size;         /* "50 × 30 ft", and its role if it has one; or a remark on a section */
  GArray *blocks;     /* of UqBlock: the glance, then the contents, doors and notes */
  GStrv exits;        /* "north: locked door to 4" */
} UqKeyEntry;

/* These return new arrays of UqKeyEntry, which point at areas of @map, so that must outlive them.
 * They are safe in any thread. */

/* The rooms of a level, sorted by number. */
GArray *uq_key_list (const UqMap *map, guint level);

/* The plot, the factions, the rumours and the wandering groups. The hook is the map's story. */
GArray *uq_key_list_opening (const UqMap *map);

/* The statistics of the creatures that the map uses, and the notice of their licence. */
GArray *uq_key_list_closing (const UqMap *map);

GArray *uq_key_entries_new (void);

/* Puts the lines of @text before the entry's own. */
void uq_key_entry_prepend_text (UqKeyEntry *entry, const char *text);

/* Returns a table from the id of each area of @level to its whole text: its notes as they were
 * typed, and then its contents and doors as plain lines. */
GHashTable *uq_key_spell_rooms (const UqMap *map, guint level);
