/* The trees of a painted style. A crown is a heap of boughs, each tier smaller and lighter. */

#include "base/geometry/uq-noise.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define SPREAD 0.38
#define LEAST_RADIUS 0.5
#define RADIUS_RANGE 0.85
#define OUTLINE_WIDTH 0.06
#define SHADOW_OPACITY 0.2
#define BOUGH_JITTER 0.07 /* of the crown's radius */

enum
{
  REACH = 2
};

enum
{
  SALT_PLACE = 121,
  SALT_SIZE,
  SALT_HUE,
  SALT_BOUGH
};

typedef struct
{
  int boughs;
  double ring; /* this and the next two are in radii of the crown */
  double bough;
  double lift; /* towards the light */
  double grass_share;
} Tier;

static const Tier tiers[] = { { 15, 0.76, 0.22, 0, -0.3 },
                              { 11, 0.56, 0.21, 0.07, 0.05 },
                              { 7, 0.28, 0.2, 0.17, 0.45 } };

static UqPath *
trace_tier (UqPoint cell, UqVector middle, double radius, const Tier *tier)
{
  UqVector center = uq_vector_add_scaled (middle, (UqVector){ -1, -1 }, tier->lift * radius);
  double turn = 360 * uq_hash_unit (cell, SALT_BOUGH);
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, center, tier->ring * radius);
  for (int i = 0; i < tier->boughs; i++)
    {
      UqVector jitter =
          uq_vector_scale (uq_hash_offset (cell, SALT_BOUGH + tier->boughs + i), BOUGH_JITTER);
      UqVector way = uq_vector_rotate ((UqVector){ 1, 0 }, turn + 360.0 * i / tier->boughs);

      uq_path_add_circle (path,
                          uq_vector_add_scaled (center, way, (tier->ring + jitter.x) * radius),
                          (tier->bough + jitter.y) * radius);
    }
  return path;
}

static void
add_tree (UqScene *self, UqPoint cell)
{
  static const double hue_range = 0.3;
  static const Tier shadow_tier = { 15, 0.8, 0.24, -0.16 };
  const UqResolvedStyle *style = self->style;
  UqVector middle =
      uq_vector_add_scaled (uq_cell_middle (cell), uq_hash_offset (cell, SALT_PLACE), SPREAD);
  double radius = LEAST_RADIUS + RADIUS_RANGE * pow (uq_hash_unit (cell, SALT_SIZE), 2);
  UqColor green =
      uq_color_mix (style->forest, style->grass, hue_range * uq_hash_unit (cell, SALT_HUE));
  g_autoptr (UqPath) shadow = trace_tier (cell, middle, radius, &shadow_tier);

  uq_scene_fill (self, UQ_LAYER_DETAILS, shadow, (UqColor){ .alpha = SHADOW_OPACITY });
  for (guint i = 0; i < G_N_ELEMENTS (tiers); i++)
    {
      g_autoptr (UqPath) boughs = trace_tier (cell, middle, radius, &tiers[i]);
      double share = tiers[i].grass_share;
      UqPen pen = { uq_color_mix (green, share < 0 ? style->ink : style->grass, fabs (share)),
                    .texture = UQ_TEXTURE_LEAVES };

      if (i == 0)
        uq_scene_stroke (self, UQ_LAYER_DETAILS, boughs, (UqPen){ style->ink, OUTLINE_WIDTH });
      uq_scene_add (self, UQ_LAYER_DETAILS,
                    (UqItem){ .type = UQ_ITEM_FILL, .pen = pen, .path = boughs });
    }
}

void
uq_scene_add_painted_trees (UqScene *self)
{
  UqRect cells = uq_rect_intersect (uq_rect_grow (self->region, REACH), self->level->bounds);

  UQ_FOR_EACH_CELL (cell, cells)
    if (uq_level_terrain (self->flat, cell) == UQ_TERRAIN_TREE)
      add_tree (self, cell);
}
