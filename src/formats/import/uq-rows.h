#pragma once

#include <glib.h>

/* Helpers for maps that are rows of text, as they come from editors and spreadsheets. */

/* Splits @text into lines, with any kind of line ending. Fails if there are more lines, or longer
 * ones, than the largest level needs. The caller frees the result. */
GStrv uq_rows_split (const char *text, GError **error);
/* Returns the commonest of tab, comma and semicolon near the start of @text, or 0 for none. */
char uq_rows_find_separator (const char *text);
/* Splits @line into fields, without the quotes and spaces round them. A @separator of 0 means a
 * tab. The caller frees the result. */
GStrv uq_row_split_fields (const char *line, char separator);
/* Whether @line has a run of three or more letters that are not all the same. */
gboolean uq_row_has_word (const char *line);
/* Keeps a line that is not part of the grid, if it has a word in it. It goes into @title if that is
 * empty and not NULL, and otherwise is appended to @story. */
void uq_row_keep_remark (const char *line, GString *title, GString *story);
