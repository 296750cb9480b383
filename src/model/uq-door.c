#include "model/uq-door.h"

static UqSide
step_along (UqSide side, UqDirection direction)
{
  return (UqSide){ uq_point_step (side.cell, direction), side.direction };
}

static gboolean
is_alike (UqEdge a, UqEdge b)
{
  return a.type == b.type && a.kind == b.kind && a.flags == b.flags && a.swing == b.swing
         && a.hinge == b.hinge;
}

gboolean
uq_door_is_joined (const UqLevel *level, UqSide side)
{
  UqEdge edge = uq_level_stored_edge (level, side);

  return edge.is_joined
         && is_alike (edge, uq_level_stored_edge (level, step_along (side, edge.hinge)));
}

gboolean
uq_door_continues (const UqLevel *level, UqSide side)
{
  UqDirection back = uq_direction_opposite (uq_door_along (side));
  UqSide previous = step_along (side, back);

  if (uq_level_stored_edge (level, side).hinge == back)
    return uq_door_is_joined (level, side);
  return uq_level_stored_edge (level, previous).hinge != back
         && uq_door_is_joined (level, previous);
}

UqDoor
uq_door_at (const UqLevel *level, UqSide side)
{
  UqDoor door = { .side = uq_side_normalize (side),
                  .width = 1,
                  .edge = uq_level_edge (level, side) };

  door.edge.is_joined = FALSE;
  while (uq_door_continues (level, door.side))
    door.side = uq_door_side (door, -1);
  while (uq_door_continues (level, uq_door_side (door, door.width)))
    door.width++;
  return door;
}

int
uq_door_find_side (UqDoor door, UqSide side)
{
  for (int i = 0; i < door.width; i++)
    if (uq_side_equal (uq_door_side (door, i), uq_side_normalize (side)))
      return i;
  return -1;
}

UqPoint
uq_door_start (UqDoor door)
{
  return door.side.cell;
}

UqPoint
uq_door_end (UqDoor door)
{
  return uq_door_side (door, door.width).cell;
}

GArray *
uq_door_list (const UqLevel *level)
{
  GArray *sides = uq_level_list_edges (level, UQ_EDGE_DOOR);
  guint kept = 0;

  UQ_FOR_EACH_IN (UqSide, side, sides)
    if (!uq_door_continues (level, *side) && !uq_level_stored_edge (level, *side).is_derived)
      g_array_index (sides, UqSide, kept++) = *side;
  return g_array_set_size (sides, kept);
}

/* Keeps what is left of another door on @side from joining its neighbour towards @direction. */
static void
part_from (UqLevel *level, UqSide side, UqDirection direction)
{
  UqEdge edge = uq_level_stored_edge (level, side);

  if (!edge.is_joined || edge.hinge != direction)
    return;
  edge.is_joined = FALSE;
  uq_level_set_edge (level, side, edge);
}

void
uq_door_put (UqLevel *level, UqDoor door)
{
  UqDirection along = uq_door_along (door.side);
  int hinge_index = door.edge.hinge == along ? door.width - 1 : 0;

  for (int i = 0; i < door.width; i++)
    {
      door.edge.is_joined = i != hinge_index;
      uq_level_set_edge (level, uq_door_side (door, i), door.edge);
    }
  part_from (level, uq_door_side (door, -1), along);
  part_from (level, uq_door_side (door, door.width), uq_direction_opposite (along));
}
