/* Text maps: ours, in which edges have places of their own, and the plain kind with a character
 * for each square. */

#include "formats/uq-recover.h"
#include "formats/uq-rows.h"
#include "formats/uq-text-map.h"
#include "model/uq-error.h"
#include "model/uq-limits.h"
#include "model/uq-symbol-kinds.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNKNOWN '?'

/* The lines of the picture, in ASCII. */
typedef struct
{
  GPtrArray *rows; /* of GString */
  int width;
} Grid;

gboolean
uq_text_map_recognize (const UqInput *input)
{
  return input->text != NULL && input->json == NULL
         && g_regex_match_simple (
             "[#|+█│][\"\\t,; ]*[.·~<>@$0-6XOBegk]|[#█]{3}|^ *[0-6]( [0-6O])+ *$|#-+#",
             input->start, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);
}

static char
letter_at (const Grid *grid, int x, int y)
{
  const GString *row = (guint) y < grid->rows->len ? grid->rows->pdata[y] : NULL;

  return row != NULL && (gsize) x < row->len ? row->str[x] : ' ';
}

static gboolean
is_any (char letter, const char *letters)
{
  return strchr (letters, letter) != NULL;
}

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

static GString *
to_ascii (const char *line)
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
                                                                      : UNKNOWN);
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

/* Lines with words above the picture are its title and story, and so are those below it. */
static Grid
make_grid (char **lines, char separator, UqMap *map)
{
  Grid grid = { g_ptr_array_new_with_free_func (row_free) };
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
          g_ptr_array_add (grid.rows, to_ascii (line));
          grid.width = MAX (grid.width, (int) ((const GString *) grid.rows->pdata[i - first])->len);
        }
    }
  uq_set_text (&map->title, title->str);
  uq_set_text (&map->story, story->str);
  return grid;
}

static const UqSymbolKind *
find_mark (char letter)
{
  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    if (uq_symbol_kinds[i].mark == letter)
      return &uq_symbol_kinds[i];
  return NULL;
}

/* UQ_N_TERRAINS for a letter that stands for nothing in a square. */
static UqTerrain
terrain_of (char letter)
{
  UqTerrain terrain = UQ_TERRAIN_SOLID;

  while (terrain < UQ_N_TERRAINS && uq_terrains[terrain].letter != letter)
    terrain++;
  return terrain == UQ_N_TERRAINS && find_mark (letter) != NULL ? UQ_TERRAIN_FLOOR : terrain;
}

static void
put_square (UqLevel *level, UqPoint cell, char letter, UqTerrain terrain)
{
  const UqSymbolKind *kind = letter != '.' && letter != ' ' ? find_mark (letter) : NULL;
  UqSymbol symbol = uq_symbol_in_cell (kind != NULL ? kind->id : NULL, cell, UQ_NORTH);

  if (terrain != UQ_TERRAIN_SOLID)
    uq_level_set_cell (level, cell, terrain, 0);
  if (kind == NULL || level->symbols.last_id >= UQ_MAX_ID)
    return;
  symbol.audience = kind->audience;
  symbol.variant = kind->usual_variant;
  uq_level_put_symbol (level, &symbol);
}

static UqDoorKind
kind_of (char letter)
{
  return letter == '\'' ? UQ_DOOR_ARCHWAY : UQ_DOOR_SINGLE;
}

static UqDoorFlags
flags_of (char letter)
{
  return is_any (letter, "Ss") ? UQ_DOOR_SECRET : is_any (letter, "Ll") ? UQ_DOOR_LOCKED : 0;
}

/* Whether each character suits its place, if the first corner is at @origin. */
static gboolean
has_places_for_edges (const Grid *grid, UqPoint origin)
{
  UqRect all = { 0, 0, grid->width, (int) grid->rows->len };
  gboolean has_walls = FALSE, has_floor = FALSE, has_squares = FALSE;

  UQ_FOR_EACH_CELL (place, all)
    {
      char letter = letter_at (grid, place.x, place.y);
      int odd = ((place.x - origin.x) & 1) + ((place.y - origin.y) & 1);

      if (letter == ' ')
        continue;
      if (odd == 2 ? terrain_of (letter) == UQ_N_TERRAINS
                   : !is_any (letter, odd == 1 ? "-|+LlSs'" : "-|#+"))
        return FALSE;
      has_walls |= odd == 1;
      has_squares |= odd == 2;
      has_floor |= odd == 2 && uq_terrain_is_walled (terrain_of (letter)) && letter != 'O';
    }
  return has_squares && (has_walls || !has_floor);
}

