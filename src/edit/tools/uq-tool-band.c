/* The tools that draw a band along a course: passages, rivers, roads, chasms and bridges. */

#include <glib/gi18n.h>

#include "edit/figures/uq-draw-figure.h"
#include "edit/tools/uq-sketch.h"
#include "model/figures/uq-flat.h"

/* These are in cells. */
#define LEAST_WIDTH 0.1
#define VERGE 2 /* of grass, beside a road or river that is drawn where there is no ground */

#define WIDTH_OPTION(name, width)                                                                  \
  {                                                                                                \
    .key = (name), .label = N_ ("Width"), .help = N_ ("Squares across"), .type = UQ_OPTION_REAL,   \
    .step = 0.5, .default_text = (width), .max = UQ_MAX_FIGURE_WIDTH                               \
  }

static const UqOption passage_width = WIDTH_OPTION ("passage-width", "1");
static const UqOption river_width = WIDTH_OPTION ("river-width", "2");
static const UqOption road_width = WIDTH_OPTION ("road-width", "2");
static const UqOption chasm_width = WIDTH_OPTION ("chasm-width", "2");
static const UqOption bridge_width = WIDTH_OPTION ("bridge-width", "1");

typedef enum
{
  COURSE_STRAIGHT,
  COURSE_CURVED,
  COURSE_ROUGH
} Course;

