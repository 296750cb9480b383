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

/* A line whose direction has a smaller vertical part than this counts as horizontal. */
#define NEARLY_HORIZONTAL 1e-3

/* A soft line is broad and shows no corners, so its curves are cut as if cells were this small. */
#define SOFT_FLATNESS 5

enum
{
  GROUP = UQ_MASK_GROUP
};

typedef struct
{
  UqMask *mask;
  int cell_size;
  double radius; /* half the line's width, in pixels */
  gboolean is_soft;
} Stroker;

/* Rounds with a slight bias, so that a position exactly between two subpixels goes the same way
 * whatever rounding errors it has picked up. */
static double
snap_to_subpixel (double pixels)
{
  static const double just_over_half = 0.5 + 1e-6;

  return floor (pixels * UQ_SUBPIXELS + just_over_half) / UQ_SUBPIXELS;
}

/* Converts from cells to the mask's pixels. The point is rounded before the mask's origin is taken
 * off, so that the result does not depend on where the mask begins. */
static UqVector
to_pixels (const Stroker *stroker, UqVector point)
{
  return (UqVector){ snap_to_subpixel (point.x * stroker->cell_size) - stroker->mask->pixels.x,
                     snap_to_subpixel (point.y * stroker->cell_size) - stroker->mask->pixels.y };
}

static int
clamp_pixel (double position, int count)
{
  return (int) CLAMP (position, 0, count);
}

/* The direction from @from to @to, of length 1. */
static UqVector
heading (UqVector from, UqVector to)
{
  UqVector way = uq_vector_sub (to, from);
  double length = uq_vector_distance (from, to);

  return length > 0 ? (UqVector){ way.x / length, way.y / length } : (UqVector){ 1, 0 };
}

/* Converts a share of a pixel, from 0 to 1, to a value in the mask. */
static inline guint8
share_to_cover (double share)
{
  return (guint8) (share * UQ_FULL_COVER + 0.5);
}

/* The mask's pixels within @reach of the box between two points. */
static UqRect
pixels_near (const Stroker *stroker, UqVector from, UqVector to, double reach)
{
  UqRect pixels = stroker->mask->pixels;
  int left = clamp_pixel (MIN (from.x, to.x) - reach, pixels.width);
  int top = clamp_pixel (MIN (from.y, to.y) - reach, pixels.height);
  int right = clamp_pixel (MAX (from.x, to.x) + reach + 1, pixels.width);
  int bottom = clamp_pixel (MAX (from.y, to.y) + reach + 1, pixels.height);

  return (UqRect){ left, top, right - left, bottom - top };
}

static void
draw_box (const Stroker *stroker, UqVector low, UqVector high)
{
  UqMask *mask = stroker->mask;
  int left = clamp_pixel (low.x, mask->pixels.width);
  int right = clamp_pixel (ceil (high.x), mask->pixels.width);
  int top = clamp_pixel (low.y, mask->pixels.height);
  int bottom = clamp_pixel (ceil (high.y), mask->pixels.height);

  if (left >= right)
    return;
  for (int y = top; y < bottom; y++)
    {
      guint8 *cover = mask->cover + (gsize) y * mask->pixels.width;
      double row_cover = UQ_FULL_COVER * (MIN (high.y, y + 1) - MAX (low.y, y));

      for (int x = left; x < right; x++)
        {
          double column_share = MIN (high.x, x + 1) - MAX (low.x, x);

          cover[x] = MAX (cover[x], (guint8) (row_cover * column_share + 0.5));
        }
      uq_span_include (&mask->spans[y], left, right);
    }
}

/* Draws a line whose cover is full along its middle, and fades out towards its edges. */
static void
draw_soft_line (const Stroker *stroker, UqVector from, UqVector to)
{
  UqMask *mask = stroker->mask;
  UqRect pixels = pixels_near (stroker, from, to, stroker->radius);
  float along_x = (float) heading (from, to).x;
  float along_y = (float) heading (from, to).y;
  float length = (float) uq_vector_distance (from, to);
  float fading = (float) (1 / (stroker->radius * stroker->radius));
  float left = (float) (pixels.x + 0.5 - from.x);

  int width = pixels.width;

  for (int y = pixels.y; y < pixels.y + pixels.height && width > 0; y++)
    {
      guint8 *restrict cover = mask->cover + (gsize) y * mask->pixels.width + pixels.x;
      float down = (float) (y + 0.5 - from.y);

      for (int x = 0; x < width; x++)
        {
          float across = left + (float) x;
          float aside = across * along_y - down * along_x;
          float ahead = across * along_x + down * along_y;
          float past_start = MAX (-ahead, 0.0F);
          float past_end = MAX (ahead - length, past_start);
          float nearness = MAX (1 - (aside * aside + past_end * past_end) * fading, 0.0F);
          guint8 share = (guint8) (int) (nearness * nearness * nearness * UQ_FULL_COVER);

          cover[x] = MAX (cover[x], share);
        }
      uq_span_include (&mask->spans[y], pixels.x, pixels.x + pixels.width);
    }
}

