#include "generate/layouts/uq-terrain-grid.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS ",;|\t \"'\r"

typedef struct
{
  GByteArray *numbers;
  int width;
  int height;
  int first_line;
} Grid;

static gboolean
add_number (Grid *grid, const char *field, gboolean is_alone, int line, GError **error)
{
  char *end = NULL;
  double value = g_ascii_strtod (field, &end);
  guint8 number;

  /* A row typed without separators, such as 00133. */
  if ((is_alone || strlen (field) > 2) && field[strspn (field, "0123456")] == '\0')
    {
      for (; *field != '\0'; field++)
        g_byte_array_append (grid->numbers, &(guint8){ *field - '0' }, 1);
      return TRUE;
    }
  number = value >= 0 && value < UQ_N_OUTDOOR_TERRAINS ? (guint8) value : 0;
  if (*end != '\0' || number != value)
    return uq_fail (error, UQ_ERROR_DAMAGED,
                    _ ("line %d: “%s” is not a terrain number from 0 to 6"), line, field);
  g_byte_array_append (grid->numbers, &number, 1);
  return TRUE;
}

/* Without the empty ones between separators. */
static GStrv
split_fields (const char *row)
{
  g_auto (GStrv) pieces = g_strsplit_set (row, SEPARATORS "\n", -1);
  g_autoptr (GStrvBuilder) fields = g_strv_builder_new ();

  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add (fields, *piece);
  return g_strv_builder_end (fields);
}

/* Adds nothing for a row without fields. */
static gboolean
add_row (Grid *grid, const char *text, gsize length, int line, GError **error)
{
  g_autofree char *row = g_strndup (text, length);
  guint before = grid->numbers->len;
  g_auto (GStrv) fields = split_fields (row);
  int width;

  if (g_regex_match_simple ("\\d[\" ]*[,;\\t][\" ]*[,;\\t][,;\\t\" ]*\\d", row, G_REGEX_DEFAULT,
                            G_REGEX_MATCH_DEFAULT))
    return uq_fail (error, UQ_ERROR_DAMAGED,
                    _ ("line %d: A square is empty. Give each a terrain number from 0 to 6"), line);
  for (char **field = fields; *field != NULL; field++)
    if (!add_number (grid, *field, fields[1] == NULL, line, error))
      return FALSE;
  width = (int) (grid->numbers->len - before);
  if (width == 0)
    return TRUE;
  if (grid->height++ == 0)
    {
      grid->width = width;
      grid->first_line = line;
    }
  if (width > UQ_MAX_LEVEL_SIDE || grid->height > UQ_MAX_LEVEL_SIDE)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("line %d: A level is at most %d squares a side"),
                    line, UQ_MAX_LEVEL_SIDE);
  return width == grid->width
         || uq_fail (error, UQ_ERROR_DAMAGED,
                     _ ("line %d: This row’s length is %d, but that of the row on line %d is %d"),
                     line, width, grid->first_line, grid->width);
}

/* Each innermost pair of brackets is a row, except for C's sizes in `int world[2][2] = …`. */
static gboolean
read_array (Grid *grid, const char *text, GError **error)
{
  const char *row = NULL;
  int depth = 0;
  int line = 1;

  for (const char *cursor = text; *cursor != '\0'; cursor++)
    {
      line += *cursor == '\n';
      if (strchr ("[{(", *cursor) != NULL)
        row = ++depth > 1 || strchr (cursor, '=') == NULL ? cursor + 1 : NULL;
      else if (strchr ("]})", *cursor) != NULL)
        {
          if (row != NULL && !add_row (grid, row, cursor - row, line, error))
            return FALSE;
          row = NULL;
          depth--;
        }
    }
  return depth == 0
         || uq_fail (error, UQ_ERROR_DAMAGED, _ ("line %d: The brackets do not match"), line);
}

/* A line is a row, even one with a mistake in it, when most of its fields are numbers. */
static gboolean
is_mostly_numbers (const char *text, gsize length)
{
  g_autofree char *line = g_strndup (text, length);
  g_auto (GStrv) fields = split_fields (line);
  int lead = 0;

  for (char **field = fields; *field != NULL; field++)
    lead += g_ascii_isdigit (**field) ? 1 : -1;
  return lead > 0;
}

/* Other lines are titles and column heads above the first row, and comments if they start with #.
 */
static gboolean
read_table (Grid *grid, const char *text, GError **error)
{
  for (int line = 1; *text != '\0'; line++)
    {
      gsize length = strcspn (text, "\r\n");
      gboolean is_remark =
          g_str_has_prefix (text, "# ")
          || ((grid->height == 0 || *text == '#') && !is_mostly_numbers (text, length));

      if (!is_remark && !add_row (grid, text, length, line, error))
        return FALSE;
      text += length;
      text += g_str_has_prefix (text, "\r\n") ? 2 : *text != '\0';
    }
  return TRUE;
}

UqLevel *
uq_terrain_grid_parse (const char *text, GError **error)
{
  g_autoptr (GByteArray) numbers = g_byte_array_new ();
  g_autoptr (GRegex) comments =
      g_regex_new ("//.*|/\\*.*?\\*/", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *bare =
      g_regex_replace_literal (comments, text, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
  gboolean is_array = g_regex_match_simple ("(^|[=[{(])\\s*[[{(]\\s*\\d\\s*(,|\\]\\s*[],])", bare,
                                            G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);
  Grid grid = { numbers };
  UqLevel *level;

  if (!(is_array ? read_array (&grid, bare, error) : read_table (&grid, bare, error)))
    return NULL;
  if (grid.height == 0)
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                   _ ("There is no row of terrain numbers from 0 to 6"));
      return NULL;
    }
  level = uq_level_new ("", (UqRect){ 0, 0, grid.width, grid.height });
  UQ_FOR_EACH_CELL (cell, level->bounds)
    uq_level_set_cell (level, cell,
                       UQ_TERRAIN_GRASS + numbers->data[uq_rect_index (level->bounds, cell)], 0);
  return level;
}
