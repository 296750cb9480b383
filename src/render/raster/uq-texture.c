/*
 * The numbers in a texture's function are its drawing: sizes in paces, and strengths as shares of
 * the colour. A paved texture is given one stone at a time.
 */

#include "render/raster/uq-texture.h"

#include "base/geometry/uq-noise.h"

#include <math.h>

enum
{
  SALT_SPLIT = 211,
  SALT_STONE,
  SALT_ROW,
  SALT_SITE,
  SALT_PEBBLE
};

#define FOR_EACH_PIXEL(i, run) for (int (i) = 0, length = (run).length; (i) < length; (i)++)

static inline float
mix (float a, float b, float share)
{
  return a + (b - a) * share;
}

static inline float
ramp (float value, float from, float to)
{
  float share = (value - from) * (1 / (to - from));

  share = MAX (share, 0.0F);
  return MIN (share, 1.0F);
}

static inline int
round_down (double value)
{
  int whole = (int) value;

  return value < whole ? whole - 1 : whole;
}

static UqGrain
slanted (double scale)
{
  return (UqGrain){ .scale = { scale, scale }, .is_slanted = TRUE };
}

static UqGrain
straight (double x_scale, double y_scale, guint32 shift)
{
  return (UqGrain){ .scale = { x_scale, y_scale }, .shift = shift };
}

/* One of four numbers from -0.5 to 0.5 that a hash holds. */
static inline float
pick (guint32 hash, int index)
{
  return (float) (hash >> (8 * index) & G_MAXUINT8) / G_MAXUINT8 - 0.5F;
}

static void
set_warmth (UqRun run, float warmth)
{
  FOR_EACH_PIXEL (i, run)
    run.warmth[i] = warmth;
}

/* Darkens the joint round a stone, and lights its rim from the north-west. */
static inline float
light_of_rim (float to_lit_edge, float to_dark_edge, float joint, float pixel)
{
  float edge = MIN (to_lit_edge, to_dark_edge);
  float face = ramp (edge - joint, -pixel / 2, pixel / 2);
  float bevel =
      0.13F * (ramp (to_dark_edge - joint, 0, 0.04F) - ramp (to_lit_edge - joint, 0, 0.03F));
  /* A joint that is finer than a pixel fades. */
  float depth = 0.58F * ramp (4 * joint, 0, pixel);

  return mix (1 - depth, 1 + bevel, face);
}

/* A flagstone, a brick, a plank or a tile. */
typedef struct
{
  UqVector low, high;
  guint32 hash;
  float light, warmth;
  float joint;
  UqGrain grain;
  float roughness; /* how much the grain shows */
} Slab;

/* Paints the part of @rest that is on @slab, and leaves in its moss how well that would grow. */
static void
lay_slab (UqRun *rest, const Slab *slab)
{
  UqRun run = uq_run_take_until (rest, slab->high.x);
  float to_north = (float) (uq_run_place (&run).y - slab->low.y);
  float to_south = (float) (slab->high.y - uq_run_place (&run).y);
  float width = (float) (slab->high.x - slab->low.x);
  float pixel = (float) run.pixel;
  Slab own = *slab;
  UqRunValues to_west, grain;

  uq_run_measure_from (&run, own.low.x, to_west);
  uq_run_read_grain (&run, own.grain, grain);
  FOR_EACH_PIXEL (i, run)
    {
      float to_lit_edge = MIN (to_west[i], to_north);
      float to_dark_edge = MIN (width - to_west[i], to_south);
      float joint = own.joint * (1 + 3.4F * grain[i] * fabsf (grain[i]));

      run.light[i] = (own.light + own.roughness * grain[i])
                     * light_of_rim (to_lit_edge, to_dark_edge, joint, pixel);
      run.warmth[i] = own.warmth;
      run.moss[i] = 0.5F * grain[i] - 2.2F * MIN (to_lit_edge, to_dark_edge);
    }
}