/* Draws a line with round ends. A pixel's cover depends on the distance from its middle to the
 * nearest point between @from and @to: it is full up to half a pixel inside the line's edge, and
 * fades to nothing half a pixel outside. In each row, only the columns round the place where the
 * line crosses that row are visited. */
static void
draw_round_line (const Stroker *stroker, UqVector from, UqVector to)
{
  UqMask *mask = stroker->mask;
  double reach = stroker->radius + 0.5;
  /* A line that is thinner than a pixel never covers one wholly. */
  double largest_share = MIN (2 * stroker->radius, 1);
  double solid_distance_squared = reach > 1 ? (reach - 1) * (reach - 1) : -1;
  UqRect pixels = pixels_near (stroker, from, to, reach);
  int right = pixels.x + pixels.width;
  double length = uq_vector_distance (from, to);
  UqVector along = heading (from, to);
  gboolean is_horizontal = fabs (along.y) < NEARLY_HORIZONTAL;
  double columns_per_row = is_horizontal ? 0 : along.x / along.y;
  double half_span = is_horizontal ? length + reach : reach / fabs (along.y);

  if (pixels.width <= 0)
    return;
  for (int y = pixels.y; y < pixels.y + pixels.height; y++)
    {
      guint8 *restrict cover = mask->cover + (gsize) y * mask->pixels.width;
      double down = y + 0.5 - from.y;
      double crossing = from.x + columns_per_row * down;
      int first = MAX (pixels.x, clamp_pixel (crossing - half_span, right));
      int end = clamp_pixel (crossing + half_span + 1, right);

      for (int x = first; x < end; x++)
        {
          double across, aside, ahead, past_end, distance_squared;

          /* Most of a broad line has been covered by the piece before. */
          while (x + GROUP < end && uq_mask_read_group (cover + x) == G_MAXUINT64)
            x += GROUP;
          if (cover[x] == UQ_FULL_COVER)
            continue;
          across = x + 0.5 - from.x;
          aside = across * along.y - down * along.x;
          ahead = across * along.x + down * along.y;
          past_end = ahead - CLAMP (ahead, 0, length);
          distance_squared = aside * aside + past_end * past_end;
          if (distance_squared <= solid_distance_squared)
            cover[x] = UQ_FULL_COVER;
          else if (distance_squared < reach * reach)
            {
              double share = MIN (reach - sqrt (distance_squared), largest_share);

              cover[x] = MAX (cover[x], share_to_cover (share));
            }
        }
      if (first < end)
        uq_span_include (&mask->spans[y], first, end);
    }
}

/* Whether the piece from @from to @to, in cells, or its miter can touch the mask. */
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

/* How much of a pixel is covered whose middle is @aside from the middle of the line. */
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
  *cover = MAX (*cover, share_to_cover (share));
  uq_span_include (&mask->spans[pixel.y], pixel.x, pixel.x + 1);
}

/* Draws a piece that is cut off square at @from and at @to. */
static void
draw_bar (const Stroker *stroker, UqVector from, UqVector to)
{
  UqVector along = heading (from, to);
  UqVector aside = { fabs (along.y) * stroker->radius, fabs (along.x) * stroker->radius };
  double length = uq_vector_dot (uq_vector_sub (to, from), along);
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
      double ahead = uq_vector_dot (offset, along);
      double between_ends = cover_inside (ahead) + cover_inside (length - ahead) - 1;

      cover_pixel (stroker->mask, pixel,
                   cover_in_band (stroker, uq_vector_cross (along, offset)) * between_ends);
    }
}

/* @before and @after are the headings of the two pieces that meet at @corner. */
static void
draw_miter (const Stroker *stroker, UqVector corner, UqVector before, UqVector after)
{
  /* The miter's length is the line's width divided by this. */
  double cosine_of_half_turn = sqrt (MAX (1 + uq_vector_dot (before, after), 0) / 2);
  gboolean is_beveled = cosine_of_half_turn * UQ_MITER_LIMIT < 1;
  UqVector outwards = heading (after, before);
  UqRect pixels = pixels_near (stroker, corner, corner, UQ_MITER_LIMIT * stroker->radius + 1);

  UQ_FOR_EACH_CELL (pixel, pixels)
    {
      UqVector offset = uq_vector_sub ((UqVector){ pixel.x + 0.5, pixel.y + 0.5 }, corner);
      double share = MIN (cover_in_band (stroker, uq_vector_cross (before, offset)),
                          cover_in_band (stroker, uq_vector_cross (after, offset)));

      /* The join reaches only one pixel into each piece. */
      if (uq_vector_dot (offset, before) < -1 || uq_vector_dot (offset, after) > 1)
        continue;
      if (is_beveled)
        share = MIN (share, cover_inside (stroker->radius * cosine_of_half_turn
                                          - uq_vector_dot (offset, outwards)));
      cover_pixel (stroker->mask, pixel, share);
    }
}

