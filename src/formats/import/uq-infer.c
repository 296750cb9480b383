#include "formats/import/uq-infer.h"

#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-numbering.h"
#include "model/records/uq-symbol-kinds.h"

typedef struct
{
  const UqLevel *level;
  const UqCells *members;
} Stretch;

static gboolean
is_unclaimed (const UqLevel *level, UqPoint cell)
{
  return uq_terrain_is_walled (uq_level_terrain (level, cell))
         && uq_level_area_id (level, cell) == 0;
}

static gboolean
is_open (const UqLevel *level, UqPoint cell, UqDirection direction)
{
  return uq_level_edge (level, (UqSide){ cell, direction }).type == UQ_EDGE_NONE;
}

static gboolean
stays_among (UqSide side, gconstpointer data)
{
  const Stretch *stretch = data;

  return uq_cells_has (stretch->members, uq_side_beyond (side))
         && is_open (stretch->level, side.cell, side.direction);
}

/* An area for each connected part of @members. */
static void
claim (UqLevel *level, const UqCells *members, UqAreaKind kind)
{
  g_autoptr (UqCells) claimed = uq_cells_new (level->bounds);

  UQ_FOR_EACH_IN (UqPoint, start, members->list)
    {
      guint first = claimed->list->len;
      UqId id;

      if (uq_cells_has (claimed, *start))
        continue;
      id = uq_level_put_area (level, &(UqArea){ .kind = kind });
      uq_cells_flood (claimed, *start, stays_among, &(Stretch){ level, members }, G_MAXUINT);
      for (guint i = first; i < claimed->list->len; i++)
        uq_level_set_cell (level, g_array_index (claimed->list, UqPoint, i),
                           uq_level_terrain (level, g_array_index (claimed->list, UqPoint, i)), id);
    }
}

void
uq_infer_rooms (UqLevel *level, const UqCells *doorways)
{
  g_autoptr (UqCells) members = uq_cells_new (level->bounds);

  UQ_FOR_EACH_CELL (corner, level->bounds)
    {
      UqRect block = { corner.x, corner.y, 2, 2 };
      UqPoint far = { corner.x + 1, corner.y + 1 };
      gboolean is_hall = is_unclaimed (level, corner) && is_open (level, corner, UQ_EAST)
                         && is_open (level, corner, UQ_SOUTH) && is_open (level, far, UQ_WEST)
                         && is_open (level, far, UQ_NORTH);

      UQ_FOR_EACH_CELL (cell, block)
        is_hall = is_hall && is_unclaimed (level, cell)
                  && (doorways == NULL || !uq_cells_has (doorways, cell));
      if (is_hall)
        UQ_FOR_EACH_CELL (cell, block)
          uq_cells_add (members, cell);
    }
  claim (level, members, UQ_AREA_ROOM);
}

void
uq_infer_corridors (UqLevel *level)
{
  g_autoptr (UqCells) members = uq_cells_new (level->bounds);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (is_unclaimed (level, cell))
      uq_cells_add (members, cell);
  claim (level, members, UQ_AREA_CORRIDOR);
}

void
uq_infer_route (UqLevel *level, const UqPoint *way_in)
{
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  UqPoint stairs;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (way_in == NULL && uq_symbol_role (symbol) == UQ_SYMBOL_STAIRS_UP && symbol->link.level == 0)
      {
        stairs = uq_position_cell (symbol->position);
        way_in = &stairs;
      }
  if (way_in != NULL)
    uq_entrance_set_near (level, *way_in);
  uq_numbering_fill_gaps (graph, level);
}

void
uq_hang_door_in_cell (UqLevel *level, UqPoint cell, UqDoorKind kind, UqDoorFlags flags)
{
  UqSide best = { cell, UQ_NORTH };
  int most = -1;
  UqEdge door;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqPoint next = uq_point_step (cell, direction);
      int score = 8 * !uq_level_is_solid (level, next)
                      * (uq_level_edge (level, (UqSide){ cell, direction }).type != UQ_EDGE_DOOR)
                  + 4 * (uq_level_room_at (level, next) != NULL)
                  + 2 * !uq_level_is_solid (level, uq_point_move (cell, direction, -1));

      if (score > most)
        {
          most = score;
          best.direction = direction;
        }
    }
  door = uq_door_new (uq_side_flip (best), kind);
  door.flags = flags;
  uq_level_set_edge (level, best, door);
}

void
uq_put_stairs (UqLevel *level, UqPoint cell, gboolean leads_up, UqDirection way_out)
{
  UqSymbol stairs = uq_symbol_in_cell (
      uq_symbol_name_for (leads_up ? UQ_SYMBOL_STAIRS_UP : UQ_SYMBOL_STAIRS_DOWN), cell,
      leads_up ? way_out : uq_direction_opposite (way_out));

  uq_level_put_symbol (level, &stairs);
}

void
uq_put_gm_label (UqLevel *level, UqPoint cell, const char *text, int size)
{
  uq_level_put_label (level, &(UqLabel){ .position = uq_cell_position (cell),
                                         .size = size,
                                         .audience = UQ_AUDIENCE_GM,
                                         .text = text });
}
