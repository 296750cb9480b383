/* Writes the key of every level as Markdown. */

#include "formats/uq-format.h"
#include "model/analysis/uq-key.h"

#include <glib/gi18n.h>
#include <string.h>

/* These are escaped wherever they appear. */
#define INLINE_MARKUP "\\`*_[]<>#|~&"
#define WHITE_SPACE " \t\n"

/* Returns whether the character at @position in @line would start a list item or underline a
 * heading. */
static gboolean
starts_block (const char *line, const char *position)
{
  const char *first = line + strspn (line, " \t");

  if (position == first)
    return strchr ("-+=", *position) != NULL;

  /* A numbered item starts with digits, followed by a full stop or a bracket. */
  return strchr (".)", *position) != NULL && position == first + strspn (first, "0123456789");
}

/* Appends @text with its markup escaped. Each line break within it, together with the white space
 * that follows, is replaced by @line_break. */
static void
append_text (GString *markdown, const char *text, const char *line_break)
{
  gboolean keeps_lines = *line_break == '\n';
  const char *line = text + strspn (text, WHITE_SPACE);
  const char *position = line;

  while (*position != '\0')
    {
      if (*position == '\n')
        {
          position += strspn (position, WHITE_SPACE);
          line = position;
          if (*line != '\0')
            g_string_append (markdown, line_break);
          continue;
        }
      if (strchr (INLINE_MARKUP, *position) != NULL
          || (keeps_lines && starts_block (line, position)))
        g_string_append_c (markdown, '\\');
      if (*position != '\r')
        g_string_append_c (markdown, *position);
      position++;
    }
}

/* Appends nothing if @text is NULL or empty. */
static void
append_block (GString *markdown, const char *before, const char *text, const char *line_break,
              const char *after)
{
  if (text == NULL || *text == '\0')
    return;
  g_string_append (markdown, before);
  append_text (markdown, text, line_break);
  g_string_append (markdown, after);
  g_string_append_c (markdown, '\n');
}

static void
append_level (GString *markdown, const UqMap *map, guint level)
{
  g_autoptr (GArray) entries = uq_key_list (map, level);
  gboolean is_one_of_many = map->levels->len > 1;

  if (is_one_of_many)
    append_block (markdown, "\n## ", uq_map_level (map, level)->name, " ", "");
  UQ_FOR_EACH_IN (UqKeyEntry, entry, entries)
    {
      append_block (markdown, is_one_of_many ? "\n### " : "\n## ", entry->heading, " ", "");
      append_block (markdown, "\n*", entry->size, " ", "*");
      append_block (markdown, "\n> ", entry->area->read_aloud, "\n>\n> ", "");
      append_block (markdown, "\n", entry->area->notes, "\n\n", "");
      for (char **way = entry->exits; *way != NULL; way++)
        append_block (markdown, way == entry->exits ? "\n- " : "- ", *way, " ", "");
    }
}

static gboolean
write_key (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (GString) markdown = g_string_new (NULL);

  append_block (markdown, "# ", uq_map_display_title (source->map), " ", "");
  append_block (markdown, "\n", source->map->story, "\n\n", "");
  for (guint i = 0; i < source->map->levels->len; i++)
    append_level (markdown, source->map, i);
  uq_output_drain (output, markdown);
  return TRUE;
}

const UqFormat uq_format_markdown = {
  .id = "md",
  .label = N_ ("Key in Markdown"),
  .suffix = ".md",
  .write = write_key,
  .kind = UQ_FORMAT_WHOLE_MAP,
};
