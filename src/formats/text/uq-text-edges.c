#include "formats/text/uq-text-edges.h"

#include "formats/import/uq-infer.h"
#include "formats/text/uq-text-letters.h"

#include <string.h>

/* A hole's mark is written on any terrain, so it does not tell indoors from outdoors. */
#define HOLE_MARK 'O'

enum
{
  /* At most one wall in this many may have rock on both sides. */
  WALLS_PER_WALL_IN_ROCK = 4
};

static gboolean
is_any (char letter, const char *letters)
{
  return strchr (letters, letter) != NULL;
}

/* Whether the edge at @place has rock on both sides, where we write no wall. */
static gboolean
is_in_rock (const UqTextGrid *grid, UqPoint place, gboolean is_upright)
{
  UqDirection across = is_upright ? UQ_EAST : UQ_SOUTH;
  UqPoint before = uq_point_move (place, across, -1);
  UqPoint after = uq_point_step (place, across);

  return uq_text_grid_letter (grid, before.x, before.y) == ' '
         && uq_text_grid_letter (grid, after.x, after.y) == ' ';
}

/* Whether each character suits its place, if the first corner is at @origin. A map with spaces for
 * floor may do so by chance, but then most of its walls are in what would be rock. */
static gboolean
has_places_for_edges (const UqTextGrid *grid, UqPoint origin)
{
  UqRect all = uq_text_grid_bounds (grid);
  gboolean has_floor = FALSE;
  gboolean has_squares = FALSE;
  int walls = 0;
  int walls_in_rock = 0;

  UQ_FOR_EACH_CELL (place, all)
    {
      char letter = uq_text_grid_letter (grid, place.x, place.y);
      gboolean is_odd_column = (place.x - origin.x) % 2 != 0;
      gboolean is_odd_row = (place.y - origin.y) % 2 != 0;

      if (letter == ' ')
        continue;
      if (is_odd_column && is_odd_row)
        {
          if (uq_text_terrain (letter) == UQ_N_TERRAINS)
            return FALSE;
          has_squares = TRUE;
          if (uq_terrain_is_walled (uq_text_terrain (letter)) && letter != HOLE_MARK)
            has_floor = TRUE;
        }
      else if (is_odd_column || is_odd_row)
        {
          if (!is_any (letter, "-|+LlSs'"))
            return FALSE;
          walls++;
          if (is_in_rock (grid, place, is_odd_row))
            walls_in_rock++;
        }
      else if (!is_any (letter, "-|#+") && letter != UQ_DRAWN_WALL)
        return FALSE;
    }
  if (!has_squares || (has_floor && walls == 0))
    return FALSE;
  return WALLS_PER_WALL_IN_ROCK * walls_in_rock <= walls;
}

/* Lines or spaces added or trimmed before the map shift its first corner. */
gboolean
uq_text_has_edges (const UqTextGrid *grid, UqPoint *origin)
{
  static const UqPoint origins[] = { { 0, 0 }, { -1, 0 }, { 0, -1 }, { -1, -1 } };

  for (guint i = 0; i < G_N_ELEMENTS (origins); i++)
    {
      *origin = origins[i];
      if (has_places_for_edges (grid, *origin))
        return TRUE;
    }
  return FALSE;
}

/* Stores a wall or an opening only where it differs from what the terrain implies. */
static void
read_edge (UqLevel *level, UqSide side, char letter)
{
  gboolean has_wall = uq_level_edge (level, side).type == UQ_EDGE_WALL;

  if (uq_level_is_solid (level, side.cell) && uq_level_is_solid (level, uq_side_beyond (side)))
    return;
  if (letter == ' ')
    {
      if (has_wall)
        uq_level_set_edge (level, side, (UqEdge){ .type = UQ_EDGE_OPENING });
    }
  else if (is_any (letter, "-|"))
    {
      if (!has_wall)
        uq_level_set_edge (level, side, (UqEdge){ .type = UQ_EDGE_WALL });
    }
  else
    {
      UqEdge door = uq_door_new (side, uq_text_door_kind (letter));

      door.flags = uq_text_door_flags (letter);
      uq_level_set_edge (level, side, door);
    }
}

/* Whether the square to the west of @place is outdoors. The first column looks east instead. */
static gboolean
is_beside_outdoors (const UqTextGrid *grid, UqPoint place, gboolean is_first_column)
{
  int x = is_first_column ? place.x + 2 : place.x - 2;
  char letter = uq_text_grid_letter (grid, x, place.y);

  return uq_terrain_is_outdoor (uq_text_terrain (letter));
}

void
uq_text_read_with_edges (const UqTextGrid *grid, UqPoint origin, UqLevel *level)
{
  UqRect corners = uq_rect_with_far_edges (level->bounds);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      UqPoint place = { origin.x + 2 * cell.x + 1, origin.y + 2 * cell.y + 1 };
      char letter = uq_text_grid_letter (grid, place.x, place.y);
      UqTerrain terrain = uq_text_terrain (letter);

      /* A hole hides its terrain, so that is guessed from the square beside it. */
      if (letter == HOLE_MARK && is_beside_outdoors (grid, place, cell.x <= 0))
        terrain = UQ_TERRAIN_GRASS;
      if (terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (level, cell, terrain, 0);
      uq_text_put_symbol (level, cell, letter);
    }
  UQ_FOR_EACH_CELL (cell, corners)
    {
      UqPoint corner = { origin.x + 2 * cell.x, origin.y + 2 * cell.y };

      read_edge (level, (UqSide){ cell, UQ_NORTH },
                 uq_text_grid_letter (grid, corner.x + 1, corner.y));
      read_edge (level, (UqSide){ cell, UQ_WEST },
                 uq_text_grid_letter (grid, corner.x, corner.y + 1));
    }
  uq_infer_rooms (level, NULL);
}
