#pragma once

#include "generate/rules/uq-party.h"
#include "model/uq-map.h"

/* The stocker's part in editing by hand. */

/* Rolls @content afresh and stores it, as a new one if its id is 0. @level is that of its room. A
 * map that has no rules yet gets those of @party. Returns its id, or 0 with @error set. */
UqId uq_stock_roll (UqMap *map, guint level, UqContent content, UqParty party, const char *seed,
                    GError **error);

/* Whether the tables can give another in its place. The parts of a plot only go together. */
gboolean uq_stock_can_roll (const UqContent *content);

/* After an edit to @level, makes what the stocker wrote agree with the drawing again: the
 * read-aloud texts, and the difficulties and traps of doors. */
void uq_stock_follow_edit (UqMap *map, guint level, const UqLevel *before);