/* Adds damp stains to a paved floor, and moss that creeps out of its joints. */
static void
weather (UqRun run, float stains, float moss)
{
  UqRunValues damp;

  uq_run_read_grain (&run, slanted (6.3), damp);
  FOR_EACH_PIXEL (i, run)
    {
      run.light[i] *= 1 - stains * damp[i];
      run.moss[i] = moss * ramp (damp[i] + run.moss[i], 0.2F, 0.36F);
    }
}

/* Cuts the span from @low to @high in two, and keeps the part that has @at. */
static inline guint32
split (double at, double *low, double *high, guint32 hash)
{
  double cut = *low + (*high - *low) * (0.5 + 0.36 * (double) pick (hash, 0));

  *(at < cut ? high : low) = cut;
  return uq_hash ((UqPoint){ (int) hash, at < cut }, SALT_SPLIT);
}

static Slab
find_flagstone (UqVector place)
{
  UqPoint square = { round_down (place.x), round_down (place.y) };
  UqVector low = { square.x, square.y };
  UqVector high = { low.x + 1, low.y + 1 };
  guint32 hash = uq_hash (square, SALT_STONE);
  gboolean is_cut_across = (hash >> 16 & 1) != 0;

  hash = is_cut_across ? split (place.y, &low.y, &high.y, hash)
                       : split (place.x, &low.x, &high.x, hash);
  if (pick (hash, 1) < 0.3F)
    hash = is_cut_across ? split (place.x, &low.x, &high.x, hash)
                         : split (place.y, &low.y, &high.y, hash);
  return (Slab){ .low = low, .high = high, .hash = hash };
}

static void
flagstones (UqRun run)
{
  for (UqRun rest = run; rest.length > 0;)
    {
      Slab slab = find_flagstone (uq_run_place (&rest));

      slab.light = 1 + 0.17F * pick (slab.hash, 2);
      slab.warmth = 0.07F * pick (slab.hash, 3);
      slab.joint = 0.013F;
      slab.grain = straight (64, 64, slab.hash);
      slab.roughness = 0.2F;
      lay_slab (&rest, &slab);
    }
  weather (run, 0.3F, 0.6F);
}

/* Slabs of one @size lie in rows. This row is shifted by @shift slabs. */
static Slab
find_in_row (const UqRun *run, UqVector size, double shift)
{
  UqVector place = uq_run_place (run);
  UqPoint index = { round_down (place.x / size.x + shift), round_down (place.y / size.y) };
  UqVector low = { (index.x - shift) * size.x, index.y * size.y };

  return (
      Slab){ .low = low, .high = uq_vector_add (low, size), .hash = uq_hash (index, SALT_STONE) };
}

static void
brick (UqRun run)
{
  static const UqVector size = { 1.0 / 3, 1.0 / 6 };
  int row = round_down (uq_run_place (&run).y / size.y);

  for (UqRun rest = run; rest.length > 0;)
    {
      Slab slab = find_in_row (&rest, size, (row & 1) / 2.0);

      slab.light = 1 + 0.26F * pick (slab.hash, 0);
      slab.warmth = 0.12F * pick (slab.hash, 1);
      slab.joint = 0.008F;
      slab.grain = slanted (70);
      slab.roughness = 0.16F;
      lay_slab (&rest, &slab);
    }
  weather (run, 0.3F, 0.5F);
}

static void
planks (UqRun run)
{
  static const UqVector size = { 1.9, 0.2 };
  int row = round_down (uq_run_place (&run).y / size.y);

  for (UqRun rest = run; rest.length > 0;)
    {
      Slab slab = find_in_row (&rest, size, uq_hash_unit ((UqPoint){ 0, row }, SALT_ROW));

      slab.light = 1 + 0.22F * pick (slab.hash, 2);
      slab.warmth = 0.06F * pick (slab.hash, 3);
      slab.joint = 0.007F;
      slab.grain = straight (9, 190, slab.hash);
      slab.roughness = 0.3F;
      lay_slab (&rest, &slab);
    }
  weather (run, 0.18F, 0);
}

