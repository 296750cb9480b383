/* A pixel is covered by as much as the nearest piece of the line overlaps it. */

#include "render/raster/uq-mask.h"

#include <math.h>
#include <string.h>

typedef struct
{
  UqMask *mask;
  int cell_size;
  double radius; /* in pixels */
} Stroker;

/* In the mask's pixels. Rounded first, so that the result is exact wherever the mask begins. */
static UqVector
to_pixels (const Stroker *stroker, UqVector point)
{
  return (UqVector){ floor (point.x * stroker->cell_size * UQ_SUBPIXELS + 0.5) / UQ_SUBPIXELS
                         - stroker->mask->pixels.x,
                     floor (point.y * stroker->cell_size * UQ_SUBPIXELS + 0.5) / UQ_SUBPIXELS
                         - stroker->mask->pixels.y };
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
  double margin = stroker->radius + 2;

  return MAX (from.x, to.x) * size + margin > pixels.x
         && MIN (from.x, to.x) * size - margin < pixels.x + pixels.width
         && MAX (from.y, to.y) * size + margin > pixels.y
         && MIN (from.y, to.y) * size - margin < pixels.y + pixels.height;
}

/* Only lines along the grid have other ends than round ones, since only there would it show. */
static void
draw_piece (const Stroker *stroker, UqCap cap, UqVector from, UqVector to)
{
  double overhang = cap == UQ_CAP_SQUARE ? stroker->radius : 0;
  gboolean is_level = from.y == to.y;
  UqVector margin = { is_level ? overhang : stroker->radius,
                      is_level ? stroker->radius : overhang };
  gboolean is_round = cap == UQ_CAP_ROUND || (!is_level && from.x != to.x);

  if (!is_near (stroker, from, to))
    return;
  from = to_pixels (stroker, from);
  to = to_pixels (stroker, to);
  if (is_round)
    draw_line (stroker, from, to);
  else
    draw_box (stroker, (UqVector){ MIN (from.x, to.x) - margin.x, MIN (from.y, to.y) - margin.y },
              (UqVector){ MAX (from.x, to.x) + margin.x, MAX (from.y, to.y) + margin.y });
}

/* Dashed lines are the grid's: they run east or south, and their dashes count from the origin. */
static void
draw_dashes (const Stroker *stroker, const UqPen *pen, UqVector from, UqVector to)
{
  gboolean is_level = from.y == to.y;
  double period = pen->dash + pen->gap;
  double start = is_level ? from.x : from.y;
  double end = is_level ? to.x : to.y;

  for (gint64 dash = (gint64) floor (start / period + 1e-6); (double) dash * period < end; dash++)
    {
      double low = MAX ((double) dash * period, start);
      double high = MIN ((double) dash * period + pen->dash, end);

      if (low < high)
        draw_piece (stroker, pen->cap,
                    is_level ? (UqVector){ low, from.y } : (UqVector){ from.x, low },
                    is_level ? (UqVector){ high, from.y } : (UqVector){ from.x, high });
    }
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
  Stroker stroker = make_stroker (self, pen->width, cell_size);

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    {
      if (segment->verb == UQ_PATH_MOVE
          || (segment->to.x == segment[-1].to.x && segment->to.y == segment[-1].to.y))
        continue;
      if (pen->dash > 0)
        draw_dashes (&stroker, pen, segment[-1].to, segment->to);
      else
        draw_piece (&stroker, pen->cap, segment[-1].to, segment->to);
    }
}

void
uq_mask_fleck (UqMask *self, const GArray *flecks, double width, int cell_size)
{
  Stroker stroker = make_stroker (self, width, cell_size);

  UQ_FOR_EACH_IN (UqFleck, fleck, flecks)
    draw_piece (
        &stroker, UQ_CAP_ROUND,
        (UqVector){ (double) fleck->x0 / UQ_FLECK_UNITS, (double) fleck->y0 / UQ_FLECK_UNITS },
        (UqVector){ (double) fleck->x1 / UQ_FLECK_UNITS, (double) fleck->y1 / UQ_FLECK_UNITS });
}
