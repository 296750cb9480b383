/* Painting through a mask with a colour that changes from pixel to pixel. */

#include "render/raster/uq-mask.h"

enum
{
  CHANNEL_MAX = 255,
  N_CHANNELS = 3,
  ALPHA_SHIFT = 24
};

/* Red, green and blue, from 0 to CHANNEL_MAX. */
typedef struct
{
  float channels[N_CHANNELS];
} Rgb;

static const Rgb moss = { { 74, 96, 44 } };

static inline int
shift_of (int channel)
{
  return 8 * (N_CHANNELS - 1 - channel);
}

static inline float
channel_of (guint32 pixel, int channel)
{
  return (float) (pixel >> shift_of (channel) & CHANNEL_MAX);
}

static inline guint32
pack (Rgb color, guint32 alpha)
{
  guint32 pixel = alpha << ALPHA_SHIFT;

  for (int i = 0; i < N_CHANNELS; i++)
    pixel |= (guint32) CLAMP ((int) color.channels[i], 0, (int) alpha) << shift_of (i);
  return pixel;
}

static inline Rgb
apply_tone (Rgb color, UqTone tone)
{
  color.channels[0] *= 1 + tone.warmth;
  color.channels[2] *= 1 - tone.warmth;
  for (int i = 0; i < N_CHANNELS; i++)
    color.channels[i] =
        tone.light * (color.channels[i] + (moss.channels[i] - color.channels[i]) * tone.moss);
  return color;
}

static inline guint32
lay_over (guint32 under, Rgb color, guint32 cover)
{
  float share = (float) cover / UQ_FULL_COVER;
  guint32 alpha = under >> ALPHA_SHIFT;

  if (cover == UQ_FULL_COVER)
    return pack (color, CHANNEL_MAX);
  for (int i = 0; i < N_CHANNELS; i++)
    color.channels[i] = color.channels[i] * share + channel_of (under, i) * (1 - share);
  return pack (color, alpha + (CHANNEL_MAX - alpha) * cover / UQ_FULL_COVER);
}

static void
empty_row (UqMask *self, int y)
{
  UqSpan span = self->spans[y];

  if (span.end > span.first)
    memset (self->cover + (gsize) y * self->pixels.width + span.first, 0, span.end - span.first);
  self->spans[y] = (UqSpan){ 0, 0 };
}

void
uq_mask_paint_texture (UqMask *self, const UqPen *pen, double pace, guint8 *image, int stride)
{
  UqTextureFunc texture = uq_texture_get (pen->texture);
  Rgb color = { { (float) pen->color.red * CHANNEL_MAX, (float) pen->color.green * CHANNEL_MAX,
                  (float) pen->color.blue * CHANNEL_MAX } };
  double step = 1 / pace;

  for (int y = 0; y < self->pixels.height; y++)
    {
      const guint8 *cover = self->cover + (gsize) y * self->pixels.width;
      guint32 *pixels = (gpointer) (image + (gsize) y * stride);

      for (int x = self->spans[y].first; x < self->spans[y].end; x++)
        {
          UqVector place = { (self->pixels.x + x + 0.5) * step, (self->pixels.y + y + 0.5) * step };

          if (cover[x] != 0)
            pixels[x] =
                lay_over (pixels[x], apply_tone (color, texture (place, (float) step)), cover[x]);
        }
      empty_row (self, y);
    }
}

/* Light multiplies the colours that are there, but the less the brighter they already are. */
static inline guint32
brighten (guint32 pixel, Rgb gains, float strength)
{
  Rgb color;

  for (int i = 0; i < N_CHANNELS; i++)
    {
      float old = channel_of (pixel, i);

      color.channels[i] = old + old * (1 - old / CHANNEL_MAX) * gains.channels[i] * strength;
    }
  return pack (color, pixel >> ALPHA_SHIFT);
}

void
uq_mask_paint_light (UqMask *self, UqColor color, guint8 *image, int stride)
{
  static const double gain = 1.35;
  Rgb gains = { { (float) (color.red * gain), (float) (color.green * gain),
                  (float) (color.blue * gain) } };

  for (int y = 0; y < self->pixels.height; y++)
    {
      const guint8 *cover = self->cover + (gsize) y * self->pixels.width;
      guint32 *pixels = (gpointer) (image + (gsize) y * stride);

      for (int x = self->spans[y].first; x < self->spans[y].end; x++)
        if (cover[x] != 0)
          pixels[x] = brighten (pixels[x], gains, (float) cover[x] / UQ_FULL_COVER);
      empty_row (self, y);
    }
}

void
uq_mask_add_glow (UqMask *self, UqMask *lit, UqVector middle, double radius)
{
  for (int y = 0; y < self->pixels.height; y++)
    {
      const guint8 *cover = lit->cover + (gsize) y * self->pixels.width;
      guint8 *total = self->cover + (gsize) y * self->pixels.width;
      float south = (float) ((self->pixels.y + y + 0.5 - middle.y) / radius);
      UqSpan span = lit->spans[y];

      for (int x = span.first; x < span.end; x++)
        {
          float east = (float) ((self->pixels.x + x + 0.5 - middle.x) / radius);
          float nearness = MAX (1 - sqrtf (east * east + south * south), 0.0F);
          float share = nearness * sqrtf (nearness) * (float) cover[x] / UQ_FULL_COVER;

          total[x] += (guint8) ((float) (UQ_FULL_COVER - total[x]) * share);
        }
      if (span.end > span.first)
        uq_span_include (&self->spans[y], span.first, span.end);
      empty_row (lit, y);
    }
}
