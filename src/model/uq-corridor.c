#include "model/uq-corridor.h"

#include "model/uq-crossing.h"

gboolean
uq_corridor_route (UqRouter *router, const UqRouteQuery *query, GArray *cells)
{
  g_autoptr (GArray) sides = uq_router_find (router, query);

  if (sides == NULL)
    return FALSE;
  g_array_append_vals (cells, &query->start, 1);
  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      UqPoint cell = uq_side_beyond (*side);

      g_array_append_val (cells, cell);
    }
  return TRUE;
}

/* @before is the level as it was before digging. Only UQ_SEAL_OLD_FLOOR needs it. */
static gboolean
needs_wall (const UqLevel *level, const UqLevel *before, UqSide side, UqSeal seal)
{
  UqPoint beyond = uq_side_beyond (side);
  UqEdgeType built = uq_level_stored_edge (level, side).type;

  if (seal == UQ_SEAL_ALL_FLOOR)
    return built != UQ_EDGE_DOOR && !uq_level_is_solid (level, beyond);
  if (seal == UQ_SEAL_OLD_FLOOR)
    return built == UQ_EDGE_NONE && !uq_level_is_solid (before, beyond);
  return built == UQ_EDGE_NONE && uq_level_room_at (level, beyond) != NULL;
}

/* Walls a new cell of corridor off on every side that needs it, even where the corridor leads on.
 * Those walls are opened afterwards, which is also when they become doors. */
static void
seal_cell (UqLevel *level, const UqLevel *before, UqPoint cell, UqSeal seal)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };

      if (needs_wall (level, before, side, seal))
        uq_level_set_edge (level, side, UQ_WALL_EDGE);
    }
}

static void
dig_cells (UqLevel *level, const GArray *cells, UqCorridor corridor)
{
  g_autoptr (UqLevel) before = corridor.seal == UQ_SEAL_OLD_FLOOR ? uq_level_copy (level) : NULL;
  UqId area = corridor.area;

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      if (!uq_level_is_solid (level, *cell) || !uq_level_include (level, uq_rect_of_cell (*cell)))
        {
          if (corridor.splits_at_floor)
            area = 0;
          continue;
        }
      if (area == 0)
        area = uq_level_put_area (
            level, &(UqArea){ .kind = UQ_AREA_CORRIDOR, .outline = corridor.outline });
      uq_level_set_cell (level, *cell, UQ_TERRAIN_FLOOR, area);
      if (corridor.is_unsealed == NULL || !corridor.is_unsealed (*cell, corridor.data))
        seal_cell (level, before, *cell, corridor.seal);
    }
}

/* Whether @side leads out of a room and should have a door. A passage that is a single square long
 * gets no second door if it has one at its other end. */
static gboolean
needs_door (const UqLevel *level, UqSide side)
{
  UqSide far = { uq_side_beyond (side), side.direction };

  if (uq_level_room_at (level, side.cell) == NULL)
    return FALSE;
  if (uq_level_room_at (level, far.cell) != NULL)
    return TRUE;
  return uq_level_edge (level, far).type != UQ_EDGE_DOOR;
}

static void
open_wall (UqLevel *level, UqSide side, const UqCorridor *corridor)
{
  UqSide from_room = uq_level_room_at (level, side.cell) != NULL ? side : uq_side_flip (side);
  UqEdge door = uq_door_new (from_room, UQ_DOOR_SINGLE);

  if (uq_can_cross_edge (UQ_CROSS_ALL_DOORS, uq_level_stored_edge (level, side)))
    return;
  if (corridor->is_secret)
    door.flags = UQ_DOOR_SECRET;
  else if (!corridor->has_doors || !needs_door (level, from_room))
    door = UQ_NO_EDGE;
  uq_level_set_edge (level, side, door);
}

static UqDirection
heading_from (const GArray *cells, guint index)
{
  return uq_point_heading (g_array_index (cells, UqPoint, index),
                           g_array_index (cells, UqPoint, index + 1));
}

void
uq_corridor_dig (UqLevel *level, const GArray *cells, UqCorridor corridor)
{
  UqPoint first;
  UqPoint last;
  gboolean opens_first;
  gboolean opens_last;

  if (cells->len == 0)
    return;
  first = g_array_index (cells, UqPoint, 0);
  last = g_array_index (cells, UqPoint, cells->len - 1);
  opens_first = corridor.opens_ends && cells->len > 1 && uq_level_is_solid (level, first);
  opens_last = corridor.opens_ends && cells->len > 1 && uq_level_is_solid (level, last);

  dig_cells (level, cells, corridor);
  if (opens_first)
    open_wall (level, (UqSide){ first, uq_direction_opposite (heading_from (cells, 0)) },
               &corridor);
  for (guint i = 0; i + 1 < cells->len; i++)
    open_wall (level, (UqSide){ g_array_index (cells, UqPoint, i), heading_from (cells, i) },
               &corridor);
  if (opens_last)
    open_wall (level, (UqSide){ last, heading_from (cells, cells->len - 2) }, &corridor);
}
