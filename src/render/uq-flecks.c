#include "render/uq-flecks.h"

#include <math.h>

typedef struct
{
  guint8 *data;
  int stride;
  UqRect pixels;
  guint32 color;
  double radius; /* in pixels */
} Target;

/* @alpha runs to 256. */
static inline guint32
blend (guint32 under, guint32 over, guint32 alpha)
{
  guint32 red_blue =
      ((over & 0xff00ff) * alpha + (under & 0xff00ff) * (256 - alpha) + 0x800080) >> 8 & 0xff00ff;
  guint32 green =
      ((over & 0xff00) * alpha + (under & 0xff00) * (256 - alpha) + 0x8000) >> 8 & 0xff00;

  return 0xff000000 | red_blue | green;
}

/* A pixel is covered by as much as the line's breadth overlaps it. */
static void
draw_fleck (const Target *target, UqVector from, UqVector to)
{
  double reach = target->radius + 0.5;
  UqVector along = uq_vector_add (to, from, -1);
  double inverse_length = 1 / MAX (along.x * along.x + along.y * along.y, 1e-9);
  double slope = fabs (along.y) > 1e-3 ? along.x / along.y : 0;
  double half_span =
      fabs (along.y) > 1e-3 ? reach * sqrt (1 + slope * slope) : fabs (along.x) + reach;
  double most = MIN (2 * target->radius, 1);
  UqRect box = uq_rect_intersect (
      target->pixels,
      uq_rect_spanning (
          uq_vector_cell ((UqVector){ MIN (from.x, to.x) - reach, MIN (from.y, to.y) - reach }),
          uq_vector_cell ((UqVector){ MAX (from.x, to.x) + reach, MAX (from.y, to.y) + reach })));

  for (int y = box.y; y < box.y + box.height; y++)
    {
      guint32 *row =
          (guint32 *) (gpointer) (target->data + (gsize) (y - target->pixels.y) * target->stride);
      double down = y + 0.5 - from.y;
      double middle = from.x + slope * down;
      int last = (int) MIN (box.x + box.width - 1, middle + half_span);

      for (int x = (int) MAX (box.x, middle - half_span - 1); x <= last; x++)
        {
          double across = x + 0.5 - from.x;
          double share = CLAMP ((across * along.x + down * along.y) * inverse_length, 0, 1);
          UqVector offset = { across - share * along.x, down - share * along.y };
          double cover = reach - sqrt (offset.x * offset.x + offset.y * offset.y);

          if (cover > 0)
            row[x - target->pixels.x] = blend (row[x - target->pixels.x], target->color,
                                               (guint32) (MIN (cover, most) * 256));
        }
    }
}

void
uq_flecks_rasterize (const UqItem *item, int cell_size, UqPoint origin, cairo_surface_t *image)
{
  UqColor color = item->pen.color;
  double scale = (double) cell_size / UQ_FLECK_UNITS;
  Target target;

  cairo_surface_flush (image);
  target = (Target){ cairo_image_surface_get_data (image),
                     cairo_image_surface_get_stride (image),
                     { origin.x, origin.y, cairo_image_surface_get_width (image),
                       cairo_image_surface_get_height (image) },
                     (guint32) (lround (color.red * 255) << 16 | lround (color.green * 255) << 8
                                | lround (color.blue * 255)),
                     item->pen.width * cell_size / 2 };
  UQ_FOR_EACH_IN (UqFleck, fleck, item->flecks)
    draw_fleck (&target, (UqVector){ fleck->x0 * scale, fleck->y0 * scale },
                (UqVector){ fleck->x1 * scale, fleck->y1 * scale });
  cairo_surface_mark_dirty (image);
}
