#include "edit/uq-tool.h"

#include <math.h>

const UqOption uq_option_door_kind = { "door",
                                       N_ ("Kind"),
                                       N_ ("The kind of a new door"),
                                       UQ_OPTION_CHOICE,
                                       "door",
                                       .choices = uq_door_kind_ids,
                                       .choice_labels = uq_door_kind_labels };

/* Whether @side is in a wall, or in a gap of one. */
static gboolean
is_likely_place (const UqLevel *level, UqSide side)
{
  return uq_level_edge (level, side).type != UQ_EDGE_NONE
         || uq_level_area_id (level, side.cell) != uq_level_area_id (level, uq_side_beyond (side));
}

UqSide
uq_snap_door (const UqLevel *level, UqVector position)
{
  UqSide best = uq_side_nearest (position);
  double least = G_MAXDOUBLE;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { best.cell, direction };
      UqVector offset = uq_vector_add (position, uq_side_middle (side), -1);
      double cost = fabs (uq_direction_is_vertical (direction) ? offset.y : offset.x)
                    - (is_likely_place (level, side) ? 0.1 : 0);

      if (uq_level_can_have_door (level, side) && cost < MIN (least, 0.5))
        {
          least = cost;
          best = side;
        }
    }
  return best;
}

static void
apply (const UqGesture *gesture, UqDraft *draft)
{
  UqLevel *level = draft->level;
  UqSide side = uq_snap_door (level, uq_gesture_last (gesture));
  UqEdge door = uq_level_edge (level, side);

  if (door.type != UQ_EDGE_DOOR)
    {
      if (!gesture->is_secondary)
        uq_level_add_door (level, side, uq_option_choice (&uq_option_door_kind, gesture->options));
    }
  else if (gesture->is_secondary)
    uq_level_build_wall (level, side);
  else if (uq_selection_has (draft->selection, uq_thing_of_door (side)))
    {
      door.kind = (door.kind + 1) % UQ_N_DOOR_KINDS;
      uq_level_set_edge (level, side, door);
    }
  uq_selection_set (draft->selection, uq_thing_of_door (side));
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqSide side = uq_snap_door (level, uq_gesture_last (gesture));
  UqPath *path = uq_path_new ();

  if (uq_level_can_have_door (level, side))
    uq_path_add_side (path, side);
  return path;
}

const UqTool uq_tool_door = {
  "door",
  N_ ("Door"),
  N_ ("Click a wall to add a door, again to change it. The right button removes it."),
  'd',
  (const UqOption *const[]){ &uq_option_door_kind, NULL },
  apply,
  preview,
  UQ_TOOL_PICKS,
  .works_on_edges = TRUE
};
