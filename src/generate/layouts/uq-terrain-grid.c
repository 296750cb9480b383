#include "generate/layouts/uq-terrain-grid.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS ",;|\t \"'\r"

/* Two separators with nothing between them, inside a row of numbers, as in 1,,2. */
#define EMPTY_FIELD_PATTERN "\\d[\" ]*[,;\\t][\" ]*[,;\\t][,;\\t\" ]*\\d"

/* A C comment of either kind that ends on the line where it starts. */
#define COMMENT_PATTERN "//.*|/\\*.*?\\*/"

/* The start of an array's row: a bracket and a digit, then a comma or the end of a row of one. The
 * bracket starts a line, or follows "=" or another bracket. */
#define ARRAY_PATTERN "(^|[=[{(])\\s*[[{(]\\s*\\d\\s*(,|\\]\\s*[],])"

typedef struct
{
  GByteArray *numbers;
  int width;
  int height;
  int first_line; /* the line number of the first row */
} Grid;

static gboolean
add_number (Grid *grid, const char *field, gboolean is_alone, int line, GError **error)
{
  char *end = NULL;
  double value = g_ascii_strtod (field, &end);
  gboolean is_all_terrain_digits = field[strspn (field, "0123456")] == '\0';
  guint8 number;

  /* This is a row typed without separators, such as 00133. Two digits among other fields are more
   * likely to be a mistake. */
  if (is_all_terrain_digits && (is_alone || strlen (field) > 2))
    {
      for (const char *digit = field; *digit != '\0'; digit++)
        {
          number = *digit - '0';
          g_byte_array_append (grid->numbers, &number, 1);
        }
      return TRUE;
    }

  /* A spreadsheet may write 3 as 3.0, so any whole number in the range will do. */
  number = value >= 0 && value < UQ_N_OUTDOOR_TERRAINS ? (guint8) value : 0;
  if (*end != '\0' || number != value)
    return uq_fail (error, UQ_ERROR_DAMAGED,
                    _ ("line %d: “%s” is not a terrain number from 0 to 6"), line, field);
  g_byte_array_append (grid->numbers, &number, 1);
  return TRUE;
}

/* Splits @row at the separators, and leaves out empty fields. */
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

  if (g_regex_match_simple (EMPTY_FIELD_PATTERN, row, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    return uq_fail (error, UQ_ERROR_DAMAGED,
                    _ ("line %d: A square is empty. Give each a terrain number from 0 to 6"), line);
  for (char **field = fields; *field != NULL; field++)
    if (!add_number (grid, *field, fields[1] == NULL, line, error))
      return FALSE;
  width = (int) (grid->numbers->len - before);
  if (width == 0)
    return TRUE;
  grid->height++;
  if (grid->height == 1)
    {
      grid->width = width;
      grid->first_line = line;
    }
  if (width > UQ_MAX_LEVEL_SIDE || grid->height > UQ_MAX_LEVEL_SIDE)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("line %d: A level is at most %d squares a side"),
                    line, UQ_MAX_LEVEL_SIDE);
  if (width == grid->width)
    return TRUE;
  return uq_fail (error, UQ_ERROR_DAMAGED,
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
      if (*cursor == '\n')
        line++;
      else if (strchr ("[{(", *cursor) != NULL)
        {
          gboolean is_array_size = depth <= 0 && strchr (cursor, '=') != NULL;

          row = is_array_size ? NULL : cursor + 1;
          depth++;
        }
      else if (strchr ("]})", *cursor) != NULL)
        {
          if (row != NULL && !add_row (grid, row, cursor - row, line, error))
            return FALSE;
          row = NULL;
          depth--;
        }
    }
  if (depth != 0)
    return uq_fail (error, UQ_ERROR_DAMAGED, _ ("line %d: The brackets do not match"), line);
  return TRUE;
}

/* A line is a row, even one with a mistake in it, when most of its fields are numbers. */
static gboolean
is_mostly_numbers (const char *text, gsize length)
{
  g_autofree char *line = g_strndup (text, length);
  g_auto (GStrv) fields = split_fields (line);
  guint numbers = 0;

  for (char **field = fields; *field != NULL; field++)
    if (g_ascii_isdigit (**field))
      numbers++;
  return 2 * numbers > g_strv_length (fields);
}

/* Whether a line is a comment, or a title or column heads above the first row. */
static gboolean
is_remark (const Grid *grid, const char *text, gsize length)
{
  if (g_str_has_prefix (text, "# "))
    return TRUE;
  if (grid->height == 0 || *text == '#')
    return !is_mostly_numbers (text, length);
  return FALSE;
}

static const char *
skip_line_break (const char *text)
{
  if (g_str_has_prefix (text, "\r\n"))
    return text + 2;
  return *text != '\0' ? text + 1 : text;
}

static gboolean
read_table (Grid *grid, const char *text, GError **error)
{
  for (int line = 1; *text != '\0'; line++)
    {
      gsize length = strcspn (text, "\r\n");

      if (!is_remark (grid, text, length) && !add_row (grid, text, length, line, error))
        return FALSE;
      text = skip_line_break (text + length);
    }
  return TRUE;
}

UqLevel *
uq_terrain_grid_parse (const char *text, GError **error)
{
  g_autoptr (GByteArray) numbers = g_byte_array_new ();
  g_autoptr (GRegex) comments =
      g_regex_new (COMMENT_PATTERN, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *bare =
      g_regex_replace_literal (comments, text, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
  gboolean is_array =
      g_regex_match_simple (ARRAY_PATTERN, bare, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);
  Grid grid = { .numbers = numbers };
  gboolean success = is_array ? read_array (&grid, bare, error) : read_table (&grid, bare, error);
  UqLevel *level;

  if (!success)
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
