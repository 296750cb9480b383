#include "base/geometry/uq-polyline.h"

/* Lengths are in cells. */
#define SAME_POINT_DISTANCE 1e-9
#define LENGTH_ROUNDING 1e-6 /* keeps a piece of just the longest length from being cut in two */
#define FILTER_STEP 0.1

/* Two pieces are parallel if the sine of the angle between them is below this. */
#define PARALLEL_SINE 1e-9

enum
{
  BISECTION_STEPS = 10
};

UqPolyline *
uq_polyline_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (UqVector));
}

GPtrArray *
uq_polylines_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

void
uq_polyline_add (UqPolyline *self, UqVector point)
{
  if (self->len == 0 || uq_vector_distance (uq_polyline_last (self), point) > SAME_POINT_DISTANCE)
    g_array_append_val (self, point);
}

void
uq_polyline_add_loop (UqPolyline *self, const UqPolyline *loop)
{
  UQ_FOR_EACH_IN (UqVector, point, loop)
    uq_polyline_add (self, *point);
  if (self->len > 0)
    uq_polyline_add (self, uq_polyline_at (self, 0));
}

gboolean
uq_polyline_is_closed (const UqPolyline *self)
{
  return self->len > 2
         && uq_vector_distance (uq_polyline_at (self, 0), uq_polyline_last (self))
                <= SAME_POINT_DISTANCE;
}

/* The length of the piece that ends at the point @index. */
static double
piece_length (const UqPolyline *self, guint index)
{
  return uq_vector_distance (uq_polyline_at (self, index - 1), uq_polyline_at (self, index));
}

double
uq_polyline_length (const UqPolyline *self)
{
  double length = 0;

  for (guint i = 1; i < self->len; i++)
    length += piece_length (self, i);
  return length;
}

void
uq_polyline_shift (UqPolyline *self, UqVector by)
{
  UQ_FOR_EACH_IN (UqVector, point, self)
    *point = uq_vector_add (*point, by);
}

void
uq_polyline_reverse (UqPolyline *self)
{
  for (guint i = 0; i < self->len / 2; i++)
    {
      guint opposite = self->len - 1 - i;
      UqVector point = uq_polyline_at (self, i);

      g_array_index (self, UqVector, i) = uq_polyline_at (self, opposite);
      g_array_index (self, UqVector, opposite) = point;
    }
}

double
uq_polyline_area (const UqPolyline *self)
{
  double doubled = 0;

  for (guint i = 1; i < self->len; i++)
    doubled += uq_vector_cross (uq_polyline_at (self, i - 1), uq_polyline_at (self, i));
  return doubled / 2;
}

gboolean
uq_polyline_contains (const UqPolyline *self, UqVector point)
{
  int winding = 0;

  for (guint i = 1; i < self->len; i++)
    winding += uq_piece_winding (uq_polyline_at (self, i - 1), uq_polyline_at (self, i), point);
  return winding != 0;
}

/* Walks along a line. Going on from the last place is quick however long the line is. */
typedef struct
{
  const UqPolyline *line;
  guint piece;   /* the index of the point at which the current piece ends */
  double behind; /* the length of the pieces before it */
} Walker;

static Walker
walker_new (const UqPolyline *line)
{
  return (Walker){ .line = line, .piece = 1 };
}

static UqLinePlace
walk_to (Walker *self, double distance)
{
  const UqPolyline *line = self->line;
  UqVector from, along;
  double on_piece;

  if (line->len < 2)
    return (UqLinePlace){ .point = uq_polyline_at (line, 0), .along = { 1, 0 } };
  while (self->piece + 1 < line->len && self->behind + piece_length (line, self->piece) < distance)
    {
      self->behind += piece_length (line, self->piece);
      self->piece++;
    }

  from = uq_polyline_at (line, self->piece - 1);
  along = uq_vector_towards (from, uq_polyline_at (line, self->piece));
  on_piece = CLAMP (distance - self->behind, 0, piece_length (line, self->piece));
  return (UqLinePlace){ uq_vector_add_scaled (from, along, on_piece), along,
                        self->behind + on_piece };
}

