#include "formats/text/uq-text-margins.h"

#include "formats/import/uq-rows.h"

#include <stdlib.h>
#include <string.h>

static GString *
row_at (const UqTextGrid *grid, guint y)
{
  return grid->rows->pdata[y];
}

/* Returns what was typed in @columns of row @y, without the spaces round it. */
static char *
spell_row (const UqTextGrid *grid, guint y, UqRect columns)
{
  const GString *row = row_at (grid, y);
  int end = MIN ((int) row->len, columns.x + columns.width);
  GString *text = g_string_new (NULL);

  for (int x = columns.x; x < end; x++)
    {
      g_autofree char *letter = uq_text_grid_spell (grid, row->str[x]);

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

  if (is_ruler)
    *found = TRUE;
  return is_ruler || *text == '\0';
}

/* Reads the number at the start of row @y. Returns how many places it takes, with the spaces before
 * it and a colon after it, or 0 if the row has no number. */
static gsize
measure_row_number (const UqTextGrid *grid, guint y, int *number)
{
  const char *row = row_at (grid, y)->str;
  gsize start = strspn (row, " ");
  g_autofree char *first = uq_text_grid_spell (grid, row[start]);
  gsize end;

  *number = 0;
  if (!g_ascii_isdigit (*first))
    return 0;
  if (grid->is_table)
    {
      /* The whole number is in one place. */
      *number = (int) strtol (first, NULL, 10);
      end = start + 1;
    }
  else
    {
      *number = (int) strtol (row + start, NULL, 10);
      end = start + strspn (row + start, "0123456789");
    }
  return row[end] == ':' ? end + 1 : end;
}

/* Blanks the row numbers, but only if every row has one and they count up or down. */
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

/* Whether most of the rows that have anything in @columns have words there. That tells a legend
 * from a second building, whose rows are mostly wall and floor. */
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
      else if (*text != '\0')
        other_rows++;
    }
  return rows_with_words > other_rows;
}

/* Looks on both sides of each gutter, which is a run of blank columns. Returns the columns of the
 * legend, or an empty rectangle if there is none. */
static UqRect
find_legend (const UqTextGrid *grid)
{
  enum
  {
    MAX_GUTTERS = 8
  };

  int gutter_width = grid->is_table ? 1 : 2;
  gboolean has_begun = FALSE;
  int blank_columns = 0;
  int gutters = 0;

  for (int x = 0; x < grid->width && gutters < MAX_GUTTERS; x++)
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
  gboolean is_on_right = columns.x > 0;

  if (columns.width <= 0)
    return FALSE;
  for (guint y = 0; y < grid->rows->len; y++)
    {
      GString *row = row_at (grid, y);
      g_autofree char *text = spell_row (grid, y, columns);

      if (*text != '\0')
        g_string_append_printf (words, "%s%s", words->len > 0 ? "\n" : "", text);
      if (is_on_right)
        g_string_truncate (row, MIN (row->len, (gsize) columns.x));
      else
        g_string_erase (row, 0, MIN ((int) row->len, columns.width));
    }
  return TRUE;
}
