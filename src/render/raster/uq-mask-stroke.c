/* Strokes as cairo and SVG do: a line is drawn as straight pieces, with a join between each two and
 * a cap at each end. A pixel is covered by as much as the piece or join that overlaps it most.
 *
 *        +------------+--.      A mitred join is where the two pieces' bands cross.
 *    cap |   piece    |join\    It reaches a pixel into both, so that no seam shows.
 *        +------------+\    \
 *                       \    \
 */

#include "render/raster/uq-mask.h"

#include <math.h>
#include <string.h>

typedef struct
{
  UqMask *mask;
  int cell_size;
  double radius; /* in pixels */
} Stroker;

/* A place that is exactly between two subpixels must go the same way however it was worked out. */
static double
snap_to_subpixel (double pixels)
{
  static const double half_and_a_hair = 0.5 + 1e-6;

  return floor (pixels * UQ_SUBPIXELS + half_and_a_hair) / UQ_SUBPIXELS;
}

/* In the mask's pixels. Rounded first, so that the result is exact wherever the mask begins. */
static UqVector
to_pixels (const Stroker *stroker, UqVector point)
{
  return (UqVector){ snap_to_subpixel (point.x * stroker->cell_size) - stroker->mask->pixels.x,
                     snap_to_subpixel (point.y * stroker->cell_size) - stroker->mask->pixels.y };
}

static int
first_pixel (double position, int count)
{
  return (int) CLAMP (position, 0, count);
}

static void
draw_box (const Stroker *stroker, UqVector low, UqVector high)
{
  UqMask *mask = stroker->mask;
  int first = first_pixel (low.x, mask->pixels.width);
  int end = first_pixel (ceil (high.x), mask->pixels.width);

  for (int y = first_pixel (low.y, mask->pixels.height);
       first < end && y < first_pixel (ceil (high.y), mask->pixels.height); y++)
    {
      guint8 *cover = mask->cover + (gsize) y * mask->pixels.width;
      double height = 255 * (MIN (high.y, y + 1) - MAX (low.y, y));

      for (int x = first; x < end; x++)
        cover[x] = MAX (cover[x], (guint8) (height * (MIN (high.x, x + 1) - MAX (low.x, x)) + 0.5));
      uq_span_include (&mask->spans[y], first, end);
    }
}

