#include "generate/uq-stack.h"

#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-entrance.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/uq-stairs.h"

/* What a square scores as a place for stairs. */
enum
{
  SCORE_IN_ROOM = 1000,
  SCORE_AWAY_FROM_EXITS = 20,
  SCORE_BARE = 500,
  SCORE_DRY = 4,
  SCORE_AT_WALL = 2,
  SCORE_PER_ROOM_OF_DEPTH = 8,
  MAX_SCORED_DEPTH = 100 /* rooms */
};

static void
add_symbol_cells (UqCells *taken, const UqLevel *level, int gap)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqRect near = uq_rect_grow (uq_symbol_reach (symbol), gap - 1);

      uq_cells_add (taken, uq_position_cell (symbol->position));
      if (gap > 0 && symbol->link.level != 0)
        UQ_FOR_EACH_CELL (cell, near)
          uq_cells_add (taken, cell);
    }
}

/* The best cell is dry floor in a room, with a wall at its back and no exit beside it. If the cell
 * is at a wall, @inwards is set to point away from that wall. */
static int
rate_cell (const UqLevel *level, UqPoint cell, UqDirection *inwards)
{
  UqId area = uq_level_area_id (level, cell);
  gboolean is_at_exit = FALSE;
  gboolean is_at_wall = FALSE;
  int score = 0;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      if (!uq_can_cross (UQ_CROSS_ALL_DOORS, level, (UqSide){ cell, direction }))
        {
          is_at_wall = TRUE;
          *inwards = uq_direction_opposite (direction);
        }
      else if (uq_level_area_id (level, uq_point_step (cell, direction)) != area)
        is_at_exit = TRUE;
    }

  if (uq_level_room_at (level, cell) != NULL)
    score += SCORE_IN_ROOM;
  if (uq_level_terrain (level, cell) == UQ_TERRAIN_FLOOR)
    score += SCORE_DRY;
  if (!is_at_exit)
    score += SCORE_AWAY_FROM_EXITS;
  if (is_at_wall)
    score += SCORE_AT_WALL;
  return score;
}

/* Measures from the entrance, or from the first node if there is none, without secret doors. */
static int *
measure_open_depths (const UqGraph *graph)
{
  int start = uq_entrance_find (graph);

  if (start < 0 && graph->n_nodes > 0)
    start = 0;
  return uq_graph_measure_depths (graph, start, UQ_DOOR_SECRET, NULL);
}

gboolean
uq_stack_add_stairs (UqSite *site)
{
  g_autoptr (UqGraph) graph = uq_graph_new (site->above);
  g_autofree int *depths = measure_open_depths (graph);
  g_autoptr (UqCells) taken = uq_cells_new (site->level->bounds);
  UqSymbol down = { 0 };
  UqSymbol up = { 0 };
  UqId down_id;
  int best = -1;

  add_symbol_cells (taken, site->above, 0);
  add_symbol_cells (taken, site->level, 0);
  UQ_FOR_EACH_CELL (cell, site->level->bounds)
    {
      UqDirection upper = UQ_NORTH;
      UqDirection lower = UQ_NORTH;
      int depth, score;

      if (!uq_can_stand (site->above, cell) || !uq_can_stand (site->level, cell)
          || uq_cells_has (taken, cell) || uq_graph_node_at (graph, cell) < 0)
        continue;
      depth = depths[uq_graph_node_at (graph, cell)];
      if (depth < 0)
        continue;

      score = SCORE_PER_ROOM_OF_DEPTH * MIN (depth, MAX_SCORED_DEPTH);
      score += rate_cell (site->above, cell, &upper);
      score += rate_cell (site->level, cell, &lower);
      if (score > best)
        {
          best = score;
          down = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_STAIRS_DOWN), cell,
                                    uq_direction_opposite (upper));
          up = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_STAIRS_UP), cell, lower);
        }
    }
  if (best < 0)
    return FALSE;
  site->landing = uq_level_put_symbol (site->level, &up);
  down_id = uq_level_put_symbol (site->above, &down);
  uq_stairs_join (site->level, site->landing, site->above, down_id);
  return TRUE;
}

/* Stairs go under furniture only where a level has no bare square. */
static void
add_covered_cells (UqCells *covered, const UqLevel *level)
{
  /* A symbol that reaches only this far into a cell does not cover it. */
  static const UqVector grazing = { 0.05, 0.05 };

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqVector half = uq_vector_turned_reach (uq_symbol_half_size (symbol), symbol->rotation);
      UqVector reach = uq_vector_sub (half, grazing);
      UqVector middle = uq_position_vector (symbol->position);
      UqRect cells = uq_rect_spanning (uq_vector_cell (uq_vector_sub (middle, reach)),
                                       uq_vector_cell (uq_vector_add (middle, reach)));

      UQ_FOR_EACH_CELL (cell, cells)
        uq_cells_add (covered, cell);
    }
}

gboolean
uq_stack_choose_place (const UqLevel *level, int gap, UqRandom *random, UqSide *place)
{
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  g_autofree int *depths = measure_open_depths (graph);
  g_autoptr (UqCells) taken = uq_cells_new (level->bounds);
  g_autoptr (UqCells) covered = uq_cells_new (level->bounds);
  int best = -1;

  add_symbol_cells (taken, level, gap);
  add_covered_cells (covered, level);
  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      UqDirection inwards = UQ_SOUTH;
      int depth, score;

      if (!uq_can_stand (graph->level, cell) || uq_flat_is_covered (graph->level, cell)
          || uq_cells_has (taken, cell))
        continue;
      depth = depths[uq_graph_node_at (graph, cell)];
      score = SCORE_PER_ROOM_OF_DEPTH * MIN (depth, MAX_SCORED_DEPTH)
              + rate_cell (graph->level, cell, &inwards);
      score += uq_cells_has (covered, cell) ? 0 : SCORE_BARE;
      /* Chance breaks ties, so that another attempt starts somewhere else. */
      score += uq_random_int (random, 0, 1);
      if (depth >= 0 && score > best)
        {
          best = score;
          *place = (UqSide){ cell, uq_direction_opposite (inwards) };
        }
    }
  return best >= 0;
}

gboolean
uq_stack_choose_arrival (UqSite *site, UqRandom *random)
{
  UqSide place = { 0 };
  gboolean is_found = uq_stack_choose_place (site->above, 0, random, &place);

  site->arrival = place.cell;
  return is_found;
}

void
uq_stack_arrive (UqSite *site, UqDirection back)
{
  UqDirection inwards = UQ_NORTH;
  UqSymbol up = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_STAIRS_UP), site->arrival, back);
  UqSymbol down;

  rate_cell (site->above, site->arrival, &inwards);
  down = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_STAIRS_DOWN), site->arrival,
                            uq_direction_opposite (inwards));
  site->landing = uq_level_put_symbol (site->level, &up);
  uq_stairs_join (site->level, site->landing, site->above,
                  uq_level_put_symbol (site->above, &down));
}

gboolean
uq_stack_fail (GError **error)
{
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  _ ("The levels have no free square in common for stairs. Ask for more rooms, or "
                     "for fewer things in them"));
}