UqLinePlace
uq_polyline_place (const UqPolyline *self, double distance)
{
  Walker walker = walker_new (self);

  return walk_to (&walker, distance);
}

UqLinePlace
uq_polyline_nearest (const UqPolyline *self, UqVector point)
{
  UqLinePlace best = uq_polyline_place (self, 0);
  double behind = 0;

  for (guint i = 1; i < self->len; i++)
    {
      UqVector from = uq_polyline_at (self, i - 1);
      UqVector to = uq_polyline_at (self, i);
      UqVector foot = uq_vector_sub (point, uq_vector_off_line (point, from, to));

      if (uq_vector_distance (foot, point) < uq_vector_distance (best.point, point))
        best = (UqLinePlace){ foot, uq_vector_towards (from, to),
                              behind + uq_vector_distance (from, foot) };
      behind += piece_length (self, i);
    }
  return best;
}

GArray *
uq_polyline_sample (const UqPolyline *self, double spacing)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (UqLinePlace));
  double length = uq_polyline_length (self);
  int count = MAX ((int) lround (length / spacing), 1);
  Walker walker = walker_new (self);

  for (int i = 0; i < count && self->len > 0; i++)
    {
      UqLinePlace place = walk_to (&walker, (i + 0.5) * length / count);

      g_array_append_val (places, place);
    }
  return places;
}

UqPolyline *
uq_polyline_part (const UqPolyline *self, double from, double to)
{
  UqPolyline *part = uq_polyline_new ();
  Walker walker = walker_new (self);
  guint first_corner;
  UqVector end;

  uq_polyline_add (part, walk_to (&walker, from).point);
  first_corner = walker.piece;
  end = walk_to (&walker, to).point;
  for (guint i = first_corner; i < walker.piece; i++)
    uq_polyline_add (part, uq_polyline_at (self, i));
  uq_polyline_add (part, end);
  return part;
}

/* Returns the distance between @from and @to at which the result of @test changes. */
static double
find_change (const UqPolyline *self, double from, double to, UqPlaceTest test, gconstpointer data)
{
  gboolean passes_first = test (uq_polyline_place (self, from), data);

  for (int i = 0; i < BISECTION_STEPS; i++)
    {
      double middle = (from + to) / 2;

      if (test (uq_polyline_place (self, middle), data) == passes_first)
        from = middle;
      else
        to = middle;
    }
  return (from + to) / 2;
}

GPtrArray *
uq_polyline_filter (const UqPolyline *self, UqPlaceTest test, gconstpointer data)
{
  g_autoptr (GArray) places = uq_polyline_sample (self, FILTER_STEP);
  GPtrArray *parts = uq_polylines_new ();
  gboolean passed = FALSE;
  double start = 0;

  for (guint i = 0; i < places->len; i++)
    {
      const UqLinePlace *place = &g_array_index (places, UqLinePlace, i);
      gboolean passes = test (*place, data);

      if (i > 0 && passes != passed)
        {
          double change = find_change (self, place[-1].distance, place->distance, test, data);

          if (passed)
            g_ptr_array_add (parts, uq_polyline_part (self, start, change));
          start = change;
        }
      passed = passes;
    }
  if (passed)
    g_ptr_array_add (parts, uq_polyline_part (self, start, G_MAXDOUBLE));
  return parts;
}

UqPolyline *
uq_polyline_subdivide (const UqPolyline *self, double longest)
{
  UqPolyline *fine = uq_polyline_new ();

  for (guint i = 0; i < self->len; i++)
    {
      int count = i > 0 ? (int) ceil (piece_length (self, i) / longest - LENGTH_ROUNDING) : 0;

      for (int step = 1; step < count; step++)
        uq_polyline_add (fine, uq_vector_mix (uq_polyline_at (self, i - 1),
                                              uq_polyline_at (self, i), (double) step / count));
      uq_polyline_add (fine, uq_polyline_at (self, i));
    }
  return fine;
}

