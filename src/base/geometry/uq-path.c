#include "base/geometry/uq-path.h"

#include <math.h>

/* Points that are closer than this along both axes, in cells, count as the same point. */
#define SAME_POINT_TOLERANCE 1e-7

/* This keeps a rounding error from adding a piece to an arc of whole quarter turns. */
#define QUARTER_TURN_TOLERANCE 1e-6

/* A cubic curve that is cut into n lines strays from them by at most 3/4 of its bend (see
 * measure_bend()) divided by n². This is that 3/4 divided by the error allowed, 0.1 pixels. */
#define SQUARED_PIECES_PER_PIXEL_OF_BEND 7.5

UqPath *
uq_path_new (void)
{
  UqPath *self = g_rc_box_new0 (UqPath);

  self->segments = g_array_new (FALSE, FALSE, sizeof (UqSegment));
  return self;
}

UqPath *
uq_path_ref (UqPath *self)
{
  return g_rc_box_acquire (self);
}

static void
path_clear (gpointer data)
{
  UqPath *self = data;

  g_array_unref (self->segments);
}

void
uq_path_unref (UqPath *self)
{
  g_rc_box_release_full (self, path_clear);
}

static UqSegment *
last_segment (const UqPath *self)
{
  return &g_array_index (self->segments, UqSegment, self->segments->len - 1);
}

static gboolean
coincide (UqVector a, UqVector b)
{
  return fabs (a.x - b.x) < SAME_POINT_TOLERANCE && fabs (a.y - b.y) < SAME_POINT_TOLERANCE;
}

void
uq_path_move_to (UqPath *self, UqVector to)
{
  UqSegment segment = { .verb = UQ_PATH_MOVE, .to = to };

  self->start = to;
  g_array_append_val (self->segments, segment);
}

/* Whether the three points follow one another along a vertical or a horizontal line. */
static gboolean
goes_straight_on (UqVector a, UqVector b, UqVector c)
{
  return (a.x == b.x && b.x == c.x && (b.y - a.y) * (c.y - b.y) > 0)
         || (a.y == b.y && b.y == c.y && (b.x - a.x) * (c.x - b.x) > 0);
}

void
uq_path_line_to (UqPath *self, UqVector to)
{
  UqSegment segment = { .verb = UQ_PATH_LINE, .to = to };
  UqSegment *last = last_segment (self);

  if (coincide (last->to, to))
    return;
  if (last->verb == UQ_PATH_LINE && goes_straight_on (last[-1].to, last->to, to))
    last->to = to;
  else
    g_array_append_val (self->segments, segment);
}

void
uq_path_curve_to (UqPath *self, UqVector first, UqVector second, UqVector to)
{
  UqSegment segment = { .verb = UQ_PATH_CURVE, .to = to, .controls = { first, second } };

  g_array_append_val (self->segments, segment);
}

void
uq_path_bend_to (UqPath *self, UqVector control, UqVector to)
{
  /* A quadratic curve is a cubic one with its controls two thirds of the way from each end. */
  UqVector first = uq_vector_mix (last_segment (self)->to, control, 2.0 / 3);
  UqVector second = uq_vector_mix (to, control, 2.0 / 3);

  uq_path_curve_to (self, first, second, to);
}

/* The arc is cut into pieces of at most a quarter turn, and each becomes one cubic curve. Its
 * controls lie on the tangents at its ends, at the usual distance of 4/3 tan (angle / 4) radii. */
void
uq_path_arc (UqPath *self, UqVector center, UqVector radii, double from, double to)
{
  int pieces = (int) ceil (fabs (to - from) / G_PI_2 - QUARTER_TURN_TOLERANCE);

  for (int i = 0; i < pieces; i++)
    {
      double a = from + (to - from) * i / pieces;
      double b = from + (to - from) * (i + 1) / pieces;
      double handle = 4.0 / 3 * tan ((b - a) / 4);
      UqVector first = { center.x + radii.x * (cos (a) - handle * sin (a)),
                         center.y + radii.y * (sin (a) + handle * cos (a)) };
      UqVector second = { center.x + radii.x * (cos (b) + handle * sin (b)),
                          center.y + radii.y * (sin (b) - handle * cos (b)) };
      UqVector end = { center.x + radii.x * cos (b), center.y + radii.y * sin (b) };

      uq_path_curve_to (self, first, second, end);
    }
}

void
uq_path_close (UqPath *self)
{
  UqSegment segment = { .verb = UQ_PATH_CLOSE, .to = self->start };

  g_array_append_val (self->segments, segment);
}

void
uq_path_continue_at (UqPath *self, UqVector to)
{
  if (uq_path_is_empty (self) || last_segment (self)->verb == UQ_PATH_CLOSE
      || !coincide (last_segment (self)->to, to))
    uq_path_move_to (self, to);
}

void
uq_path_add_segment (UqPath *self, const UqSegment *segment)
{
  if (segment->verb == UQ_PATH_MOVE)
    uq_path_move_to (self, segment->to);
  else if (segment->verb == UQ_PATH_LINE)
    uq_path_line_to (self, segment->to);
  else
    g_array_append_vals (self->segments, segment, 1);
}

