#include "generate/stock/uq-floor-space.h"

#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

enum
{
  TAKEN = 1 << 0,
  BLOCKED = 1 << 1,
  CRAMPED = 1 << 2, /* a column stands at one of its corners */
};

/* The cost of a cell that furniture never takes, but a boss, key or reward may have to. */
enum
{
  LAST_RESORT = 100000
};

enum
{
  PATIENT_CELLS = 20
};

static void
mark (UqFloorSpace *self, UqPoint cell, guint8 use)
{
  UqRect bounds = self->site->level->bounds;

  if (uq_rect_contains (bounds, cell))
    self->uses[uq_rect_index (bounds, cell)] |= use;
}

static guint8
use_of (const UqFloorSpace *self, UqPoint cell)
{
  return self->uses[uq_rect_index (self->site->level->bounds, cell)];
}

UqFloorSpace
uq_floor_space_new (UqSite *site)
{
  UqFloorSpace self = { site, g_new0 (guint8, uq_rect_area (site->level->bounds)) };
  const UqGraph *graph = uq_site_graph (site);

  for (int i = 0; i < graph->n_nodes; i++)
    for (int j = 0; j < graph->nodes[i].n_links; j++)
      mark (&self, graph->nodes[i].links[j].side.cell, TAKEN);
  UQ_FOR_EACH_SYMBOL (symbol, site->level)
    {
      UqPoint cell = uq_position_cell (symbol->position);
      gboolean on_corner = symbol->position.x % UQ_UNITS == 0 && symbol->position.y % UQ_UNITS == 0;
      UqRect under = on_corner ? (UqRect){ cell.x - 1, cell.y - 1, 2, 2 } : uq_rect_of_cell (cell);

      UQ_FOR_EACH_CELL (covered, under)
        mark (&self, covered,
              on_corner                                       ? CRAMPED
              : uq_symbol_kind (symbol->name)->blocks_walking ? TAKEN | BLOCKED
                                                              : TAKEN);
    }
  return self;
}

void
uq_floor_space_clear (UqFloorSpace *self)
{
  g_clear_pointer (&self->uses, g_free);
}

static gboolean
is_walkable (const UqFloorSpace *self, UqPoint cell)
{
  return uq_can_stand (self->site->level, cell) && (use_of (self, cell) & BLOCKED) == 0;
}

gboolean
uq_floor_space_is_empty (const UqFloorSpace *self, UqPoint cell)
{
  return is_walkable (self, cell) && (use_of (self, cell) & TAKEN) == 0;
}

static gboolean
can_walk (const UqFloorSpace *self, UqSide side)
{
  return uq_can_cross (UQ_CROSS_ANYHOW, self->site->level, side)
         && is_walkable (self, uq_side_beyond (side));
}

/* It can when its open neighbours all reach each other round its corners. */
gboolean
uq_floor_space_can_block (const UqFloorSpace *self, UqPoint cell)
{
  int ways = 0;
  int bypasses = 0;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqDirection next = uq_direction_turn (direction, 1);

      if (!can_walk (self, (UqSide){ cell, direction }))
        continue;
      ways++;
      bypasses += can_walk (self, (UqSide){ cell, next })
                  && can_walk (self, (UqSide){ uq_point_step (cell, direction), next })
                  && can_walk (self, (UqSide){ uq_point_step (cell, next), direction });
    }
  return ways - bypasses <= 1;
}

void
uq_floor_space_put (UqFloorSpace *self, const UqSymbol *symbol)
{
  mark (self, uq_position_cell (symbol->position),
        uq_symbol_kind (symbol->name)->blocks_walking ? TAKEN | BLOCKED : TAKEN);
  uq_level_put_symbol (self->site->level, symbol);
}

/* How badly @cell suits @place, and which way a piece there should have its back. */
static int
rate_cell (const UqFloorSpace *self, UqPoint cell, UqPoint central_cell, UqPlace place,
           UqDirection *back)
{
  const UqLevel *level = self->site->level;

  int cost = (use_of (self, cell) & CRAMPED) != 0 ? 3 : 0;
  int walls = 0;

  *back = UQ_NORTH;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      if (uq_can_cross (UQ_CROSS_ANYHOW, level, (UqSide){ cell, direction }))
        continue;
      /* In a corner, the back is to the wall that has the other on its left. */
      if (walls++ == 0 || direction == uq_direction_turn (*back, 1))
        *back = direction;
    }
  /* A curved wall cuts through the cells at its turns. */
  if (walls > 1 && uq_level_area_at (level, cell)->outline != UQ_OUTLINE_SQUARE)
    return LAST_RESORT;
  cost += uq_level_terrain (level, cell) == UQ_TERRAIN_WATER ? 4 : 0;
  if (place == UQ_PLACE_CENTER)
    return cost + 2 * uq_point_distance (cell, central_cell);
  if (place == UQ_PLACE_CORNER)
    return cost + 4 * MAX (2 - walls, 0);
  if (place == UQ_PLACE_WALL)
    return cost
           + (walls == 1   ? 0
              : walls == 0 ? 12
                           : 2)
           + (cell.x != central_cell.x && cell.y != central_cell.y);
  return cost + (uq_point_equal (cell, central_cell) ? 6 : 0);
}

gboolean
uq_floor_space_furnish (UqFloorSpace *self, const GArray *cells, UqPoint central_cell,
                        UqSymbol piece, UqPlace place)
{
  const UqSymbolKind *kind = uq_symbol_kind (piece.name);
  int worst = piece.audience == UQ_AUDIENCE_GM ? G_MAXINT : LAST_RESORT;
  int least = worst;
  int looked_at = 0;

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      UqDirection back;
      int cost;

      if ((use_of (self, *cell) & TAKEN) != 0
          || (kind->blocks_walking && !uq_floor_space_can_block (self, *cell))
          || (place == UQ_PLACE_CENTER && 2 * uq_point_distance (*cell, central_cell) >= least))
        continue;
      cost = rate_cell (self, *cell, central_cell, place, &back);
      if (cost < least)
        {
          UqSymbol placed = uq_symbol_in_cell (piece.name, *cell, kind->upright ? UQ_NORTH : back);

          least = cost;
          piece.position = placed.position;
          piece.rotation = placed.rotation;
        }
      /* In a large room, a place that is nearly the best will do. */
      if (least <= (++looked_at > PATIENT_CELLS))
        break;
    }
  if (least < worst)
    uq_floor_space_put (self, &piece);
  return least < worst;
}
