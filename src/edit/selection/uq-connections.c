#include "edit/selection/uq-connections.h"

#include "model/figures/uq-flat.h"
#include "model/uq-crossing.h"
#include "model/uq-door.h"

enum
{
  MAX_FOLLOWED_CELLS = 200, /* how much corridor is followed from one connection */
  MAX_CONNECTIONS = 200,
  SAME_OPENING_DISTANCE = 3 /* in cells; open sides this near to each other are one opening */
};

static gboolean
is_walled (const UqLevel *level, UqPoint cell)
{
  return uq_terrain_is_walled (uq_level_terrain (level, cell));
}

gboolean
uq_outside_can_enter (const UqOutside *outside, UqSide side)
{
  return !uq_cells_has (outside->moving, uq_side_beyond (side))
         && uq_can_cross (UQ_CROSS_ALL_DOORS, outside->level, side);
}

static gboolean
stays_in_corridors (UqSide side, gconstpointer data)
{
  const UqOutside *outside = data;

  return uq_outside_can_enter (outside, side) && is_walled (outside->level, uq_side_beyond (side))
         && uq_level_room_at (outside->level, uq_side_beyond (side)) == NULL;
}

UqCells *
uq_outside_follow_corridors (const UqOutside *outside, UqSide side, gboolean *is_whole)
{
  UqRect reach = uq_rect_grow (uq_rect_of_cell (side.cell), MAX_FOLLOWED_CELLS + 2);
  UqCells *cells = uq_cells_new (uq_rect_intersect (reach, outside->level->bounds));

  *is_whole = FALSE;
  if (stays_in_corridors (side, outside))
    *is_whole = uq_cells_flood (cells, uq_side_beyond (side), stays_in_corridors, outside,
                                MAX_FOLLOWED_CELLS);
  return cells;
}

/* Whether @connection is just another side of a wide opening that is in @connections already. */
static gboolean
is_part_of_listed_opening (const UqLevel *level, const GArray *connections,
                           const UqConnection *connection)
{
  UqId outer_area = uq_level_area_id (level, uq_side_beyond (connection->side));

  if (connection->edge.type == UQ_EDGE_DOOR)
    return FALSE;
  UQ_FOR_EACH_IN (UqConnection, other, connections)
    if (other->edge.type != UQ_EDGE_DOOR
        && uq_point_distance (other->side.cell, connection->side.cell) <= SAME_OPENING_DISTANCE
        && uq_level_area_id (level, uq_side_beyond (other->side)) == outer_area)
      return TRUE;
  return FALSE;
}

/* Whether both cells of @side are in one room, as they are where a region cuts through it. */
static gboolean
is_inside_room (const UqLevel *level, UqSide side)
{
  UqPoint outer = uq_side_beyond (side);

  return uq_level_room_at (level, outer) != NULL
         && uq_level_area_id (level, outer) == uq_level_area_id (level, side.cell);
}

GArray *
uq_connections_list (const UqLevel *level, const UqCells *cells)
{
  GArray *connections = g_array_new (FALSE, FALSE, sizeof (UqConnection));
  UqOutside outside = { level, cells };

  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };
        UqConnection connection = { .side = side };

        if (!uq_outside_can_enter (&outside, side) || !is_walled (level, *cell)
            || !is_walled (level, uq_side_beyond (side)))
          continue;
        connection.edge = uq_level_edge (level, side);
        if (is_inside_room (level, side)
            || is_part_of_listed_opening (level, connections, &connection))
          continue;
        if (connections->len < MAX_CONNECTIONS)
          g_array_append_val (connections, connection);
      }
  return connections;
}

UqCells *
uq_connection_find_dead_end (const UqConnection *connection, const UqLevel *level,
                             const UqCells *cells)
{
  UqOutside outside = { level, cells };
  gboolean is_whole;
  g_autoptr (UqCells) corridors =
      uq_outside_follow_corridors (&outside, connection->side, &is_whole);
  g_autoptr (UqLevel) flat = uq_flat_new (level);

  if (!is_whole)
    return NULL;
  UQ_FOR_EACH_IN (UqPoint, cell, corridors->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };

        if (!uq_cells_has (corridors, uq_side_beyond (side))
            && uq_outside_can_enter (&outside, side))
          return NULL;
        if (uq_flat_is_covered (flat, uq_side_beyond (side))
            && uq_can_cross (UQ_CROSS_ALL_DOORS, flat, side))
          return NULL;
      }
  return g_steal_pointer (&corridors);
}

void
uq_connections_gather_dead_ends (const UqLevel *level, UqCells *cells)
{
  g_autoptr (GArray) connections = uq_connections_list (level, cells);

  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    {
      g_autoptr (UqCells) corridors = uq_connection_find_dead_end (connection, level, cells);

      if (corridors == NULL)
        continue;
      UQ_FOR_EACH_IN (UqPoint, cell, corridors->list)
        uq_cells_add (cells, *cell);
    }
}

/* Rates how poor a substitute @side is for @wanted. One cell of distance costs 1. */
static int
rim_side_cost (UqSide side, UqSide wanted, const UqLevel *level)
{
  enum
  {
    OUT_OF_LINE_COST = 50, /* for each cell that it lies to the left or right */
    OTHER_WALL_COST = 100000,
    HAS_DOOR_COST = 1000000
  };

  int sideways = uq_direction_is_vertical (side.direction) ? side.cell.x - wanted.cell.x
                                                           : side.cell.y - wanted.cell.y;
  int cost = uq_point_distance (side.cell, wanted.cell) + OUT_OF_LINE_COST * ABS (sideways);

  if (side.direction != wanted.direction)
    cost += OTHER_WALL_COST;
  if (uq_level_edge (level, side).type == UQ_EDGE_DOOR)
    cost += HAS_DOOR_COST;
  return cost;
}

UqSide
uq_find_rim_side (const UqCells *cells, UqSide wanted, const UqLevel *level)
{
  UqSide best = wanted;
  int least = G_MAXINT;

  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };
        int cost = rim_side_cost (side, wanted, level);

        if (!uq_cells_has (cells, uq_side_beyond (side)) && cost < least)
          {
            least = cost;
            best = side;
          }
      }
  return best;
}

gboolean
uq_doorway_may_slide (const UqLevel *level, UqSide side)
{
  const UqArea *room = uq_level_room_at (level, side.cell);

  /* The edges of a wide door are reconnected one by one, so sliding would tear it apart. */
  if (uq_door_at (level, side).width > 1)
    return FALSE;
  return room != NULL && !uq_outline_has_frame (room->outline);
}
