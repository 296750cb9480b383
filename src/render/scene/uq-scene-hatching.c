/* The hatching in the rock along the walls.
 *
 * Each point of a fine lattice is moved a little at random, and owns the patch of rock that is
 * nearer to it than to any other point (its Voronoi cell). A patch near a wall is filled with
 * parallel strokes that stop at its borders. There are three main slants, given out so that patches
 * side by side in the lattice differ. The floor is painted over whatever strays into it. */

#include "base/geometry/uq-noise.h"
#include "base/geometry/uq-pieces.h"
#include "render/scene/uq-scene.h"

#include <math.h>

/* Lengths are in cells unless they say otherwise. */
#define PITCH 0.36        /* of the lattice */
#define PLACE_JITTER 0.32 /* of the pitch */
#define SLANT_JITTER 0.8  /* of the angle between two main slants */
#define STROKE_GAP 0.098
#define STROKE_WIDTH 0.03
#define LONGEST_HALF_STROKE (PITCH * 0.75)
#define SHORTEST_STROKE 0.09
#define STROKE_END_INSET 0.012 /* from the patch's border */
#define STROKE_END_JITTER 0.015
#define STROKE_SKEW_JITTER 0.012

/* How far from a wall the middle of a hatched patch may be. */
#define LEAST_REACH 0.33
#define MOST_REACH 0.64
#define REACH_ON_FLOOR 0.1
#define REACH_IN_SHAPED_ROOM 0.25 /* whose wall may cut through its cells */
/* How much of the range between the least and the most is smooth noise, and how much is ragged. */
#define SMOOTH_REACH_SHARE 0.55
#define RAGGED_REACH_SHARE 0.45

/* A shaded band lies under the strokes. */
#define BAND_WIDTH 0.62
#define BAND_SHADE_SHARE 0.7
#define DISTANT_BAND_WIDTH 0.85
#define DISTANT_BAND_INK_SHARE 0.22

/* A measured distance is kept above 0, which stands for a patch that no wall is near. */
#define LEAST_DISTANCE_SQUARED 1e-9

enum
{
  N_SLANTS = 3,
  STROKES_PER_PATCH = 4,
  NEIGHBORHOOD = 3 * 3,  /* a patch and those round it */
  REACH_NOISE_SCALE = 5, /* patches */
  ROCK_MARGIN = 2        /* cells beyond the level's bounds that may be hatched */
};

enum
{
  SALT_PLACE = 11,
  SALT_SLANT,
  SALT_REACH,
  SALT_ENDS
};

typedef struct
{
  UqVector middle;
  double distance_squared; /* to the nearest wall; 0 if none is near, and then middle is unset */
} Patch;

typedef struct
{
  UqRect lattice;
  Patch *patches;
  UqPieceRows floor; /* its outline, if the level has figures here */
} Field;

static UqVector
patch_middle (UqPoint place)
{
  UqVector jitter = uq_hash_offset (place, SALT_PLACE);

  return (UqVector){ (place.x + 0.5 + PLACE_JITTER * jitter.x) * PITCH,
                     (place.y + 0.5 + PLACE_JITTER * jitter.y) * PITCH };
}

/* The places of the lattice that are within @margin of the box between @a and @b. */
static UqRect
lattice_between (UqVector a, UqVector b, double margin)
{
  UqVector low = { (MIN (a.x, b.x) - margin) / PITCH, (MIN (a.y, b.y) - margin) / PITCH };
  UqVector high = { (MAX (a.x, b.x) + margin) / PITCH, (MAX (a.y, b.y) + margin) / PITCH };

  return uq_rect_spanning (uq_vector_cell (low), uq_vector_cell (high));
}

static void
measure_from_wall (const Field *field, UqVector from, UqVector to)
{
  UqRect near = uq_rect_intersect (lattice_between (from, to, MOST_REACH), field->lattice);

  if (from.x == to.x && from.y == to.y)
    return;
  UQ_FOR_EACH_CELL (place, near)
    {
      Patch *patch = &field->patches[uq_rect_index (field->lattice, place)];
      UqVector offset;
      double squared;

      if (patch->distance_squared == 0)
        *patch = (Patch){ .middle = patch_middle (place), .distance_squared = 1 };
      offset = uq_vector_off_line (patch->middle, from, to);
      squared = offset.x * offset.x + offset.y * offset.y + LEAST_DISTANCE_SQUARED;
      patch->distance_squared = MIN (patch->distance_squared, squared);
    }
}

/* Shortens a stroke to the part that is nearer to @middle than to @neighbor. Its ends are @from and
 * @to along @slant from @point. */
static void
keep_inside (UqVector middle, UqVector neighbor, UqVector point, UqVector slant, double *from,
             double *to)
{
  UqVector normal = uq_vector_sub (neighbor, middle);
  UqVector to_border = uq_vector_sub (uq_vector_mix (middle, neighbor, 0.5), point);
  double room = to_border.x * normal.x + to_border.y * normal.y;
  double rate = slant.x * normal.x + slant.y * normal.y;

  if (rate > 0)
    *to = MIN (*to, room / rate);
  else if (rate < 0)
    *from = MAX (*from, room / rate);
}

/* Moves the ends of a stroke by @jitter, so that it looks drawn by hand, and adds it. */
static void
add_stroke (GArray *flecks, UqVector point, UqVector slant, double from, double to, UqVector jitter)
{
  UqVector aside = { -slant.y, slant.x };
  UqVector start =
      uq_vector_add_scaled (point, slant, from + STROKE_END_INSET + STROKE_END_JITTER * jitter.x);
  UqVector end =
      uq_vector_add_scaled (point, slant, to - STROKE_END_INSET + STROKE_END_JITTER * jitter.y);

  uq_flecks_add (flecks, start, uq_vector_add_scaled (end, aside, STROKE_SKEW_JITTER * jitter.x));
}

