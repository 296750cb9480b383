#include "render/raster/uq-mask.h"

#include <math.h>
#include <string.h>

enum
{
  GROUP = sizeof (guint64), /* how many pixels' cover is tested at once when painting */
  /* Blending weights run to 256 rather than 255, so that dividing by the whole is a shift. */
  WEIGHT_BITS = 8,
  FULL_WEIGHT = 1 << WEIGHT_BITS,
  CHANNEL_BITS = 8,
  CHANNEL_MAX = 255
};

/* Two channels of an ARGB pixel, with room above each for its product with a weight. */
#define CHANNEL_PAIR 0x00ff00ffU
#define CHANNEL_PAIR_ROUNDING 0x00800080U
#define OPAQUE_ALPHA 0xff000000U

UqMask
uq_mask_new (UqRect pixels)
{
  /* Painting reads a whole group at a time, which can reach past the end of the last row. */
  gsize padded_size = (gsize) uq_rect_area (pixels) + GROUP;

  return (UqMask){ .pixels = pixels,
                   .cover = g_new0 (guint8, padded_size),
                   .spans = g_new0 (UqSpan, pixels.height) };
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
        cover[x] = (guint8) ((cover[x] * (limit[x] + 1)) >> WEIGHT_BITS);
    }
}

/* Blends the two channels under CHANNEL_PAIR side by side, which halves the multiplications. */
static inline guint32
blend_channel_pair (guint32 under, guint32 over, guint32 weight)
{
  guint32 sums = (over & CHANNEL_PAIR) * weight + (under & CHANNEL_PAIR) * (FULL_WEIGHT - weight);

  return ((sums + CHANNEL_PAIR_ROUNDING) >> WEIGHT_BITS) & CHANNEL_PAIR;
}

/* @weight is the share of @over, from 0 to FULL_WEIGHT. */
static inline guint32
blend (guint32 under, guint32 over, guint32 weight)
{
  guint32 red_blue = blend_channel_pair (under, over, weight);
  guint32 alpha_green = blend_channel_pair (under >> CHANNEL_BITS, over >> CHANNEL_BITS, weight);

  return red_blue | (alpha_green << CHANNEL_BITS);
}

/* Stretches 0 to 255 onto 0 to 256, by adding 1 in the upper half. */
static inline guint32
cover_to_weight (guint8 cover)
{
  return cover + cover / (FULL_WEIGHT / 2);
}

/* Most groups of pixels are either wholly covered or not at all, and need no blending. */
static void
paint_row (const guint8 *cover, UqSpan span, guint32 rgb, guint32 opacity, guint32 *restrict pixels)
{
  const guint32 solid[GROUP] = { rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb };

  for (int x = span.first; x < span.end; x += GROUP)
    {
      int end = MIN (x + GROUP, span.end);
      guint64 group_cover;

      memcpy (&group_cover, cover + x, sizeof group_cover);
      if (group_cover == G_MAXUINT64 && opacity == FULL_WEIGHT && end == x + GROUP)
        memcpy (pixels + x, solid, sizeof solid);
      else if (group_cover != 0)
        for (int i = x; i < end; i++)
          {
            guint32 weight = (cover_to_weight (cover[i]) * opacity) >> WEIGHT_BITS;

            pixels[i] = blend (pixels[i], rgb, weight);
          }
    }
}

static guint32
opaque_pixel (UqColor color)
{
  guint32 red = (guint32) lround (color.red * CHANNEL_MAX);
  guint32 green = (guint32) lround (color.green * CHANNEL_MAX);
  guint32 blue = (guint32) lround (color.blue * CHANNEL_MAX);

  return OPAQUE_ALPHA | (red << (2 * CHANNEL_BITS)) | (green << CHANNEL_BITS) | blue;
}

void
uq_mask_paint (UqMask *self, UqColor color, guint8 *image, int stride)
{
  guint32 rgb = opaque_pixel (color);
  guint32 opacity = (guint32) lround (color.alpha * FULL_WEIGHT);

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
