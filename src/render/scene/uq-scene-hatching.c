/* The rock is divided into irregular patches, each round a point of a shaken lattice. A patch near
 * a wall is filled with parallel strokes that stop at its borders, and no two neighbours slant the
 * same way. The floor is painted over whatever strays into it. */

#include "base/geometry/uq-noise.h"
#include "render/scene/uq-scene.h"

#include <math.h>

#define PITCH 0.36
#define SHAKE 0.32 /* of the pitch */
#define STROKE_GAP 0.098
#define STROKE_WIDTH 0.03
#define LEAST_REACH 0.33 /* from a wall to the middle of a hatched patch */
#define MOST_REACH 0.64
#define BAND_WIDTH 0.62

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
  double distance; /* squared, to the nearest wall */
} Patch;

typedef struct
{
  UqRect lattice;
  Patch *patches;
} Field;

static UqVector
patch_middle (UqPoint place)
{
  UqVector shake = uq_hash_offset (place, SALT_PLACE);

  return (UqVector){ (place.x + 0.5 + SHAKE * shake.x) * PITCH,
                     (place.y + 0.5 + SHAKE * shake.y) * PITCH };
}

static UqRect
lattice_between (UqVector a, UqVector b, double margin)
{
  return uq_rect_spanning (uq_vector_cell ((UqVector){ (MIN (a.x, b.x) - margin) / PITCH,
                                                       (MIN (a.y, b.y) - margin) / PITCH }),
                           uq_vector_cell ((UqVector){ (MAX (a.x, b.x) + margin) / PITCH,
                                                       (MAX (a.y, b.y) + margin) / PITCH }));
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

      if (patch->distance == 0)
        *patch = (Patch){ patch_middle (place), 1 };
      offset = uq_vector_off_line (patch->middle, from, to);
      patch->distance = MIN (patch->distance, offset.x * offset.x + offset.y * offset.y + 1e-9);
    }
}

/* Cuts the line through @point down to the part that is nearer to @middle than to @neighbor. */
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

static void
hatch_patch (GArray *flecks, UqPoint place, UqVector middle)
{
  double angle = ((place.x + 2 * place.y) % 3 + 0.8 * uq_hash_unit (place, SALT_SLANT)) * G_PI / 3;
  UqVector slant = { cos (angle), sin (angle) };
  UqRect around = uq_rect_grow (uq_rect_of_cell (place), 1);
  UqVector neighbors[9] = { 0 };

  UQ_FOR_EACH_CELL (other, around)
    neighbors[uq_rect_index (around, other)] = patch_middle (other);
  for (int i = 0; i < 4; i++)
    {
      UqVector point =
          uq_vector_add_scaled (middle, (UqVector){ -slant.y, slant.x }, (i - 1.5) * STROKE_GAP);
      UqVector slip = uq_hash_offset (place, SALT_ENDS + i);
      double from = -PITCH * 0.75;
      double to = PITCH * 0.75;

      for (int j = 0; j < 9; j++)
        keep_inside (middle, neighbors[j], point, slant, &from, &to);
      if (to - from > 0.09)
        uq_flecks_add (
            flecks, uq_vector_add_scaled (point, slant, from + 0.012 + 0.015 * slip.x),
            uq_vector_add_scaled (uq_vector_add_scaled (point, slant, to - 0.012 + 0.015 * slip.y),
                                  (UqVector){ -slant.y, slant.x }, 0.012 * slip.x));
    }
}

static void
add_strokes (UqScene *self)
{
  UqRect region = uq_rect_intersect (self->region, uq_rect_grow (self->level->bounds, 2));
  UqRect lattice =
      lattice_between ((UqVector){ region.x, region.y },
                       (UqVector){ region.x + region.width, region.y + region.height }, PITCH);
  g_autofree Patch *patches = g_new0 (Patch, uq_rect_area (lattice));
  g_autoptr (UqPath) walls = uq_path_flatten (self->walls.walls, UQ_FLAT_ENOUGH);
  g_autoptr (GArray) flecks = uq_flecks_new ();
  Field field = { lattice, patches };

  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    if (segment->verb != UQ_PATH_MOVE)
      measure_from_wall (&field, segment[-1].to, segment->to);
  UQ_FOR_EACH_CELL (place, lattice)
    {
      const Patch *patch = &patches[uq_rect_index (lattice, place)];
      double reach;

      if (patch->distance == 0)
        continue;
      /* Swelling and thinning along the wall, and ragged from one patch to the next. */
      reach = LEAST_REACH
              + (MOST_REACH - LEAST_REACH)
                    * (0.55 * uq_noise (place, 5, SALT_REACH) / UQ_NOISE_RANGE
                       + 0.45 * uq_hash_unit (place, SALT_REACH));
      if (!uq_level_is_solid (self->level, uq_vector_cell (patch->middle))
          && uq_level_area_at (self->level, uq_vector_cell (patch->middle)) != NULL)
        reach = uq_level_area_at (self->level, uq_vector_cell (patch->middle))->outline
                        == UQ_OUTLINE_SQUARE
                    ? 0.1
                    : 0.25;
      if (patch->distance < reach * reach)
        hatch_patch (flecks, place, patch->middle);
    }
  uq_scene_fleck (self, UQ_LAYER_HATCHING, flecks, self->style->ink, STROKE_WIDTH);
}

void
uq_scene_add_hatching (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  gboolean detailed = self->cell_size >= UQ_SHOWS_DETAILS;

  if (!style->hatching || uq_path_is_empty (self->walls.walls))
    return;
  /* From afar the strokes run together, so a darker, wider band stands for them. */
  uq_scene_stroke (self, UQ_LAYER_HATCHING, self->walls.walls,
                   (UqPen){ uq_color_mix (uq_color_mix (style->paper, style->shade, 0.7),
                                          style->ink, detailed ? 0 : 0.22),
                            detailed ? BAND_WIDTH : 0.85, UQ_CAP_ROUND });
  if (detailed)
    add_strokes (self);
}