/* Rock is written as spaces to the full width, so lines that are wholly empty at the end are no
 * part of the level. */
static void
trim_end (Grid *grid)
{
  while (((const GString *) grid->rows->pdata[grid->rows->len - 1])->len == 0)
    g_ptr_array_remove_index (grid->rows, grid->rows->len - 1);
}

static void
read_edge (UqLevel *level, UqSide side, char letter)
{
  UqEdge door = uq_door_new (side, kind_of (letter));
  UqEdgeType derived = uq_level_edge (level, side).type;

  door.flags = flags_of (letter);
  if (uq_level_is_solid (level, side.cell) && uq_level_is_solid (level, uq_side_beyond (side)))
    return;
  if (!is_any (letter, " -|"))
    uq_level_set_edge (level, side, door);
  else if ((letter == ' ') == (derived == UQ_EDGE_WALL))
    uq_level_set_edge (level, side,
                       (UqEdge){ .type = letter == ' ' ? UQ_EDGE_OPENING : UQ_EDGE_WALL });
}

static void
read_with_edges (const Grid *grid, UqPoint origin, UqLevel *level)
{
  UqRect corners = { 0, 0, level->bounds.width + 1, level->bounds.height + 1 };

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      char letter = letter_at (grid, origin.x + 2 * cell.x + 1, origin.y + 2 * cell.y + 1);
      UqTerrain beside = terrain_of (letter_at (grid, origin.x + 2 * cell.x + (cell.x > 0 ? -1 : 3),
                                                origin.y + 2 * cell.y + 1));

      /* A hole hides what it is in. */
      put_square (level, cell, letter,
                  letter == 'O' && uq_terrain_is_outdoor (beside) ? UQ_TERRAIN_GRASS
                                                                  : terrain_of (letter));
    }
  UQ_FOR_EACH_CELL (cell, corners)
    {
      read_edge (level, (UqSide){ cell, UQ_NORTH },
                 letter_at (grid, origin.x + 2 * cell.x + 1, origin.y + 2 * cell.y));
      read_edge (level, (UqSide){ cell, UQ_WEST },
                 letter_at (grid, origin.x + 2 * cell.x, origin.y + 2 * cell.y + 1));
    }
  uq_recover_rooms (level, NULL);
}

/* People put blank lines round a map, and a space after each square or a blank line after each row
 * to make it look square. */
static void
close_up (Grid *grid)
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
      parities |= letter_at (grid, x, y) == ' ' ? 0 : 1U << x % 2;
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

/* Other letters and digits are taken for marks of the author's own. Returns them. */
static GString *
read_plain (const Grid *grid, UqLevel *level)
{
  g_autoptr (UqCells) doorways = uq_cells_new (level->bounds);
  GString *marks = g_string_new (NULL);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      char letter = letter_at (grid, cell.x, cell.y);
      gboolean is_corner =
          letter == '+'
          && is_any ('-', (const char[]){ letter_at (grid, cell.x - 1, cell.y),
                                          letter_at (grid, cell.x + 1, cell.y), '\0' })
          && is_any ('|', (const char[]){ letter_at (grid, cell.x, cell.y - 1),
                                          letter_at (grid, cell.x, cell.y + 1), '\0' });
      gboolean is_door = is_any (letter, "+'/SsLl");
      gboolean is_mark =
          !is_door && (terrain_of (letter) == UQ_N_TERRAINS || g_ascii_isdigit (letter));

      if (is_any (letter, " #-|") || is_corner)
        continue;
      put_square (level, cell, letter, is_door || is_mark ? UQ_TERRAIN_FLOOR : terrain_of (letter));
      if (is_door)
        uq_cells_add (doorways, cell);
      if (is_mark && !is_any (letter, marks->str))
        g_string_append_printf (marks, marks->len > 0 ? " %c" : "%c", letter);
      if (is_mark && level->labels.last_id < UQ_MAX_ID)
        uq_level_put_label (
            level, &(UqLabel){ .position = uq_symbol_in_cell (NULL, cell, UQ_NORTH).position,
                               .size = UQ_UNITS * 3 / 4,
                               .audience = UQ_AUDIENCE_GM,
                               .text = (const char[]){ letter, '\0' } });
    }
  uq_recover_rooms (level, doorways);
  UQ_FOR_EACH_IN (UqPoint, cell, doorways->list)
    uq_hang_door_in_cell (level, *cell, kind_of (letter_at (grid, cell->x, cell->y)),
                          flags_of (letter_at (grid, cell->x, cell->y)));
  return marks;
}