/* Rings of tiles make a lozenge on every four squares. Some tiles are lost. */
static void
mosaic (UqRun run)
{
  enum
  {
    TILES = 8,
    REPEAT = 2 * TILES
  };

  static const float lights[TILES] = { 1.0F, 0.8F, 1.1F, 1.1F, 0.87F, 1.08F, 1.05F, 0.9F };
  static const float warmths[TILES] = { 0.2F, -0.14F, 0.03F, 0.03F, 0.2F, 0.04F, 0.04F, -0.08F };
  static const UqVector size = { 1.0 / TILES, 1.0 / TILES };

  for (UqRun rest = run; rest.length > 0;)
    {
      Slab slab = find_in_row (&rest, size, 0);
      int column = round_down (slab.low.x * TILES) & (REPEAT - 1);
      int row = round_down (slab.low.y * TILES) & (REPEAT - 1);
      int ring = ((ABS (2 * column - REPEAT + 1) + ABS (2 * row - REPEAT + 1)) / 2 - 1) % TILES;
      gboolean is_lost = uq_grain_at (slanted (19), slab.low) + 0.2F * pick (slab.hash, 1) > 0.42F;

      slab.light = is_lost ? 0.66F : lights[ring] * (1 + 0.14F * pick (slab.hash, 0));
      slab.warmth = is_lost ? 0.08F : warmths[ring];
      slab.joint = 0.005F;
      slab.grain = slanted (is_lost ? 70 : 10);
      slab.roughness = is_lost ? 0.2F : 0;
      lay_slab (&rest, &slab);
    }
  weather (run, 0.3F, 0.25F);
}

static void
add_pebble (UqRun run, UqPoint spot, double count, guint32 hash)
{
  float y = (float) (uq_run_place (&run).y * count - spot.y) - 0.5F - 0.4F * pick (hash, 1);
  float radius = 0.17F + 0.16F * pick (hash, 2);
  float blur = (float) (run.pixel * count);
  UqRunValues to_west;

  uq_run_measure_from (&run, spot.x / count, to_west);
  FOR_EACH_PIXEL (i, run)
    {
      float x = to_west[i] * (float) count - 0.5F - 0.4F * pick (hash, 0);
      float distance = sqrtf (x * x + 1.4F * y * y + x * y * pick (hash, 0));
      float shadow = 0.6F + 0.4F * ramp (distance - 0.25F * (x + y), radius, radius + 0.04F + blur);

      run.light[i] *= mix (1.2F - 1.1F * (x + y), shadow, ramp (distance, radius - blur, radius));
    }
}

/* About @share of @count squared places in a pace have one, in drifts. */
static void
strew_pebbles (UqRun rest, double count, float share)
{
  while (rest.length > 0)
    {
      UqVector place = uq_run_place (&rest);
      UqPoint spot = { round_down (place.x * count), round_down (place.y * count) };
      UqRun run = uq_run_take_until (&rest, (spot.x + 1) / count);
      guint32 hash = uq_hash (spot, SALT_PEBBLE);
      float drift = uq_grain_at (slanted (5.7 / count), uq_point_vector (spot));

      if (pick (hash, 3) + 0.5F < share + 0.6F * drift)
        add_pebble (run, spot, count, hash);
    }
}

static void
earth (UqRun run)
{
  UqRunValues broad, grain, beside;

  uq_run_read_grain (&run, slanted (5.7), broad);
  uq_run_read_grain (&run, straight (71, 71, 0), grain);
  uq_run_read_grain (&run, (UqGrain){ .scale = { 71, 71 }, .lead = 0.014 }, beside);
  FOR_EACH_PIXEL (i, run)
    {
      run.light[i] = 1 - 0.3F * broad[i] + 0.2F * grain[i] - 0.6F * (grain[i] - beside[i]);
      run.warmth[i] = -0.1F * broad[i];
      run.moss[i] = 0.5F * ramp (broad[i] + 0.5F * grain[i], 0.34F, 0.6F);
    }
  strew_pebbles (run, 4.3, 0.12F);
}

