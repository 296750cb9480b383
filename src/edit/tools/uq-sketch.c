#include "edit/tools/uq-sketch.h"

#include <glib/gi18n.h>

#include "edit/figures/uq-draw-figure.h"
#include "model/analysis/uq-survey.h"
#include "model/walls/uq-ground.h"

/* Lengths are in cells. */
#define LEAST_DRAG 0.4
#define FREEHAND_TOLERANCE 0.2
#define FINE_FREEHAND_TOLERANCE 0.06 /* for a figure that does not snap */
#define SAME_CLICK 0.15
#define MARK_RADIUS 0.1
#define LEAST_AREA 0.05 /* in squares */

enum
{
  HELD_DEGREES = 15,
  DIAGONAL_DEGREES = 45
};

static const char *const snap_ids[] = { "corner", "half", "free", NULL };
static const char *const snap_labels[] = { N_ ("Corners"), N_ ("Halves"), N_ ("Nothing"), NULL };

/* The step of each choice, in cells. */
static const double snap_steps[] = { 1, 0.5, 1.0 / UQ_UNITS };

const UqOption uq_option_snap_to_corners = {
  .key = "shape-snap",
  .label = N_ ("Snap"),
  .help = N_ ("Whether points go to the corners of squares, to half squares or anywhere"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "corner",
  .choices = snap_ids,
  .choice_labels = snap_labels,
};

const UqOption uq_option_snap_to_halves = {
  .key = "line-snap",
  .label = N_ ("Snap"),
  .help = N_ ("Whether points go to the corners of squares, to half squares or anywhere"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "half",
  .choices = snap_ids,
  .choice_labels = snap_labels,
};

gboolean
uq_gesture_is_drag (const UqGesture *gesture)
{
  UQ_FOR_EACH_IN (UqVector, point, gesture->points)
    if (uq_vector_distance (*point, uq_gesture_first (gesture)) > LEAST_DRAG)
      return TRUE;
  return FALSE;
}

static double
snap_length (double length, double step)
{
  return floor (length / step + 0.5) * step;
}

static UqVector
hold_angle (UqVector previous, UqVector point, double step)
{
  UqVector way = uq_vector_sub (point, previous);
  int degrees = (int) lround (uq_vector_degrees (way) / HELD_DEGREES) * HELD_DEGREES;
  UqVector along = uq_vector_rotate ((UqVector){ 1, 0 }, degrees);

  /* A diagonal goes from corner to corner, so its steps are longer. */
  if (degrees % DIAGONAL_DEGREES == 0)
    step /= MAX (fabs (along.x), fabs (along.y));
  return uq_vector_add_scaled (previous, along, snap_length (uq_vector_dot (way, along), step));
}

UqVector
uq_gesture_snap (const UqGesture *gesture, const UqOption *snap, UqVector point,
                 const UqVector *previous)
{
  double step =
      snap != NULL ? snap_steps[uq_option_choice (snap, gesture->options)] : 1.0 / UQ_UNITS;

  if (gesture->holds_angle && previous != NULL)
    return hold_angle (*previous, point, step);
  return (UqVector){ snap_length (point.x, step), snap_length (point.y, step) };
}

/* A corner of another figure that is close by wins over the grid, so that figures can meet. */
static UqVector
place_point (const UqGesture *gesture, const UqLevel *level, UqSketchRules rules, UqVector point,
             const UqVector *previous)
{
  g_autoptr (GPtrArray) figures =
      uq_store_find_reaching (&level->figures, uq_rect_of_cell (uq_vector_cell (point)));
  UqVector best = uq_gesture_snap (gesture, rules.snap, point, previous);

  if (rules.snap == NULL || (gesture->holds_angle && previous != NULL))
    return best;
  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      g_autoptr (GArray) vertices = uq_figure_list_vertices (figure);

      UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
        {
          UqVector corner = uq_position_vector (vertex->position);

          if (uq_vector_distance (corner, point)
              < MIN (uq_vector_distance (best, point), gesture->handle_reach))
            best = corner;
        }
    }
  return best;
}

static UqSketch
read_drag (const UqGesture *gesture, const UqLevel *level, UqSketchRules rules)
{
  UqVector from = place_point (gesture, level, rules, uq_gesture_first (gesture), NULL);
  UqVector to = place_point (gesture, level, rules, uq_gesture_last (gesture), &from);
  UqSketch self = { .is_finished = TRUE, .is_closed = rules.is_shape };

  if (rules.drag == UQ_DRAG_BOX)
    {
      self.vertices = uq_vertices_box (
          from, place_point (gesture, level, rules, uq_gesture_last (gesture), NULL));
      return self;
    }
  if (rules.drag == UQ_DRAG_FREEHAND && (rules.is_shape || !gesture->holds_angle))
    {
      g_autoptr (UqPolyline) simple = uq_polyline_simplify (
          gesture->points, rules.snap != NULL ? FREEHAND_TOLERANCE : FINE_FREEHAND_TOLERANCE);

      self.vertices = uq_vertices_of_line (simple);
      self.is_freehand = TRUE;
      return self;
    }
  self.vertices = uq_vertices_new ();
  uq_vertices_add (self.vertices, from);
  uq_vertices_add (self.vertices, to);
  return self;
}

static gboolean
is_on (const UqGesture *gesture, UqVector snapped, UqVector click)
{
  return uq_vector_distance (snapped, click) < SAME_CLICK
         || uq_vector_distance (uq_gesture_last (gesture), click) < gesture->handle_reach;
}

UqSketch
uq_sketch_read (const UqGesture *gesture, const UqLevel *level, UqSketchRules rules)
{
  const GArray *clicks = gesture->clicks;
  const UqVector *previous =
      clicks->len > 0 ? &g_array_index (clicks, UqVector, clicks->len - 1) : NULL;
  UqSketch self = { .is_closed = rules.is_shape };
  UqVector point;

  if (clicks->len == 0 && uq_gesture_is_drag (gesture))
    return read_drag (gesture, level, rules);
  point = place_point (gesture, level, rules, uq_gesture_last (gesture), previous);
  self.vertices = uq_vertices_new ();
  for (guint i = 0; i < clicks->len; i++)
    uq_vertices_add (self.vertices, uq_polyline_at (clicks, i));

  if (clicks->len > 2 && is_on (gesture, point, uq_polyline_at (clicks, 0)))
    {
      self.is_finished = TRUE;
      self.is_closed = TRUE;
    }
  else if (previous != NULL && (gesture->is_secondary || is_on (gesture, point, *previous)))
    self.is_finished = TRUE;
  else
    uq_vertices_add (self.vertices, point);
  return self;
}

void
uq_sketch_clear (UqSketch *self)
{
  g_clear_pointer (&self->vertices, g_array_unref);
}

static UqVector
last_corner (const UqSketch *self, guint back)
{
  return uq_vertices_at (self->vertices, self->vertices->len - 1 - back);
}

static void
remove_figure_under (const UqGesture *gesture, UqLevel *level, UqFigureKind first,
                     UqFigureKind last)
{
  const UqFigure *figure = uq_figure_at (level, uq_gesture_last (gesture));

  if (figure == NULL && first == UQ_FIGURE_FLOOR)
    figure = uq_ground_probe (level, uq_gesture_last (gesture)).figure;
  if (figure == NULL || figure->kind < first || figure->kind > last)
    return;
  uq_store_remove (&level->figures, figure->id);
  uq_survey_prune_areas (level);
}

static gboolean
encloses_ground (const GArray *vertices)
{
  UqVector first = uq_vertices_at (vertices, 0);

  for (guint i = 2; i < vertices->len; i++)
    {
      UqVector a = uq_vertices_at (vertices, i - 1);
      UqVector b = uq_vertices_at (vertices, i);

      if (fabs (uq_vector_cross (uq_vector_sub (a, first), uq_vector_sub (b, first)))
          > 2 * LEAST_AREA)
        return TRUE;
    }
  return FALSE;
}

gboolean
uq_sketch_take (const UqSketch *self, const UqGesture *gesture, UqEdit *edit, UqFigureKind first,
                UqFigureKind last)
{
  if (gesture->is_secondary && gesture->clicks->len == 0)
    {
      remove_figure_under (gesture, edit->level, first, last);
      return FALSE;
    }
  if (!self->is_finished)
    {
      edit->is_unfinished = TRUE;
      edit->click = last_corner (self, 0);
      return FALSE;
    }
  if (self->vertices->len == 2 && !self->is_freehand)
    uq_edit_show_line (edit, last_corner (self, 1), last_corner (self, 0));

  /* Only the pen can draw a single point. */
  if (self->is_closed)
    return encloses_ground (self->vertices);
  return self->vertices->len > 1 || first == UQ_FIGURE_PEN;
}

UqPath *
uq_sketch_preview (const UqSketch *self, UqFigure figure)
{
  UqPath *path = uq_path_new ();
  g_autofree char *text = NULL;
  g_autoptr (UqPolyline) outline = NULL;

  figure.is_closed = self->is_closed;
  text = uq_figure_set_vertices (&figure, self->vertices);
  outline = uq_figure_outline (&figure);

  /* A line is walked back again, so that filling the preview does not close it. */
  if (uq_figure_kind_is_line (figure.kind) && !figure.is_closed)
    for (guint i = outline->len; i > 0; i--)
      uq_polyline_add (outline, uq_polyline_at (outline, i - 1));
  uq_path_add_polyline (path, outline);
  if (!self->is_freehand)
    UQ_FOR_EACH_IN (UqVertex, vertex, self->vertices)
      uq_path_add_circle (path, uq_position_vector (vertex->position), MARK_RADIUS);
  return path;
}

void
uq_edit_show_line (UqEdit *edit, UqVector from, UqVector to)
{
  double tenths = round (10 * edit->map->scale * uq_vector_distance (from, to));
  g_autofree char *length = uq_map_format_length (edit->map, tenths / 10 / edit->map->scale);
  int degrees = (int) lround (uq_vector_degrees (uq_vector_sub (to, from)) + 360) % 180;

  g_free (edit->reading);

  /* Translators: the length of a line and its angle, such as "30 ft, 45°". */
  edit->reading = g_strdup_printf (_ ("%s, %d°"), length, degrees);
}
