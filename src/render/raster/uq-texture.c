/* The numbers in a texture's function are its drawing: sizes in paces, and strengths as shares of
 * the colour. Noise is looked up in a small table. It is read at several scales and slants, and
 * from another place for each stone, so its repeat does not show. */

#include "render/raster/uq-texture.h"
#include "base/geometry/uq-noise.h"

enum
{
  TABLE_SIDE = 256,
  TABLE_MASK = TABLE_SIDE - 1,
  OCTAVES = 5,
  LARGEST_BLOTCH = 32
};

enum
{
  SALT_TABLE = 201,
  SALT_SPLIT = 211,
  SALT_STONE,
  SALT_ROW,
  SALT_SITE,
  SALT_PEBBLE
};

/* Its values lie round 0, mostly within 0.5 of it. */
static float table[TABLE_SIDE][TABLE_SIDE];

static inline float
mix (float a, float b, float share)
{
  return a + (b - a) * share;
}

static inline float
ramp (float value, float from, float to)
{
  float share = (value - from) / (to - from);

  return CLAMP (share, 0.0F, 1.0F);
}

static inline int
round_down (double value)
{
  int whole = (int) value;

  return value < whole ? whole - 1 : whole;
}

static float
measure_octave (UqPoint place, int size, guint32 salt)
{
  int count = TABLE_SIDE / size;
  UqPoint low = { place.x / size, place.y / size };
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
  static const UqRect all = { 0, 0, TABLE_SIDE, TABLE_SIDE };

  UQ_FOR_EACH_CELL (place, all)
    for (int i = 0; i < OCTAVES; i++)
      table[place.y][place.x] += measure_octave (place, LARGEST_BLOTCH >> i, SALT_TABLE + i) * 0.8F
                                 * powf (0.68F, (float) i);
  return table;
}

static inline float
noise (double x, double y)
{
  int left = round_down (x);
  int top = round_down (y);
  float east = (float) (x - left);
  const float *upper = table[top & TABLE_MASK];
  const float *lower = table[(top + 1) & TABLE_MASK];
  int first = left & TABLE_MASK;
  int second = (left + 1) & TABLE_MASK;

  return mix (mix (upper[first], upper[second], east), mix (lower[first], lower[second], east),
              (float) (y - top));
}

/* Noise that is turned against the grid. A blotch is 32 / @scale paces across. */
static inline float
slanted (UqVector place, double scale)
{
  return noise ((0.8 * place.x + 0.6 * place.y) * scale, (0.8 * place.y - 0.6 * place.x) * scale);
}

/* One of four numbers from -0.5 to 0.5 that a hash holds. */
static inline float
pick (guint32 hash, int index)
{
  return (float) (hash >> (8 * index) & G_MAXUINT8) / G_MAXUINT8 - 0.5F;
}

/* A place within one stone, brick or plank. */
typedef struct
{
  guint32 hash;
  float to_lit_edge; /* the nearer of its north and west edges */
  float to_dark_edge;
} Slab;

static inline Slab
slab_at (UqVector place, UqVector low, UqVector high, guint32 hash)
{
  return (Slab){ hash, (float) MIN (place.x - low.x, place.y - low.y),
                 (float) MIN (high.x - place.x, high.y - place.y) };
}

/* Darkens the joint round a slab, and lights its rim from the north-west. */
static inline float
light_of_rim (Slab slab, float joint, float pixel)
{
  float edge = MIN (slab.to_lit_edge, slab.to_dark_edge);
  float face = ramp (edge, joint - pixel / 2, joint + pixel / 2);
  float bevel = 0.13F
                * (ramp (slab.to_dark_edge, joint, joint + 0.04F)
                   - ramp (slab.to_lit_edge, joint, joint + 0.03F));
  /* A joint that is finer than a pixel fades. */
  float depth = 0.58F * MIN (1.0F, 4 * joint / pixel);

  return mix (1 - depth, 1 + bevel, face);
}

