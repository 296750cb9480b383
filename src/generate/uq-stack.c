#include "generate/uq-stack.h"

#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-entrance.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/uq-stairs.h"

/* What a square scores as a place for stairs. */
enum
{
  SCORE_IN_ROOM = 1000,
  SCORE_AWAY_FROM_EXITS = 20,
  SCORE_DRY = 4,
  SCORE_AT_WALL = 2,
  SCORE_PER_ROOM_OF_DEPTH = 8,
  MAX_SCORED_DEPTH = 100 /* rooms */
};

static void
add_symbol_cells (UqCells *taken, const UqLevel *level)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    uq_cells_add (taken, uq_position_cell (symbol->position));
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

  add_symbol_cells (taken, site->above);
  add_symbol_cells (taken, site->level);
  UQ_FOR_EACH_CELL (cell, site->level->bounds)
    {
      UqDirection upper = UQ_NORTH;
      UqDirection lower = UQ_NORTH;
      int depth, score;

      if (!uq_can_stand (site->above, cell) || !uq_can_stand (site->level, cell)
          || uq_cells_has (taken, cell))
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
