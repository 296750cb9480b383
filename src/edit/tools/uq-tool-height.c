/* The tools for stairs, and for floor that is raised or sunken. */

#include <glib/gi18n.h>

#include "edit/figures/uq-draw-figure.h"
#include "edit/tools/uq-sketch.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-ground.h"

/* These are in cells. */
#define LEAST_WIDTH 0.25
#define SHORTEST_FLIGHT 0.5
#define PROBE_DISTANCE 0.1

static const UqSymbolRole stairs_roles[] = { UQ_SYMBOL_STAIRS_UP, UQ_SYMBOL_STAIRS_DOWN,
                                             UQ_SYMBOL_STEPS };

static const UqOption stairs_option = {
  .key = "stairs",
  .label = N_ ("Kind"),
  .help = N_ ("Stairs up and down can lead to another level, and steps stay on this one"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "down",
  .choices = (const char *const[]){ "up", "down", "steps", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Stairs up"), N_ ("Stairs down"), N_ ("Steps"), NULL },
};

static const UqOption width_option = {
  .key = "stairs-width",
  .label = N_ ("Width"),
  .help = N_ ("Squares across"),
  .type = UQ_OPTION_REAL,
  .step = 0.5,
  .default_text = "1",
  .max = UQ_MAX_SYMBOL_SIZE,
};

static const UqFigureKind height_kinds[] = { UQ_FIGURE_DAIS, UQ_FIGURE_GALLERY, UQ_FIGURE_SUNKEN };

static const UqOption height_option = {
  .key = "height",
  .label = N_ ("Kind"),
  .help = N_ ("A dais is one step high. A gallery or a sunken floor needs stairs"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "dais",
  .choices = (const char *const[]){ "dais", "gallery", "sunken", NULL },
  .choice_labels = (const char *const[]){ N_ ("Dais"), N_ ("Gallery"), N_ ("Sunken floor"), NULL },
};

static double
chosen_width (const UqGesture *gesture)
{
  return MAX (uq_option_real (&width_option, gesture->options), LEAST_WIDTH);
}

static void
read_run (const UqGesture *gesture, UqVector ends[2])
{
  double length;

  ends[0] = uq_gesture_snap (gesture, &uq_option_snap_to_halves, uq_gesture_first (gesture), NULL);
  ends[1] =
      uq_gesture_snap (gesture, &uq_option_snap_to_halves, uq_gesture_last (gesture), &ends[0]);
  length = MIN (uq_vector_distance (ends[0], ends[1]), UQ_MAX_SYMBOL_SIZE);
  ends[1] = uq_vector_add_scaled (ends[0], uq_vector_towards (ends[0], ends[1]), length);
}

static gboolean
is_open (const UqLevel *level, UqVector point)
{
  return uq_ground_probe (level, point).is_floor
         || uq_cell_is_outdoor (uq_vector_cell (point), level);
}

/* Stairs that are drawn into the rock dig their own passage, which stops where they do. */
static void
dig_beneath (UqLevel *level, const UqVector ends[2], double width)
{
  UqVector along = uq_vector_towards (ends[0], ends[1]);
  double inset = MIN (width, uq_vector_distance (ends[0], ends[1])) / 2 - 1.0 / UQ_UNITS;
  g_autoptr (GArray) vertices = uq_vertices_new ();

  if (is_open (level, uq_vector_add_scaled (ends[0], along, PROBE_DISTANCE))
      && is_open (level, uq_vector_mix (ends[0], ends[1], 0.5))
      && is_open (level, uq_vector_add_scaled (ends[1], along, -PROBE_DISTANCE)))
    return;
  for (int i = 0; i < 2; i++)
    {
      UqVector outwards = uq_vector_scale (along, i == 0 ? -1 : 1);
      gboolean meets_floor =
          is_open (level, uq_vector_add_scaled (ends[i], outwards, PROBE_DISTANCE));

      uq_vertices_add (vertices,
                       uq_vector_add_scaled (ends[i], outwards, meets_floor ? 0 : -inset));
    }
  uq_draw_passage (level, (UqFigure){ .width = (int) lround (width * UQ_UNITS) }, vertices, FALSE);
}

static void
draw_stairs (const UqGesture *gesture, UqEdit *edit)
{
  UqSymbolRole role = stairs_roles[uq_option_choice (&stairs_option, gesture->options)];
  UqSymbol stairs = { .name = uq_symbol_name_for (role), .size = UQ_UNITS };
  UqId under = uq_symbol_at (edit->level, uq_gesture_last (gesture));
  UqVector ends[2];

  if (gesture->is_secondary)
    {
      if (under != 0 && uq_symbol_kind (uq_level_symbol (edit->level, under)->name)->has_treads)
        uq_store_remove (&edit->level->symbols, under);
      return;
    }
  read_run (gesture, ends);
  stairs.position = uq_vector_position (uq_vector_mix (ends[0], ends[1], 0.5));
  if (uq_vector_distance (ends[0], ends[1]) < SHORTEST_FLIGHT
      || !uq_level_include (edit->level, uq_rect_of_cell (uq_position_cell (stairs.position))))
    return;

  /* Stairs that are not rotated lead to the north. */
  stairs.rotation = (int) lround (uq_vector_degrees (uq_vector_sub (ends[1], ends[0])) + 450) % 360;
  uq_symbol_set_extent (
      &stairs, (UqVector){ chosen_width (gesture), uq_vector_distance (ends[0], ends[1]) });
  dig_beneath (edit->level, ends, chosen_width (gesture));
  uq_selection_set (edit->selection,
                    (UqThing){ UQ_THING_SYMBOL, uq_level_put_symbol (edit->level, &stairs) });
  uq_edit_show_line (edit, ends[0], ends[1]);
}

static UqPath *
preview_stairs (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();
  UqVector ends[2];

  read_run (gesture, ends);
  uq_path_add_circle (path, ends[1], PROBE_DISTANCE);
  return path;
}

static const UqSketchRules height_rules = { &uq_option_snap_to_halves, UQ_DRAG_BOX,
                                            .is_shape = TRUE };

static UqFigure
make_height (const UqGesture *gesture)
{
  return (UqFigure){ .kind = height_kinds[uq_option_choice (&height_option, gesture->options)],
                     .is_closed = TRUE };
}

static void
draw_height (const UqGesture *gesture, UqEdit *edit)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, edit->level, height_rules);

  if (uq_sketch_take (&sketch, gesture, edit, UQ_FIGURE_SUNKEN, UQ_FIGURE_GALLERY))
    uq_selection_set (
        edit->selection,
        (UqThing){ UQ_THING_FIGURE,
                   uq_level_put_figure (edit->level, make_height (gesture), sketch.vertices) });
}

static UqPath *
preview_height (const UqGesture *gesture, const UqLevel *level)
{
  g_auto (UqSketch) sketch = uq_sketch_read (gesture, level, height_rules);

  return uq_sketch_preview (&sketch, make_height (gesture));
}

const UqTool uq_tool_stairs = {
  .id = "stairs",
  .label = N_ ("Stairs"),
  .hint = N_ ("Drag from the first tread to the last. In the rock, they dig their own passage."),
  .shortcut = 'z',
  .options =
      (const UqOption *const[]){ &stairs_option, &width_option, &uq_option_snap_to_halves, NULL },
  .apply = draw_stairs,
  .preview = preview_stairs,
  .purpose = UQ_TOOL_PICKS,
  .has_angles = TRUE,
};

const UqTool uq_tool_height = {
  .id = "height",
  .label = N_ ("Raised or Sunken Floor"),
  .hint = N_ ("Drag out a rectangle, or click each corner and then the first again."),
  .group = &uq_tool_stairs,
  .options = (const UqOption *const[]){ &height_option, &uq_option_snap_to_halves, NULL },
  .apply = draw_height,
  .preview = preview_height,
  .has_angles = TRUE,
};