/* Douglas and Peucker's method: the point that strays most is kept, and both halves are treated in
 * the same way. This adds the points after @first, up to and including @last. */
static void
add_simplified (UqPolyline *simple, const UqPolyline *line, guint first, guint last,
                double tolerance)
{
  UqVector from = uq_polyline_at (line, first);
  UqVector to = uq_polyline_at (line, last);
  double most = tolerance;
  guint furthest = first;

  for (guint i = first + 1; i < last; i++)
    {
      double distance = uq_vector_length (uq_vector_off_line (uq_polyline_at (line, i), from, to));

      if (distance > most)
        {
          most = distance;
          furthest = i;
        }
    }
  if (furthest == first)
    {
      uq_polyline_add (simple, to);
      return;
    }
  add_simplified (simple, line, first, furthest, tolerance);
  add_simplified (simple, line, furthest, last, tolerance);
}

UqPolyline *
uq_polyline_simplify (const UqPolyline *self, double tolerance)
{
  UqPolyline *simple = uq_polyline_new ();

  if (self->len == 0)
    return simple;
  uq_polyline_add (simple, uq_polyline_at (self, 0));
  add_simplified (simple, self, 0, self->len - 1, tolerance);
  return simple;
}

GPtrArray *
uq_path_list_polylines (const UqPath *path)
{
  g_autoptr (UqPath) flat = uq_path_flatten (path, UQ_FLAT_ENOUGH);
  GPtrArray *lines = uq_polylines_new ();

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    {
      if (segment->verb == UQ_PATH_MOVE)
        g_ptr_array_add (lines, uq_polyline_new ());
      uq_polyline_add (lines->pdata[lines->len - 1], segment->to);
    }
  return lines;
}

void
uq_path_add_polyline (UqPath *path, const UqPolyline *line)
{
  if (line->len < 2)
    return;
  if (uq_polyline_is_closed (line))
    {
      uq_path_add_polygon (path, &g_array_index (line, UqVector, 0), line->len - 1);
      return;
    }
  uq_path_move_to (path, uq_polyline_at (line, 0));
  for (guint i = 1; i < line->len; i++)
    uq_path_line_to (path, uq_polyline_at (line, i));
}

gboolean
uq_pieces_cross (UqVector a, UqVector b, UqVector c, UqVector d, double *share)
{
  UqVector first = uq_vector_sub (b, a);
  UqVector second = uq_vector_sub (d, c);
  UqVector between = uq_vector_sub (c, a);
  double spread = uq_vector_cross (first, second);
  double second_share;

  if (fabs (spread) <= PARALLEL_SINE * uq_vector_length (first) * uq_vector_length (second))
    return FALSE;
  *share = uq_vector_cross (between, second) / spread;
  second_share = uq_vector_cross (between, first) / spread;
  return *share >= 0 && *share <= 1 && second_share >= 0 && second_share <= 1;
}

/* A part of a line segment, in fractions of its length. It is empty unless start < end. */
typedef struct
{
  double start;
  double end;
} Span;

/* Narrows @span to where a coordinate that runs from @from to @to is between @low and @high. */
static void
clip_axis (double from, double to, double low, double high, Span *span)
{
  double enter = from < to ? low : high;
  double leave = from < to ? high : low;

  if (from == to)
    {
      if (from < low || from > high)
        span->end = -1;
      return;
    }
  span->start = MAX (span->start, (enter - from) / (to - from));
  span->end = MIN (span->end, (leave - from) / (to - from));
}

gboolean
uq_segment_clip (UqVector *from, UqVector *to, UqRect rect)
{
  UqVector start = *from;
  Span span = { 0, 1 };

  clip_axis (from->x, to->x, rect.x, rect.x + rect.width, &span);
  clip_axis (from->y, to->y, rect.y, rect.y + rect.height, &span);
  *from = uq_vector_mix (start, *to, span.start);
  *to = uq_vector_mix (start, *to, span.end);
  return span.start < span.end;
}
