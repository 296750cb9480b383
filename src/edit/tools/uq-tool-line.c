/* The tools that draw lines off the grid: walls, fences and the like, and the pen. */

#include <glib/gi18n.h>

#include "edit/selection/uq-figure-properties.h"
#include "edit/tools/uq-sketch.h"
#include "model/walls/uq-walls.h"

/* A line's end goes to a wall within this many cells, so that it leaves no gap. */
#define WALL_PULL 0.36

static const UqSketchRules barrier_rules = { &uq_option_snap_to_halves, UQ_DRAG_LINE };
static const UqSketchRules pen_rules = { NULL, UQ_DRAG_FREEHAND };

static const UqOption ink_option = {
  .key = "pen-color",
  .label = N_ ("Colour"),
  .help = N_ ("What it is drawn in"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "red",
  .choices = uq_ink_ids,
  .choice_labels = uq_ink_labels,
};

static const UqOption audience_option = {
  .key = "pen-audience",
  .label = N_ ("Seen by"),
  .help = N_ ("Handouts leave out what only the game master sees"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "gm",
  .choices = uq_audience_ids,
  .choice_labels = uq_audience_labels,
};

static void
find_crossing (const UqPath *walls, UqVector from, UqVector to, double *nearest)
{
  g_autoptr (UqPath) flat = uq_path_flatten (walls, UQ_FLAT_ENOUGH);

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    {
      double share;

      if (segment->verb != UQ_PATH_MOVE
          && uq_pieces_cross (from, to, segment[-1].to, segment->to, &share)
          && fabs (share - 0.5) < fabs (*nearest - 0.5))
        *nearest = share;
    }
}

/* Makes the line a little longer or shorter at @end, if that brings it to a wall. */
static void
lead_to_wall (const UqLevel *level, UqVertex *end, const UqVertex *before)
{
  UqVector point = uq_position_vector (end->position);
  UqVector along = uq_vector_towards (uq_position_vector (before->position), point);
  UqVector from = uq_vector_add_scaled (point, along, -WALL_PULL);
  UqVector to = uq_vector_add_scaled (point, along, WALL_PULL);
  g_autoptr (UqGround) ground = uq_ground_new (
      level, uq_rect_grow (uq_rect_of_cell (uq_vector_cell (point)), UQ_WALLS_REACH + 1));
  g_auto (UqWalls) walls = uq_walls_trace_uncut (ground);
  double nearest = 2;

  find_crossing (walls.walls, from, to, &nearest);
  find_crossing (walls.built_walls, from, to, &nearest);
  find_crossing (walls.thin_walls, from, to, &nearest);
  if (nearest <= 1)
    end->position = uq_vector_position (uq_vector_mix (from, to, nearest));
}

static UqFigure
make_barrier (const UqGesture *gesture, const UqSketch *sketch)
{
  return (UqFigure){ .kind =
                         UQ_FIGURE_WALL + uq_option_choice (&uq_option_line_kind, gesture->options),
                     .is_closed = sketch->is_closed };
}

static void
draw_barrier (const UqGesture *gesture, UqEdit *edit)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, edit->level, barrier_rules);
  UqVertex *first = &g_array_index (sketch.vertices, UqVertex, 0);
  UqVertex *last = &g_array_index (sketch.vertices, UqVertex, sketch.vertices->len - 1);

  if (!uq_sketch_take (&sketch, gesture, edit, UQ_FIGURE_WALL, UQ_FIGURE_BROKEN_WALL))
    return;
  if (!sketch.is_closed)
    {
      lead_to_wall (edit->level, first, first + 1);
      lead_to_wall (edit->level, last, last - 1);
    }
  uq_selection_set (
      edit->selection,
      (UqThing){ UQ_THING_FIGURE, uq_level_put_figure (edit->level, make_barrier (gesture, &sketch),
                                                       sketch.vertices) });
}

static UqPath *
preview_barrier (const UqGesture *gesture, const UqLevel *level)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, level, barrier_rules);

  return uq_sketch_preview (&sketch, make_barrier (gesture, &sketch));
}

