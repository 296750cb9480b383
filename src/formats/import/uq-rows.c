#include "formats/import/uq-rows.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MOST_LINES = 4 * UQ_MAX_LEVEL_SIDE + 100,
  LONGEST_LINE = 8 * UQ_MAX_LEVEL_SIDE,
  SNIFFED_BYTES = 1 << 16
};

GStrv
uq_rows_split (const char *text, GError **error)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (int number = 1; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\r\n");
      g_autofree char *line =
          number <= MOST_LINES && length <= LONGEST_LINE ? g_strndup (text, length) : NULL;

      if (line == NULL)
        {
          g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
                       _ ("line %d: A level is at most %d squares a side"), number,
                       UQ_MAX_LEVEL_SIDE);
          return NULL;
        }
      g_strv_builder_add (lines, line);
      text += length;
      /* Some programs double the carriage return. */
      text += g_str_has_prefix (text, "\r\r\n") ? 3
              : g_str_has_prefix (text, "\r\n") ? 2
                                                : *text != '\0';
    }
  return g_strv_builder_end (lines);
}

char
uq_rows_find_separator (const char *text)
{
  static const char separators[] = "\t,;";
  int counts[3] = { 0 };
  int best = 0;

  for (int i = 0; i < SNIFFED_BYTES && text[i] != '\0'; i++)
    for (int j = 0; j < 3; j++)
      counts[j] += text[i] == separators[j];
  for (int j = 1; j < 3; j++)
    best = counts[j] > counts[best] ? j : best;
  return separators[counts[best] > 0 ? best : 3];
}

GStrv
uq_row_split_fields (const char *line, char separator)
{
  GPtrArray *fields = g_ptr_array_new ();

  while (*line != '\0' || fields->len > 0)
    {
      const char *end = line;
      gboolean is_quoted = FALSE;

      for (; *end != '\0' && (is_quoted || *end != (separator != 0 ? separator : '\t')); end++)
        if (*end == '"')
          is_quoted = !is_quoted && strchr (end + 1, '"') != NULL;
      g_ptr_array_add (fields, g_strstrip (g_strdelimit (g_strndup (line, end - line), "\"", ' ')));
      if (*end == '\0')
        break;
      line = end + 1;
    }
  g_ptr_array_add (fields, NULL);
  return (GStrv) g_ptr_array_free (fields, FALSE);
}

gboolean
uq_row_has_word (const char *line)
{
  int run = 0;
  gboolean varies = FALSE;

  /* A row of monsters or of secret doors is one letter over and over. */
  for (gunichar last = 0; *line != '\0' && (run < 3 || !varies);
       last = g_utf8_get_char (line), line = g_utf8_next_char (line))
    {
      run = g_unichar_isalpha (g_utf8_get_char (line)) ? run + 1 : 0;
      varies = run > 1 && (varies || g_utf8_get_char (line) != last);
    }
  return run >= 3 && varies;
}

void
uq_row_keep_remark (const char *line, GString *title, GString *story)
{
  g_autofree char *words = g_strdup (line + strspn (line, "\t ,;\""));
  gsize length = strlen (words);

  while (length > 0 && strchr ("\t ,;\"", words[length - 1]) != NULL)
    words[--length] = '\0';
  if (!uq_row_has_word (words) || g_str_has_prefix (words, "sep=")
      || g_str_has_prefix (words, "```"))
    return;
  if (title != NULL && title->len == 0)
    g_string_append (title, words + strspn (words, "# "));
  else
    g_string_append (g_string_append (story, story->len > 0 ? "\n" : ""), words);
}
