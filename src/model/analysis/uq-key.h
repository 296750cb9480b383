#pragma once

#include "model/uq-map.h"

/* Builds the key of a level: an entry for each room, and for each corridor that has a name, notes
 * or text to read aloud. Sizes and exits are worked out from the map. */

typedef struct
{
  const UqArea *area;
  char *heading; /* "4. Crypt" */
  char *size;    /* "50 × 30 ft", and its role if it has one */
  GStrv exits;   /* "north: locked door to 4" */
} UqKeyEntry;

/* Returns a new array of UqKeyEntry, sorted by number. The entries point at areas of @map, which
 * must outlive them. Safe in any thread. */
GArray *uq_key_list (const UqMap *map, guint level);