static void
hatch_patch (GArray *flecks, UqPoint place, UqVector middle)
{
  int main_slant = (place.x + 2 * place.y) % N_SLANTS;
  double angle = (main_slant + SLANT_JITTER * uq_hash_unit (place, SALT_SLANT)) * G_PI / N_SLANTS;
  UqVector slant = { cos (angle), sin (angle) };
  UqVector aside = { -slant.y, slant.x };
  UqRect around = uq_rect_grow (uq_rect_of_cell (place), 1);
  UqVector neighbors[NEIGHBORHOOD] = { 0 };

  UQ_FOR_EACH_CELL (other, around)
    neighbors[uq_rect_index (around, other)] = patch_middle (other);
  for (int i = 0; i < STROKES_PER_PATCH; i++)
    {
      double from_middle = i - (STROKES_PER_PATCH - 1) / 2.0;
      UqVector point = uq_vector_add_scaled (middle, aside, from_middle * STROKE_GAP);
      double from = -LONGEST_HALF_STROKE;
      double to = LONGEST_HALF_STROKE;

      for (int j = 0; j < NEIGHBORHOOD; j++)
        keep_inside (middle, neighbors[j], point, slant, &from, &to);
      if (to - from > SHORTEST_STROKE)
        add_stroke (flecks, point, slant, from, to, uq_hash_offset (place, SALT_ENDS + i));
    }
}

static gboolean
is_on_floor (const Field *field, UqVector point)
{
  const GArray *row = uq_piece_rows_at (&field->floor, point.y);
  int winding = 0;

  UQ_FOR_EACH_IN (UqRowPiece, piece, row)
    winding += uq_piece_winding (piece->from, piece->to, point);
  return winding != 0;
}

/* How near to a wall the patch at @place must be to be hatched. In the rock, this swells and thins
 * along the wall, and is ragged from one patch to the next. */
static double
patch_reach (const UqScene *self, const Field *field, UqPoint place, UqVector middle)
{
  const UqLevel *level = self->level;
  UqPoint cell = uq_vector_cell (middle);
  const UqArea *area = uq_level_is_solid (level, cell) ? NULL : uq_level_area_at (level, cell);
  gboolean is_near_figure = uq_scene_is_near_figure (self, cell);
  double smooth, ragged;

  if (is_near_figure && is_on_floor (field, middle))
    return REACH_ON_FLOOR;
  if (area != NULL && !is_near_figure)
    return area->outline == UQ_OUTLINE_SQUARE ? REACH_ON_FLOOR : REACH_IN_SHAPED_ROOM;
  smooth = SMOOTH_REACH_SHARE * uq_noise (place, REACH_NOISE_SCALE, SALT_REACH) / UQ_NOISE_RANGE;
  ragged = RAGGED_REACH_SHARE * uq_hash_unit (place, SALT_REACH);
  return LEAST_REACH + (MOST_REACH - LEAST_REACH) * (smooth + ragged);
}

static void
add_strokes (UqScene *self)
{
  UqRect region = uq_rect_intersect (self->region, uq_rect_grow (self->level->bounds, ROCK_MARGIN));
  UqRect lattice =
      lattice_between ((UqVector){ region.x, region.y },
                       (UqVector){ region.x + region.width, region.y + region.height }, PITCH);
  g_autofree Patch *patches = g_new0 (Patch, uq_rect_area (lattice));
  g_autoptr (UqPath) walls = uq_path_flatten (self->walls.walls, UQ_FLAT_ENOUGH);
  g_autoptr (GArray) flecks = uq_flecks_new ();
  g_autoptr (GPtrArray) outlines = uq_path_list_polylines (self->walls.floor);
  Field field = { lattice, patches, uq_piece_rows_new (uq_rect_grow (region, 1)) };

  for (guint i = 0; i < outlines->len && self->figures->len > 0; i++)
    uq_piece_rows_add (&field.floor, outlines->pdata[i], 0);

  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    if (segment->verb != UQ_PATH_MOVE)
      measure_from_wall (&field, segment[-1].to, segment->to);
  UQ_FOR_EACH_CELL (place, lattice)
    {
      const Patch *patch = &patches[uq_rect_index (lattice, place)];
      double reach;

      if (patch->distance_squared == 0)
        continue;
      reach = patch_reach (self, &field, place, patch->middle);
      if (patch->distance_squared < reach * reach)
        hatch_patch (flecks, place, patch->middle);
    }
  uq_piece_rows_clear (&field.floor);
  uq_scene_fleck (self, UQ_LAYER_HATCHING, flecks, self->style->ink, STROKE_WIDTH);
}

void
uq_scene_add_hatching (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  gboolean detailed = self->cell_size >= UQ_SHOWS_DETAILS;
  UqColor shade = uq_color_mix (style->paper, style->shade, BAND_SHADE_SHARE);
  /* With small cells the strokes would run together, so a darker, wider band stands for them. */
  UqPen band = {
    .color = uq_color_mix (shade, style->ink, detailed ? 0 : DISTANT_BAND_INK_SHARE),
    .width = detailed ? BAND_WIDTH : DISTANT_BAND_WIDTH,
    .cap = UQ_CAP_ROUND,
  };

  if (!style->hatching || uq_path_is_empty (self->walls.walls))
    return;
  uq_scene_stroke (self, UQ_LAYER_HATCHING, self->walls.walls, band);
  if (detailed)
    add_strokes (self);
}
