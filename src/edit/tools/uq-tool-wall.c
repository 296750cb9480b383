#include "edit/figures/uq-draw-figure.h"
#include "edit/tools/uq-tool.h"
#include "model/figures/uq-flat.h"

#include <math.h>

/* A drag that is shorter than this, in cells, counts as a click. */
#define CLICK_DISTANCE 0.5
/* A drag must reach this far along an edge, in cells, to include it. */
#define LEAST_OVERLAP 0.25

/* The nearest edge for a click; for a drag, the edges along the nearest grid line. */
static GArray *
list_sides (const UqGesture *gesture)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (UqSide));
  UqVector from = uq_gesture_first (gesture);
  UqVector to = uq_gesture_last (gesture);
  gboolean is_horizontal = fabs (to.x - from.x) > fabs (to.y - from.y);
  double low = is_horizontal ? MIN (from.x, to.x) : MIN (from.y, to.y);
  double high = is_horizontal ? MAX (from.x, to.x) : MAX (from.y, to.y);
  int line = (int) lround (is_horizontal ? from.y : from.x);
  int first = (int) floor (low + LEAST_OVERLAP);
  UqSide side = uq_side_nearest (from);

  if (high - low < CLICK_DISTANCE)
    {
      g_array_append_val (sides, side);
      return sides;
    }
  for (int i = first; i < high - LEAST_OVERLAP; i++)
    {
      side = is_horizontal ? (UqSide){ { i, line }, UQ_NORTH } : (UqSide){ { line, i }, UQ_WEST };
      g_array_append_val (sides, side);
    }
  return sides;
}

/* On the floor of a figure the wall is a figure too, so that it moves with its room. */
static gboolean
try_drawing_line (UqLevel *level, const GArray *sides)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (GArray) vertices = uq_vertices_new ();
  gboolean is_on_figure = FALSE;
  UqDoor run = { .width = (int) sides->len };

  UQ_FOR_EACH_IN (UqSide, side, sides)
    if (!uq_draw_can_have_door (level, *side) && uq_draw_can_have_door (flat, *side))
      is_on_figure = TRUE;
  if (!is_on_figure)
    return FALSE;
  run.side = uq_side_normalize (g_array_index (sides, UqSide, 0));
  uq_vertices_add (vertices, uq_point_vector (uq_door_start (run)));
  uq_vertices_add (vertices, uq_point_vector (uq_door_end (run)));
  uq_level_put_figure (level, (UqFigure){ .kind = UQ_FIGURE_WALL }, vertices);
  return TRUE;
}

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  UqLevel *level = edit->level;
  g_autoptr (GArray) sides = list_sides (gesture);
  gboolean is_click = sides->len == 1;
  const UqFigure *line = uq_figure_at (level, uq_gesture_first (gesture));

  if (is_click && gesture->is_secondary && line != NULL && line->kind >= UQ_FIGURE_WALL
      && line->kind <= UQ_FIGURE_BROKEN_WALL)
    {
      uq_store_remove (&level->figures, line->id);
      return;
    }
  if (!gesture->is_secondary && try_drawing_line (level, sides))
    return;

  /* A click toggles a thin wall, and replaces a door. A drag along a wall leaves its doors. */
  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      gboolean has_thin_wall = uq_level_stored_edge (level, *side).type == UQ_EDGE_WALL;

      if (gesture->is_secondary || (is_click && has_thin_wall))
        uq_draw_remove_wall (level, *side);
      else if (is_click || uq_level_edge (level, *side).type != UQ_EDGE_DOOR)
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
  .id = "wall",
  .label = N_ ("Thin Wall"),
  .hint = N_ ("Click an edge or drag along a line. The right button removes walls."),
  .shortcut = 'l',
  .apply = apply,
  .preview = preview,
  .works_on_edges = TRUE,
};
