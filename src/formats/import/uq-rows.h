#pragma once

#include <glib.h>

/* Maps that are rows of text, as they come from editors and spreadsheets. */

/* The lines, whichever way they end. Refuses more or longer ones than any level has. */
GStrv uq_rows_split (const char *text, GError **error);
/* The commonest of tab, comma and semicolon near the start of @text, or 0 when there are none. */
char uq_rows_find_separator (const char *text);
/* The fields of one line, without the quotes and spaces round them. */
GStrv uq_row_split_fields (const char *line, char separator);
/* Whether @line has a word in it, and so is a title or a remark. */
gboolean uq_row_has_word (const char *line);
/* Adds a line that is no part of the grid to a map's title or, after the first, its story. */
void uq_row_keep_remark (const char *line, GString *title, GString *story);
