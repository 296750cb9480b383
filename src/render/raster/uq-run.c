/*
 * Noise is looked up in a small table. Textures read it at several scales and slants, and from
 * another place for each stone, so its repeat does not show.
 */

#include "render/raster/uq-run.h"

#include "base/geometry/uq-noise.h"

#include <math.h>

/* A pixel is sampled just off its middle, so that no joint between stones lies exactly on one. */
#define PIXEL_MIDDLE 0.498713
#define SLANT_COSINE 0.8
#define SLANT_SINE 0.6
#define FIRST_OCTAVE 0.8F
#define OCTAVE_FALL 0.68F

enum
{
  TABLE_BITS = 8,
  TABLE_SIDE = 1 << TABLE_BITS,
  TABLE_MASK = TABLE_SIDE - 1,
  OCTAVES = 5,
  LARGEST_BLOTCH = 32,
  SALT_TABLE = 201,

  /* Places in the table are fixed-point numbers, which wrap round with it. */
  FRACTION_BITS = 32 - TABLE_BITS,
  ONE = 1 << FRACTION_BITS,

  /* Noise that changes slowly is read at every so many pixels, and blended in between. */
  STRIDE = 4
};

/* The last row and column repeat the first. */
static float table[TABLE_SIDE + 1][TABLE_SIDE + 1];

typedef struct
{
  guint32 x, y;
} TablePlace;

static inline float
mix (float a, float b, float share)
{
  return a + (b - a) * share;
}

static float
measure_octave (UqPoint place, int size, guint32 salt)
{
  int count = TABLE_SIDE / size;
  UqPoint low = { place.x / size % count, place.y / size % count };
  UqPoint high = { (low.x + 1) % count, (low.y + 1) % count };
  float east = (float) (place.x % size) / (float) size;
  float south = (float) (place.y % size) / (float) size;
  float top, bottom;

  east = east * east * (3 - 2 * east);
  south = south * south * (3 - 2 * south);
  top = mix ((float) uq_hash_unit (low, salt),
             (float) uq_hash_unit ((UqPoint){ high.x, low.y }, salt), east);
  bottom = mix ((float) uq_hash_unit ((UqPoint){ low.x, high.y }, salt),
                (float) uq_hash_unit (high, salt), east);
  return mix (top, bottom, south) - 0.5F;
}

static gpointer
fill_table (gpointer data)
{
  static const UqRect all = { 0, 0, TABLE_SIDE + 1, TABLE_SIDE + 1 };
  float strength = FIRST_OCTAVE;

  for (int i = 0; i < OCTAVES; i++)
    {
      UQ_FOR_EACH_CELL (place, all)
        table[place.y][place.x] +=
            strength * measure_octave (place, LARGEST_BLOTCH >> i, SALT_TABLE + i);
      strength *= OCTAVE_FALL;
    }
  return table;
}

static void
ensure_table (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, fill_table, NULL);
}

static inline float
look_up (TablePlace place)
{
  const float *upper = &table[place.y >> FRACTION_BITS][place.x >> FRACTION_BITS];
  const float *lower = &table[(place.y >> FRACTION_BITS) + 1][place.x >> FRACTION_BITS];
  float east = (float) (int) (place.x & (ONE - 1)) / ONE;
  float south = (float) (int) (place.y & (ONE - 1)) / ONE;

  return mix (mix (upper[0], lower[0], south), mix (upper[1], lower[1], south), east);
}

/* How far a move by @way on the map goes in the table. */
static TablePlace
to_table (UqGrain grain, UqVector way)
{
  if (grain.is_slanted)
    way = (UqVector){ SLANT_COSINE * way.x + SLANT_SINE * way.y,
                      SLANT_COSINE * way.y - SLANT_SINE * way.x };
  return (TablePlace){ (guint32) (gint64) (way.x * grain.scale.x * ONE),
                       (guint32) (gint64) (way.y * grain.scale.y * ONE) };
}

static TablePlace
find_in_table (UqGrain grain, UqVector place)
{
  TablePlace found = to_table (grain, (UqVector){ place.x + grain.lead, place.y + grain.lead });

  found.x += (grain.shift & TABLE_MASK) << FRACTION_BITS;
  found.y += (grain.shift >> TABLE_BITS & TABLE_MASK) << FRACTION_BITS;
  return found;
}

