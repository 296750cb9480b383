#include "generate/stock/uq-floor-space.h"

#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

enum
{
  TAKEN = 1 << 0,
  BLOCKED = 1 << 1,
  CRAMPED = 1 << 2, /* a column stands at one of its corners */
};

/* How badly a cell suits a piece of furniture. */
enum
{
  COST_CRAMPED = 3,
  COST_WATER = 4,
  COST_PER_STEP_FROM_CENTER = 2, /* for a piece that belongs in the centre */
  COST_PER_MISSING_WALL = 4,     /* for one that belongs in a corner */
  COST_NO_WALL = 12,             /* these three are for one that belongs at a wall */
  COST_SEVERAL_WALLS = 2,
  COST_OFF_AXIS = 1,
  COST_TAKING_CENTER = 6,   /* for one that can go anywhere */
  COST_LAST_RESORT = 100000 /* only a boss, a key or another piece for the GM takes such a cell */
};

/* After rating this many cells, the search settles for one that is nearly perfect. */
enum
{
  CELLS_BEFORE_SETTLING = 20,
  NEARLY_PERFECT_COST = 1
};

static void
mark (UqFloorSpace *self, UqPoint cell, guint8 use)
{
  UqRect bounds = self->site->level->bounds;

  if (uq_rect_contains (bounds, cell))
    self->uses[uq_rect_index (bounds, cell)] |= use;
}

/* A token in a cell reaches this far from its middle. */
#define TOKEN_REACH 0.3

static void
mark_covered (UqFloorSpace *self, const UqSymbol *symbol)
{
  UqRect reach = uq_symbol_reach (symbol);
  UqVector half = uq_symbol_half_size (symbol);
  UqVector along = uq_vector_rotate ((UqVector){ 1, 0 }, symbol->rotation);

  UQ_FOR_EACH_CELL (cell, reach)
    {
      UqVector offset =
          uq_vector_sub (uq_cell_middle (cell), uq_position_vector (symbol->position));

      if (fabs (uq_vector_dot (offset, along)) < half.x + TOKEN_REACH
          && fabs (uq_vector_cross (offset, along)) < half.y + TOKEN_REACH)
        mark (self, cell, TAKEN);
    }
}

/* Figures make pits, rock and water of cells that the level itself has as floor. */
static void
mark_figures (UqFloorSpace *self, const UqLevel *flat)
{
  UQ_FOR_EACH_FIGURE (figure, flat)
    {
      UqRect cells = uq_figure_cells (figure);

      UQ_FOR_EACH_CELL (cell, cells)
        if (!uq_can_stand (flat, cell))
          mark (self, cell, TAKEN | BLOCKED);
        else if (figure->kind == UQ_FIGURE_BRIDGE)
          mark (self, cell, TAKEN);
    }
}

static void
mark_symbol (UqFloorSpace *self, const UqSymbol *symbol)
{
  guint8 use = TAKEN;

  if (uq_symbol_kind (symbol->name)->blocks_walking)
    use |= BLOCKED;
  mark (self, uq_position_cell (symbol->position), use);
  if (uq_symbol_kind (symbol->name)->has_treads
      || (symbol->stretch.x != 0 && !uq_symbol_kind (symbol->name)->lies_flat))
    mark_covered (self, symbol);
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
  mark_figures (&self, graph->level);
  UQ_FOR_EACH_SYMBOL (symbol, site->level)
    {
      UqPoint cell = uq_position_cell (symbol->position);
      gboolean on_corner = symbol->position.x % UQ_UNITS == 0 && symbol->position.y % UQ_UNITS == 0;

      if (on_corner && symbol->stretch.x == 0)
        {
          UqRect around = { cell.x - 1, cell.y - 1, 2, 2 };

          UQ_FOR_EACH_CELL (neighbor, around)
            mark (&self, neighbor, CRAMPED);
        }
      else
        mark_symbol (&self, symbol);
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
  return uq_can_cross (UQ_CROSS_ALL_DOORS, self->site->level, side)
         && is_walkable (self, uq_side_beyond (side));
}

/* A cell can be blocked if its open neighbours can all reach each other round its corners. Each
 * such bypass joins two neighbours, so ways minus bypasses is the number of separate groups (or 0,
 * when the ring is closed).
 *
 *     N b
 *     X E     The ways from X to N and to E have a bypass if one can walk from both into b.
 */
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
      if (can_walk (self, (UqSide){ cell, next })
          && can_walk (self, (UqSide){ uq_point_step (cell, direction), next })
          && can_walk (self, (UqSide){ uq_point_step (cell, next), direction }))
        bypasses++;
    }
  return ways - bypasses <= 1;
}

