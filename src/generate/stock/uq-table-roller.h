#pragma once

#include "generate/stock/uq-tables.h"
#include "model/uq-map.h"

/* Draws room kinds and lines of text from the stocking tables for one level. It repeats no line
 * until its table is used up. */
typedef struct UqTableRoller UqTableRoller;

/* A reference such as {=table} is the same throughout the map, so it follows from @map_seed and not
 * from @seed. @tables and @map_seed must outlive the roller. */
UqTableRoller *uq_table_roller_new (const UqTables *tables, UqThemeId theme, const char *seed,
                                    const char *map_seed);
void uq_table_roller_free (UqTableRoller *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTableRoller, uq_table_roller_free)

/* Treats the names and notes that are on @map as already drawn. Call it before the first draw. */
void uq_table_roller_avoid (UqTableRoller *self, const UqMap *map);

/* Returns a kind for a room of @cells cells, or NULL if the tables have none. The tables own it. */
const UqEntry *uq_table_roller_choose_room (UqTableRoller *self, UqRole role, int cells);

/* These append a line, with its references filled in, after a space if @text has some already. */
void uq_table_roller_append (UqTableRoller *self, GString *text, const char *table);
void uq_table_roller_append_from (UqTableRoller *self, GString *text, const GArray *entries);

gboolean uq_table_roller_has_table (const UqTableRoller *self, const char *table);
