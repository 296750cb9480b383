#pragma once

#include "generate/stock/uq-tables.h"
#include "model/uq-map.h"

/* Draws from the tables for one level. It repeats no line until a table is used up. */
typedef struct UqTeller UqTeller;

/* What is drawn once for the whole dungeon follows from @map_seed. */
UqTeller *uq_teller_new (const UqTables *tables, UqThemeId theme, const char *seed,
                         const char *map_seed);
void uq_teller_free (UqTeller *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTeller, uq_teller_free)

/* Counts the names and lines that @map has already as drawn. Call it before any is drawn. */
void uq_teller_avoid (UqTeller *self, const UqMap *map);

/* A kind for a room of @cells cells, or NULL when the tables have none. */
const UqEntry *uq_teller_choose_room (UqTeller *self, UqRole role, int cells);

/* These append a line, with its references filled in, after a space if @text has some already. */
void uq_teller_tell (UqTeller *self, GString *text, const char *table);
void uq_teller_tell_from (UqTeller *self, GString *text, const GArray *entries);
