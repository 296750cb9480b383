#include "ui/key/uq-key-markup.h"

#include "render/uq-text-layout.h"

enum
{
  SHOWN_LETTERS = 400, /* of a heading or the exits */
  SHOWN_BLOCK_BYTES = 600,
  SHOWN_BYTES = 6000 /* of one entry's blocks */
};

#define DIM "<span size='small' alpha='65%'>"
#define NEW_PARAGRAPH "\n<span size='25%'>\n</span>"

static void
append_part (GString *markup, const char *before, const char *text, const char *after)
{
  g_autofree char *shown = NULL;
  g_autofree char *escaped = NULL;

  if (*text == '\0')
    return;
  shown = uq_text_shorten (text, SHOWN_LETTERS);
  escaped = g_markup_escape_text (shown, -1);
  g_string_append_printf (markup, "%s%s%s", before, escaped, after);
}

static void
append_slice (GString *markup, const UqRichText *text, guint start, guint end)
{
  g_auto (UqRichText) slice = uq_rich_text_slice (text, start, end);
  g_autofree char *marked = uq_rich_text_to_markup (&slice);

  g_string_append (markup, marked);
}

static void
open_link (GString *markup, const UqBlock *block)
{
  g_string_append_printf (markup, "<a href='%d/%u'>", block->content_kind, block->content);
}

/* A content is opened by its name, or by its bullet or number if it has none. */
static void
append_block (GString *markup, const UqBlock *block, gboolean has_links)
{
  const char *words = block->text.text->str;
  guint end = (guint) block->text.text->len;
  const UqTextSpan *first = end > 0 ? &g_array_index (block->text.spans, UqTextSpan, 0) : NULL;
  gboolean is_linked = has_links && block->content != 0;
  guint name_end = is_linked && first != NULL && first->emphasis == UQ_BOLD ? first->end : 0;

  if (end > SHOWN_BLOCK_BYTES)
    end = (guint) (g_utf8_find_prev_char (words, words + SHOWN_BLOCK_BYTES) - words);
  name_end = MIN (name_end, end);
  g_string_append (markup, block->kind == UQ_BLOCK_SMALL_PRINT ? NEW_PARAGRAPH DIM
                                                               : NEW_PARAGRAPH "<span>");
  g_string_append (markup, block->kind == UQ_BLOCK_GLANCE ? "<i>" : "");
  if (is_linked)
    open_link (markup, block);
  if (block->marker != NULL)
    g_string_append_printf (markup, "%s ", block->marker);
  append_slice (markup, &block->text, 0, name_end);
  g_string_append (markup, is_linked ? "</a>" : "");
  append_slice (markup, &block->text, name_end, end);
  g_string_append (markup, words[end] != '\0' ? "…" : "");
  g_string_append (markup, block->kind == UQ_BLOCK_GLANCE ? "</i></span>" : "</span>");
}

char *
uq_key_markup_entry (const UqKeyEntry *entry, gboolean has_links)
{
  GString *markup = g_string_new (NULL);
  g_autofree char *exits = g_strjoinv ("\n", entry->exits);

  append_part (markup, "<span size='large' weight='bold'>", entry->heading, "</span>");
  append_part (markup, "  " DIM, entry->size, "</span>");
  UQ_FOR_EACH_IN (UqBlock, block, entry->blocks)
    {
      if (markup->len > SHOWN_BYTES)
        {
          g_string_append (markup, "\n…");
          break;
        }
      append_block (markup, block, has_links);
    }
  append_part (markup, NEW_PARAGRAPH DIM, exits, "</span>");
  return g_string_free (markup, FALSE);
}

void
uq_key_markup_read_link (const char *link, UqContentKind *kind, UqId *id)
{
  char *slash = NULL;

  *kind = (UqContentKind) g_ascii_strtoull (link, &slash, 10);
  *id = (UqId) g_ascii_strtoull (slash + 1, NULL, 10);
}

char *
uq_key_entry_list_words (const UqKeyEntry *entry)
{
  GString *words = g_string_new (NULL);

  g_string_printf (words, "%s %s", entry->heading, entry->size);
  UQ_FOR_EACH_IN (UqBlock, block, entry->blocks)
    g_string_append_printf (words, " %s", block->text.text->str);
  for (char **way = entry->exits; *way != NULL; way++)
    g_string_append_printf (words, " %s", *way);
  return g_string_free (words, FALSE);
}
