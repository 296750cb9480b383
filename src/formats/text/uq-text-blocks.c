#include "formats/text/uq-text-blocks.h"

#include "formats/import/uq-rows.h"

#include <string.h>

typedef struct
{
  GArray *blocks;
  GPtrArray *picture; /* the lines since the last line of prose */
  GString *title;
  GString *story;
  char *heading;
} Splitter;

static gboolean
matches (const char *pattern, const char *line)
{
  return g_regex_match_simple (pattern, line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean
is_blank (const char *line)
{
  return line[strspn (line, " \t")] == '\0';
}

/* Whether @line opens or closes a block of code, in Markdown or in a forum's BBCode. */
static gboolean
is_fence (const char *line)
{
  return g_str_has_prefix (line + strspn (line, " "), "```")
         || (*line == '[' && matches ("(?i)^\\[/?(code|pre)\\]\\s*$", line));
}

/* A row of a map may have a room's name in it, or a legend beside it. */
static gboolean
is_row_with_words (const char *line)
{
#define WALL "[#|*X\\x{2500}-\\x{259f}]"
  static const char heading[] = "^(#{1,6} [^#|]+#*|\\*\\*[^*]+\\*\\*:?|[*-] .*)\\s*$";
  static const char legend[] = "^\\W{0,3}\\s*[=:]\\s";
  static const char between_walls[] = "^[\\d\\s\",;]*(" WALL "|[+.]).*[^#*].*" WALL;
  static const char along_wall[] = "^[\\d\\s]*(" WALL "{3}|[+.-]{3})|^\\s+#";
  static const char beside_legend[] = "\\S\\s{2,}(" WALL "{3}|" WALL "[^a-z]*" WALL "\\s*$)";
  static const char only_marks[] = "^[-|#+'.~<>@$\\d\\sXSL]*$";
#undef WALL

  if (matches (only_marks, line) || matches (beside_legend, line))
    return TRUE;
  if (matches (heading, line) || matches (legend, line))
    return FALSE;
  return matches (between_walls, line) || matches (along_wall, line);
}

static gboolean
is_remark (const char *line)
{
  gboolean is_underline = !is_blank (line) && line[strspn (line, " `=")] == '\0';

  return is_underline || is_fence (line) || (uq_row_has_word (line) && !is_row_with_words (line));
}

static void
block_clear (gpointer data)
{
  UqTextBlock *block = data;

  g_free (block->heading);
  g_strfreev (block->lines);
}

static guint
count_filled_lines (const GPtrArray *lines)
{
  guint count = 0;

  for (guint i = 0; i < lines->len; i++)
    if (!is_blank (lines->pdata[i]))
      count++;
  return count;
}

/* Makes a block of the lines collected so far. A single line is taken for a rule or an ornament
 * and dropped, unless @may_be_short is set because the text has no other picture. */
static void
end_picture (Splitter *splitter, gboolean may_be_short)
{
  guint filled = count_filled_lines (splitter->picture);

  if (filled > 1 || (filled == 1 && may_be_short))
    {
      UqTextBlock block = { .heading = g_steal_pointer (&splitter->heading),
                            .lines = g_strdupv ((GStrv) splitter->picture->pdata) };

      g_array_append_val (splitter->blocks, block);
    }
  g_ptr_array_set_size (splitter->picture, 0);
}

static void
take_remark (Splitter *splitter, const char *line)
{
  enum
  {
    MAX_HEADING_BYTES = 60
  };

  g_autoptr (GString) words = g_string_new (NULL);
  gboolean is_sentence;

  end_picture (splitter, FALSE);
  if (is_fence (line))
    return;
  uq_row_keep_remark (line, splitter->blocks->len == 0 ? splitter->title : NULL, splitter->story);
  uq_row_keep_remark (line, words, NULL);
  /* A sentence between a heading and its picture does not take the heading's place. */
  is_sentence = *line != '#' && g_str_has_suffix (words->str, ".");
  if (words->len > 0 && words->len <= MAX_HEADING_BYTES && !is_sentence)
    uq_set_text (&splitter->heading, words->str);
}

/* A heading that names a level is not the title, or part of the story, too. */
static gboolean
is_block_heading (const GArray *blocks, const char *line)
{
  const char *words = line + strspn (line, "# ");

  UQ_FOR_EACH_IN (UqTextBlock, block, blocks)
    if (g_strcmp0 (block->heading, words) == 0)
      return TRUE;
  return FALSE;
}

/* The headings will name the levels, so they are taken out of the title and the story. */
static void
drop_headings (Splitter *splitter)
{
  g_auto (GStrv) lines = g_strsplit (splitter->story->str, "\n", -1);
  const UqTextBlock *first = &g_array_index (splitter->blocks, UqTextBlock, 0);

  if (g_strcmp0 (first->heading, splitter->title->str) == 0)
    g_string_truncate (splitter->title, 0);
  g_string_truncate (splitter->story, 0);
  for (char **line = lines; *line != NULL; line++)
    {
      if (is_block_heading (splitter->blocks, *line))
        continue;
      if (splitter->story->len > 0)
        g_string_append_c (splitter->story, '\n');
      g_string_append (splitter->story, *line);
    }
}

GArray *
uq_text_find_blocks (char **lines, UqMap *map)
{
  g_autoptr (GPtrArray) picture = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) story = g_string_new (NULL);
  Splitter splitter = { .blocks = g_array_new (FALSE, FALSE, sizeof (UqTextBlock)),
                        .picture = picture,
                        .title = title,
                        .story = story };
  gboolean has_fences = FALSE;
  gboolean is_in_fence = FALSE;

  g_array_set_clear_func (splitter.blocks, block_clear);
  for (char **line = lines; *line != NULL; line++)
    if (is_fence (*line))
      has_fences = TRUE;
  for (char **line = lines; *line != NULL; line++)
    {
      if (is_fence (*line))
        is_in_fence = !is_in_fence;
      if ((has_fences && !is_in_fence) || is_remark (*line))
        take_remark (&splitter, *line);
      else
        g_ptr_array_add (picture, *line);
    }
  end_picture (&splitter, splitter.blocks->len == 0);

  if (splitter.blocks->len > 1)
    drop_headings (&splitter);
  uq_set_text (&map->title, title->str);
  uq_set_text (&map->story, story->str);
  g_free (splitter.heading);
  return splitter.blocks;
}
