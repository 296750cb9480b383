#include "edit/uq-draw-door.h"

#include "edit/uq-draw.h"

static gboolean
can_extend_to (const UqLevel *level, UqDoor door, UqSide side)
{
  if (uq_level_edge (level, side).type == UQ_EDGE_DOOR)
    return FALSE;
  return uq_level_is_solid (level, side.cell) == uq_level_is_solid (level, door.side.cell)
         && uq_level_is_solid (level, uq_side_beyond (side))
                == uq_level_is_solid (level, uq_side_beyond (door.side));
}

void
uq_draw_extend_door (UqLevel *level, UqSide side, UqDirection direction, int cells)
{
  UqDoor door = uq_door_at (level, side);
  gboolean is_forwards = direction == uq_door_along (side);

  if (door.edge.type != UQ_EDGE_DOOR)
    return;
  for (int i = 0; i < cells; i++)
    {
      UqSide next = uq_door_side (door, is_forwards ? door.width : -1);

      if (!can_extend_to (level, door, next))
        break;
      if (!is_forwards)
        door.side = next;
      door.width++;
    }
  uq_door_put (level, door);
}

void
uq_draw_set_door_width (UqLevel *level, UqSide side, int width)
{
  UqDirection along = uq_door_along (side);
  UqDoor door = uq_door_at (level, side);

  if (width < door.width)
    {
      for (int i = width; i < door.width; i++)
        uq_draw_wall (level, uq_door_side (door, i));
      door.width = width;
      uq_door_put (level, door);
      return;
    }
  uq_draw_extend_door (level, side, along, width - door.width);
  uq_draw_extend_door (level, side, uq_direction_opposite (along),
                       width - uq_door_at (level, side).width);
}

UqEdge
uq_door_rehang (UqEdge door, UqSide from, UqSide to)
{
  if (door.type == UQ_EDGE_DOOR)
    {
      int turns = (int) to.direction - (int) from.direction;

      door.swing = uq_direction_turn (door.swing, turns);
      door.hinge = uq_direction_turn (door.hinge, turns);
    }
  return door;
}

gboolean
uq_draw_move_door (UqLevel *level, UqSide from, UqSide to)
{
  UqDoor door = uq_door_at (level, from);
  UqDoor moved = { .side = uq_side_normalize (to), .width = 1 };
  gboolean is_taken =
      uq_level_edge (level, to).type == UQ_EDGE_DOOR && uq_door_find_side (door, to) < 0;

  if (is_taken || !uq_draw_can_have_door (level, to)
      || uq_side_equal (uq_side_normalize (from), moved.side))
    return FALSE;
  uq_draw_remove_door (level, from);
  moved.edge = uq_door_rehang (door.edge, door.side, moved.side);
  uq_door_put (level, moved);
  uq_draw_extend_door (level, to, uq_direction_opposite (uq_door_along (to)),
                       uq_door_find_side (door, from));
  uq_draw_set_door_width (level, to, door.width);
  return TRUE;
}