/* Adds damp stains to a paved floor, and moss that creeps out of its joints. */
static inline UqTone
weather (UqTone tone, UqVector place, Slab slab, float grain)
{
  float damp = slanted (place, 6.3);
  float edge = MIN (slab.to_lit_edge, slab.to_dark_edge);

  tone.light *= 1 - 0.3F * damp;
  tone.moss = 0.6F * ramp (damp + 0.5F * grain - 2.2F * edge, 0.2F, 0.36F);
  return tone;
}

/* Cuts the span from @low to @high in two, and keeps the part that has @at. */
static inline guint32
split (double at, double *low, double *high, guint32 hash)
{
  double cut = *low + (*high - *low) * (0.5 + 0.36 * (double) pick (hash, 0));

  *(at < cut ? high : low) = cut;
  return uq_hash ((UqPoint){ (int) hash, at < cut }, SALT_SPLIT);
}

static UqTone
flagstones (UqVector place, float pixel)
{
  UqPoint square = { round_down (place.x), round_down (place.y) };
  UqVector low = { square.x, square.y };
  UqVector high = { low.x + 1, low.y + 1 };
  guint32 hash = uq_hash (square, SALT_STONE);
  gboolean is_cut_across = (hash >> 16 & 1) != 0;
  Slab slab;
  float grain;

  hash = is_cut_across ? split (place.y, &low.y, &high.y, hash)
                       : split (place.x, &low.x, &high.x, hash);
  if (pick (hash, 1) < 0.3F)
    hash = is_cut_across ? split (place.x, &low.x, &high.x, hash)
                         : split (place.y, &low.y, &high.y, hash);
  slab = slab_at (place, low, high, hash);
  grain = noise (place.x * 64 + (hash & TABLE_MASK), place.y * 64 + (hash >> 8 & TABLE_MASK));
  return weather (
      (UqTone){ .light = (1 + 0.17F * pick (hash, 2) + 0.2F * grain)
                         * light_of_rim (slab, 0.013F + 0.022F * grain * fabsf (grain) * 2, pixel),
                .warmth = 0.07F * pick (hash, 3) },
      place, slab, grain);
}

/* Slabs of one @size in rows, each of which is shifted by its @shift. */
static inline Slab
slab_in_row (UqVector place, UqVector size, int row, double shift)
{
  int column = round_down (place.x / size.x + shift);
  UqVector low = { (column - shift) * size.x, row * size.y };

  return slab_at (place, low, (UqVector){ low.x + size.x, low.y + size.y },
                  uq_hash ((UqPoint){ column, row }, SALT_STONE));
}

static UqTone
brick (UqVector place, float pixel)
{
  static const UqVector size = { 1.0 / 3, 1.0 / 6 };
  int row = round_down (place.y / size.y);
  Slab slab = slab_in_row (place, size, row, (row & 1) / 2.0);
  float grain = slanted (place, 70);

  return weather ((UqTone){ .light = (1 + 0.26F * pick (slab.hash, 0) + 0.16F * grain)
                                     * light_of_rim (slab, 0.008F, pixel),
                            .warmth = 0.12F * pick (slab.hash, 1) },
                  place, slab, grain);
}

static UqTone
planks (UqVector place, float pixel)
{
  static const UqVector size = { 1.9, 0.2 };
  int row = round_down (place.y / size.y);
  Slab slab = slab_in_row (place, size, row, uq_hash_unit ((UqPoint){ 0, row }, SALT_ROW));
  float grain =
      noise (place.x * 9 + (slab.hash & TABLE_MASK), place.y * 190 + (slab.hash >> 8 & TABLE_MASK));
  float light = 1 + 0.22F * pick (slab.hash, 2) + 0.3F * grain - 0.18F * slanted (place, 7.1);

  return (UqTone){ .light = light * light_of_rim (slab, 0.007F, pixel),
                   .warmth = 0.06F * pick (slab.hash, 3) };
}