static void
draw_round_piece (const Stroker *stroker, UqVector from, UqVector to)
{
  if (!is_near (stroker, from, to))
    return;
  if (stroker->is_soft)
    draw_soft_line (stroker, to_pixels (stroker, from), to_pixels (stroker, to));
  else
    draw_round_line (stroker, to_pixels (stroker, from), to_pixels (stroker, to));
}

/* How far a piece runs on past one of its ends. Two pieces along the grid that both run on into
 * their right angle fill it exactly, and need no miter. */
static double
overshoot (const Stroker *stroker, UqCap cap, gboolean has_cap, gboolean is_right_angle)
{
  if (has_cap)
    return cap == UQ_CAP_SQUARE ? stroker->radius : 0;
  return is_right_angle ? stroker->radius : 0;
}

/* Draws one piece of a line whose joins are mitred, with the join at its end. @previous and @next
 * are the points before and after it, and NULL where the line has a cap. */
static void
draw_mitred_piece (const Stroker *stroker, UqCap cap, const UqVector *previous, UqVector from,
                   UqVector to, const UqVector *next)
{
  UqVector along = heading (from, to);
  gboolean starts_square = previous != NULL && is_along_grid (along)
                           && uq_vector_dot (along, heading (*previous, from)) == 0;
  gboolean ends_square =
      next != NULL && is_along_grid (along) && uq_vector_dot (along, heading (to, *next)) == 0;
  double before = overshoot (stroker, cap, previous == NULL, starts_square);
  double after = overshoot (stroker, cap, next == NULL, ends_square);

  if (!is_near (stroker, from, to))
    return;
  draw_bar (stroker, uq_vector_add_scaled (to_pixels (stroker, from), along, -before),
            uq_vector_add_scaled (to_pixels (stroker, to), along, after));
  if (next != NULL && !ends_square)
    draw_miter (stroker, to_pixels (stroker, to), along, heading (to, *next));
}

/* Neighbours among @points must differ, and a closed line must end where it starts. */
static void
draw_polyline (const Stroker *stroker, UqCap cap, const GArray *points, gboolean is_closed)
{
  const UqVector *point = (const UqVector *) (gconstpointer) points->data;
  guint count = points->len;

  for (guint i = 0; i + 1 < count; i++)
    {
      const UqVector *previous = NULL;
      const UqVector *next = NULL;

      if (i > 0)
        previous = &point[i - 1];
      else if (is_closed)
        previous = &point[count - 2];
      if (i + 2 < count)
        next = &point[i + 2];
      else if (is_closed)
        next = &point[1];

      if (cap == UQ_CAP_ROUND)
        draw_round_piece (stroker, point[i], point[i + 1]);
      else
        draw_mitred_piece (stroker, cap, previous, point[i], point[i + 1], next);
    }
}

/* Appends @point unless it is the same as the last one. */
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
  gint64 dashes_done = 0;

  for (guint i = 0; i + 1 < points->len; i++)
    {
      UqVector from = g_array_index (points, UqVector, i);
      UqVector to = g_array_index (points, UqVector, i + 1);
      UqVector along = heading (from, to);
      double length = uq_vector_dot (uq_vector_sub (to, from), along);

      while ((double) dashes_done * period < walked + length)
        {
          double start = (double) dashes_done * period - walked;
          double end = start + pen->dash;

          add_point (dash, start > 0 ? uq_vector_add_scaled (from, along, start) : from);
          add_point (dash, end < length ? uq_vector_add_scaled (from, along, end) : to);
          /* This dash goes on along the next piece. */
          if (end > length)
            break;
          draw_polyline (stroker, pen->cap, dash, FALSE);
          g_array_set_size (dash, 0);
          dashes_done++;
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
  double radius = round (width * cell_size / 2 * UQ_SUBPIXELS) / UQ_SUBPIXELS;

  return (Stroker){ .mask = mask, .cell_size = cell_size, .radius = radius };
}

void
uq_mask_stroke (UqMask *self, const UqPath *path, const UqPen *pen, int cell_size)
{
  g_autoptr (UqPath) flat = uq_path_flatten (path, pen->is_soft ? SOFT_FLATNESS : cell_size);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (UqVector));
  Stroker stroker = make_stroker (self, pen->width, cell_size);

  stroker.is_soft = pen->is_soft;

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
    {
      UqVector from = { (double) fleck->x0 / UQ_FLECK_UNITS, (double) fleck->y0 / UQ_FLECK_UNITS };
      UqVector to = { (double) fleck->x1 / UQ_FLECK_UNITS, (double) fleck->y1 / UQ_FLECK_UNITS };

      draw_round_piece (&stroker, from, to);
    }
}
