/* Text maps: ours, in which edges have places of their own, and the plain kind with a character
 * for each square. */

#include "formats/uq-infer.h"
#include "formats/uq-rows.h"
#include "formats/uq-text-grid.h"
#include "formats/uq-text-map.h"
#include "model/uq-error.h"
#include "model/uq-limits.h"
#include "model/uq-symbol-kinds.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
uq_text_map_recognize (const UqInput *input)
{
  return input->text != NULL && input->json == NULL
         && g_regex_match_simple (
             "[#|+█│][\"\\t,; ]*[.·~<>@$0-6XOBegk]|[#█]{3}|^ *[0-6]( [0-6O])+ *$|#-+#",
             input->start, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);
}

static gboolean
is_any (char letter, const char *letters)
{
  return strchr (letters, letter) != NULL;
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
  UqTerrain terrain = uq_terrain_from_letter (letter);
  return terrain == UQ_N_TERRAINS && find_mark (letter) != NULL ? UQ_TERRAIN_FLOOR : terrain;
}

static void
put_square (UqLevel *level, UqPoint cell, char letter, UqTerrain terrain)
{
  const UqSymbolKind *kind = letter != '.' && letter != ' ' ? find_mark (letter) : NULL;
  UqSymbol symbol = uq_symbol_in_cell (kind != NULL ? kind->id : NULL, cell, UQ_NORTH);

  if (terrain != UQ_TERRAIN_SOLID)
    uq_level_set_cell (level, cell, terrain, 0);
  if (kind == NULL)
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
has_places_for_edges (const UqTextGrid *grid, UqPoint origin)
{
  UqRect all = { 0, 0, grid->width, (int) grid->rows->len };
  gboolean has_walls = FALSE, has_floor = FALSE, has_squares = FALSE;

  UQ_FOR_EACH_CELL (place, all)
    {
      char letter = uq_text_grid_letter (grid, place.x, place.y);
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
read_with_edges (const UqTextGrid *grid, UqPoint origin, UqLevel *level)
{
  UqRect corners = uq_rect_with_far_edges (level->bounds);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      char letter =
          uq_text_grid_letter (grid, origin.x + 2 * cell.x + 1, origin.y + 2 * cell.y + 1);
      UqTerrain beside = terrain_of (uq_text_grid_letter (
          grid, origin.x + 2 * cell.x + (cell.x > 0 ? -1 : 3), origin.y + 2 * cell.y + 1));

      /* A hole hides what it is in. */
      put_square (level, cell, letter,
                  letter == 'O' && uq_terrain_is_outdoor (beside) ? UQ_TERRAIN_GRASS
                                                                  : terrain_of (letter));
    }
  UQ_FOR_EACH_CELL (cell, corners)
    {
      read_edge (level, (UqSide){ cell, UQ_NORTH },
                 uq_text_grid_letter (grid, origin.x + 2 * cell.x + 1, origin.y + 2 * cell.y));
      read_edge (level, (UqSide){ cell, UQ_WEST },
                 uq_text_grid_letter (grid, origin.x + 2 * cell.x, origin.y + 2 * cell.y + 1));
    }
  uq_infer_rooms (level, NULL);
}

/* Other letters and digits are taken for marks of the author's own. Returns them. */
static GString *
read_plain (const UqTextGrid *grid, UqLevel *level)
{
  g_autoptr (UqCells) doorways = uq_cells_new (level->bounds);
  GString *marks = g_string_new (NULL);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      char letter = uq_text_grid_letter (grid, cell.x, cell.y);
      gboolean is_corner =
          letter == '+'
          && is_any ('-', (const char[]){ uq_text_grid_letter (grid, cell.x - 1, cell.y),
                                          uq_text_grid_letter (grid, cell.x + 1, cell.y), '\0' })
          && is_any ('|', (const char[]){ uq_text_grid_letter (grid, cell.x, cell.y - 1),
                                          uq_text_grid_letter (grid, cell.x, cell.y + 1), '\0' });
      gboolean is_door = is_any (letter, "+'/SsLl");
      gboolean is_mark =
          !is_door && (terrain_of (letter) == UQ_N_TERRAINS || g_ascii_isdigit (letter));

      if (is_any (letter, " #-|") || is_corner)
        continue;
      put_square (level, cell, letter, is_door || is_mark ? UQ_TERRAIN_FLOOR : terrain_of (letter));
      if (is_door)
        uq_cells_add (doorways, cell);
      if (is_mark)
        {
          g_autofree char *mark = uq_text_grid_spell (grid, letter);

          if (strstr (marks->str, mark) == NULL)
            g_string_append (g_string_append (marks, marks->len > 0 ? " " : ""), mark);
          uq_put_gm_label (level, cell, mark, UQ_UNITS * 3 / 4);
        }
    }
  uq_infer_rooms (level, doorways);
  UQ_FOR_EACH_IN (UqPoint, cell, doorways->list)
    uq_hang_door_in_cell (level, *cell, kind_of (uq_text_grid_letter (grid, cell->x, cell->y)),
                          flags_of (uq_text_grid_letter (grid, cell->x, cell->y)));
  return marks;
}

static gboolean
has_letter (const UqTextGrid *grid, char letter)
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

static UqLevel *
read_grid (const UqInput *input, UqTextGrid *grid, UqMap *map, GError **error)
{
  g_autoptr (GString) marks = NULL;
  UqLevel *level;

  if (uq_text_grid_strip_rulers (grid))
    uq_input_notify (
        input, g_strdup (_ ("MapGen’s text has no secret doors or locks. Its XML has them.")));

  /* Lines or spaces added or trimmed before the map shift its first corner. */
  for (int i = 0; i < 4; i++)
    {
      UqPoint origin = { -(i % 2), -(i / 2) };

      if (!has_places_for_edges (grid, origin))
        continue;
      uq_text_grid_trim_end (grid);
      level = add_level (map, (grid->width - origin.x) / 2, ((int) grid->rows->len - origin.y) / 2,
                         error);
      if (level != NULL)
        read_with_edges (grid, origin, level);
      return level;
    }
  uq_text_grid_close_up (grid);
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
  g_auto (UqTextGrid) grid = { 0 };

  if (lines == NULL)
    return NULL;
  grid = uq_text_grid_new (lines, uq_rows_find_separator (input->text), map);
  level = read_grid (input, &grid, map, error);

  if (level == NULL)
    return NULL;
  uq_infer_corridors (level);
  uq_infer_route (level, NULL);
  return g_steal_pointer (&map);
}
