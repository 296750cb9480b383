#include "base/uq-json-writer.h"

void
uq_json_append_number (GString *text, guint64 number)
{
  if (number >= 10)
    uq_json_append_number (text, number / 10);
  g_string_append_c (text, (char) ('0' + number % 10));
}

void
uq_json_append_hundredths (GString *text, gint64 hundredths)
{
  guint fraction = ABS (hundredths) % 100;
  guint first_decimal = fraction / 10;
  guint second_decimal = fraction % 10;

  if (hundredths < 0)
    g_string_append_c (text, '-');
  uq_json_append_number (text, ABS (hundredths) / 100);
  if (fraction == 0)
    return;

  g_string_append_c (text, '.');
  uq_json_append_number (text, first_decimal);
  if (second_decimal != 0)
    uq_json_append_number (text, second_decimal);
}

void
uq_json_write_start_item (UqJsonWriter *writer, const char *key)
{
  if (!writer->is_first)
    g_string_append_c (writer->text, ',');
  if (!writer->one_line && writer->depth > 0)
    {
      g_string_append_c (writer->text, '\n');
      for (int i = 0; i < writer->depth; i++)
        g_string_append_c (writer->text, ' ');
    }
  else if (!writer->is_first)
    g_string_append_c (writer->text, ' ');
  writer->is_first = FALSE;
  if (key != NULL)
    {
      g_string_append_c (writer->text, '"');
      g_string_append (writer->text, key);
      g_string_append (writer->text, "\": ");
    }
}

void
uq_json_write_open (UqJsonWriter *writer, const char *key, char bracket)
{
  uq_json_write_start_item (writer, key);
  g_string_append_c (writer->text, bracket);
  writer->depth++;
  writer->is_first = TRUE;
}

void
uq_json_write_close (UqJsonWriter *writer, char bracket)
{
  writer->depth--;
  if (!writer->is_first && !writer->one_line)
    g_string_append_printf (writer->text, "\n%*s", writer->depth, "");
  g_string_append_c (writer->text, bracket);
  writer->is_first = FALSE;
}

void
uq_json_write_open_line (UqJsonWriter *writer, const char *key)
{
  uq_json_write_open (writer, key, '{');
  writer->one_line = TRUE;
}

void
uq_json_write_close_line (UqJsonWriter *writer)
{
  uq_json_write_close (writer, '}');
  writer->one_line = FALSE;
}

void
uq_json_write_value (UqJsonWriter *writer, const char *key, json_t *value)
{
  uq_json_write_start_item (writer, key);
  uq_json_append (writer->text, value, 0);
  json_decref (value);
}

void
uq_json_write_text (UqJsonWriter *writer, const char *key, const char *text)
{
  if (text != NULL)
    uq_json_write_value (writer, key, json_string (text));
}

void
uq_json_write_word (UqJsonWriter *writer, const char *key, const char *word)
{
  uq_json_write_start_item (writer, key);
  g_string_append_c (writer->text, '"');
  g_string_append (writer->text, word);
  g_string_append_c (writer->text, '"');
}

void
uq_json_write_hundredths (UqJsonWriter *writer, const char *key, gint64 hundredths)
{
  uq_json_write_start_item (writer, key);
  uq_json_append_hundredths (writer->text, hundredths);
}

void
uq_json_write_int (UqJsonWriter *writer, const char *key, gint64 number)
{
  uq_json_write_hundredths (writer, key, number * 100);
}

void
uq_json_write_unless_zero (UqJsonWriter *writer, const char *key, gint64 number)
{
  if (number != 0)
    uq_json_write_int (writer, key, number);
}

void
uq_json_write_choice (UqJsonWriter *writer, const char *key, const char *const *ids, guint choice)
{
  if (choice != 0)
    uq_json_write_word (writer, key, ids[choice]);
}

void
uq_json_write_flag (UqJsonWriter *writer, const char *key, gboolean is_set)
{
  if (is_set)
    uq_json_write_value (writer, key, json_true ());
}

void
uq_json_write_rect (UqJsonWriter *writer, UqRect rect)
{
  uq_json_write_int (writer, "x", rect.x);
  uq_json_write_int (writer, "y", rect.y);
  uq_json_write_int (writer, "width", rect.width);
  uq_json_write_int (writer, "height", rect.height);
}

void
uq_json_write_values (UqJsonWriter *writer, const char *key, const UqValues *values)
{
  uq_json_write_open (writer, key, '{');
  for (guint i = 0; i < uq_values_count (values); i++)
    {
      const char *name = uq_values_key (values, i);

      /* A name may need escaping, so it is written as a text and not passed as a key. */
      uq_json_write_text (writer, NULL, name);
      g_string_append (writer->text, ": ");

      /* The value must follow without a comma or a new line. */
      writer->is_first = TRUE;
      writer->one_line = TRUE;
      uq_json_write_text (writer, NULL, uq_values_get (values, name));
      writer->one_line = FALSE;
    }
  uq_json_write_close (writer, '}');
}