static void
sand (UqRun run)
{
  UqRunValues broad, grain;

  uq_run_read_grain (&run, slanted (9.1), broad);
  uq_run_read_grain (&run, straight (120, 120, 0), grain);
  FOR_EACH_PIXEL (i, run)
    {
      run.light[i] = 1 + 0.18F * broad[i] + 0.16F * grain[i];
      run.warmth[i] = 0.06F * broad[i];
    }
  strew_pebbles (run, 6.1, 0.14F);
}

static void
grass (UqRun run)
{
  float blade_strength = 0.36F * ramp ((float) run.pixel, 0.05F, 0.01F);
  UqRunValues broad, clumps, blades;

  uq_run_read_grain (&run, slanted (4.3), broad);
  uq_run_read_grain (&run, straight (27, 27, 0), clumps);
  uq_run_read_grain (&run, (UqGrain){ .scale = { 410, 150 }, .is_slanted = TRUE }, blades);
  FOR_EACH_PIXEL (i, run)
    {
      run.light[i] = 1 + 0.24F * broad[i] + 0.17F * clumps[i] + blade_strength * blades[i];
      run.warmth[i] = 0.17F * broad[i] + 0.08F * clumps[i];
    }
}

static void
stone (UqRun run)
{
  UqRunValues grain;

  uq_run_read_grain (&run, slanted (52), grain);
  FOR_EACH_PIXEL (i, run)
    run.light[i] = 1 + 0.22F * grain[i];
  set_warmth (run, 0);
}

/* Irregular stones, whose edges are those of Voronoi cells. */
typedef struct
{
  double count; /* to a pace */
  float joint;
  float variety; /* how much they differ in light */
  float tilt;    /* how much lighter each is towards the north-west */
} Cobbles;

/* The run must lie between the four sites of which @first is the north-western. */
static void
lay_between_sites (UqRun run, UqPoint first, Cobbles cobbles)
{
  enum
  {
    SITES = 4
  };

  float count = (float) cobbles.count;
  float y = (float) (uq_run_place (&run).y * cobbles.count - first.y) - 0.5F;
  float pixel = (float) run.pixel;
  UqRunValues x, nearest, second, slope;

  uq_run_measure_from (&run, (first.x + 0.5) / cobbles.count, x);
  FOR_EACH_PIXEL (i, run)
    {
      nearest[i] = second[i] = G_MAXFLOAT;
      slope[i] = run.light[i] = run.warmth[i] = 0;
    }
  for (int site = 0; site < SITES; site++)
    {
      UqPoint corner = { site % 2, site / 2 };
      guint32 hash = uq_hash (uq_point_add (first, corner), SALT_SITE);
      float light = 1 + cobbles.variety * pick (hash, 2);
      float warmth = 0.25F * cobbles.variety * pick (hash, 3);
      float site_x = (float) corner.x + 0.6F * pick (hash, 0);
      float south = y - (float) corner.y - 0.6F * pick (hash, 1);

      FOR_EACH_PIXEL (i, run)
        {
          float east = x[i] * count - site_x;
          float squared = east * east + south * south;

          gboolean is_nearer = squared < nearest[i];

          second[i] = MIN (second[i], MAX (squared, nearest[i]));
          nearest[i] = MIN (nearest[i], squared);
          slope[i] += is_nearer ? east + south - slope[i] : 0;
          run.light[i] += is_nearer ? light - run.light[i] : 0;
          run.warmth[i] += is_nearer ? warmth - run.warmth[i] : 0;
        }
    }
  FOR_EACH_PIXEL (i, run)
    {
      float edge = (sqrtf (second[i]) - sqrtf (nearest[i])) / (2 * count);

      run.light[i] -= cobbles.tilt * slope[i];
      run.light[i] *=
          light_of_rim (slope[i] < 0 ? edge : 1, slope[i] < 0 ? 1 : edge, cobbles.joint, pixel);
    }
}

