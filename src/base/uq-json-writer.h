#pragma once

#include "base/uq-json.h"
#include "base/uq-values.h"

/* Writes JSON as text, without building a tree of it. Each @key is NULL within a list. */

typedef struct
{
  GString *text;
  int depth;
  gboolean is_first; /* nothing has been written since the last bracket */
  gboolean one_line;
} UqJsonWriter;

/* Numbers are most of a file, and printf would take most of the time. */
void uq_json_append_number (GString *text, guint number);
void uq_json_append_hundredths (GString *text, gint64 hundredths);
void uq_json_write_start_item (UqJsonWriter *writer, const char *key);
void uq_json_write_open (UqJsonWriter *writer, const char *key, char bracket);
void uq_json_write_close (UqJsonWriter *writer, char bracket);
void uq_json_write_open_line (UqJsonWriter *writer, const char *key);
void uq_json_write_close_line (UqJsonWriter *writer);
void uq_json_write_value (UqJsonWriter *writer, const char *key, json_t *value);
/* Leaves NULL out. */
void uq_json_write_text (UqJsonWriter *writer, const char *key, const char *text);
/* For our own words and rows, which need no escaping. */
void uq_json_write_word (UqJsonWriter *writer, const char *key, const char *word);
void uq_json_write_hundredths (UqJsonWriter *writer, const char *key, gint64 hundredths);
void uq_json_write_int (UqJsonWriter *writer, const char *key, gint64 number);
void uq_json_write_unless_zero (UqJsonWriter *writer, const char *key, gint64 number);
void uq_json_write_choice (UqJsonWriter *writer, const char *key, const char *const *ids,
                           guint choice);
void uq_json_write_flag (UqJsonWriter *writer, const char *key, gboolean is_set);
void uq_json_write_rect (UqJsonWriter *writer, UqRect rect);
void uq_json_write_values (UqJsonWriter *writer, const char *key, const UqValues *values);
