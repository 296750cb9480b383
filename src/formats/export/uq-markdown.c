/* The key of every level. */

#include "formats/uq-format.h"
#include "model/analysis/uq-key.h"

#include <glib/gi18n.h>
#include <string.h>

/* Whether a sign would start a list or underline a heading, where it stands. */
static gboolean
starts_block (const char *line, const char *sign)
{
  line += strspn (line, " \t");
  return (sign == line && strchr ("-+=", *sign) != NULL)
         || (sign > line && strchr (".)", *sign) != NULL
             && line + strspn (line, "0123456789") == sign);
}

/* Each line after the first starts with @new_line. */
static void
append_text (GString *markdown, const char *text, const char *new_line)
{
  const char *line = text += strspn (text, " \t\n");

  for (; *text != '\0'; text++)
    {
      if (*text == '\n')
        {
          text += strspn (text + 1, " \t\n");
          line = text + 1;
          g_string_append (markdown, *line != '\0' ? new_line : "");
          continue;
        }
      if (strchr ("\\`*_[]<>#|~&", *text) != NULL
          || (*new_line == '\n' && starts_block (line, text)))
        g_string_append_c (markdown, '\\');
      if (*text != '\r')
        g_string_append_c (markdown, *text);
    }
}

static void
append_block (GString *markdown, const char *before, const char *text, const char *new_line,
              const char *after)
{
  if (text == NULL || *text == '\0')
    return;
  append_text (g_string_append (markdown, before), text, new_line);
  g_string_append (g_string_append (markdown, after), "\n");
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

const UqFormat uq_format_markdown = { "md", N_ ("Key in Markdown"), ".md", .write = write_key,
                                      .kind = UQ_FORMAT_WHOLE_MAP };
