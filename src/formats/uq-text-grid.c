#include "formats/uq-text-grid.h"

#include "formats/uq-rows.h"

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

/* A spreadsheet has a square to a field, or else may have put quotes round the whole line. */
static char *
join_fields (const char *line, char separator)
{
  g_auto (GStrv) fields = uq_row_split_fields (line, separator);
  g_autoptr (GString) joined = g_string_new (NULL);
  gsize length = strlen (line);

  for (char **field = fields; separator != 0 && *field != NULL && g_utf8_strlen (*field, -1) <= 1;
       field++)
    {
      g_string_append (joined, **field != '\0' ? *field : " ");
      if (field[1] == NULL && field > fields)
        return g_strdup (joined->str);
    }
  return length >= 2 && *line == '"' && line[length - 1] == '"' ? g_strndup (line + 1, length - 2)
                                                                : g_strdup (line);
}

static char
code_foreign (GArray *foreign, gunichar letter)
{
  guint i = 0;

  while (i < foreign->len && g_array_index (foreign, gunichar, i) != letter)
    i++;
  if (i == foreign->len && i < MOST_FOREIGN)
    g_array_append_val (foreign, letter);
  return i < MOST_FOREIGN ? (char) (FIRST_FOREIGN + i) : '?';
}

static GString *
to_bytes (const char *line, GArray *foreign)
{
  GString *row = g_string_new (NULL);

  for (; *line != '\0'; line = g_utf8_next_char (line))
    {
      gunichar letter = g_utf8_get_char (line);

      if (letter == '\t')
        g_string_append (row, &"        "[row->len % 8]);
      else if (g_unichar_isspace (letter) || letter == 0x1a)
        g_string_append_c (row, ' ');
      else if (letter == 0x2026)
        g_string_append (row, "...");
      else
        g_string_append_c (row, letter < 0x7f                         ? (char) letter
                                : letter >= 0x2500 && letter < 0x25a1 ? '#'
                                : letter == 0xb7                      ? '.'
                                : letter == 0x2019                    ? '\''
                                                   : code_foreign (foreign, letter));
    }
  return row;
}

static void
row_free (gpointer row)
{
  g_string_free (row, TRUE);
}

static gboolean
is_remark (const char *line)
{
  return uq_row_has_word (line) || line[strspn (line, " `=")] == '\0';
}

UqTextGrid
uq_text_grid_new (char **lines, char separator, UqMap *map)
{
  UqTextGrid grid = { g_ptr_array_new_with_free_func (row_free),
                      .foreign = g_array_new (FALSE, FALSE, sizeof (gunichar)) };
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) story = g_string_new (NULL);
  guint count = g_strv_length (lines);
  guint first = 0;
  guint end = count;

  for (guint i = 0; i < count && is_remark (lines[i]); i++)
    first = lines[i][strspn (lines[i], " ")] != '\0' ? i + 1 : first;
  for (guint i = count; i > first && is_remark (lines[i - 1]); i--)
    end = lines[i - 1][strspn (lines[i - 1], " ")] != '\0' ? i - 1 : end;
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *line = join_fields (lines[i], separator);

      if (i < first || i >= end)
        uq_row_keep_remark (lines[i], i < first ? title : NULL, story);
      else
        {
          g_ptr_array_add (grid.rows, to_bytes (line, grid.foreign));
          grid.width = MAX (grid.width, (int) ((const GString *) grid.rows->pdata[i - first])->len);
        }
    }
  uq_set_text (&map->title, title->str);
  uq_set_text (&map->story, story->str);
  return grid;
}

void
uq_text_grid_clear (UqTextGrid *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->foreign, g_array_unref);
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
  return (guchar) letter < FIRST_FOREIGN
             ? g_strnfill (1, letter)
             : g_ucs4_to_utf8 (
                 &g_array_index (grid->foreign, gunichar, (guchar) letter - FIRST_FOREIGN), 1, NULL,
                 NULL, NULL);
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
uq_text_grid_strip_rulers (UqTextGrid *grid)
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