static void
draw_with_pen (const UqGesture *gesture, UqEdit *edit)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, edit->level, pen_rules);
  UqFigure stroke = {
    .kind = UQ_FIGURE_PEN,
    .is_closed = sketch.is_closed,
    .is_smooth = sketch.is_freehand,
    .audience = uq_option_choice (&audience_option, gesture->options),
    .ink = uq_option_choice (&ink_option, gesture->options),
    .dashes = uq_option_choice (&uq_option_dashes, gesture->options),
    .tip = uq_option_choice (&uq_option_tip, gesture->options),
  };

  if (uq_sketch_take (&sketch, gesture, edit, UQ_FIGURE_PEN, UQ_FIGURE_PEN))
    uq_level_put_figure (edit->level, stroke, sketch.vertices);
}

static UqPath *
preview_pen (const UqGesture *gesture, const UqLevel *level)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, level, pen_rules);

  return sketch.is_freehand ? uq_path_new ()
                            : uq_sketch_preview (&sketch, (UqFigure){ .kind = UQ_FIGURE_PEN });
}

static UqVector
place_of_pin (const UqGesture *gesture)
{
  return uq_gesture_snap (gesture, &uq_option_snap_to_halves, uq_gesture_last (gesture), NULL);
}

static void
place_pin (const UqGesture *gesture, UqEdit *edit)
{
  UqLevel *level = edit->level;
  UqThing under = uq_thing_at (level, uq_gesture_first (gesture));
  gboolean is_on_pin =
      under.kind == UQ_THING_AREA && uq_level_area (level, under.id)->kind == UQ_AREA_SPOT;
  UqArea spot = { .kind = UQ_AREA_SPOT, .number = uq_level_next_number (level) };
  UqFigure pin = { .kind = UQ_FIGURE_PIN,
                   .area = level->areas.last_id + 1,
                   .audience = UQ_AUDIENCE_GM };
  g_autoptr (GArray) vertices = uq_vertices_new ();

  uq_vertices_add (vertices, place_of_pin (gesture));
  if (gesture->is_secondary)
    {
      if (is_on_pin)
        uq_thing_delete (under, level);
    }
  else if (is_on_pin)
    uq_selection_set (edit->selection, under);
  else if (uq_level_put_figure (level, pin, vertices) != 0)
    uq_selection_set (edit->selection,
                      (UqThing){ UQ_THING_AREA, uq_level_put_area (level, &spot) });
}

static UqPath *
preview_pin (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, place_of_pin (gesture), UQ_PIN_RADIUS);
  return path;
}

const UqTool uq_tool_barrier = {
  .id = "barrier",
  .label = N_ ("Wall, Fence or Curtain"),
  .hint = N_ ("Drag a line at any angle, or click each corner and the end twice. Shift holds 15°."),
  .group = &uq_tool_wall,
  .options = (const UqOption *const[]){ &uq_option_line_kind, &uq_option_snap_to_halves, NULL },
  .apply = draw_barrier,
  .preview = preview_barrier,
  .has_angles = TRUE,
};

const UqTool uq_tool_pen = {
  .id = "pen",
  .label = N_ ("Pen"),
  .hint =
      N_ ("Drag to draw, or click each corner and the end twice. The right button removes a line."),
  .group = &uq_tool_label,
  .options = (const UqOption *const[]){ &uq_option_dashes, &uq_option_tip, &ink_option,
                                        &audience_option, NULL },
  .apply = draw_with_pen,
  .preview = preview_pen,
  .has_angles = TRUE,
};

const UqTool uq_tool_spot = {
  .id = "spot",
  .label = N_ ("Numbered Pin"),
  .hint = N_ ("Click any spot to give it an entry in the key. The right button removes a pin."),
  .group = &uq_tool_label,
  .options = (const UqOption *const[]){ &uq_option_snap_to_halves, NULL },
  .apply = place_pin,
  .preview = preview_pin,
  .purpose = UQ_TOOL_PICKS,
};
