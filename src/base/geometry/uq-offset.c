#include "base/geometry/uq-offset.h"

#include "base/geometry/uq-noise.h"

/* An outer corner is cut off if it would stick out further than this many times the distance. A
 * right angle stays sharp. */
#define LONGEST_MITER 1.6

/* Lengths are in cells. */
#define JAG_LENGTH 0.5
#define JAG_SMOOTHING 0.05 /* a curve is first made of pieces that are long enough to be jagged */
#define LEAST_COSINE 1e-3  /* of half a turn; this avoids a division by zero at a full reversal */

/* Adds the corner of the offset line at @corner, where the line comes from @before and goes on to
 * @after. */
static void
add_corner (UqPolyline *offset, UqVector before, UqVector corner, UqVector after, double distance)
{
  UqVector in = uq_vector_towards (before, corner);
  UqVector out = uq_vector_towards (corner, after);
  UqVector halfway = uq_vector_mix (uq_vector_right (in), uq_vector_right (out), 0.5);
  double cosine = MAX (uq_vector_length (halfway), LEAST_COSINE);
  UqVector miter = uq_vector_scale (halfway, distance / (cosine * cosine));
  double shorter_piece =
      MIN (uq_vector_distance (before, corner), uq_vector_distance (corner, after));
  gboolean is_inner = uq_vector_cross (in, out) * distance > 0;
  gboolean fits =
      is_inner ? fabs (uq_vector_dot (miter, in)) <= shorter_piece : cosine * LONGEST_MITER >= 1;

  if (fits)
    {
      uq_polyline_add (offset, uq_vector_add (corner, miter));
      return;
    }

  /* A detour by the corner itself keeps the loop on the inside of a turn within the band. */
  uq_polyline_add (offset, uq_vector_add_scaled (corner, uq_vector_right (in), distance));
  if (is_inner)
    uq_polyline_add (offset, corner);
  uq_polyline_add (offset, uq_vector_add_scaled (corner, uq_vector_right (out), distance));
}

static void
add_end (UqPolyline *offset, UqVector end, UqVector along, double distance)
{
  uq_polyline_add (offset, uq_vector_add_scaled (end, uq_vector_right (along), distance));
}

UqPolyline *
uq_offset_line (const UqPolyline *line, double distance)
{
  UqPolyline *offset = uq_polyline_new ();
  gboolean is_closed = uq_polyline_is_closed (line);
  UqVector first, second, last_but_one;

  if (line->len < 2)
    return offset;
  first = uq_polyline_at (line, 0);
  second = uq_polyline_at (line, 1);
  last_but_one = uq_polyline_at (line, line->len - 2);

  if (is_closed)
    add_corner (offset, last_but_one, first, second, distance);
  else
    add_end (offset, first, uq_vector_towards (first, second), distance);
  for (guint i = 1; i + 1 < line->len; i++)
    add_corner (offset, uq_polyline_at (line, i - 1), uq_polyline_at (line, i),
                uq_polyline_at (line, i + 1), distance);
  if (is_closed)
    uq_polyline_add (offset, uq_polyline_at (offset, 0));
  else
    add_end (offset, uq_polyline_last (line),
             uq_vector_towards (last_but_one, uq_polyline_last (line)), distance);
  return offset;
}

/* Lengthens @line at both ends. A single point becomes a line from west to east. */
static UqPolyline *
lengthen (const UqPolyline *line, double by)
{
  UqLinePlace start = uq_polyline_place (line, 0);
  UqLinePlace end = uq_polyline_place (line, G_MAXDOUBLE);
  UqPolyline *longer = uq_polyline_new ();

  uq_polyline_add (longer, uq_vector_add_scaled (start.point, start.along, -by));
  for (guint i = 1; i + 1 < line->len; i++)
    uq_polyline_add (longer, uq_polyline_at (line, i));
  uq_polyline_add (longer, uq_vector_add_scaled (uq_polyline_last (line), end.along, by));
  return longer;
}

UqPolyline *
uq_offset_band (const UqPolyline *line, double width, double overshoot)
{
  g_autoptr (UqPolyline) longer = lengthen (line, overshoot);
  g_autoptr (UqPolyline) right = uq_offset_line (longer, width / 2);
  UqPolyline *band = uq_offset_line (longer, -width / 2);

  uq_polyline_reverse (right);
  UQ_FOR_EACH_IN (UqVector, point, right)
    uq_polyline_add (band, *point);
  if (band->len > 0)
    uq_polyline_add (band, uq_polyline_at (band, 0));
  return band;
}

UqPolyline *
uq_offset_jagged (const UqPolyline *line, double amount)
{
  g_autoptr (UqPolyline) simple = uq_polyline_simplify (line, JAG_SMOOTHING);
  UqPolyline *jagged = uq_polyline_new ();

  for (guint i = 1; i < simple->len; i++)
    {
      UqVector from = uq_polyline_at (simple, i - 1);
      UqVector piece = uq_vector_sub (uq_polyline_at (simple, i), from);
      UqPosition shape = uq_vector_position (piece);
      int count = MAX ((int) lround (uq_vector_length (piece) / JAG_LENGTH), 1);

      for (int step = 0; step < count; step++)
        {
          UqVector jitter = uq_hash_offset ((UqPoint){ shape.x, shape.y }, step);
          UqVector point = uq_vector_add_scaled (from, piece, (double) step / count);

          uq_polyline_add (jagged, uq_vector_add_scaled (point, jitter, amount));
        }
    }
  if (simple->len > 0)
    uq_polyline_add (jagged, uq_polyline_is_closed (simple) ? uq_polyline_at (jagged, 0)
                                                            : uq_polyline_last (simple));
  return jagged;
}
