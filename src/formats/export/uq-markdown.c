/* Writes the key of every level as Markdown. */

#include "formats/uq-format.h"
#include "model/key/uq-key.h"

#include <glib/gi18n.h>
#include <string.h>

/* These are escaped wherever they appear. */
#define INLINE_MARKUP "\\`*_[]<>#|~&"

/* Returns whether the character at @position in @line would start a list item or underline a
 * heading. */
static gboolean
starts_block (const char *line, const char *position)
{
  if (position == line)
    return strchr ("-+=", *position) != NULL;

  /* A numbered item starts with digits, followed by a full stop or a bracket. */
  return strchr (".)", *position) != NULL && position == line + strspn (line, "0123456789");
}

/* Appends the bytes from @start to @end on one line, with their markup escaped. @line is where the
 * paragraph starts, or NULL if they cannot be taken for the start of one. */
static void
append_escaped (GString *markdown, const char *start, const char *end, const char *line)
{
  for (const char *position = start; position < end; position++)
    {
      if (strchr (INLINE_MARKUP, *position) != NULL
          || (line != NULL && starts_block (line, position)))
        g_string_append_c (markdown, '\\');
      g_string_append_c (markdown, *position == '\n' || *position == '\r' ? ' ' : *position);
    }
}

/* Appends nothing if @text is empty. */
static void
append_line (GString *markdown, const char *before, const char *text, const char *after)
{
  g_autofree char *words = g_strstrip (g_strdup (text));

  if (*words == '\0')
    return;
  g_string_append (markdown, before);
  append_escaped (markdown, words, words + strlen (words), NULL);
  g_string_append_printf (markdown, "%s\n", after);
}

/* Markdown does not allow spaces just inside the asterisks, so they go outside. */
static void
append_span (GString *markdown, const char *text, const UqTextSpan *span)
{
  static const char *const asterisks[] = { "", "**", "*", "***" };
  const char *start = text + span->start;
  const char *end = text + span->end;
  const char *first = start;
  const char *last = end;

  while (first < end && *first == ' ')
    first++;
  while (last > first && last[-1] == ' ')
    last--;
  g_string_append_len (markdown, start, first - start);
  if (first < last)
    {
      g_string_append (markdown, asterisks[span->emphasis]);
      append_escaped (markdown, first, last, span->emphasis == UQ_PLAIN ? text : NULL);
      g_string_append (markdown, asterisks[span->emphasis]);
    }
  g_string_append_len (markdown, last, end - last);
}

static gboolean
continues_list (const UqBlock *previous, const UqBlock *block)
{
  return previous->kind == block->kind && previous->marker != NULL && block->marker != NULL
         && g_str_equal (previous->marker, UQ_BULLET) == g_str_equal (block->marker, UQ_BULLET);
}

static void
append_blocks (GString *markdown, const GArray *blocks)
{
  const UqBlock *previous = NULL;

  UQ_FOR_EACH_IN (UqBlock, block, blocks)
    {
      gboolean is_quoted = block->kind == UQ_BLOCK_GLANCE;

      if (previous == NULL || !continues_list (previous, block))
        g_string_append (markdown, is_quoted && previous != NULL ? ">\n" : "\n");
      if (is_quoted)
        g_string_append (markdown, "> ");
      if (block->marker != NULL)
        g_string_append_printf (markdown, "%s ",
                                g_str_equal (block->marker, UQ_BULLET) ? "-" : block->marker);
      UQ_FOR_EACH_IN (UqTextSpan, span, block->text.spans)
        append_span (markdown, block->text.text->str, span);
      g_string_append_c (markdown, '\n');
      previous = block;
    }
}

static void
append_entries (GString *markdown, const GArray *entries, const char *heading)
{
  UQ_FOR_EACH_IN (UqKeyEntry, entry, entries)
    {
      append_line (markdown, heading, entry->heading, "");
      append_line (markdown, "\n*", entry->size, "*");
      append_blocks (markdown, entry->blocks);
      /* Without a paragraph between them, the two lists would run together. */
      if (*entry->exits != NULL && entry->blocks->len > 0)
        append_line (markdown, "\n", _ ("Exits:"), "");
      for (char **way = entry->exits; *way != NULL; way++)
        append_line (markdown, way == entry->exits ? "\n- " : "- ", *way, "");
    }
}

static void
append_level (GString *markdown, const UqMap *map, guint level)
{
  g_autoptr (GArray) entries = uq_key_list (map, level);
  gboolean is_one_of_many = map->levels->len > 1;

  if (is_one_of_many)
    append_line (markdown, "\n## ", uq_map_level (map, level)->name, "");
  append_entries (markdown, entries, is_one_of_many ? "\n### " : "\n## ");
}

static gboolean
write_key (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (GString) markdown = g_string_new (NULL);
  g_autoptr (GArray) story = uq_blocks_new ();
  g_autoptr (GArray) opening = uq_key_list_opening (source->map);
  g_autoptr (GArray) closing = uq_key_list_closing (source->map);

  append_line (markdown, "# ", uq_map_display_title (source->map), "");
  uq_blocks_add_lines (story, UQ_BLOCK_NOTE, source->map->story);
  append_blocks (markdown, story);
  append_entries (markdown, opening, "\n## ");
  for (guint i = 0; i < source->map->levels->len; i++)
    append_level (markdown, source->map, i);
  append_entries (markdown, closing, "\n## ");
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
