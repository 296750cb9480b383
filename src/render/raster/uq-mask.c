#include "render/raster/uq-mask.h"

#include <math.h>
#include <string.h>

UqMask
uq_mask_new (UqRect pixels)
{
  /* Painting reads eight at a time, past the end of the last row. */
  return (UqMask){ pixels, g_new0 (guint8, (gsize) uq_rect_area (pixels) + sizeof (guint64)),
                   g_new0 (UqSpan, pixels.height) };
}

void
uq_mask_clear (UqMask *self)
{
  g_clear_pointer (&self->cover, g_free);
  g_clear_pointer (&self->spans, g_free);
}

void
uq_mask_intersect (UqMask *self, const UqMask *other)
{
  for (int y = 0; y < self->pixels.height; y++)
    {
      guint8 *restrict cover = self->cover + (gsize) y * self->pixels.width;
      const guint8 *limit = other->cover + (gsize) y * self->pixels.width;
      UqSpan span = self->spans[y];

      for (int x = span.first; x < span.end; x++)
        cover[x] = (guint8) (cover[x] * (limit[x] + 1) >> 8);
    }
}

/* @alpha runs to 256. */
static inline guint32
blend (guint32 under, guint32 over, guint32 alpha)
{
  guint32 red_blue =
      ((over & 0xff00ff) * alpha + (under & 0xff00ff) * (256 - alpha) + 0x800080) >> 8 & 0xff00ff;
  guint32 alpha_green =
      ((over >> 8 & 0xff00ff) * alpha + (under >> 8 & 0xff00ff) * (256 - alpha) + 0x800080)
      & 0xff00ff00;

  return red_blue | alpha_green;
}

static void
paint_row (const guint8 *cover, UqSpan span, guint32 rgb, guint32 opacity, guint32 *restrict pixels)
{
  const guint32 solid[8] = { rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb };

  for (int x = span.first; x < span.end; x += 8)
    {
      int end = MIN (x + 8, span.end);
      guint64 eight;

      memcpy (&eight, cover + x, sizeof eight);
      if (eight == G_MAXUINT64 && opacity == 256 && end == x + 8)
        memcpy (pixels + x, solid, sizeof solid);
      else if (eight != 0)
        for (int i = x; i < end; i++)
          pixels[i] = blend (pixels[i], rgb, (cover[i] + (cover[i] >> 7U)) * opacity >> 8);
    }
}

void
uq_mask_paint (UqMask *self, UqColor color, guint8 *image, int stride)
{
  guint32 rgb = 0xff000000
                | (guint32) (lround (color.red * 255) << 16 | lround (color.green * 255) << 8
                             | lround (color.blue * 255));
  guint32 opacity = (guint32) lround (color.alpha * 256);

  for (int y = 0; y < self->pixels.height; y++)
    {
      guint8 *cover = self->cover + (gsize) y * self->pixels.width;
      UqSpan span = self->spans[y];

      if (span.end <= span.first)
        continue;
      paint_row (cover, span, rgb, opacity, (guint32 *) (gpointer) (image + (gsize) y * stride));
      memset (cover + span.first, 0, span.end - span.first);
      self->spans[y] = (UqSpan){ 0, 0 };
    }
}