static gboolean
has_letter (const Grid *grid, char letter)
{
  for (guint y = 0; y < grid->rows->len; y++)
    if (is_any (letter, ((const GString *) grid->rows->pdata[y])->str))
      return TRUE;
  return FALSE;
}

static UqLevel *
add_level (UqMap *map, int width, int height, GError **error)
{
  if (uq_level_bounds_are_valid ((UqRect){ 0, 0, width, height }))
    return uq_map_add_level (map, (UqRect){ 0, 0, width, height });
  g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
               _ ("The map is %d × %d, and a level is from 1 to %d squares a side"), width, height,
               UQ_MAX_LEVEL_SIDE);
  return NULL;
}

/* MapGen's text is laid out like ours, with the columns numbered above it and the rows beside it.
 */
static gboolean
strip_rulers (Grid *grid)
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
      || letter_at (grid, 0, (int) top + 2) != '0')
    return FALSE;
  g_ptr_array_remove_range (grid->rows, 0, top + 1);
  for (guint y = 0; y < grid->rows->len; y++)
    g_string_erase (grid->rows->pdata[y], 0,
                    (gssize) MIN (RULER_WIDTH, ((const GString *) grid->rows->pdata[y])->len));
  grid->width -= RULER_WIDTH;
  return TRUE;
}

static UqLevel *
read_grid (const UqInput *input, Grid *grid, UqMap *map, GError **error)
{
  g_autoptr (GString) marks = NULL;
  UqLevel *level;

  if (strip_rulers (grid))
    uq_input_notify (
        input, g_strdup (_ ("MapGen’s text has no secret doors or locks. Its XML has them.")));

  /* Lines or spaces added or trimmed before the map shift its first corner. */
  for (int i = 0; i < 4; i++)
    {
      UqPoint origin = { -(i % 2), -(i / 2) };

      if (!has_places_for_edges (grid, origin))
        continue;
      trim_end (grid);
      level = add_level (map, (grid->width - origin.x) / 2, ((int) grid->rows->len - origin.y) / 2,
                         error);
      if (level != NULL)
        read_with_edges (grid, origin, level);
      return level;
    }
  close_up (grid);
  if (!has_letter (grid, '.'))
    {
      g_set_error_literal (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                           _ ("The text has no “.”, so floor cannot be told from the space round "
                              "the map. Type floor as “.”, walls as “#” and doors as “+”"));
      return NULL;
    }
  level = add_level (map, grid->width, (int) grid->rows->len, error);
  if (level == NULL)
    return NULL;
  marks = read_plain (grid, level);
  if (marks->len > 0)
    uq_input_notify (
        input,
        g_strdup_printf (_ ("These characters became floor with a label for the game master: %s"),
                         marks->str));
  if (has_letter (grid, '|'))
    uq_input_notify (
        input,
        g_strdup (
            _ ("Each character was read as a whole square, and “#”, “-” and “|” as solid rock.")));
  return level;
}

UqMap *
uq_text_map_read (const UqInput *input, GError **error)
{
  g_auto (GStrv) lines = uq_rows_split (input->text, error);
  g_autoptr (UqMap) map = uq_map_new ();
  UqLevel *level;
  Grid grid;

  if (lines == NULL)
    return NULL;
  grid = make_grid (lines, uq_rows_find_separator (input->text), map);
  level = read_grid (input, &grid, map, error);
  g_ptr_array_unref (grid.rows);
  if (level == NULL)
    return NULL;
  uq_recover_corridors (level);
  uq_recover_route (level, NULL);
  return g_steal_pointer (&map);
}