/* Rings of tiles make a lozenge on every four squares. */
static UqTone
mosaic (UqVector place, float pixel)
{
  enum
  {
    TILES = 8,
    REPEAT = 2 * TILES
  };

  static const UqTone rings[TILES] = { { 1.0F, 0.2F },   { 0.8F, -0.14F }, { 1.1F, 0.03F },
                                       { 1.1F, 0.03F },  { 0.87F, 0.2F },  { 1.08F, 0.04F },
                                       { 1.05F, 0.04F }, { 0.9F, -0.08F } };
  static const UqVector size = { 1.0 / TILES, 1.0 / TILES };
  UqPoint tile = { round_down (place.x * TILES), round_down (place.y * TILES) };
  int from_middle = ABS (2 * (tile.x & (REPEAT - 1)) - REPEAT + 1)
                    + ABS (2 * (tile.y & (REPEAT - 1)) - REPEAT + 1);
  UqTone tone = rings[(from_middle / 2 - 1) % TILES];
  Slab slab = slab_in_row (place, size, tile.y, 0);
  float wear = slanted (place, 19);

  if (wear + 0.2F * pick (slab.hash, 1) > 0.42F)
    return weather ((UqTone){ 0.66F + 0.2F * slanted (place, 70), 0.08F }, place, slab, 0);
  tone.light *= (1 + 0.14F * pick (slab.hash, 0)) * light_of_rim (slab, 0.005F, pixel);
  return weather (tone, place, slab, -0.2F);
}

/* Returns the light on a pebble or its shadow, or 1 between them. @share of @count squared places
 * in a pace have one. */
static inline float
light_of_pebbles (UqVector place, double count, float share, float pixel)
{
  UqPoint spot = { round_down (place.x * count), round_down (place.y * count) };
  guint32 hash = uq_hash (spot, SALT_PEBBLE);
  float x = (float) (place.x * count - spot.x) - 0.5F - 0.4F * pick (hash, 0);
  float y = (float) (place.y * count - spot.y) - 0.5F - 0.4F * pick (hash, 1);
  float radius = 0.17F + 0.16F * pick (hash, 2);
  float blur = pixel * (float) count;
  float distance, shadow;

  if (pick (hash, 3) + 0.5F > share)
    return 1;
  distance = sqrtf (x * x + 1.4F * y * y + x * y * pick (hash, 0));
  shadow = 0.6F + 0.4F * ramp (distance - 0.25F * (x + y), radius, radius + 0.04F + blur);
  return mix (1.2F - 1.1F * (x + y), shadow, ramp (distance, radius - blur, radius));
}

static UqTone
earth (UqVector place, float pixel)
{
  float broad = slanted (place, 5.7);
  float grain = noise (place.x * 71, place.y * 71);
  float relief = grain - noise (place.x * 71 + 1, place.y * 71 + 1);
  float pebbles = light_of_pebbles (place, 4.3, 0.12F + 0.6F * broad, pixel);

  return (UqTone){ (1 - 0.3F * broad + 0.2F * grain - 0.6F * relief) * pebbles, -0.1F * broad,
                   0.5F * ramp (broad + 0.5F * grain, 0.34F, 0.6F) };
}

static UqTone
sand (UqVector place, float pixel)
{
  float broad = slanted (place, 9.1);
  float grain = noise (place.x * 120, place.y * 120);

  return (UqTone){ .light = (1 + 0.18F * broad + 0.16F * grain)
                            * light_of_pebbles (place, 6.1, 0.14F - 0.5F * broad, pixel),
                   .warmth = 0.06F * broad };
}