void
uq_floor_space_put (UqFloorSpace *self, const UqSymbol *symbol)
{
  mark_symbol (self, symbol);
  uq_level_put_symbol (self->site->level, symbol);
}

/* Counts the walls round @cell, and sets @back to the one that a piece should stand against. */
static int
count_walls (const UqLevel *level, UqPoint cell, UqDirection *back)
{
  int walls = 0;

  *back = UQ_NORTH;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      if (uq_can_cross (UQ_CROSS_ALL_DOORS, level, (UqSide){ cell, direction }))
        continue;
      /* Of two walls that meet, the later one clockwise wins, except in the north-west corner. */
      if (walls == 0 || direction == uq_direction_turn (*back, 1))
        *back = direction;
      walls++;
    }
  return walls;
}

static int
place_cost (UqPlace place, UqPoint cell, UqPoint central_cell, int walls)
{
  int cost = 0;

  switch (place)
    {
    case UQ_PLACE_CENTER:
      return COST_PER_STEP_FROM_CENTER * uq_point_distance (cell, central_cell);
    case UQ_PLACE_CORNER:
      return COST_PER_MISSING_WALL * MAX (2 - walls, 0);
    case UQ_PLACE_WALL:
      if (walls == 0)
        cost += COST_NO_WALL;
      else if (walls > 1)
        cost += COST_SEVERAL_WALLS;
      if (cell.x != central_cell.x && cell.y != central_cell.y)
        cost += COST_OFF_AXIS;
      return cost;
    case UQ_PLACE_ANYWHERE:
    default:
      return uq_point_equal (cell, central_cell) ? COST_TAKING_CENTER : 0;
    }
}

/* Returns how badly @cell suits @place, and sets which way a piece there should have its back. */
static int
rate_cell (const UqFloorSpace *self, UqPoint cell, UqPoint central_cell, UqPlace place,
           UqDirection *back)
{
  const UqLevel *level = self->site->level;
  const UqArea *area = uq_level_area_at (level, cell);
  int walls = count_walls (level, cell, back);
  int cost = place_cost (place, cell, central_cell, walls);

  /* A curved wall cuts through the cells at its turns. A figure's cells have no area of their own.
   */
  if (walls > 1 && (area == NULL || area->outline != UQ_OUTLINE_SQUARE))
    return COST_LAST_RESORT;
  if ((use_of (self, cell) & CRAMPED) != 0)
    cost += COST_CRAMPED;
  if (uq_level_terrain (level, cell) == UQ_TERRAIN_WATER)
    cost += COST_WATER;
  return cost;
}

gboolean
uq_floor_space_furnish (UqFloorSpace *self, const GArray *cells, UqPoint central_cell,
                        UqSymbol piece, UqPlace place)
{
  const UqSymbolKind *kind = uq_symbol_kind (piece.name);
  int limit = piece.audience == UQ_AUDIENCE_GM ? G_MAXINT : COST_LAST_RESORT;
  int least = limit;
  int n_rated = 0;

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      UqDirection back;
      int cost;

      if ((use_of (self, *cell) & TAKEN) != 0)
        continue;
      if (kind->blocks_walking && !uq_floor_space_can_block (self, *cell))
        continue;
      /* The distance alone can show that the cell is no better than the best so far. */
      if (place == UQ_PLACE_CENTER
          && COST_PER_STEP_FROM_CENTER * uq_point_distance (*cell, central_cell) >= least)
        continue;

      cost = rate_cell (self, *cell, central_cell, place, &back);
      if (cost < least)
        {
          UqSymbol placed = uq_symbol_in_cell (piece.name, *cell, kind->upright ? UQ_NORTH : back);

          least = cost;
          piece.position = placed.position;
          piece.rotation = placed.rotation;
        }
      n_rated++;
      if (least == 0 || (n_rated > CELLS_BEFORE_SETTLING && least <= NEARLY_PERFECT_COST))
        break;
    }
  if (least >= limit)
    return FALSE;
  uq_floor_space_put (self, &piece);
  return TRUE;
}
