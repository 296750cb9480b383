#include "generate/uq-stack.h"

#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-entrance.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/uq-stairs.h"

static void
add_symbol_cells (UqCells *taken, const UqLevel *level)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    uq_cells_add (taken, uq_position_cell (symbol->position));
}

/* Best is dry floor in a room, with a wall at its back and no way out of the room beside it. */
static int
rate_cell (const UqLevel *level, UqPoint cell, UqDirection *inwards)
{
  enum
  {
    IN_ROOM = 1000,
    CLEAR = 20,
    DRY = 4,
    AT_WALL = 2
  };

  int score = (uq_level_room_at (level, cell) != NULL ? IN_ROOM : 0)
              + (uq_level_terrain (level, cell) == UQ_TERRAIN_FLOOR ? DRY : 0);
  gboolean is_clear = TRUE;
  gboolean is_at_wall = FALSE;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      if (uq_can_cross (UQ_CROSS_ANYHOW, level, (UqSide){ cell, direction }))
        is_clear &= uq_level_area_id (level, uq_point_step (cell, direction))
                    == uq_level_area_id (level, cell);
      else
        {
          is_at_wall = TRUE;
          *inwards = uq_direction_opposite (direction);
        }
    }
  return score + is_clear * CLEAR + is_at_wall * AT_WALL;
}

gboolean
uq_stack_add_stairs (UqSite *site)
{
  enum
  {
    PER_ROOM_DEEPER = 8
  };

  g_autoptr (UqGraph) graph = uq_graph_new (site->above);
  g_autofree int *depths = uq_graph_measure_depths (
      graph, MAX (uq_entrance_find (graph), graph->n_nodes > 0 ? 0 : -1), UQ_DOOR_SECRET, NULL);
  g_autoptr (UqCells) taken = uq_cells_new (site->level->bounds);
  UqSymbol down = { 0 };
  UqSymbol up = { 0 };
  int best = -1;

  add_symbol_cells (taken, site->above);
  add_symbol_cells (taken, site->level);
  UQ_FOR_EACH_CELL (cell, site->level->bounds)
    {
      UqDirection upper = UQ_NORTH;
      UqDirection lower = UQ_NORTH;
      int score;

      if (!uq_can_stand (site->above, cell) || !uq_can_stand (site->level, cell)
          || uq_cells_has (taken, cell) || depths[uq_graph_node_at (graph, cell)] < 0)
        continue;
      score = rate_cell (site->above, cell, &upper) + rate_cell (site->level, cell, &lower)
              + PER_ROOM_DEEPER * MIN (depths[uq_graph_node_at (graph, cell)], 100);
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
  uq_stairs_join (site->level, site->landing, site->above,
                  uq_level_put_symbol (site->above, &down));
  return TRUE;
}
