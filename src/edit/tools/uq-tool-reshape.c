/* The tools that reshape, turn and align what is on the level already. */

#include "edit/tools/uq-tool-reshape.h"

#include <glib/gi18n.h>

#include "edit/figures/uq-attach.h"
#include "edit/figures/uq-convert.h"
#include "edit/figures/uq-handles.h"
#include "edit/tools/uq-sketch.h"

/* These are in cells. */
#define LEAST_HANDLE_DRAG 0.08
#define MARK_RADIUS 0.12
#define LEAST_ARM 0.3 /* from the pivot to the pointer, for an angle to be read */
#define LEAST_SPAN 0.05

enum
{
  HELD_DEGREES = 15
};

extern const UqTool uq_tool_reshape;

static const UqOption squares_option = {
  .key = "align-squares",
  .label = N_ ("Squares apart"),
  .help =
      N_ ("How many of the picture’s squares lie between the two corners, along its longer way"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "5",
  .min = 1,
  .max = UQ_MAX_LEVEL_SIDE,
};

static double
reach_of (const UqGesture *gesture)
{
  return gesture->is_by_keyboard ? UQ_KEYBOARD_REACH : gesture->handle_reach;
}

static UqVector
find_target (const UqGesture *gesture, const UqLevel *level, UqHandle handle)
{
  UqVector place = uq_vector_add (
      handle.place, uq_vector_sub (uq_gesture_last (gesture), uq_gesture_first (gesture)));
  UqVector neighbor = handle.kind == UQ_HANDLE_CORNER ? uq_handle_neighbor (level, handle) : place;

  if (handle.kind == UQ_HANDLE_PICTURE)
    return place;
  return uq_gesture_snap (gesture, &uq_option_snap_to_halves, place,
                          handle.kind == UQ_HANDLE_CORNER ? &neighbor : NULL);
}

static gboolean
use_handle (const UqGesture *gesture, UqEdit *edit, UqHandle handle)
{
  gboolean is_drag = uq_vector_distance (uq_gesture_first (gesture), uq_gesture_last (gesture))
                     > LEAST_HANDLE_DRAG;
  gboolean is_of_figure = handle.kind == UQ_HANDLE_CORNER || handle.kind == UQ_HANDLE_EDGE;

  if (gesture->is_secondary && !is_of_figure)
    return FALSE;
  edit->has_used_handle = TRUE;
  edit->label = is_of_figure ? N_ ("Reshape") : N_ ("Stretch");
  if (gesture->is_secondary)
    uq_handle_remove (edit->level, handle);
  else if (is_drag)
    uq_handle_drag (edit->level, handle, find_target (gesture, edit->level, handle));
  else if (handle.kind == UQ_HANDLE_EDGE)
    uq_handle_add_corner (edit->level, handle);
  return TRUE;
}

gboolean
uq_gesture_try_handle (const UqGesture *gesture, UqEdit *edit)
{
  UqHandle handle;

  return uq_handles_find (edit->level, edit->selection, uq_gesture_first (gesture),
                          reach_of (gesture), &handle)
         && use_handle (gesture, edit, handle);
}

/* Returns a copy of @level in which the selected area has figures in place of its cells. */
static UqLevel *
copy_converted (const UqLevel *level, const UqSelection *selection)
{
  UqLevel *copy = uq_level_copy (uq_level_drawn (level));
  UqThing thing = uq_selection_only (selection);

  if (thing.kind == UQ_THING_AREA && uq_thing_exists (thing, copy))
    uq_convert_area (copy, thing.id);
  return copy;
}

GArray *
uq_tool_list_handles (const UqTool *tool, const UqLevel *level, const UqSelection *selection)
{
  g_autoptr (UqLevel) converted =
      tool == &uq_tool_reshape ? copy_converted (level, selection) : NULL;

  return uq_handles_list (converted != NULL ? converted : level, selection);
}

/* A room stays on the grid until one of its handles is used. */
static void
reshape (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (UqLevel) converted = copy_converted (edit->level, edit->selection);
  UqThing selected = uq_selection_only (edit->selection);
  UqHandle handle;
  gboolean has_handle = uq_handles_find (converted, edit->selection, uq_gesture_first (gesture),
                                         reach_of (gesture), &handle);

  if (!has_handle
      && !uq_handles_find_edge (converted, edit->selection, uq_gesture_first (gesture),
                                reach_of (gesture), &handle))
    {
      uq_selection_set (edit->selection, uq_thing_at (edit->level, uq_gesture_first (gesture)));
      return;
    }
  if (handle.kind == UQ_HANDLE_CORNER && gesture->points->len == 1 && !gesture->is_secondary)
    return;
  if (selected.kind == UQ_THING_AREA)
    uq_convert_area (edit->level, selected.id);
  use_handle (gesture, edit, handle);
}

static UqPath *
preview_nothing (const UqGesture *gesture, const UqLevel *level)
{
  return uq_path_new ();
}

static void
rotate (const UqGesture *gesture, UqEdit *edit)
{
  UqVector pivot, from, to;
  int degrees;

  if (!uq_gesture_is_drag (gesture) || edit->selection->len == 0)
    uq_selection_set (edit->selection, uq_thing_at (edit->level, uq_gesture_first (gesture)));
  pivot = uq_selection_find_pivot (edit->level, edit->selection);
  from = uq_vector_sub (uq_gesture_first (gesture), pivot);
  to = uq_vector_sub (uq_gesture_last (gesture), pivot);
  if (!uq_gesture_is_drag (gesture) || edit->selection->len == 0
      || uq_vector_length (to) < LEAST_ARM)
    return;

  degrees = (int) lround (remainder (uq_vector_degrees (to) - uq_vector_degrees (from), 360));
  if (gesture->holds_angle)
    degrees = (int) lround ((double) degrees / HELD_DEGREES) * HELD_DEGREES;
  uq_rotate_selection (edit->level, edit->selection, degrees);
  edit->reading = g_strdup_printf (_ ("%d°"), degrees);
}

static UqVector
first_corner (const UqGesture *gesture)
{
  return gesture->clicks->len > 0 ? uq_polyline_at (gesture->clicks, 0)
                                  : uq_gesture_first (gesture);
}

/* The first corner goes to the nearest one of the grid, and the picture grows or shrinks round it.
 */
static void
align (const UqGesture *gesture, UqEdit *edit)
{
  gboolean has_first = gesture->clicks->len > 0;
  UqVector first = first_corner (gesture);
  UqVector way = uq_vector_sub (uq_gesture_last (gesture), first);
  double span = MAX (fabs (way.x), fabs (way.y));
  UqId id = uq_picture_at (edit->level, first, FALSE);
  UqPicture picture;
  double factor;

  if (id == 0 || gesture->is_secondary)
    return;
  if (!has_first && uq_gesture_is_drag (gesture))
    {
      uq_selection_set (edit->selection, (UqThing){ UQ_THING_PICTURE, id });
      edit->label = N_ ("Move");
      edit->shift = uq_vector_position (way);
      return;
    }
  if (!has_first)
    {
      edit->is_unfinished = TRUE;
      edit->click = first;
      return;
    }
  if (span < LEAST_SPAN)
    return;

  picture = *uq_level_picture (edit->level, id);
  factor = uq_option_integer (&squares_option, gesture->options) / span;
  picture.position = uq_vector_position (
      uq_vector_add_scaled ((UqVector){ round (first.x), round (first.y) },
                            uq_vector_sub (uq_position_vector (picture.position), first), factor));
  uq_picture_set_size (&picture, uq_vector_scale (uq_position_vector (picture.size), factor));
  if (uq_level_include (edit->level, uq_picture_cells (&picture)))
    uq_store_put (&edit->level->pictures, &picture);
}

static UqPath *
preview_align (const UqGesture *gesture, const UqLevel *level)
{
  UqVector first = first_corner (gesture);
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, first, MARK_RADIUS);
  uq_path_add_line (path, first, uq_gesture_last (gesture));
  return path;
}

const UqTool uq_tool_reshape = {
  .id = "reshape",
  .label = N_ ("Reshape"),
  .hint = N_ ("Drag a corner, or an edge to bend it. Click an edge to add a corner; the right "
              "button removes one."),
  .shortcut = 'a',
  .group = &uq_tool_select,
  .options = (const UqOption *const[]){ &uq_option_snap_to_halves, NULL },
  .apply = reshape,
  .preview = preview_nothing,
  .purpose = UQ_TOOL_PICKS,
  .has_angles = TRUE,
  .shows_handles = TRUE,
};

const UqTool uq_tool_rotate = {
  .id = "rotate",
  .label = N_ ("Rotate"),
  .hint = N_ ("Drag round the selection to turn it. Shift holds 15°."),
  .shortcut = 'q',
  .group = &uq_tool_select,
  .apply = rotate,
  .preview = preview_nothing,
  .has_angles = TRUE,
};

const UqTool uq_tool_align = {
  .id = "align",
  .label = N_ ("Align Picture"),
  .hint =
      N_ ("Click two corners of the picture’s own grid, as many squares apart as is set below."),
  .group = &uq_tool_symbol,
  .options = (const UqOption *const[]){ &squares_option, NULL },
  .apply = align,
  .preview = preview_align,
};
