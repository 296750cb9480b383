#include "render/raster/uq-mask.h"

#include <math.h>
#include <string.h>

enum
{
  GROUP = UQ_MASK_GROUP,
  /* Blending weights run to 256 rather than 255, so that dividing by the whole is a shift. */
  WEIGHT_BITS = 8,
  FULL_WEIGHT = 1 << WEIGHT_BITS,
  CHANNEL_BITS = 8,
  CHANNEL_MAX = 255
};

#define OPAQUE_ALPHA 0xff000000U
#define ONE_IN_EACH_BYTE 0x01010101U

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

void
uq_mask_subtract_solid (UqMask *self, const UqMask *other)
{
  for (int y = 0; y < self->pixels.height; y++)
    {
      guint8 *restrict cover = self->cover + (gsize) y * self->pixels.width;
      const guint8 *hiding = other->cover + (gsize) y * self->pixels.width;
      UqSpan span = other->spans[y];

      for (int x = span.first; x < span.end; x++)
        cover[x] = hiding[x] == UQ_FULL_COVER ? 0 : cover[x];
    }
}

/* Blends up to GROUP pixels, byte by byte and in 16 bits, which a compiler can vectorise. */
static inline void
blend (const guint8 *cover, int count, guint16 opacity, const guint32 *colors, guint32 *pixels)
{
  const guint8 *restrict over = (const guint8 *) colors;
  guint8 *restrict under = (guint8 *) pixels;

  union
  {
    guint32 pixels[GROUP];
    guint8 bytes[GROUP * sizeof (guint32)];
  } covers = { 0 };

  for (int x = 0; x < count; x++)
    covers.pixels[x] = cover[x] * ONE_IN_EACH_BYTE;
  for (gsize i = 0; i < count * sizeof *pixels; i++)
    {
      /* This stretches 0 to 255 onto 0 to 256, by adding 1 in the upper half. */
      guint16 weight = covers.bytes[i] + covers.bytes[i] / (FULL_WEIGHT / 2);

      if (opacity < FULL_WEIGHT)
        weight = (guint16) (weight * opacity) >> WEIGHT_BITS;
      /* The analyser loses track of colours that are written as words and read as bytes. */
      /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult) */
      under[i] = (guint16) (over[i] * weight + under[i] * (guint16) (FULL_WEIGHT - weight)
                            + FULL_WEIGHT / 2)
                 >> WEIGHT_BITS;
    }
}

void
uq_mask_blend_row (const guint8 *cover, int count, const guint32 *colors, guint32 *pixels)
{
  for (int x = 0; x < count; x += GROUP)
    if (x + GROUP > count)
      blend (cover + x, count - x, FULL_WEIGHT, colors + x, pixels + x);
    else if (uq_mask_read_group (cover + x) == G_MAXUINT64)
      memcpy (pixels + x, colors + x, GROUP * sizeof *pixels);
    else
      blend (cover + x, GROUP, FULL_WEIGHT, colors + x, pixels + x);
}

/* Most groups of pixels are either wholly covered or not at all, and need no blending. */
static void
paint_row (const guint8 *cover, UqSpan span, guint32 rgb, guint32 opacity, guint32 *restrict pixels)
{
  const guint32 solid[GROUP] = { rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb };

  for (int x = span.first; x < span.end; x += GROUP)
    {
      int end = MIN (x + GROUP, span.end);
      guint64 group_cover = uq_mask_read_group (cover + x);

      if (group_cover == 0)
        continue;
      if (end < x + GROUP)
        blend (cover + x, end - x, opacity, solid, pixels + x);
      else if (group_cover == G_MAXUINT64 && opacity == FULL_WEIGHT)
        memcpy (pixels + x, solid, sizeof solid);
      else
        blend (cover + x, GROUP, opacity, solid, pixels + x);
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
