#pragma once

#include "generate/stock/uq-tables.h"
#include "model/uq-map.h"

/* Draws from the tables for one level. It repeats no line until a table is used up. */
typedef struct UqTableRoller UqTableRoller;

/* What is drawn once for the whole dungeon follows from @map_seed. */
UqTableRoller *uq_table_roller_new (const UqTables *tables, UqThemeId theme, const char *seed,
                                    const char *map_seed);
void uq_table_roller_free (UqTableRoller *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTableRoller, uq_table_roller_free)

/* Counts the names and lines that @map has already as drawn. Call it before any is drawn. */
void uq_table_roller_avoid (UqTableRoller *self, const UqMap *map);

/* A kind for a room of @cells cells, or NULL when the tables have none. */
const UqEntry *uq_table_roller_choose_room (UqTableRoller *self, UqRole role, int cells);

/* These append a line, with its references filled in, after a space if @text has some already. */
void uq_table_roller_append (UqTableRoller *self, GString *text, const char *table);
void uq_table_roller_append_from (UqTableRoller *self, GString *text, const GArray *entries);
