#pragma once

#include "model/uq-map.h"

/* The key of a level: its rooms, and the corridors that have words, with what can be derived. */

typedef struct
{
  const UqArea *area;
  char *heading; /* "4. Crypt" */
  char *size;    /* "50 × 30 ft", and its role if it has one */
  GStrv exits;   /* "north: locked door to 4" */
} UqKeyEntry;

/* The entries (UqKeyEntry) by number. They borrow from @map. Safe in any thread. */
GArray *uq_key_list (const UqMap *map, guint level);
