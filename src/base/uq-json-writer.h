#pragma once

#include "base/uq-json.h"
#include "base/uq-values.h"

/* Writes JSON as text, without building a tree of it. Each @key is written without escaping, and is
 * NULL for an element of a list. */

typedef struct
{
  GString *text;
  int depth;
  gboolean is_first; /* nothing has been written since the last bracket */
  gboolean one_line; /* items are separated by spaces, not by new lines */
} UqJsonWriter;

/* These avoid printf(), which would take most of the time because most of a file is numbers. */
void uq_json_append_number (GString *text, guint64 number);
void uq_json_append_hundredths (GString *text, gint64 hundredths);

/* Writes the comma, the indentation and the key. The caller then appends a value to the text. */
void uq_json_write_start_item (UqJsonWriter *writer, const char *key);

/* These open and close an object or a list that has one item on each line. */
void uq_json_write_open (UqJsonWriter *writer, const char *key, char bracket);
void uq_json_write_close (UqJsonWriter *writer, char bracket);

/* These open and close an object that is all on one line. */
void uq_json_write_open_line (UqJsonWriter *writer, const char *key);
void uq_json_write_close_line (UqJsonWriter *writer);

/* Takes ownership of @value. */
void uq_json_write_value (UqJsonWriter *writer, const char *key, json_t *value);

/* Writes nothing if @text is NULL. */
void uq_json_write_text (UqJsonWriter *writer, const char *key, const char *text);

/* Does not escape @word, so it suits only our own identifiers and rows of cells. */
void uq_json_write_word (UqJsonWriter *writer, const char *key, const char *word);

/* Writes @hundredths divided by 100, without trailing zeros. */
void uq_json_write_hundredths (UqJsonWriter *writer, const char *key, gint64 hundredths);
void uq_json_write_int (UqJsonWriter *writer, const char *key, gint64 number);

/* These write nothing for the default value, which is 0, the first choice or FALSE. */
void uq_json_write_unless_zero (UqJsonWriter *writer, const char *key, gint64 number);
void uq_json_write_choice (UqJsonWriter *writer, const char *key, const char *const *ids,
                           guint choice);
void uq_json_write_flag (UqJsonWriter *writer, const char *key, gboolean is_set);

/* Adds the members "x", "y", "width" and "height" to the open object. */
void uq_json_write_rect (UqJsonWriter *writer, UqRect rect);
void uq_json_write_values (UqJsonWriter *writer, const char *key, const UqValues *values);
