#include "model/adventure/uq-room-floor.h"

#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

#include <math.h>

enum
{
  SPOT_REACH = 3 /* the cells round a pin that count as its ground */
};

/* How badly a cell suits a token. A step away from the wanted place costs 1. */
enum
{
  COST_AT_WALL = 1,
  COST_MIDDLE = 3, /* the room's number goes there */
  COST_WATER = 6,
  COST_CURVED_WALL = 16,
  COST_DOORWAY = 30,
  COST_FURNISHED = 40,
  COST_TOKEN = 100,
  COST_IMPOSSIBLE = G_MAXUINT8
};

/* A token in a cell reaches this far from its middle. */
#define TOKEN_REACH 0.48

UqPoint
uq_area_find_pin (const UqLevel *flat, UqId spot)
{
  UQ_FOR_EACH_FIGURE (figure, flat)
    if (figure->kind == UQ_FIGURE_PIN && figure->area == spot)
      return uq_position_cell (figure->position);
  return uq_rect_center (flat->bounds);
}

UqId
uq_area_find_home (const UqLevel *flat, UqPosition position)
{
  UqPoint cell = uq_position_cell (position);
  UqId home = uq_level_area_id (flat, cell);
  g_autoptr (GPtrArray) figures = NULL;
  double least = G_MAXDOUBLE;

  if (home != 0)
    return home;
  figures =
      uq_store_find_within (&flat->figures, uq_rect_grow (uq_rect_of_cell (cell), SPOT_REACH));
  UQ_FOR_EACH_FOUND (UqFigure, pin, figures)
    {
      double distance =
          uq_vector_distance (uq_position_vector (pin->position), uq_position_vector (position));

      if (pin->kind == UQ_FIGURE_PIN && distance < least)
        {
          least = distance;
          home = pin->area;
        }
    }
  return home;
}

static gboolean
stays_in_view (UqSide side, gconstpointer flat)
{
  return uq_level_area_id (flat, side.cell) == uq_level_area_id (flat, uq_side_beyond (side))
         && uq_can_cross (UQ_CROSS_KNOWN_DOORS, flat, side);
}

/* Returns the largest piece of the area that no wall or secret door cuts. */
static UqCells *
list_room_cells (const UqLevel *flat, UqId area, UqRect extent)
{
  g_autoptr (UqCells) seen = uq_cells_new (extent);
  UqCells *cells = uq_cells_new (extent);
  guint best_start = 0;
  guint best_end = 0;

  UQ_FOR_EACH_CELL (cell, extent)
    {
      guint start = seen->list->len;

      if (uq_level_area_id (flat, cell) != area || uq_cells_has (seen, cell))
        continue;
      uq_cells_flood (seen, cell, stays_in_view, flat, G_MAXUINT);
      if (seen->list->len - start > best_end - best_start)
        {
          best_start = start;
          best_end = seen->list->len;
        }
    }
  for (guint i = best_start; i < best_end; i++)
    uq_cells_add (cells, g_array_index (seen->list, UqPoint, i));
  return cells;
}

static UqCells *
list_spot_cells (const UqLevel *flat, UqPoint middle)
{
  UqRect near = uq_rect_grow (uq_rect_of_cell (middle), SPOT_REACH);
  UqCells *cells = uq_cells_new (near);

  uq_cells_flood (cells, middle, stays_in_view, flat, G_MAXUINT);
  return cells;
}

static guint8 *
cost_of (const UqRoomFloor *self, UqPoint cell)
{
  return &self->costs[uq_rect_index (self->cells->bounds, cell)];
}

static void
add_cost (const UqRoomFloor *self, UqPoint cell, int cost)
{
  if (uq_cells_has (self->cells, cell) && *cost_of (self, cell) != COST_IMPOSSIBLE)
    *cost_of (self, cell) = (guint8) MIN (*cost_of (self, cell) + cost, COST_IMPOSSIBLE - 1);
}

static int
rate_cell (const UqRoomFloor *self, const UqArea *area, UqPoint cell)
{
  const UqLevel *flat = self->flat;
  gboolean may_be_cut = area->outline != UQ_OUTLINE_SQUARE || uq_flat_is_covered (flat, cell);
  int cost = 0;

  if (!uq_can_stand (flat, cell))
    return COST_IMPOSSIBLE;
  if (area->kind == UQ_AREA_SPOT && uq_area_find_home (flat, uq_cell_position (cell)) != area->id)
    return COST_IMPOSSIBLE;
  if (uq_level_terrain (flat, cell) == UQ_TERRAIN_WATER)
    cost += COST_WATER;
  if (uq_point_equal (cell, self->middle))
    cost += area->kind == UQ_AREA_SPOT ? COST_FURNISHED : COST_MIDDLE;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };

      if (!uq_can_cross (UQ_CROSS_ALL_DOORS, flat, side))
        cost += may_be_cut ? COST_CURVED_WALL : COST_AT_WALL;
      else if (!stays_in_view (side, flat))
        cost += COST_DOORWAY;
    }
  return cost;
}

