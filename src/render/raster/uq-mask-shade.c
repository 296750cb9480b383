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

static inline guint32
to_channel (float value)
{
  value = MAX (value, 0.0F);
  return (guint32) (int) MIN (value, (float) CHANNEL_MAX);
}

static void
color_run (UqRun run, Rgb color, guint32 *restrict pixels)
{
  for (int i = 0; i < run.length; i++)
    {
      float red = color.channels[0] * (1 + run.warmth[i]);
      float green = color.channels[1];
      float blue = color.channels[2] * (1 - run.warmth[i]);

      red = run.light[i] * (red + (moss.channels[0] - red) * run.moss[i]);
      green = run.light[i] * (green + (moss.channels[1] - green) * run.moss[i]);
      blue = run.light[i] * (blue + (moss.channels[2] - blue) * run.moss[i]);
      pixels[i] = (guint32) CHANNEL_MAX << ALPHA_SHIFT | to_channel (red) << shift_of (0)
                  | to_channel (green) << shift_of (1) | to_channel (blue);
    }
}

/* Returns the next columns of @row that are covered, from the column @x on. */
static UqSpan
find_covered (const UqMask *self, int row, int x)
{
  const guint8 *cover = self->cover + (gsize) row * self->pixels.width;
  int end = self->spans[row].end;
  const guint8 *gap;

  while (x < end && cover[x] == 0)
    x += x + UQ_MASK_GROUP <= end && uq_mask_read_group (cover + x) == 0 ? UQ_MASK_GROUP : 1;
  end = MIN (end, x + UQ_LONGEST_RUN);
  gap = x < end ? memchr (cover + x, 0, end - x) : NULL;
  return (UqSpan){ x, gap != NULL ? (int) (gap - cover) : end };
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
  Rgb color = { { (float) pen->color.red * CHANNEL_MAX, (float) pen->color.green * CHANNEL_MAX,
                  (float) pen->color.blue * CHANNEL_MAX } };
  UqRunValues light, warmth, growth;
  guint32 colors[UQ_LONGEST_RUN];

  for (int y = 0; y < self->pixels.height; y++)
    {
      const guint8 *cover = self->cover + (gsize) y * self->pixels.width;
      guint32 *pixels = (gpointer) (image + (gsize) y * stride);
      UqSpan span = find_covered (self, y, self->spans[y].first);

      for (; span.first < span.end; span = find_covered (self, y, span.end))
        {
          UqRun run = { .first = { self->pixels.x + span.first, self->pixels.y + y },
                        .length = span.end - span.first,
                        .pixel = 1 / pace,
                        .light = light,
                        .warmth = warmth,
                        .moss = growth };

          uq_texture_fill (pen->texture, run);
          color_run (run, color, colors);
          uq_mask_blend_row (cover + span.first, run.length, colors, pixels + span.first);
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
