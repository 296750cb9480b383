#include "formats/text/uq-text-blocks.h"

#include "formats/import/uq-rows.h"

#include <string.h>

typedef struct
{
  GArray *blocks;
  GPtrArray *picture; /* the lines since the last words */
  GString *title;
  GString *story;
  char *heading;
} Sorting;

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

  return matches (only_marks, line) || matches (beside_legend, line)
         || (!matches (heading, line) && !matches (legend, line)
             && (matches (between_walls, line) || matches (along_wall, line)));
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
    count += !is_blank (lines->pdata[i]);
  return count;
}

/* One line alone is a rule or an ornament, unless it @may_be_short because there is no other. */
static void
end_picture (Sorting *sorting, gboolean may_be_short)
{
  guint filled = count_filled_lines (sorting->picture);

  if (filled > 1 || (filled == 1 && may_be_short))
    {
      UqTextBlock block = { g_steal_pointer (&sorting->heading),
                            g_strdupv ((GStrv) sorting->picture->pdata) };

      g_array_append_val (sorting->blocks, block);
    }
  g_ptr_array_set_size (sorting->picture, 0);
}

static void
take_remark (Sorting *sorting, const char *line)
{
  enum
  {
    LONGEST_HEADING = 60
  };

  g_autoptr (GString) words = g_string_new (NULL);

  end_picture (sorting, FALSE);
  if (is_fence (line))
    return;
  uq_row_keep_remark (line, sorting->blocks->len == 0 ? sorting->title : NULL, sorting->story);
  uq_row_keep_remark (line, words, NULL);
  /* A sentence between a heading and its picture does not take the heading's place. */
  if (words->len > 0 && words->len <= LONGEST_HEADING
      && (*line == '#' || !g_str_has_suffix (words->str, ".")))
    uq_set_text (&sorting->heading, words->str);
}

/* A heading that names a level is not the title, or part of the story, too. */
static void
drop_headings (Sorting *sorting)
{
  g_auto (GStrv) lines = g_strsplit (sorting->story->str, "\n", -1);

  if (g_strcmp0 (g_array_index (sorting->blocks, UqTextBlock, 0).heading, sorting->title->str) == 0)
    g_string_truncate (sorting->title, 0);
  g_string_truncate (sorting->story, 0);
  for (char **line = lines; *line != NULL; line++)
    {
      gboolean is_heading = FALSE;

      UQ_FOR_EACH_IN (UqTextBlock, block, sorting->blocks)
        is_heading |= g_strcmp0 (block->heading, *line + strspn (*line, "# ")) == 0;
      if (!is_heading)
        g_string_append_printf (sorting->story, "%s%s", sorting->story->len > 0 ? "\n" : "", *line);
    }
}

GArray *
uq_text_find_blocks (char **lines, UqMap *map)
{
  g_autoptr (GPtrArray) picture = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) story = g_string_new (NULL);
  Sorting sorting = { .blocks = g_array_new (FALSE, FALSE, sizeof (UqTextBlock)),
                      .picture = picture,
                      .title = title,
                      .story = story };
  gboolean has_fences = FALSE;
  gboolean is_in_fence = FALSE;

  g_array_set_clear_func (sorting.blocks, block_clear);
  for (char **line = lines; *line != NULL; line++)
    has_fences |= is_fence (*line);
  for (char **line = lines; *line != NULL; line++)
    {
      is_in_fence ^= is_fence (*line);
      if ((has_fences && !is_in_fence) || is_remark (*line))
        take_remark (&sorting, *line);
      else
        g_ptr_array_add (picture, *line);
    }
  end_picture (&sorting, sorting.blocks->len == 0);

  if (sorting.blocks->len > 1)
    drop_headings (&sorting);
  uq_set_text (&map->title, title->str);
  uq_set_text (&map->story, story->str);
  g_free (sorting.heading);
  return sorting.blocks;
}
