#include "formats/text/uq-text-margins.h"

#include "formats/import/uq-rows.h"

#include <stdlib.h>
#include <string.h>

static GString *
row_at (const UqTextGrid *grid, guint y)
{
  return grid->rows->pdata[y];
}

/* What was typed in row @y between two columns. */
static char *
spell_row (const UqTextGrid *grid, guint y, UqRect columns)
{
  GString *text = g_string_new (NULL);

  for (int x = columns.x; x < MIN ((int) row_at (grid, y)->len, columns.x + columns.width); x++)
    {
      g_autofree char *letter = uq_text_grid_spell (grid, row_at (grid, y)->str[x]);

      g_string_append (text, letter);
    }
  return g_strstrip (g_string_free (text, FALSE));
}

static gboolean
is_ruler_or_blank (const UqTextGrid *grid, guint y, gboolean *found)
{
  g_autofree char *text = spell_row (grid, y, uq_text_grid_bounds (grid));
  gboolean is_ruler = g_regex_match_simple ("^([\\d ]+|a ?b ?c[a-z ]*)$", text, G_REGEX_CASELESS,
                                            G_REGEX_MATCH_DEFAULT);

  *found |= is_ruler;
  return is_ruler || *text == '\0';
}

/* How many places the row's number takes, with what is before it; 0 when it has none. */
static gsize
measure_row_number (const UqTextGrid *grid, guint y, int *number)
{
  const char *row = row_at (grid, y)->str;
  gsize start = strspn (row, " ");
  gsize length = grid->is_table ? row[start] != '\0' : strspn (row + start, "0123456789");
  g_autofree char *first = uq_text_grid_spell (grid, row[start]);

  *number = (int) strtol (grid->is_table ? first : row + start, NULL, 10);
  if (!g_ascii_isdigit (*first))
    return 0;
  return start + length + (row[start + length] == ':');
}

static gboolean
strip_row_numbers (UqTextGrid *grid)
{
  int last = 0;

  for (guint y = 0; y < grid->rows->len; y++)
    {
      int number;
      gsize length = measure_row_number (grid, y, &number);
      /* A ruler of one digit goes from 9 to 0. */
      gboolean follows = ABS (number - last) == 1 || ABS (number - last) == 9;

      if (length == 0 || (y > 0 && !follows))
        return FALSE;
      last = number;
    }
  for (guint y = 0; y < grid->rows->len; y++)
    {
      int number;

      memset (row_at (grid, y)->str, ' ', measure_row_number (grid, y, &number));
    }
  return grid->rows->len > 0;
}

gboolean
uq_text_grid_strip_rulers (UqTextGrid *grid)
{
  gboolean found = FALSE;

  while (grid->rows->len > 0 && is_ruler_or_blank (grid, 0, &found))
    g_ptr_array_remove_index (grid->rows, 0);
  while (grid->rows->len > 0 && is_ruler_or_blank (grid, grid->rows->len - 1, &found))
    g_ptr_array_remove_index (grid->rows, grid->rows->len - 1);
  return strip_row_numbers (grid) || found;
}

static gboolean
is_blank_column (const UqTextGrid *grid, int x)
{
  for (int y = 0; y < (int) grid->rows->len; y++)
    if (uq_text_grid_letter (grid, x, y) != ' ')
      return FALSE;
  return TRUE;
}

/* A second building has rows of wall at its top and its bottom, and a legend has words in most. */
static gboolean
is_legend (const UqTextGrid *grid, UqRect columns)
{
  int rows_with_words = 0;
  int other_rows = 0;

  for (guint y = 0; y < grid->rows->len; y++)
    {
      g_autofree char *text = spell_row (grid, y, columns);

      if (uq_row_has_word (text))
        rows_with_words++;
      else
        other_rows += *text != '\0';
    }
  return rows_with_words > other_rows;
}

/* The columns of a legend; empty when there is none. */
static UqRect
find_legend (const UqTextGrid *grid)
{
  enum
  {
    MOST_GUTTERS = 8
  };

  int gutter_width = grid->is_table ? 1 : 2;
  gboolean has_begun = FALSE;
  int blank_columns = 0;
  int gutters = 0;

  for (int x = 0; x < grid->width && gutters < MOST_GUTTERS; x++)
    {
      if (is_blank_column (grid, x))
        {
          blank_columns++;
          continue;
        }
      if (has_begun && blank_columns >= gutter_width)
        {
          UqRect left = { 0, 0, x, 1 };
          UqRect right = { x, 0, grid->width - x, 1 };

          if (is_legend (grid, right))
            return right;
          if (is_legend (grid, left))
            return left;
          gutters++;
        }
      has_begun = TRUE;
      blank_columns = 0;
    }
  return (UqRect){ 0 };
}

gboolean
uq_text_grid_strip_legend (UqTextGrid *grid, GString *words)
{
  UqRect columns = find_legend (grid);

  for (guint y = 0; columns.width > 0 && y < grid->rows->len; y++)
    {
      g_autofree char *text = spell_row (grid, y, columns);

      if (*text != '\0')
        g_string_append_printf (words, "%s%s", words->len > 0 ? "\n" : "", text);
      if (columns.x > 0)
        g_string_truncate (row_at (grid, y), MIN (row_at (grid, y)->len, (gsize) columns.x));
      else
        g_string_erase (row_at (grid, y), 0, MIN ((int) row_at (grid, y)->len, columns.width));
    }
  return columns.width > 0;
}
