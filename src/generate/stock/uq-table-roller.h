#pragma once

#include "generate/stock/uq-tables.h"
#include "model/uq-map.h"

/* Draws room kinds and lines of text from the stocking tables. It repeats no line until its table
 * is used up. */
typedef struct UqTableRoller UqTableRoller;

/* @tables must outlive the roller. */
UqTableRoller *uq_table_roller_new (const UqTables *tables, UqThemeId theme, const char *seed);
void uq_table_roller_free (UqTableRoller *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTableRoller, uq_table_roller_free)

/* Call these three before the first draw. */

/* Treats the names and texts that are on @map as already drawn. */
void uq_table_roller_avoid (UqTableRoller *self, const UqMap *map);
/* Makes the roller look up and keep the lines for {=table} in @cast, which must outlive it. */
void uq_table_roller_use_cast (UqTableRoller *self, UqValues *cast);
void uq_table_roller_set_party_level (UqTableRoller *self, int level);

/* Changes the theme of the next lines. Those of the earlier theme may then be drawn again. */
void uq_table_roller_set_theme (UqTableRoller *self, UqThemeId theme);

/* Says what the room has that the next lines are for. */
void uq_table_roller_set_needs (UqTableRoller *self, UqNeeds met);

/* From now on {@name} gives @text. */
void uq_table_roller_bind (UqTableRoller *self, const char *name, const char *text);

/* Returns a kind for a room of @cells cells, or NULL if the tables have none. The tables own it. */
const UqEntry *uq_table_roller_choose_room (UqTableRoller *self, UqRole role, int cells);

/* Returns the entries of @table, or of "THEME-@table" if there is such a table. May be NULL. */
const GArray *uq_table_roller_find (const UqTableRoller *self, const char *table);

/* Draws one of @entries, which may be NULL. Returns NULL if none suits. */
const UqEntry *uq_table_roller_choose (UqTableRoller *self, const GArray *entries);

/* The same, but it returns NULL rather than one that was drawn before. */
const UqEntry *uq_table_roller_choose_new (UqTableRoller *self, const GArray *entries);

/* Returns a copy of @text with its references filled in. */
char *uq_table_roller_fill (UqTableRoller *self, const char *text);

/* These return a new line, if possible one without a sentence that the map has already. The line is
 * empty if no entry suits. */
char *uq_table_roller_draw (UqTableRoller *self, const char *table);
char *uq_table_roller_draw_from (UqTableRoller *self, const GArray *entries);

/* Returns the things in the room that the line which was drawn last speaks of. */
UqNeeds uq_table_roller_get_mentioned (const UqTableRoller *self);

/* Returns FALSE if the map has a sentence of @text already. Otherwise it has them from now on. */
gboolean uq_table_roller_claim (UqTableRoller *self, const char *text);

/* Returns a new list of the sentences of @text. */
GStrv uq_sentences_split (const char *text);

/* Turns the letter at @position, in bytes, into a capital. */
void uq_capitalize (GString *text, gsize position);
