#include "edit/uq-tool.h"

static const UqOption doors_option = { "corridor-doors", N_ ("Doors"),
                                       N_ ("Puts a door where the corridor meets a room"),
                                       UQ_OPTION_SWITCH, "on" };

/* The corridor sets out the way that the pointer did, and turns once. */
static UqPoint
find_bend (const UqGesture *gesture)
{
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));
  UqPoint to = uq_vector_cell (uq_gesture_last (gesture));
  UqPoint towards = to;

  UQ_FOR_EACH_IN (UqVector, point, gesture->points)
    if (uq_point_distance (from, uq_vector_cell (*point)) >= 3)
      {
        towards = uq_vector_cell (*point);
        break;
      }
  return uq_direction_is_vertical (uq_point_heading (from, towards)) ? (UqPoint){ from.x, to.y }
                                                                     : (UqPoint){ to.x, from.y };
}

static void
apply (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));

  g_array_append_val (cells, from);
  uq_line_append (cells, from, find_bend (gesture));
  uq_line_append (cells, find_bend (gesture), uq_vector_cell (uq_gesture_last (gesture)));
  if (gesture->is_secondary)
    uq_level_paint (level, cells, UQ_TERRAIN_SOLID);
  else
    uq_level_draw_corridor (level, cells, uq_option_switch (&doors_option, gesture->options));
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_rect (
      path, uq_rect_spanning (uq_vector_cell (uq_gesture_first (gesture)), find_bend (gesture)));
  uq_path_add_rect (
      path, uq_rect_spanning (find_bend (gesture), uq_vector_cell (uq_gesture_last (gesture))));
  return path;
}

const UqTool uq_tool_corridor = { "corridor",
                                  N_ ("Corridor"),
                                  N_ ("Drag from one place to another. The corridor turns once."),
                                  'c',
                                  (const UqOption *const[]){ &doors_option, NULL },
                                  apply,
                                  preview };
