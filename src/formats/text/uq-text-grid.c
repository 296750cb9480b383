#include "formats/text/uq-text-grid.h"

#include "formats/import/uq-rows.h"

#include <string.h>

/* The bytes above ASCII are codes for "foreign" marks: other characters, and longer table cells. */
enum
{
  FIRST_FOREIGN = 0x80,
  MAX_FOREIGN_MARKS = 0x80
};

static GString *
row_at (const UqTextGrid *grid, guint y)
{
  return grid->rows->pdata[y];
}

static gboolean
is_blank (const GString *row)
{
  return row->str[strspn (row->str, " ")] == '\0';
}

static char
code_foreign (UqTextGrid *grid, const char *text)
{
  guint index = grid->foreign->len;

  if (!g_ptr_array_find_with_equal_func (grid->foreign, text, g_str_equal, &index))
    {
      if (index == MAX_FOREIGN_MARKS)
        {
          grid->has_lost_marks = TRUE;
          return '?';
        }
      g_ptr_array_add (grid->foreign, g_strdup (text));
    }
  return (char) (FIRST_FOREIGN + index);
}

static char
code_letter (UqTextGrid *grid, gunichar letter)
{
  enum
  {
    DELETE = 0x7f,
    MIDDLE_DOT = 0xb7,
    APOSTROPHE = 0x2019,
    FIRST_BOX_PART = 0x2500,
    BLACK_SQUARE = 0x25a0,
    BLACK_LARGE_SQUARE = 0x2b1b,
    WHITE_LARGE_SQUARE = 0x2b1c,
    DOOR = 0x1f6aa,
    BRICK = 0x1f9f1
  };

  char text[8] = { 0 };

  if (letter <= ' ' || g_unichar_isspace (letter))
    return ' ';
  if (letter < DELETE)
    return (char) letter;
  if (letter >= FIRST_BOX_PART && letter <= BLACK_SQUARE)
    return UQ_DRAWN_WALL;
  if (letter == BLACK_LARGE_SQUARE || letter == BRICK)
    return UQ_DRAWN_WALL;
  if (letter == DOOR)
    return '+';
  if (letter == MIDDLE_DOT || letter == WHITE_LARGE_SQUARE)
    return '.';
  if (letter == APOSTROPHE)
    return '\'';
  g_unichar_to_utf8 (letter, text);
  return code_foreign (grid, text);
}

/* A spreadsheet may have put quotes round the whole line. */
static GString *
read_characters (UqTextGrid *grid, const char *line)
{
  enum
  {
    TAB_WIDTH = 8,
    ELLIPSIS = 0x2026
  };

  GString *row = g_string_new (NULL);
  const char *end = line + strlen (line);

  if (end - line >= 2 && *line == '"' && end[-1] == '"')
    {
      line++;
      end--;
    }
  for (; line < end; line = g_utf8_next_char (line))
    {
      gunichar letter = g_utf8_get_char (line);

      if (letter == '\t')
        g_string_append_printf (row, "%*s", (int) (TAB_WIDTH - row->len % TAB_WIDTH), "");
      else if (letter == ELLIPSIS)
        g_string_append (row, "...");
      /* Several underscores are a line, and one alone is a mark or joins two words. */
      else if (letter == '_' && (line[1] == '_' || g_str_has_suffix (row->str, "-")))
        g_string_append_c (row, '-');
      else if (!g_unichar_iszerowidth (letter))
        g_string_append_c (row, code_letter (grid, letter));
    }
  return row;
}

static GString *
read_cells (UqTextGrid *grid, const char *line, char separator)
{
  gboolean has_leading_bar = separator == '|' && *line == '|';
  g_auto (GStrv) fields = uq_row_split_fields (has_leading_bar ? line + 1 : line, separator);
  GString *row = g_string_new (NULL);

  for (char **field = fields; *field != NULL; field++)
    {
      gboolean is_one_letter = **field == '\0' || *g_utf8_next_char (*field) == '\0';

      if (is_one_letter)
        g_string_append_c (row, code_letter (grid, g_utf8_get_char (*field)));
      else
        g_string_append_c (row, code_foreign (grid, *field));
    }
  return row;
}

/* Whether @line is the rule under the first row of a Markdown table. */
static gboolean
is_table_rule (const char *line)
{
  return g_regex_match_simple ("^\\|( *:?-+:? *\\|){3,} *$", line, G_REGEX_DEFAULT,
                               G_REGEX_MATCH_DEFAULT);
}

/* Whether @separator splits the lines into fields that are mostly short enough to be one square. */
static gboolean
separates_cells (char **lines, char separator)
{
  enum
  {
    SAMPLED_LINES = 50,
    MAX_SHORT_FIELD_CHARS = 2,
    SHORT_FIELDS_PER_LONG = 3
  };

  guint short_fields = 0;
  guint long_fields = 0;

  for (int i = 0; i < SAMPLED_LINES && lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = uq_row_split_fields (lines[i], separator);

      if (separator == '|' && is_table_rule (lines[i]))
        continue;
      for (char **field = fields; *field != NULL; field++)
        {
          gboolean is_whole_line = fields[1] == NULL;

          if (**field == '\0')
            continue;
          if (is_whole_line || g_utf8_strlen (*field, -1) > MAX_SHORT_FIELD_CHARS)
            long_fields++;
          else
            short_fields++;
        }
    }
  return short_fields > SHORT_FIELDS_PER_LONG * long_fields;
}

