#pragma once

#include "generate/uq-site.h"

/* The keys to locked rooms. In @depths, which has an entry for each node of @graph, -1 stands for a
 * node behind a locked or secret door. */

/* Returns a key to the locks of the area @opens, which only the game master sees. */
UqSymbol uq_key_symbol_new (UqPoint cell, UqId opens);

/* Whether any key of @level lies where the party can get to it. */
gboolean uq_keys_can_be_reached (const UqGraph *graph, const UqLevel *level, const int *depths);

/* Puts a key in a far room of the new ones, preferably a dead end. */
void uq_keys_hide (UqSite *site, const UqGraph *graph, const int *depths, UqId opens,
                   UqRandom *random);

/* After a reroll of @before, hides a new key for each kept room whose key was cleared away. */
void uq_keys_replace_lost (UqSite *site, const UqLevel *before);
