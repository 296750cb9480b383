#include "model/key/uq-blocks.h"

#include <string.h>

enum
{
  MOST_DIGITS = 3 /* of a list's number, so that a line may start with a year */
};

static void
block_clear (gpointer data)
{
  UqBlock *block = data;

  g_free (block->marker);
  uq_rich_text_clear (&block->text);
}

GArray *
uq_blocks_new (void)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (UqBlock));

  g_array_set_clear_func (blocks, block_clear);
  return blocks;
}

/* Appends an empty block, and returns its text, which is borrowed until the next one is added. */
static UqRichText *
add_block (GArray *blocks, UqBlockKind kind, const char *marker)
{
  UqBlock block = { kind, g_strdup (marker), uq_rich_text_new () };

  g_array_append_val (blocks, block);
  return &g_array_index (blocks, UqBlock, blocks->len - 1).text;
}

/* If @line starts with the marker of a list, returns that and moves @line past it. */
static char *
take_marker (const char **line)
{
  static const char *const bullets[] = { "- ", "* ", "+ ", UQ_BULLET " " };
  const char *start = *line;
  gsize digits = strspn (start, "0123456789");
  const char *after = start + digits;

  for (guint i = 0; i < G_N_ELEMENTS (bullets); i++)
    if (g_str_has_prefix (start, bullets[i]))
      {
        *line += strlen (bullets[i]);
        return g_strdup (UQ_BULLET);
      }
  if (digits == 0 || digits > MOST_DIGITS
      || !(g_str_has_prefix (after, ". ") || g_str_has_prefix (after, ") ")))
    return NULL;
  *line = after + strlen (". ");
  return g_strdup_printf ("%.*s.", (int) digits, start);
}

void
uq_blocks_add_lines (GArray *blocks, UqBlockKind kind, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text != NULL ? text : "", "\r\n", -1);

  for (char **each = lines; *each != NULL; each++)
    {
      const char *line = g_strstrip (*each);
      g_autofree char *marker = take_marker (&line);

      line += strspn (line, " \t");
      if (*line != '\0')
        uq_rich_text_append_marked (add_block (blocks, kind, marker), line);
    }
}

void
uq_blocks_add_item (GArray *blocks, const char *marker, const char *name, const char *remark,
                    const char *text)
{
  UqRichText *item = add_block (blocks, UQ_BLOCK_ITEM, marker);
  g_autofree char *words = g_strstrip (g_strdup (text != NULL ? text : ""));
  char *further_lines = strpbrk (words, "\r\n");

  if (further_lines != NULL)
    {
      *further_lines = '\0';
      further_lines++;
    }
  if (name != NULL)
    uq_rich_text_append (item, name, UQ_BOLD);
  if (remark != NULL && *remark != '\0')
    {
      g_autofree char *bracketed = g_strdup_printf ("(%s)", remark);

      uq_rich_text_append (item, name != NULL ? " " : "", UQ_PLAIN);
      uq_rich_text_append (item, bracketed, UQ_ITALIC);
    }
  if (item->text->len > 0 && *words != '\0')
    uq_rich_text_append (item, name != NULL ? ": " : " ", UQ_PLAIN);
  uq_rich_text_append_marked (item, words);
  uq_blocks_add_lines (blocks, UQ_BLOCK_ITEM, further_lines);
}

void
uq_list_append (GString *list, const char *item)
{
  if (list->len > 0)
    g_string_append (list, ", ");
  g_string_append (list, item);
}