/* With round ends. */
static void
draw_line (const Stroker *stroker, UqVector from, UqVector to)
{
  UqMask *mask = stroker->mask;
  double reach = stroker->radius + 0.5;
  double most = MIN (2 * stroker->radius, 1);
  int left = first_pixel (MIN (from.x, to.x) - reach, mask->pixels.width);
  int right = first_pixel (MAX (from.x, to.x) + reach + 1, mask->pixels.width);
  int bottom = first_pixel (MAX (from.y, to.y) + reach + 1, mask->pixels.height);
  double length = sqrt ((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  UqVector along = length > 0 ? (UqVector){ (to.x - from.x) / length, (to.y - from.y) / length }
                              : (UqVector){ 1, 0 };
  gboolean is_level = fabs (along.y) < 1e-3;
  double slope = is_level ? 0 : along.x / along.y;
  double half_span = is_level ? length + reach : reach / fabs (along.y);
  double solid = reach > 1 ? (reach - 1) * (reach - 1) : -1;

  for (int y = first_pixel (MIN (from.y, to.y) - reach, mask->pixels.height);
       left < right && y < bottom; y++)
    {
      guint8 *restrict cover = mask->cover + (gsize) y * mask->pixels.width;
      double down = y + 0.5 - from.y;
      int first = MAX (left, first_pixel (from.x + slope * down - half_span, right));
      int end = first_pixel (from.x + slope * down + half_span + 1, right);

      for (int x = first; x < end; x++)
        {
          double across, aside, ahead, squared;

          /* Most of a broad line has been covered by the piece before. */
          while (x + 8 < end && memcmp (cover + x, "\xff\xff\xff\xff\xff\xff\xff\xff", 8) == 0)
            x += 8;
          if (cover[x] == 255)
            continue;
          across = x + 0.5 - from.x;
          aside = across * along.y - down * along.x;
          ahead = across * along.x + down * along.y;
          ahead -= CLAMP (ahead, 0, length);
          squared = aside * aside + ahead * ahead;
          if (squared <= solid)
            cover[x] = 255;
          else if (squared < reach * reach)
            cover[x] = MAX (cover[x], (guint8) (MIN (reach - sqrt (squared), most) * 255 + 0.5));
        }
      if (first < end)
        uq_span_include (&mask->spans[y], first, end);
    }
}

static gboolean
is_near (const Stroker *stroker, UqVector from, UqVector to)
{
  UqRect pixels = stroker->mask->pixels;
  double size = stroker->cell_size;
  double margin = UQ_MITER_LIMIT * stroker->radius + 2;

  return MAX (from.x, to.x) * size + margin > pixels.x
         && MIN (from.x, to.x) * size - margin < pixels.x + pixels.width
         && MAX (from.y, to.y) * size + margin > pixels.y
         && MIN (from.y, to.y) * size - margin < pixels.y + pixels.height;
}

static double
dot (UqVector a, UqVector b)
{
  return a.x * b.x + a.y * b.y;
}

static double
cross (UqVector a, UqVector b)
{
  return a.x * b.y - a.y * b.x;
}

/* The direction from @from to @to, of length 1. */
static UqVector
heading (UqVector from, UqVector to)
{
  UqVector way = uq_vector_sub (to, from);
  double length = sqrt (dot (way, way));

  return length > 0 ? (UqVector){ way.x / length, way.y / length } : (UqVector){ 1, 0 };
}

static gboolean
is_along_grid (UqVector way)
{
  return way.x == 0 || way.y == 0;
}

/* How much of a pixel is covered whose middle is @depth inside an edge. */
static double
cover_inside (double depth)
{
  return CLAMP (depth + 0.5, 0, 1);
}

/* The same for one that is @aside from the middle of the line. */
static double
cover_in_band (const Stroker *stroker, double aside)
{
  return MIN (cover_inside (stroker->radius - fabs (aside)), 2 * stroker->radius);
}

static void
cover_pixel (UqMask *mask, UqPoint pixel, double share)
{
  guint8 *cover = &mask->cover[(gsize) pixel.y * mask->pixels.width + pixel.x];

  if (share <= 0)
    return;
  *cover = MAX (*cover, (guint8) (share * 255 + 0.5));
  uq_span_include (&mask->spans[pixel.y], pixel.x, pixel.x + 1);
}

/* The mask's pixels within @reach of the box between two places. */
static UqRect
pixels_near (const Stroker *stroker, UqVector from, UqVector to, double reach)
{
  UqRect pixels = stroker->mask->pixels;
  int left = first_pixel (MIN (from.x, to.x) - reach, pixels.width);
  int top = first_pixel (MIN (from.y, to.y) - reach, pixels.height);
  int right = first_pixel (MAX (from.x, to.x) + reach + 1, pixels.width);
  int bottom = first_pixel (MAX (from.y, to.y) + reach + 1, pixels.height);

  return (UqRect){ left, top, right - left, bottom - top };
}

/* A piece that is cut off square at @from and at @to. */
static void
draw_bar (const Stroker *stroker, UqVector from, UqVector to)
{
  UqVector along = heading (from, to);
  UqVector aside = { fabs (along.y) * stroker->radius, fabs (along.x) * stroker->radius };
  double length = dot (uq_vector_sub (to, from), along);
  UqRect pixels = pixels_near (stroker, from, to, stroker->radius + 1);

  if (is_along_grid (along))
    {
      draw_box (stroker, (UqVector){ MIN (from.x, to.x) - aside.x, MIN (from.y, to.y) - aside.y },
                (UqVector){ MAX (from.x, to.x) + aside.x, MAX (from.y, to.y) + aside.y });
      return;
    }
  UQ_FOR_EACH_CELL (pixel, pixels)
    {
      UqVector offset = uq_vector_sub ((UqVector){ pixel.x + 0.5, pixel.y + 0.5 }, from);
      double ahead = dot (offset, along);
      double between_ends = cover_inside (ahead) + cover_inside (length - ahead) - 1;

      cover_pixel (stroker->mask, pixel,
                   cover_in_band (stroker, cross (along, offset)) * between_ends);
    }
}

/* @before and @after are the headings of the two pieces that meet at @corner. */
static void
draw_miter (const Stroker *stroker, UqVector corner, UqVector before, UqVector after)
{
  /* The miter's length is the line's width over this. */
  double cosine_of_half_turn = sqrt (MAX (1 + dot (before, after), 0) / 2);
  gboolean is_beveled = cosine_of_half_turn * UQ_MITER_LIMIT < 1;
  UqVector outwards = heading (after, before);
  UqRect pixels = pixels_near (stroker, corner, corner, UQ_MITER_LIMIT * stroker->radius + 1);

  UQ_FOR_EACH_CELL (pixel, pixels)
    {
      UqVector offset = uq_vector_sub ((UqVector){ pixel.x + 0.5, pixel.y + 0.5 }, corner);
      double share = MIN (cover_in_band (stroker, cross (before, offset)),
                          cover_in_band (stroker, cross (after, offset)));

      if (dot (offset, before) < -1 || dot (offset, after) > 1)
        continue;
      if (is_beveled)
        share = MIN (share,
                     cover_inside (stroker->radius * cosine_of_half_turn - dot (offset, outwards)));
      cover_pixel (stroker->mask, pixel, share);
    }
}

static void
draw_round_piece (const Stroker *stroker, UqVector from, UqVector to)
{
  if (is_near (stroker, from, to))
    draw_line (stroker, to_pixels (stroker, from), to_pixels (stroker, to));
}

/* One piece of a line whose joins are mitred, with the join at its end. @previous and @next are the
 * points before and after it, and NULL where the line has a cap. */
static void
draw_mitred_piece (const Stroker *stroker, UqCap cap, const UqVector *previous, UqVector from,
                   UqVector to, const UqVector *next)
{
  UqVector along = heading (from, to);
  double cap_length = cap == UQ_CAP_SQUARE ? stroker->radius : 0;
  /* Two boxes that run on into their right angle fill it exactly. */
  gboolean starts_square =
      previous != NULL && is_along_grid (along) && dot (along, heading (*previous, from)) == 0;
  gboolean ends_square =
      next != NULL && is_along_grid (along) && dot (along, heading (to, *next)) == 0;
  double before = previous == NULL ? cap_length : starts_square * stroker->radius;
  double after = next == NULL ? cap_length : ends_square * stroker->radius;

  if (!is_near (stroker, from, to))
    return;
  draw_bar (stroker, uq_vector_add_scaled (to_pixels (stroker, from), along, -before),
            uq_vector_add_scaled (to_pixels (stroker, to), along, after));
  if (next != NULL && !ends_square)
    draw_miter (stroker, to_pixels (stroker, to), along, heading (to, *next));
}

/* No two neighbours among @points are the same. A closed line ends where it starts. */
static void
draw_polyline (const Stroker *stroker, UqCap cap, const GArray *points, gboolean is_closed)
{
  const UqVector *point = (const UqVector *) (gconstpointer) points->data;
  guint count = points->len;

  for (guint i = 0; i + 1 < count; i++)
    {
      const UqVector *previous = i > 0 ? &point[i - 1] : is_closed ? &point[count - 2] : NULL;
      const UqVector *next = i + 2 < count ? &point[i + 2] : is_closed ? &point[1] : NULL;

      if (cap == UQ_CAP_ROUND)
        draw_round_piece (stroker, point[i], point[i + 1]);
      else
        draw_mitred_piece (stroker, cap, previous, point[i], point[i + 1], next);
    }
}

static void
add_point (GArray *points, UqVector point)
{
  static const double least_step = 1e-9;
  const UqVector *last =
      points->len > 0 ? &g_array_index (points, UqVector, points->len - 1) : NULL;

  if (last == NULL || fabs (last->x - point.x) + fabs (last->y - point.y) > least_step)
    g_array_append_val (points, point);
}

/* The dashes start afresh with each figure, and run on round its corners. */
static void
draw_dashes (const Stroker *stroker, const UqPen *pen, const GArray *points)
{
  g_autoptr (GArray) dash = g_array_new (FALSE, FALSE, sizeof (UqVector));
  double period = pen->dash + pen->gap;
  double walked = 0;
  gint64 number = 0;

  for (guint i = 0; i + 1 < points->len; i++)
    {
      UqVector from = g_array_index (points, UqVector, i);
      UqVector to = g_array_index (points, UqVector, i + 1);
      UqVector along = heading (from, to);
      double length = dot (uq_vector_sub (to, from), along);

      for (; (double) number * period < walked + length; number++)
        {
          double start = (double) number * period - walked;
          double end = start + pen->dash;

          add_point (dash, start > 0 ? uq_vector_add_scaled (from, along, start) : from);
          add_point (dash, end < length ? uq_vector_add_scaled (from, along, end) : to);
          if (end > length)
            break;
          draw_polyline (stroker, pen->cap, dash, FALSE);
          g_array_set_size (dash, 0);
        }
      walked += length;
    }
  draw_polyline (stroker, pen->cap, dash, FALSE);
}

/* Draws @points, and empties them. */
static void
draw_figure (const Stroker *stroker, const UqPen *pen, GArray *points, gboolean is_closed)
{
  if (pen->dash > 0)
    draw_dashes (stroker, pen, points);
  else
    draw_polyline (stroker, pen->cap, points, is_closed);
  g_array_set_size (points, 0);
}

static Stroker
make_stroker (UqMask *mask, double width, int cell_size)
{
  return (Stroker){ mask, cell_size, round (width * cell_size / 2 * UQ_SUBPIXELS) / UQ_SUBPIXELS };
}

void
uq_mask_stroke (UqMask *self, const UqPath *path, const UqPen *pen, int cell_size)
{
  g_autoptr (UqPath) flat = uq_path_flatten (path, cell_size);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (UqVector));
  Stroker stroker = make_stroker (self, pen->width, cell_size);

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    {
      if (segment->verb == UQ_PATH_MOVE)
        draw_figure (&stroker, pen, points, FALSE);
      add_point (points, segment->to);
      if (segment->verb == UQ_PATH_CLOSE)
        {
          draw_figure (&stroker, pen, points, TRUE);
          add_point (points, segment->to);
        }
    }
  draw_figure (&stroker, pen, points, FALSE);
}

void
uq_mask_fleck (UqMask *self, const GArray *flecks, double width, int cell_size)
{
  Stroker stroker = make_stroker (self, width, cell_size);

  UQ_FOR_EACH_IN (UqFleck, fleck, flecks)
    draw_round_piece (
        &stroker,
        (UqVector){ (double) fleck->x0 / UQ_FLECK_UNITS, (double) fleck->y0 / UQ_FLECK_UNITS },
        (UqVector){ (double) fleck->x1 / UQ_FLECK_UNITS, (double) fleck->y1 / UQ_FLECK_UNITS });
}
