/* The tools that draw rooms off the grid. */

#include <glib/gi18n.h>

#include "edit/figures/uq-draw-figure.h"
#include "edit/tools/uq-sketch.h"

/* In cells. A circle or regular polygon with a smaller radius is not drawn. */
#define LEAST_RADIUS 0.2

/* These are in the order of the choices. */
typedef enum
{
  MAKES_ROOM,
  MAKES_ADDITION,
  MAKES_ROCK
} Makes;

static const UqOption makes_option = {
  .key = "makes",
  .label = N_ ("Makes"),
  .help = N_ ("A room of its own, more floor for the room that it overlaps, or rock"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "room",
  .choices = (const char *const[]){ "room", "addition", "rock", NULL },
  .choice_labels = (const char *const[]){ N_ ("Room"), N_ ("Addition"), N_ ("Rock"), NULL },
};

/* The choices are in the order of UqBuild. */
static const UqOption walls_option = {
  .key = "walls",
  .label = N_ ("Walls"),
  .help = N_ ("Dug out of the rock, rough like a cave’s, or built"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "dug",
  .choices = (const char *const[]){ "dug", "rough", "built", NULL },
  .choice_labels = (const char *const[]){ N_ ("Dug"), N_ ("Rough"), N_ ("Built"), NULL },
};

static const UqOption sides_option = {
  .key = "sides",
  .label = N_ ("Sides"),
  .help = N_ ("How many sides it has"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "6",
  .min = 3,
  .max = 64,
};

static const UqSketchRules polygon_rules = { &uq_option_snap_to_corners, UQ_DRAG_FREEHAND,
                                             .is_shape = TRUE };

static void
draw (const UqGesture *gesture, UqEdit *edit, const GArray *vertices, gboolean is_smooth)
{
  UqBuild build = uq_option_choice (&walls_option, gesture->options);
  Makes makes = uq_option_choice (&makes_option, gesture->options);
  UqId area;

  if (makes == MAKES_ROCK)
    area = uq_draw_rock (edit->level, vertices, is_smooth, build);
  else if (makes == MAKES_ADDITION)
    area = uq_draw_addition (edit->level, vertices, is_smooth, build);
  else
    area = uq_draw_shaped_room (edit->level, vertices, is_smooth, build);
  uq_selection_set (edit->selection, (UqThing){ area != 0 ? UQ_THING_AREA : UQ_THING_NONE, area });
}

static void
draw_polygon (const UqGesture *gesture, UqEdit *edit)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, edit->level, polygon_rules);

  if (uq_sketch_take (&sketch, gesture, edit, UQ_FIGURE_FLOOR, UQ_FIGURE_ROCK))
    draw (gesture, edit, sketch.vertices, sketch.is_freehand);
}

static UqPath *
preview_polygon (const UqGesture *gesture, const UqLevel *level)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, level, polygon_rules);

  return uq_sketch_preview (&sketch,
                            (UqFigure){ .kind = UQ_FIGURE_FLOOR, .is_smooth = sketch.is_freehand });
}

/* The drag goes from the middle to a side. @sides is 0 for a circle. */
static UqSketch
read_regular (const UqGesture *gesture, int sides, UqVector spoke[2])
{
  UqSketch sketch = { .is_finished = TRUE, .is_closed = TRUE };

  spoke[0] = uq_gesture_snap (gesture, &uq_option_snap_to_halves, uq_gesture_first (gesture), NULL);
  spoke[1] =
      uq_gesture_snap (gesture, &uq_option_snap_to_halves, uq_gesture_last (gesture), &spoke[0]);
  sketch.vertices = uq_vertices_regular (spoke[0], spoke[1], sides);
  return sketch;
}

static void
draw_with_sides (const UqGesture *gesture, UqEdit *edit, int sides)
{
  UqVector spoke[2];
  g_auto (UqSketch) sketch = read_regular (gesture, sides, spoke);

  if (gesture->is_secondary)
    uq_sketch_take (&sketch, gesture, edit, UQ_FIGURE_FLOOR, UQ_FIGURE_ROCK);
  else if (uq_vector_distance (spoke[0], spoke[1]) >= LEAST_RADIUS)
    {
      draw (gesture, edit, sketch.vertices, FALSE);
      uq_edit_show_line (edit, uq_vector_mix (spoke[1], spoke[0], 2), spoke[1]);
    }
}

static void
draw_regular (const UqGesture *gesture, UqEdit *edit)
{
  draw_with_sides (gesture, edit, uq_option_integer (&sides_option, gesture->options));
}

static void
draw_circle (const UqGesture *gesture, UqEdit *edit)
{
  draw_with_sides (gesture, edit, 0);
}

static UqPath *
preview_middle (const UqGesture *gesture, const UqLevel *level)
{
  UqVector middle =
      uq_gesture_snap (gesture, &uq_option_snap_to_halves, uq_gesture_first (gesture), NULL);
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, middle, LEAST_RADIUS / 2);
  return path;
}

const UqTool uq_tool_polygon = {
  .id = "polygon",
  .label = N_ ("Polygon"),
  .hint =
      N_ ("Click each corner, and then the first again; or drag round the shape. Shift holds 15°."),
  .shortcut = 'y',
  .group = &uq_tool_room,
  .options =
      (const UqOption *const[]){ &makes_option, &walls_option, &uq_option_snap_to_corners, NULL },
  .apply = draw_polygon,
  .preview = preview_polygon,
  .has_angles = TRUE,
};

const UqTool uq_tool_regular = {
  .id = "regular",
  .label = N_ ("Regular Polygon"),
  .hint = N_ ("Drag from its middle to one of its sides. Shift holds 15°."),
  .shortcut = 'h',
  .group = &uq_tool_room,
  .options = (const UqOption *const[]){ &sides_option, &makes_option, &walls_option,
                                        &uq_option_snap_to_halves, NULL },
  .apply = draw_regular,
  .preview = preview_middle,
  .has_angles = TRUE,
};

const UqTool uq_tool_circle = {
  .id = "circle",
  .label = N_ ("Circle"),
  .hint = N_ ("Drag from its middle to its wall. As an addition, it makes an apse or a niche."),
  .group = &uq_tool_room,
  .options =
      (const UqOption *const[]){ &makes_option, &walls_option, &uq_option_snap_to_halves, NULL },
  .apply = draw_circle,
  .preview = preview_middle,
  .has_angles = TRUE,
};
