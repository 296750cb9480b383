#include "formats/text/uq-text-grid.h"

#include "formats/import/uq-rows.h"

#include <string.h>

enum
{
  FIRST_FOREIGN = 0x80,
  MOST_FOREIGN = 0x80
};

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
      if (index == MOST_FOREIGN)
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
  g_auto (GStrv) fields =
      uq_row_split_fields (line + (separator == '|' && *line == '|'), separator);
  GString *row = g_string_new (NULL);

  for (char **field = fields; *field != NULL; field++)
    {
      gboolean is_one_letter = **field == '\0' || *g_utf8_next_char (*field) == '\0';

      g_string_append_c (row, is_one_letter ? code_letter (grid, g_utf8_get_char (*field))
                                            : code_foreign (grid, *field));
    }
  return row;
}

/* The line under the first row of a Markdown table. */
static gboolean
is_table_rule (const char *line)
{
  return g_regex_match_simple ("^\\|( *:?-+:? *\\|){3,} *$", line, G_REGEX_DEFAULT,
                               G_REGEX_MATCH_DEFAULT);
}

/* Whether @separator parts most lines into fields, and most of those are one square's worth. */
static gboolean
separates_cells (char **lines, char separator)
{
  enum
  {
    SAMPLED_LINES = 50,
    LONGEST_USUAL_CELL = 2
  };

  guint short_fields = 0;
  guint long_fields = 0;

  for (int i = 0; i < SAMPLED_LINES && lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = uq_row_split_fields (lines[i], separator);

      if (separator == '|' && is_table_rule (lines[i]))
        continue;
      for (char **field = fields; *field != NULL; field++)
        if (g_utf8_strlen (*field, -1) > LONGEST_USUAL_CELL || fields[1] == NULL)
          long_fields += **field != '\0';
        else
          short_fields += **field != '\0';
    }
  return short_fields > 3 * long_fields;
}

/* 0 for a text that is no table. */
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
  while (((const GString *) grid->rows->pdata[grid->rows->len - 1])->len == 0)
    g_ptr_array_remove_index (grid->rows, grid->rows->len - 1);
}

void
uq_text_grid_close_up (UqTextGrid *grid)
{
  guint parities = 0;

  for (guint y = 0; y < grid->rows->len; y++)
    parities |= is_blank (grid->rows->pdata[y]) ? 0 : 1U << y % 2;
  for (guint y = grid->rows->len; y-- > 0;)
    if (is_blank (grid->rows->pdata[y]) && (parities != 3 || y + 1 == grid->rows->len))
      g_ptr_array_remove_index (grid->rows, y);
  while (grid->rows->len > 0 && is_blank (grid->rows->pdata[0]))
    g_ptr_array_remove_index (grid->rows, 0);

  parities = 0;
  for (int y = 0; y < (int) grid->rows->len; y++)
    for (int x = 0; x < grid->width; x++)
      parities |= uq_text_grid_letter (grid, x, y) == ' ' ? 0 : 1U << x % 2;
  grid->width = 0;
  for (guint y = 0; y < grid->rows->len; y++)
    {
      GString *row = grid->rows->pdata[y];
      gsize length = 0;

      for (gsize x = parities == 2; x < row->len; x += parities == 3 ? 1 : 2)
        row->str[length++] = row->str[x];
      while (length > 0 && row->str[length - 1] == ' ')
        length--;
      grid->width = MAX (grid->width, (int) g_string_truncate (row, length)->len);
    }
}

gboolean
uq_text_grid_strip_mapgen_rulers (UqTextGrid *grid)
{
  enum
  {
    RULER_WIDTH = 2
  };

  guint top = 0;

  while (top < grid->rows->len && is_blank (grid->rows->pdata[top]))
    top++;
  if (grid->rows->len < top + 4
      || !g_str_has_prefix (((const GString *) grid->rows->pdata[top])->str, "   0 1")
      || uq_text_grid_letter (grid, 0, (int) top + 2) != '0')
    return FALSE;
  g_ptr_array_remove_range (grid->rows, 0, top + 1);
  for (guint y = 0; y < grid->rows->len; y++)
    g_string_erase (grid->rows->pdata[y], 0,
                    (gssize) MIN (RULER_WIDTH, ((const GString *) grid->rows->pdata[y])->len));
  grid->width -= RULER_WIDTH;
  return TRUE;
}