/* Returns the character between the cells, or 0 if the text is not a table. */
static char
find_separator (char **lines)
{
  char **first = lines;

  while (*first != NULL && **first == '\0')
    first++;
  if (*first != NULL && first[1] != NULL && is_table_rule (first[1])
      && separates_cells (first, '|'))
    return '|';
  for (const char *separator = "\t,;"; *separator != '\0'; separator++)
    if (separates_cells (first, *separator))
      return *separator;
  return 0;
}

static void
row_free (gpointer row)
{
  g_string_free (row, TRUE);
}

UqTextGrid
uq_text_grid_new (char **lines)
{
  char separator = find_separator (lines);
  UqTextGrid grid = { .rows = g_ptr_array_new_with_free_func (row_free),
                      .foreign = g_ptr_array_new_with_free_func (g_free),
                      .is_table = separator != 0 };

  for (char **line = lines; *line != NULL; line++)
    {
      GString *row;

      if (separator == '|' && is_table_rule (*line))
        continue;
      row = grid.is_table ? read_cells (&grid, *line, separator) : read_characters (&grid, *line);
      g_ptr_array_add (grid.rows, row);
      grid.width = MAX (grid.width, (int) row->len);
    }
  return grid;
}

void
uq_text_grid_clear (UqTextGrid *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->foreign, g_ptr_array_unref);
}

char
uq_text_grid_letter (const UqTextGrid *grid, int x, int y)
{
  const GString *row = (guint) y < grid->rows->len ? grid->rows->pdata[y] : NULL;

  return row != NULL && (gsize) x < row->len ? row->str[x] : ' ';
}

char *
uq_text_grid_spell (const UqTextGrid *grid, char letter)
{
  if ((guchar) letter >= FIRST_FOREIGN)
    return g_strdup (grid->foreign->pdata[(guchar) letter - FIRST_FOREIGN]);
  return g_strnfill (1, letter == UQ_DRAWN_WALL ? '#' : letter);
}

void
uq_text_grid_trim_end (UqTextGrid *grid)
{
  while (row_at (grid, grid->rows->len - 1)->len == 0)
    g_ptr_array_remove_index (grid->rows, grid->rows->len - 1);
}

/* Removes the blank rows at the top and the bottom. If only the even rows or only the odd rows have
 * anything in them, the map is double-spaced, and all its blank rows are removed. */
static void
close_up_rows (UqTextGrid *grid)
{
  gboolean uses_even = FALSE;
  gboolean uses_odd = FALSE;
  gboolean is_double_spaced;

  for (guint y = 0; y < grid->rows->len; y++)
    {
      if (is_blank (row_at (grid, y)))
        continue;
      if (y % 2 == 0)
        uses_even = TRUE;
      else
        uses_odd = TRUE;
    }
  is_double_spaced = !uses_even || !uses_odd;

  for (guint y = grid->rows->len; y-- > 0;)
    {
      gboolean is_last = y + 1 == grid->rows->len;

      if (is_blank (row_at (grid, y)) && (is_double_spaced || is_last))
        g_ptr_array_remove_index (grid->rows, y);
    }
  while (grid->rows->len > 0 && is_blank (row_at (grid, 0)))
    g_ptr_array_remove_index (grid->rows, 0);
}

/* Whether any of the columns @first, @first + 2, @first + 4 and so on has anything in it. */
static gboolean
uses_alternate_columns (const UqTextGrid *grid, int first)
{
  for (int y = 0; y < (int) grid->rows->len; y++)
    for (int x = first; x < grid->width; x += 2)
      if (uq_text_grid_letter (grid, x, y) != ' ')
        return TRUE;
  return FALSE;
}

/* Removes trailing spaces, and every other column if those are all blank. */
static void
close_up_columns (UqTextGrid *grid)
{
  gboolean uses_even = uses_alternate_columns (grid, 0);
  gboolean uses_odd = uses_alternate_columns (grid, 1);
  gsize first = uses_odd && !uses_even ? 1 : 0;
  gsize step = uses_odd && uses_even ? 1 : 2;

  grid->width = 0;
  for (guint y = 0; y < grid->rows->len; y++)
    {
      GString *row = row_at (grid, y);
      gsize length = 0;

      for (gsize x = first; x < row->len; x += step)
        row->str[length++] = row->str[x];
      while (length > 0 && row->str[length - 1] == ' ')
        length--;
      g_string_truncate (row, length);
      grid->width = MAX (grid->width, (int) row->len);
    }
}

void
uq_text_grid_remove_spacing (UqTextGrid *grid)
{
  close_up_rows (grid);
  close_up_columns (grid);
}

gboolean
uq_text_grid_strip_mapgen_rulers (UqTextGrid *grid)
{
  enum
  {
    RULER_WIDTH = 2,
    MIN_ROWS = 4 /* the ruler, and one row of squares with its edges above and below */
  };

  guint top = 0;

  while (top < grid->rows->len && is_blank (row_at (grid, top)))
    top++;
  if (grid->rows->len < top + MIN_ROWS)
    return FALSE;
  if (!g_str_has_prefix (row_at (grid, top)->str, "   0 1")
      || uq_text_grid_letter (grid, 0, (int) top + 2) != '0')
    return FALSE;

  g_ptr_array_remove_range (grid->rows, 0, top + 1);
  for (guint y = 0; y < grid->rows->len; y++)
    {
      GString *row = row_at (grid, y);

      g_string_erase (row, 0, (gssize) MIN (RULER_WIDTH, row->len));
    }
  grid->width -= RULER_WIDTH;
  return TRUE;
}