void
uq_path_add_line (UqPath *self, UqVector from, UqVector to)
{
  uq_path_move_to (self, from);
  uq_path_line_to (self, to);
}

void
uq_path_add_polygon (UqPath *self, const UqVector *corners, guint n_corners)
{
  uq_path_move_to (self, corners[0]);
  for (guint i = 1; i < n_corners; i++)
    uq_path_line_to (self, corners[i]);
  uq_path_close (self);
}

void
uq_path_add_box (UqPath *self, UqVector corner, UqVector opposite)
{
  UqVector low = { MIN (corner.x, opposite.x), MIN (corner.y, opposite.y) };
  UqVector high = { MAX (corner.x, opposite.x), MAX (corner.y, opposite.y) };
  const UqVector corners[] = { low, { high.x, low.y }, high, { low.x, high.y } };

  uq_path_add_polygon (self, corners, G_N_ELEMENTS (corners));
}

void
uq_path_add_rect (UqPath *self, UqRect rect)
{
  uq_path_add_box (self, (UqVector){ rect.x, rect.y },
                   (UqVector){ rect.x + rect.width, rect.y + rect.height });
}

void
uq_path_add_circle (UqPath *self, UqVector center, double radius)
{
  uq_path_move_to (self, (UqVector){ center.x + radius, center.y });
  uq_path_arc (self, center, (UqVector){ radius, radius }, 0, 2 * G_PI);
  uq_path_close (self);
}

/* Returns the point at @t, from 0 to 1, along a cubic curve, by de Casteljau's construction. */
static UqVector
curve_point (UqVector from, const UqSegment *curve, double t)
{
  UqVector first = uq_vector_mix (from, curve->controls[0], t);
  UqVector middle = uq_vector_mix (curve->controls[0], curve->controls[1], t);
  UqVector last = uq_vector_mix (curve->controls[1], curve->to, t);

  return uq_vector_mix (uq_vector_mix (first, middle, t), uq_vector_mix (middle, last, t), t);
}

/* Returns twice the Manhattan distance from @b to the point halfway between @a and @c. */
static double
measure_bend (UqVector a, UqVector b, UqVector c)
{
  return fabs (a.x - 2 * b.x + c.x) + fabs (a.y - 2 * b.y + c.y);
}

/* Returns how many straight lines a curve needs to look smooth at @cell_size pixels a cell. */
static int
count_pieces (UqVector from, const UqSegment *curve, int cell_size)
{
  double first_bend = measure_bend (from, curve->controls[0], curve->controls[1]);
  double second_bend = measure_bend (curve->controls[0], curve->controls[1], curve->to);
  double bend = MAX (first_bend, second_bend);

  return 1 + (int) sqrt (SQUARED_PIECES_PER_PIXEL_OF_BEND * cell_size * bend);
}

UqPath *
uq_path_flatten (const UqPath *self, int cell_size)
{
  UqPath *flat = uq_path_new ();

  UQ_FOR_EACH_IN (UqSegment, segment, self->segments)
    {
      UqVector from;
      int pieces;

      if (segment->verb != UQ_PATH_CURVE)
        {
          uq_path_add_segment (flat, segment);
          continue;
        }
      from = segment[-1].to;
      pieces = count_pieces (from, segment, cell_size);
      for (int i = 1; i < pieces; i++)
        uq_path_line_to (flat, curve_point (from, segment, (double) i / pieces));
      uq_path_line_to (flat, segment->to);
    }
  return flat;
}

/* Returns a bit for each side of the box that @point lies beyond. */
static guint
find_sides_beyond (UqVector point, UqVector low, UqVector high)
{
  return (guint) (point.y < low.y) << UQ_NORTH | (guint) (point.x > high.x) << UQ_EAST
         | (guint) (point.y > high.y) << UQ_SOUTH | (guint) (point.x < low.x) << UQ_WEST;
}

/* The same for the whole of a line or curve. Moves and closings count as inside. */
static guint
find_sides_passed (const UqSegment *segment, UqVector low, UqVector high)
{
  guint sides;

  if (segment->verb == UQ_PATH_MOVE || segment->verb == UQ_PATH_CLOSE)
    return 0;
  sides =
      find_sides_beyond (segment[-1].to, low, high) & find_sides_beyond (segment->to, low, high);
  if (segment->verb == UQ_PATH_CURVE)
    for (guint i = 0; i < G_N_ELEMENTS (segment->controls); i++)
      sides &= find_sides_beyond (segment->controls[i], low, high);
  return sides;
}

/* A run that stays beyond one side of the box becomes one line, which stays there too. */
UqPath *
uq_path_trim (const UqPath *self, UqVector low, UqVector high)
{
  UqPath *trimmed = uq_path_new ();
  guint sides_of_run = 0;

  UQ_FOR_EACH_IN (UqSegment, segment, self->segments)
    {
      guint sides = find_sides_passed (segment, low, high);
      UqSegment shortcut = { .verb = UQ_PATH_LINE, .to = segment->to };

      if ((sides & sides_of_run) != 0)
        {
          *last_segment (trimmed) = shortcut;
          sides_of_run &= sides;
          continue;
        }
      g_array_append_vals (trimmed->segments, sides != 0 ? &shortcut : segment, 1);
      sides_of_run = sides;
    }
  return trimmed;
}
