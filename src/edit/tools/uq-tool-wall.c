#include "edit/tools/uq-tool.h"

#include <math.h>

#define CLICK_DISTANCE 0.5

/* The nearest edge for a click; for a drag, the edges along the nearest grid line. */
static GArray *
list_sides (const UqGesture *gesture)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (UqSide));
  UqVector from = uq_gesture_first (gesture);
  UqVector to = uq_gesture_last (gesture);
  gboolean across = fabs (to.x - from.x) > fabs (to.y - from.y);
  double low = across ? MIN (from.x, to.x) : MIN (from.y, to.y);
  double high = across ? MAX (from.x, to.x) : MAX (from.y, to.y);
  int line = (int) lround (across ? from.y : from.x);
  UqSide side = uq_side_nearest (from);

  if (high - low < CLICK_DISTANCE)
    return g_array_append_val (sides, side);
  for (int i = (int) floor (low + 0.25); i < high - 0.25; i++)
    {
      side = across ? (UqSide){ { i, line }, UQ_NORTH } : (UqSide){ { line, i }, UQ_WEST };
      g_array_append_val (sides, side);
    }
  return sides;
}

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  UqLevel *level = edit->level;
  g_autoptr (GArray) sides = list_sides (gesture);

  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      if (gesture->is_secondary
          || (sides->len == 1 && uq_level_stored_edge (level, *side).type == UQ_EDGE_WALL))
        uq_draw_remove_wall (level, *side);
      /* A click asks for wall just there, but a drag along a wall leaves its doors. */
      else if (sides->len == 1 || uq_level_edge (level, *side).type != UQ_EDGE_DOOR)
        uq_draw_wall (level, *side);
    }
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  g_autoptr (GArray) sides = list_sides (gesture);
  UqPath *path = uq_path_new ();

  UQ_FOR_EACH_IN (UqSide, side, sides)
    if (uq_draw_can_have_door (level, *side))
      uq_path_add_side (path, *side);
  return path;
}

const UqTool uq_tool_wall = {
  "wall",
  N_ ("Thin Wall"),
  N_ ("Click an edge or drag along a line. The right button removes walls."),
  'l',
  NULL,
  apply,
  preview,
  .works_on_edges = TRUE
};