static const UqOption course_option = {
  .key = "course",
  .label = N_ ("Course"),
  .help = N_ ("Straight between its corners, curved through them, or rough like a cave"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "straight",
  .choices = (const char *const[]){ "straight", "curved", "rough", NULL },
  .choice_labels = (const char *const[]){ N_ ("Straight"), N_ ("Curved"), N_ ("Rough"), NULL },
};

typedef struct
{
  UqFigure figure; /* all but its width and vertices */
  const UqOption *width;
  UqDragForm drag;
} Band;

static UqSketch
read_band (const UqGesture *gesture, const UqLevel *level, Band *band)
{
  UqSketch sketch =
      uq_sketch_read (gesture, level, (UqSketchRules){ &uq_option_snap_to_halves, band->drag });
  gboolean can_be_shape = band->figure.kind == UQ_FIGURE_WATER
                          || band->figure.kind == UQ_FIGURE_CHASM
                          || band->figure.kind == UQ_FIGURE_ROAD;

  band->figure.width =
      (int) lround (UQ_UNITS * MAX (uq_option_real (band->width, gesture->options), LEAST_WIDTH));

  /* A passage that comes back to its start is a ring, and not a room. */
  if (sketch.is_closed && !can_be_shape)
    {
      uq_vertices_add (sketch.vertices, uq_polyline_at (gesture->clicks, 0));
      sketch.is_closed = FALSE;
    }
  band->figure.is_closed = sketch.is_closed;
  return sketch;
}

static UqPath *
preview_band (const UqGesture *gesture, const UqLevel *level, Band band)
{
  g_auto (UqSketch) sketch = read_band (gesture, level, &band);

  return uq_sketch_preview (&sketch, band.figure);
}

static Band
passage_band (const UqGesture *gesture)
{
  Course course = uq_option_choice (&course_option, gesture->options);

  return (Band){ { .kind = UQ_FIGURE_FLOOR,
                   .is_smooth = course != COURSE_STRAIGHT,
                   .is_rough = course == COURSE_ROUGH },
                 &passage_width,
                 course == COURSE_STRAIGHT ? UQ_DRAG_LINE : UQ_DRAG_FREEHAND };
}

typedef UqId (*DigFunc) (UqLevel *level, UqFigure passage, const GArray *vertices,
                         gboolean with_doors);

static void
dig (const UqGesture *gesture, UqEdit *edit, DigFunc draw)
{
  Band band = passage_band (gesture);
  g_auto (UqSketch) sketch = read_band (gesture, edit->level, &band);
  gboolean with_doors =
      uq_option_switch (&uq_option_corridor_doors, gesture->options) && !band.figure.is_rough;

  if (uq_sketch_take (&sketch, gesture, edit, UQ_FIGURE_FLOOR, UQ_FIGURE_FLOOR))
    draw (edit->level, band.figure, sketch.vertices, with_doors);
}

static void
dig_passage (const UqGesture *gesture, UqEdit *edit)
{
  dig (gesture, edit, uq_draw_passage);
}

static void
dig_underpass (const UqGesture *gesture, UqEdit *edit)
{
  dig (gesture, edit, uq_draw_underpass);
}

static UqPath *
preview_passage (const UqGesture *gesture, const UqLevel *level)
{
  return preview_band (gesture, level, passage_band (gesture));
}

/* A river, road or chasm shows only on the ground, so on a blank page it brings its own. */
static void
ensure_ground (UqLevel *level, UqId id)
{
  UqFigure figure = *uq_level_figure (level, id);
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqRect box = uq_figure_cells (&figure);
  UqRect meadow = uq_rect_grow (box, VERGE);

  UQ_FOR_EACH_CELL (cell, meadow)
    if (!uq_level_is_solid (flat, cell))
      return;
  UQ_FOR_EACH_CELL (cell, meadow)
    g_array_append_val (cells, cell);
  uq_draw_terrain (level, cells, UQ_TERRAIN_GRASS);
}

static void
lay (const UqGesture *gesture, UqEdit *edit, Band band)
{
  g_auto (UqSketch) sketch = read_band (gesture, edit->level, &band);
  UqId id;

  if (!uq_sketch_take (&sketch, gesture, edit, band.figure.kind, band.figure.kind))
    return;
  id = uq_level_put_figure (edit->level, band.figure, sketch.vertices);
  if (id == 0)
    return;
  if (band.figure.kind != UQ_FIGURE_BRIDGE)
    ensure_ground (edit->level, id);
  uq_selection_set (edit->selection, (UqThing){ UQ_THING_FIGURE, id });
}

static const Band river = { { .kind = UQ_FIGURE_WATER, .is_smooth = TRUE },
                            &river_width,
                            UQ_DRAG_FREEHAND };
static const Band road = { { .kind = UQ_FIGURE_ROAD, .is_smooth = TRUE },
                           &road_width,
                           UQ_DRAG_FREEHAND };
static const Band chasm = { { .kind = UQ_FIGURE_CHASM, .is_rough = TRUE },
                            &chasm_width,
                            UQ_DRAG_FREEHAND };
static const Band bridge = { { .kind = UQ_FIGURE_BRIDGE }, &bridge_width, UQ_DRAG_LINE };

static void
lay_river (const UqGesture *gesture, UqEdit *edit)
{
  lay (gesture, edit, river);
}

static void
lay_road (const UqGesture *gesture, UqEdit *edit)
{
  lay (gesture, edit, road);
}

static void
lay_chasm (const UqGesture *gesture, UqEdit *edit)
{
  lay (gesture, edit, chasm);
}

static void
lay_bridge (const UqGesture *gesture, UqEdit *edit)
{
  lay (gesture, edit, bridge);
}

static UqPath *
preview_river (const UqGesture *gesture, const UqLevel *level)
{
  return preview_band (gesture, level, river);
}

static UqPath *
preview_road (const UqGesture *gesture, const UqLevel *level)
{
  return preview_band (gesture, level, road);
}

static UqPath *
preview_chasm (const UqGesture *gesture, const UqLevel *level)
{
  return preview_band (gesture, level, chasm);
}

static UqPath *
preview_bridge (const UqGesture *gesture, const UqLevel *level)
{
  return preview_band (gesture, level, bridge);
}

static const UqOption *const passage_options[] = { &passage_width, &course_option,
                                                   &uq_option_corridor_doors,
                                                   &uq_option_snap_to_halves, NULL };

const UqTool uq_tool_passage = {
  .id = "passage",
  .label = N_ ("Passage"),
  .hint =
      N_ ("Drag a corridor at any angle, or click each bend and the end twice. Shift holds 15°."),
  .shortcut = 'j',
  .group = &uq_tool_corridor,
  .options = passage_options,
  .apply = dig_passage,
  .preview = preview_passage,
  .has_angles = TRUE,
};

const UqTool uq_tool_underpass = {
  .id = "underpass",
  .label = N_ ("Underpass"),
  .hint = N_ ("Draw a passage that runs beneath the floor that lies between its ends."),
  .group = &uq_tool_corridor,
  .options = passage_options,
  .apply = dig_underpass,
  .preview = preview_passage,
  .has_angles = TRUE,
};

const UqTool uq_tool_river = {
  .id = "river",
  .label = N_ ("River"),
  .hint =
      N_ ("Drag downstream, or click each bend and the end twice. End at the start for a pool."),
  .shortcut = '2',
  .options = (const UqOption *const[]){ &river_width, &uq_option_snap_to_halves, NULL },
  .apply = lay_river,
  .preview = preview_river,
  .has_angles = TRUE,
};

const UqTool uq_tool_road = {
  .id = "road",
  .label = N_ ("Road"),
  .hint = N_ (
      "Drag over open ground, or click each bend and the end twice. End at the start for a yard."),
  .group = &uq_tool_river,
  .options = (const UqOption *const[]){ &road_width, &uq_option_snap_to_halves, NULL },
  .apply = lay_road,
  .preview = preview_road,
  .has_angles = TRUE,
};

const UqTool uq_tool_chasm = {
  .id = "chasm",
  .label = N_ ("Chasm"),
  .hint = N_ ("Drag across the floor, or click round its rim and end at the start."),
  .group = &uq_tool_stairs,
  .options = (const UqOption *const[]){ &chasm_width, &uq_option_snap_to_halves, NULL },
  .apply = lay_chasm,
  .preview = preview_chasm,
  .has_angles = TRUE,
};

const UqTool uq_tool_bridge = {
  .id = "bridge",
  .label = N_ ("Bridge"),
  .hint = N_ ("Drag from bank to bank. Shift holds 15°."),
  .group = &uq_tool_stairs,
  .options = (const UqOption *const[]){ &bridge_width, &uq_option_snap_to_halves, NULL },
  .apply = lay_bridge,
  .preview = preview_bridge,
  .has_angles = TRUE,
};
