#include "formats/import/uq-rows.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MAX_LINES = 4 * UQ_MAX_LEVEL_SIDE + 100,
  MAX_LINE_BYTES = 8 * UQ_MAX_LEVEL_SIDE,
  SNIFFED_BYTES = 64 * UQ_KIB,
  MIN_WORD_LETTERS = 3
};

/* @text is at the end of a line. Returns the start of the next. */
static const char *
skip_line_ending (const char *text)
{
  /* Some programs double the carriage return. */
  if (g_str_has_prefix (text, "\r\r\n"))
    return text + strlen ("\r\r\n");
  if (g_str_has_prefix (text, "\r\n"))
    return text + strlen ("\r\n");
  return *text != '\0' ? text + 1 : text;
}

GStrv
uq_rows_split (const char *text, GError **error)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (int number = 1; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\r\n");
      g_autofree char *line = NULL;

      if (number > MAX_LINES || length > MAX_LINE_BYTES)
        {
          g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
                       _ ("line %d: A level is at most %d squares a side"), number,
                       UQ_MAX_LEVEL_SIDE);
          return NULL;
        }
      line = g_strndup (text, length);
      g_strv_builder_add (lines, line);
      text = skip_line_ending (text + length);
    }
  return g_strv_builder_end (lines);
}

static int
count_near_start (const char *text, char letter)
{
  int count = 0;

  for (int i = 0; i < SNIFFED_BYTES && text[i] != '\0'; i++)
    if (text[i] == letter)
      count++;
  return count;
}

char
uq_rows_find_separator (const char *text)
{
  char best = 0;
  int best_count = 0;

  for (const char *separator = "\t,;"; *separator != '\0'; separator++)
    {
      int count = count_near_start (text, *separator);

      if (count > best_count)
        {
          best = *separator;
          best_count = count;
        }
    }
  return best;
}

/* A separator between quotes does not end the field. A quote that is never closed is ignored. */
static const char *
find_field_end (const char *field, char separator)
{
  gboolean is_quoted = FALSE;
  const char *end;

  for (end = field; *end != '\0'; end++)
    {
      if (*end == separator && !is_quoted)
        break;
      if (*end == '"')
        is_quoted = !is_quoted && strchr (end + 1, '"') != NULL;
    }
  return end;
}

GStrv
uq_row_split_fields (const char *line, char separator)
{
  GPtrArray *fields = g_ptr_array_new ();

  if (separator == 0)
    separator = '\t';
  /* An empty line has no fields, but a line that ends in a separator has an empty last one. */
  while (*line != '\0' || fields->len > 0)
    {
      const char *end = find_field_end (line, separator);
      char *field = g_strndup (line, end - line);

      g_strdelimit (field, "\"", ' ');
      g_ptr_array_add (fields, g_strstrip (field));
      if (*end == '\0')
        break;
      line = end + 1;
    }
  g_ptr_array_add (fields, NULL);
  return (GStrv) g_ptr_array_free (fields, FALSE);
}

/* One letter repeated is not a word, since a row of monsters or of secret doors looks like that. */
gboolean
uq_row_has_word (const char *line)
{
  int run_length = 0;
  gboolean run_varies = FALSE;
  gunichar previous = 0;

  for (; *line != '\0'; line = g_utf8_next_char (line))
    {
      gunichar letter = g_utf8_get_char (line);

      if (!g_unichar_isalpha (letter))
        {
          run_length = 0;
          run_varies = FALSE;
          continue;
        }
      if (run_length > 0 && letter != previous)
        run_varies = TRUE;
      run_length++;
      if (run_length >= MIN_WORD_LETTERS && run_varies)
        return TRUE;
      previous = letter;
    }
  return FALSE;
}

void
uq_row_keep_remark (const char *line, GString *title, GString *story)
{
  static const char padding[] = "\t ,;\"";
  g_autofree char *words = g_strdup (line + strspn (line, padding));
  gsize length = strlen (words);

  while (length > 0 && strchr (padding, words[length - 1]) != NULL)
    length--;
  words[length] = '\0';

  if (!uq_row_has_word (words))
    return;
  /* A spreadsheet's separator hint and a Markdown fence are not the author's words. */
  if (g_str_has_prefix (words, "sep=") || g_str_has_prefix (words, "```"))
    return;

  if (title != NULL && title->len == 0)
    {
      g_string_append (title, words + strspn (words, "# "));
      return;
    }
  if (story->len > 0)
    g_string_append_c (story, '\n');
  g_string_append (story, words);
}