static inline TablePlace
advance (TablePlace start, TablePlace step, int count)
{
  return (TablePlace){ start.x + step.x * (guint32) count, start.y + step.y * (guint32) count };
}

float
uq_grain_at (UqGrain grain, UqVector place)
{
  ensure_table ();
  return look_up (find_in_table (grain, place));
}

/* @start is the place of the pixel in column 0. */
static void
read_in_strides (const UqRun *self, TablePlace start, TablePlace step, float *restrict values)
{
  float blended[UQ_LONGEST_RUN + 2 * STRIDE];
  int skipped = self->first.x & (STRIDE - 1);
  int first = self->first.x - skipped;
  float west = look_up (advance (start, step, first));

  for (int i = 0; i < skipped + self->length; i += STRIDE)
    {
      float east = look_up (advance (start, step, first + i + STRIDE));

      for (int j = 0; j < STRIDE; j++)
        blended[i + j] = mix (west, east, (float) j / STRIDE);
      west = east;
    }
  memcpy (values, blended + skipped, self->length * sizeof *values);
}

/* Noise that is not slanted stays between the same two rows of the table, which is quicker. */
static void
read_along_row (const UqRun *self, TablePlace start, TablePlace step, float *restrict values)
{
  const float *upper = table[start.y >> FRACTION_BITS];
  const float *lower = table[(start.y >> FRACTION_BITS) + 1];
  float south = (float) (int) (start.y & (ONE - 1)) / ONE;
  guint32 x = advance (start, step, self->first.x).x;
  guint32 first = x >> FRACTION_BITS;
  int count = (int) MIN (((guint64) step.x * self->length >> FRACTION_BITS) + 2, TABLE_SIDE);
  int before_wrap = MIN (count, TABLE_SIDE - (int) first);
  float row[TABLE_SIDE + 1] = { 0 };

  for (int i = (int) first; i <= (int) first + before_wrap; i++)
    row[i] = mix (upper[i], lower[i], south);
  for (int i = 0; i <= count - before_wrap; i++)
    row[i] = mix (upper[i], lower[i], south);
  for (int i = 0; i < self->length; i++, x += step.x)
    values[i] = mix (row[x >> FRACTION_BITS], row[(x >> FRACTION_BITS) + 1],
                     (float) (int) (x & (ONE - 1)) / ONE);
}

void
uq_run_read_grain (const UqRun *self, UqGrain grain, float *restrict values)
{
  TablePlace start =
      find_in_table (grain, (UqVector){ PIXEL_MIDDLE * self->pixel, uq_run_place (self).y });
  TablePlace step = to_table (grain, (UqVector){ self->pixel, 0 });

  ensure_table ();
  if (grain.scale.x * self->pixel * STRIDE <= 1)
    read_in_strides (self, start, step, values);
  else if (!grain.is_slanted)
    read_along_row (self, start, step, values);
  else
    for (int i = 0; i < self->length; i++)
      values[i] = look_up (advance (start, step, self->first.x + i));
}

UqVector
uq_run_place (const UqRun *self)
{
  return (UqVector){ (self->first.x + PIXEL_MIDDLE) * self->pixel,
                     (self->first.y + PIXEL_MIDDLE) * self->pixel };
}

static int
find_column_after (const UqRun *self, double x)
{
  return (int) ceil (x / self->pixel - PIXEL_MIDDLE);
}

UqRun
uq_run_take_until (UqRun *self, double x)
{
  int count = find_column_after (self, x) - self->first.x;
  UqRun taken = *self;

  taken.length = CLAMP (count, 1, self->length);
  self->first.x += taken.length;
  self->length -= taken.length;
  self->light += taken.length;
  self->warmth += taken.length;
  self->moss += taken.length;
  return taken;
}

void
uq_run_measure_from (const UqRun *self, double x, float *restrict distances)
{
  int column = find_column_after (self, x);
  float to_column = (float) ((column + PIXEL_MIDDLE) * self->pixel - x);
  float pixel = (float) self->pixel;
  int first = self->first.x - column;

  for (int i = 0; i < self->length; i++)
    distances[i] = to_column + (float) (first + i) * pixel;
}