static UqTone
grass (UqVector place, float pixel)
{
  float broad = slanted (place, 4.3);
  float clumps = noise (place.x * 27, place.y * 27);
  float blades = noise (place.x * 420 + place.y * 60 + 70 * (double) clumps, place.y * 170);

  return (UqTone){ .light = 1 + 0.24F * broad + 0.17F * clumps
                            + 0.36F * blades * ramp (pixel, 0.05F, 0.01F),
                   .warmth = 0.17F * broad + 0.08F * clumps };
}

static UqTone
stone (UqVector place, float pixel)
{
  return (UqTone){ .light = 1 + 0.22F * slanted (place, 52) };
}

/* Returns the irregular stone at @place, of which there are @count to a pace. Its edges are those
 * of a Voronoi cell. */
static inline Slab
cobble_at (UqVector place, double count)
{
  UqPoint first = { round_down (place.x * count - 0.5), round_down (place.y * count - 0.5) };
  float x = (float) (place.x * count - first.x) - 0.5F;
  float y = (float) (place.y * count - first.y) - 0.5F;
  float nearest = G_MAXFLOAT, second = G_MAXFLOAT, slope = 0, edge;
  guint32 found = 0;

  for (int i = 0; i < 4; i++)
    {
      UqPoint site = { i % 2, i / 2 };
      guint32 hash = uq_hash (uq_point_add (first, site), SALT_SITE);
      float east = x - (float) site.x - 0.6F * pick (hash, 0);
      float south = y - (float) site.y - 0.6F * pick (hash, 1);
      float squared = east * east + south * south;

      second = MIN (second, MAX (squared, nearest));
      if (squared >= nearest)
        continue;
      nearest = squared;
      found = hash;
      slope = east + south;
    }
  edge = (sqrtf (second) - sqrtf (nearest)) / 2 / (float) count;
  return slope < 0 ? (Slab){ found, edge, 1 } : (Slab){ found, 1, edge };
}

static UqTone
masonry (UqVector place, float pixel)
{
  Slab slab = cobble_at (place, 4.4);

  return (UqTone){ .light = (1 + 0.3F * pick (slab.hash, 2) + 0.18F * slanted (place, 66))
                            * light_of_rim (slab, 0.009F, pixel),
                   .warmth = 0.06F * pick (slab.hash, 3) };
}

static UqTone
rock (UqVector place, float pixel)
{
  float height = slanted (place, 17);
  float relief = height - slanted ((UqVector){ place.x + 0.05, place.y + 0.05 }, 17);

  float grain = noise (place.x * 90, place.y * 90);
  /* Cracks run where the height passes through its middle. */
  float crack = ramp (fabsf (height + 0.12F * grain), 0.022F, 0);

  return (UqTone){ .light = 1 + 0.3F * height - 1.1F * relief + 0.22F * grain - 0.2F * crack };
}

static UqTone
water (UqVector place, float pixel)
{
  float swell = slanted (place, 7.7);
  float waves = noise (place.x * 13 + 20 * (double) swell, place.y * 24);

  return (UqTone){ .light =
                       1 + 0.16F * swell + 0.1F * waves + 0.2F * ramp (fabsf (waves), 0.045F, 0) };
}

static UqTone
leaves (UqVector place, float pixel)
{
  Slab slab = cobble_at (place, 7.3);
  float shade = slab.to_dark_edge < 1 ? 0.2F * ramp (slab.to_dark_edge, 0.035F, 0) : 0;

  return (UqTone){ .light =
                       1.04F + 0.22F * pick (slab.hash, 2) + 0.2F * slanted (place, 31) - shade,
                   .warmth = 0.12F * pick (slab.hash, 3) };
}

UqTextureFunc
uq_texture_get (UqTexture texture)
{
  static const UqTextureFunc functions[UQ_N_TEXTURES] = { NULL,  flagstones, brick, planks, mosaic,
                                                          earth, sand,       grass, stone,  masonry,
                                                          rock,  water,      leaves };
  static GOnce once = G_ONCE_INIT;

  g_once (&once, fill_table, NULL);
  return functions[texture];
}