static void
add_symbol_costs (const UqRoomFloor *self, const UqSymbol *symbol)
{
  const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
  UqRect reach = uq_rect_intersect (uq_symbol_reach (symbol), self->cells->bounds);
  UqVector half = uq_symbol_half_size (symbol);
  UqVector along = uq_vector_rotate ((UqVector){ 1, 0 }, symbol->rotation);
  gboolean is_mark = kind->category == UQ_CATEGORY_MARKS || kind->mark != 0;

  if (kind->lies_flat)
    return;
  UQ_FOR_EACH_CELL (cell, reach)
    {
      UqVector offset =
          uq_vector_sub (uq_cell_middle (cell), uq_position_vector (symbol->position));

      if (fabs (uq_vector_dot (offset, along)) < half.x + TOKEN_REACH
          && fabs (uq_vector_cross (offset, along)) < half.y + TOKEN_REACH)
        add_cost (self, cell, is_mark && !kind->is_column ? COST_TOKEN : COST_FURNISHED);
    }
}

UqRoomFloor
uq_room_floor_new (const UqLevel *flat, UqId area, UqRect extent)
{
  const UqArea *room = uq_level_area (flat, area);

  UqRoomFloor self = { .flat = flat, .area = area };
  g_autoptr (GPtrArray) symbols = NULL;

  if (room->kind == UQ_AREA_SPOT)
    {
      self.middle = uq_area_find_pin (flat, area);
      self.cells = list_spot_cells (flat, self.middle);
    }
  else
    {
      self.cells = list_room_cells (flat, area, extent);
      self.middle = uq_cells_find_middle (self.cells);
    }
  self.costs = g_malloc0 (uq_rect_area (self.cells->bounds) + 1);
  UQ_FOR_EACH_IN (UqPoint, cell, self.cells->list)
    *cost_of (&self, *cell) = (guint8) rate_cell (&self, room, *cell);
  symbols = uq_store_find_reaching (&flat->symbols, self.cells->extent);
  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    add_symbol_costs (&self, symbol);
  return self;
}

void
uq_room_floor_clear (UqRoomFloor *self)
{
  g_clear_pointer (&self->cells, uq_cells_free);
  g_clear_pointer (&self->costs, g_free);
}

int
uq_room_floor_count_free (const UqRoomFloor *self)
{
  int count = 0;

  UQ_FOR_EACH_IN (UqPoint, cell, self->cells->list)
    if (*cost_of (self, *cell) < COST_FURNISHED)
      count++;
  return count;
}

static UqPosition
find_center (UqRect square)
{
  return (UqPosition){ square.x * UQ_UNITS + square.width * UQ_UNITS / 2,
                       square.y * UQ_UNITS + square.height * UQ_UNITS / 2 };
}

/* Returns G_MAXINT if no token can stand on @square. */
static int
rate_square (const UqRoomFloor *self, UqRect square)
{
  int cost = 0;

  UQ_FOR_EACH_CELL (cell, square)
    {
      if (!uq_cells_has (self->cells, cell) || *cost_of (self, cell) == COST_IMPOSSIBLE)
        return G_MAXINT;
      cost += *cost_of (self, cell);
    }
  /* Between two spots, a large token's middle may be nearer to the other. */
  if (square.width > 1 && uq_area_find_home (self->flat, find_center (square)) != self->area)
    return G_MAXINT;
  return cost;
}

gboolean
uq_room_floor_fits (const UqRoomFloor *self, int side)
{
  UQ_FOR_EACH_IN (UqPoint, cell, self->cells->list)
    if (rate_square (self, (UqRect){ cell->x, cell->y, side, side }) < COST_FURNISHED * side * side)
      return TRUE;
  return side == 1;
}

UqPosition
uq_room_floor_take (UqRoomFloor *self, UqPoint near, int side)
{
  UqRect best = uq_rect_of_cell (self->middle);
  int least = G_MAXINT;

  UQ_FOR_EACH_IN (UqPoint, cell, self->cells->list)
    {
      UqRect square = { cell->x, cell->y, side, side };
      int distance = uq_point_distance (uq_rect_center (square), near);
      int cost = distance < least ? rate_square (self, square) : G_MAXINT;

      if (cost < least - distance)
        {
          least = cost + distance;
          best = square;
        }
    }
  UQ_FOR_EACH_CELL (cell, best)
    add_cost (self, cell, COST_TOKEN);
  return find_center (best);
}
