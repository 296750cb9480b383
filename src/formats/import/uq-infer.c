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

/* Makes an area of each connected part of @members. */
static void
make_areas (UqLevel *level, const UqCells *members, UqAreaKind kind)
{
  g_autoptr (UqCells) claimed = uq_cells_new (level->bounds);
  Stretch stretch = { .level = level, .members = members };

  UQ_FOR_EACH_IN (UqPoint, start, members->list)
    {
      guint first = claimed->list->len;
      UqId id;

      if (uq_cells_has (claimed, *start))
        continue;
      id = uq_level_put_area (level, &(UqArea){ .kind = kind });
      uq_cells_flood (claimed, *start, stays_among, &stretch, G_MAXUINT);
      for (guint i = first; i < claimed->list->len; i++)
        {
          UqPoint cell = g_array_index (claimed->list, UqPoint, i);

          uq_level_set_cell (level, cell, uq_level_terrain (level, cell), id);
        }
    }
}

/* Whether the 2 x 2 @block is unclaimed floor with no doorway in it and no edge across it. */
static gboolean
is_open_block (const UqLevel *level, UqRect block, const UqCells *doorways)
{
  UqPoint top_left = { block.x, block.y };
  UqPoint bottom_right = { block.x + 1, block.y + 1 };

  UQ_FOR_EACH_CELL (cell, block)
    {
      if (!is_unclaimed (level, cell))
        return FALSE;
      if (doorways != NULL && uq_cells_has (doorways, cell))
        return FALSE;
    }
  return is_open (level, top_left, UQ_EAST) && is_open (level, top_left, UQ_SOUTH)
         && is_open (level, bottom_right, UQ_WEST) && is_open (level, bottom_right, UQ_NORTH);
}

void
uq_infer_rooms (UqLevel *level, const UqCells *doorways)
{
  g_autoptr (UqCells) members = uq_cells_new (level->bounds);

  UQ_FOR_EACH_CELL (corner, level->bounds)
    {
      UqRect block = { corner.x, corner.y, 2, 2 };

      if (is_open_block (level, block, doorways))
        UQ_FOR_EACH_CELL (cell, block)
          uq_cells_add (members, cell);
    }
  make_areas (level, members, UQ_AREA_ROOM);
}

void
uq_infer_corridors (UqLevel *level)
{
  g_autoptr (UqCells) members = uq_cells_new (level->bounds);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (is_unclaimed (level, cell))
      uq_cells_add (members, cell);
  make_areas (level, members, UQ_AREA_CORRIDOR);
}

void
uq_infer_entrance_and_numbers (UqLevel *level, const UqPoint *way_in)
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

/* How well @side suits the door of its cell. Each weight exceeds the sum of those after it. */
static int
score_door_side (const UqLevel *level, UqSide side)
{
  enum
  {
    FREE_PASSAGE_WEIGHT = 8,
    ROOM_AHEAD_WEIGHT = 4,
    FLOOR_BEHIND_WEIGHT = 2
  };

  UqPoint ahead = uq_point_step (side.cell, side.direction);
  UqPoint behind = uq_point_move (side.cell, side.direction, -1);
  int score = 0;

  if (!uq_level_is_solid (level, ahead) && uq_level_edge (level, side).type != UQ_EDGE_DOOR)
    score += FREE_PASSAGE_WEIGHT;
  if (uq_level_room_at (level, ahead) != NULL)
    score += ROOM_AHEAD_WEIGHT;
  if (!uq_level_is_solid (level, behind))
    score += FLOOR_BEHIND_WEIGHT;
  return score;
}

void
uq_hang_door_in_cell (UqLevel *level, UqPoint cell, UqDoorKind kind, UqDoorFlags flags)
{
  UqSide best = { cell, UQ_NORTH };
  int best_score = -1;
  UqEdge door;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      int score = score_door_side (level, side);

      if (score > best_score)
        {
          best_score = score;
          best = side;
        }
    }
  door = uq_door_new (uq_side_flip (best), kind);
  door.flags = flags;
  uq_level_set_edge (level, best, door);
}

void
uq_put_stairs (UqLevel *level, UqPoint cell, gboolean leads_up, UqDirection way_out)
{
  UqSymbolRole role = leads_up ? UQ_SYMBOL_STAIRS_UP : UQ_SYMBOL_STAIRS_DOWN;
  UqDirection facing = leads_up ? way_out : uq_direction_opposite (way_out);
  UqSymbol stairs = uq_symbol_in_cell (uq_symbol_name_for (role), cell, facing);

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