static void
lay_cobbles (UqRun run, Cobbles cobbles)
{
  UqRunValues grain;

  for (UqRun rest = run; rest.length > 0;)
    {
      UqVector place = uq_vector_scale (uq_run_place (&rest), cobbles.count);
      UqPoint first = { round_down (place.x - 0.5), round_down (place.y - 0.5) };

      lay_between_sites (uq_run_take_until (&rest, (first.x + 1.5) / cobbles.count), first,
                         cobbles);
    }
  uq_run_read_grain (&run, straight (66, 66, 0), grain);
  FOR_EACH_PIXEL (i, run)
    run.light[i] *= 1 + 0.18F * grain[i];
}

static void
masonry (UqRun run)
{
  lay_cobbles (run, (Cobbles){ .count = 4.4, .joint = 0.009F, .variety = 0.3F });
}

static void
crags (UqRun run)
{
  lay_cobbles (run, (Cobbles){ .count = 2.1, .joint = 0.007F, .variety = 0.36F, .tilt = 0.34F });
}

static void
leaves (UqRun run)
{
  lay_cobbles (run, (Cobbles){ .count = 7.3, .variety = 0.24F, .tilt = 0.16F });
}

static void
rock (UqRun run)
{
  UqGrain further = slanted (17);
  UqRunValues height, beside, grain;

  further.lead = 0.05;
  uq_run_read_grain (&run, slanted (17), height);
  uq_run_read_grain (&run, further, beside);
  uq_run_read_grain (&run, straight (90, 90, 0), grain);
  FOR_EACH_PIXEL (i, run)
    {
      /* Cracks run where the height passes through its middle. */
      float crack = ramp (fabsf (height[i] + 0.12F * grain[i]), 0.022F, 0);
      float relief = height[i] - beside[i];

      run.light[i] = 1 + 0.3F * height[i] - 1.1F * relief + 0.22F * grain[i] - 0.2F * crack;
    }
  set_warmth (run, 0);
}

static void
water (UqRun run)
{
  UqRunValues swell, waves;

  uq_run_read_grain (&run, slanted (7.7), swell);
  uq_run_read_grain (&run, straight (13, 24, 0), waves);
  FOR_EACH_PIXEL (i, run)
    run.light[i] =
        1 + 0.16F * swell[i] + 0.1F * waves[i] + 0.24F * ramp (fabsf (waves[i]), 0.045F, 0);
  set_warmth (run, 0);
}

void
uq_texture_fill (UqTexture texture, UqRun run)
{
  static void (*const functions[UQ_N_TEXTURES]) (UqRun) = {
    [UQ_TEXTURE_FLAGSTONES] = flagstones,
    [UQ_TEXTURE_BRICK] = brick,
    [UQ_TEXTURE_PLANKS] = planks,
    [UQ_TEXTURE_MOSAIC] = mosaic,
    [UQ_TEXTURE_EARTH] = earth,
    [UQ_TEXTURE_SAND] = sand,
    [UQ_TEXTURE_GRASS] = grass,
    [UQ_TEXTURE_STONE] = stone,
    [UQ_TEXTURE_MASONRY] = masonry,
    [UQ_TEXTURE_CRAGS] = crags,
    [UQ_TEXTURE_ROCK] = rock,
    [UQ_TEXTURE_WATER] = water,
    [UQ_TEXTURE_LEAVES] = leaves,
  };

  memset (run.moss, 0, run.length * sizeof *run.moss);
  functions[texture](run);
}
