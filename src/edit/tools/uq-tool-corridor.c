#include "edit/tools/uq-tool.h"
#include "edit/uq-tunnel.h"
#include "model/figures/uq-bake.h"
#include "model/figures/uq-flat.h"

/* How far the pointer must go before the corridor's first direction is fixed, in cells. */
enum
{
  HEADING_DISTANCE = 3
};

const UqOption uq_option_corridor_doors = {
  .key = "corridor-doors",
  .label = N_ ("Doors"),
  .help = N_ ("Puts a door where the corridor meets a room"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};

const UqOption uq_option_corridor_secret = {
  .key = "corridor-secret",
  .label = N_ ("Secret"),
  .help = N_ ("Hides the corridor behind secret doors"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static UqDigFlags
read_flags (const UqGesture *gesture)
{
  if (uq_option_switch (&uq_option_corridor_secret, gesture->options))
    return UQ_DIG_SECRET;
  return uq_option_switch (&uq_option_corridor_doors, gesture->options) ? UQ_DIG_DOORS
                                                                        : UQ_DIG_PLAIN;
}

/* Returns the cell where the corridor turns. It starts in the direction that the pointer first
 * took, and turns once. */
static UqPoint
find_bend (const UqGesture *gesture)
{
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));
  UqPoint to = uq_vector_cell (uq_gesture_last (gesture));
  UqPoint towards = to;

  UQ_FOR_EACH_IN (UqVector, point, gesture->points)
    if (uq_point_distance (from, uq_vector_cell (*point)) >= HEADING_DISTANCE)
      {
        towards = uq_vector_cell (*point);
        break;
      }
  if (uq_direction_is_vertical (uq_point_heading (from, towards)))
    return (UqPoint){ from.x, to.y };
  return (UqPoint){ to.x, from.y };
}

static const UqArea *
find_clicked_room (const UqGesture *gesture, const UqLevel *level)
{
  gboolean is_click = uq_rect_area (uq_gesture_rect (gesture)) == 1;
  const UqArea *area;

  if (!is_click || gesture->is_secondary)
    return NULL;
  area = uq_flat_area_at (level, uq_vector_cell (uq_gesture_first (gesture)));
  return area != NULL && area->kind == UQ_AREA_ROOM ? area : NULL;
}

/* The first click selects a room, and the second joins another to it. */
static void
click_room (UqEdit *edit, UqId room, UqDigFlags flags)
{
  const UqArea *first = uq_selection_room (edit->selection, edit->level);
  g_autoptr (UqLevel) baked = NULL;

  if (first == NULL)
    {
      uq_selection_set (edit->selection, (UqThing){ UQ_THING_AREA, room });
      return;
    }
  g_array_set_size (edit->selection, 0);
  if (first->id == room)
    return;
  baked = uq_bake_new (edit->level);
  uq_tunnel_join_rooms (baked, first->id, room, flags);
  uq_bake_apply (edit->level, baked);
}

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  const UqArea *room = find_clicked_room (gesture, edit->level);
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));
  UqPoint bend = find_bend (gesture);
  UqPoint to = uq_vector_cell (uq_gesture_last (gesture));

  if (room != NULL)
    {
      click_room (edit, room->id, read_flags (gesture));
      return;
    }
  g_array_set_size (edit->selection, 0);
  g_array_append_val (cells, from);
  uq_line_append (cells, from, bend);
  uq_line_append (cells, bend, to);
  if (gesture->is_secondary)
    uq_draw_terrain (edit->level, cells, UQ_TERRAIN_SOLID);
  else
    {
      g_autoptr (UqLevel) baked = uq_bake_new (edit->level);

      uq_draw_corridor (baked, cells, 0, read_flags (gesture));
      uq_bake_apply (edit->level, baked);
    }
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));
  UqPoint bend = find_bend (gesture);
  UqPoint to = uq_vector_cell (uq_gesture_last (gesture));
  UqPath *path = uq_path_new ();

  uq_path_add_rect (path, uq_rect_spanning (from, bend));
  uq_path_add_rect (path, uq_rect_spanning (bend, to));
  return path;
}

const UqTool uq_tool_corridor = {
  .id = "corridor",
  .label = N_ ("Corridor"),
  .hint = N_ ("Click two rooms to join them, or drag a corridor with one turn."),
  .shortcut = 'c',
  .options =
      (const UqOption *const[]){ &uq_option_corridor_doors, &uq_option_corridor_secret, NULL },
  .apply = apply,
  .preview = preview,
  .starts_unselected = TRUE,
};
