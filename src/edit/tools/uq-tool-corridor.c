#include "edit/tools/uq-tool.h"
#include "edit/uq-tunnel.h"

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

static const UqArea *
find_clicked_room (const UqGesture *gesture, const UqLevel *level)
{
  return uq_rect_area (uq_gesture_rect (gesture)) == 1 && !gesture->is_secondary
             ? uq_level_room_at (level, uq_vector_cell (uq_gesture_first (gesture)))
             : NULL;
}

/* The first click selects a room, and the second joins another to it. */
static void
click_room (UqEdit *edit, UqId room, gboolean with_doors)
{
  const UqArea *first = uq_selection_room (edit->selection, edit->level);

  uq_selection_set (edit->selection,
                    (UqThing){ first == NULL ? UQ_THING_AREA : UQ_THING_NONE, room });
  if (first != NULL && first->id != room)
    uq_tunnel_join_rooms (edit->level, first->id, room, with_doors);
}

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  const UqArea *room = find_clicked_room (gesture, edit->level);
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));
  gboolean with_doors = uq_option_switch (&doors_option, gesture->options);

  if (room != NULL)
    {
      click_room (edit, room->id, with_doors);
      return;
    }
  g_array_set_size (edit->selection, 0);
  g_array_append_val (cells, from);
  uq_line_append (cells, from, find_bend (gesture));
  uq_line_append (cells, find_bend (gesture), uq_vector_cell (uq_gesture_last (gesture)));
  if (gesture->is_secondary)
    uq_draw_terrain (edit->level, cells, UQ_TERRAIN_SOLID);
  else
    uq_draw_corridor (edit->level, cells, 0, with_doors ? UQ_DIG_DOORS : UQ_DIG_PLAIN);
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

const UqTool uq_tool_corridor = {
  "corridor",
  N_ ("Corridor"),
  N_ ("Click two rooms to join them, or drag a corridor with one turn."),
  'c',
  (const UqOption *const[]){ &doors_option, NULL },
  apply,
  preview,
  .starts_unselected = TRUE
};
