#include "base/geometry/uq-contour.h"
#include "base/geometry/uq-noise.h"
#include "render/scene/uq-terrain-patch.h"

#include <math.h>

enum
{
  SALT_SPOT = 61,
  SALT_SHAPE = 81,
  SALT_CHANCE = 101
};

/* Things that would overlap their neighbours are drawn in four rounds, by their cells' parity. */
enum
{
  N_ROUNDS = 4
};

typedef struct
{
  GArray *blades, *grains, *marks[N_ROUNDS];
  UqPath *petals, *shadows, *crowns[N_ROUNDS], *boulders[N_ROUNDS];
} Growth;

static UqVector
spot (UqPoint cell, int index, double spread)
{
  return uq_vector_add_scaled (uq_cell_middle (cell), uq_hash_offset (cell, SALT_SPOT + index),
                               spread);
}

/* One of three places that keep apart within the cell. */
static UqVector
third (UqPoint cell, int index)
{
  static const UqVector places[] = { { -0.22, -0.16 }, { 0.24, -0.04 }, { -0.04, 0.28 } };
  UqVector place = places[index];

  place.x *= uq_hash (cell, SALT_CHANCE + 1) % 2 == 0 ? 1 : -1;
  return uq_vector_add (spot (cell, index, 0.09), place);
}

static UqVector
polar (UqVector middle, double angle, double radius)
{
  return uq_vector_add_scaled (middle, (UqVector){ cos (angle), sin (angle) }, radius);
}

static void
add_tuft (GArray *blades, UqVector root, int count, double height)
{
  for (int i = 0; i < count; i++)
    {
      double lean = i - (count - 1) / 2.0;
      UqVector foot = { root.x + lean * 0.035, root.y + height / 2 };

      uq_flecks_add (blades, foot,
                     polar (foot, -G_PI_2 + lean * 0.3, height * (1 - 0.14 * fabs (lean))));
    }
}

static void
add_blossom (const Growth *growth, UqVector middle)
{
  uq_path_move_to (growth->petals, polar (middle, 0, 0.045));
  for (int i = 0; i < 5; i++)
    uq_path_curve_to (growth->petals, polar (middle, (i + 0.05) * 0.4 * G_PI, 0.17),
                      polar (middle, (i + 0.95) * 0.4 * G_PI, 0.17),
                      polar (middle, (i + 1) * 0.4 * G_PI, 0.045));
  uq_path_close (growth->petals);
}

static void
add_tree (const Growth *growth, UqPoint cell, int round)
{
  enum
  {
    LOBES = 9
  };

  UqVector middle = spot (cell, 0, 0.11);
  double radius = 0.44 + 0.13 * uq_hash_unit (cell, SALT_SHAPE);
  double turn = 2 * G_PI * uq_hash_unit (cell, SALT_SHAPE + 1);
  double step = 2 * G_PI / LOBES;

  uq_path_add_circle (growth->shadows, (UqVector){ middle.x + 0.11, middle.y + 0.13 },
                      radius + 0.08);
  uq_path_move_to (growth->crowns[round], polar (middle, turn, radius));
  for (int i = 0; i < LOBES; i++)
    {
      UqVector shake = uq_hash_offset (cell, SALT_SHAPE + 2 + i);
      double bulge = radius * (1.3 + 0.09 * shake.x);

      uq_path_curve_to (
          growth->crowns[round], polar (middle, turn + (i + 0.15) * step, bulge),
          polar (middle, turn + (i + 0.85) * step, bulge),
          polar (middle, turn + (i + 1) * step, radius * (i + 1 < LOBES ? 1 + 0.08 * shake.y : 1)));
    }
  uq_path_close (growth->crowns[round]);
  /* Leaves in the shade, away from the light. */
  for (int i = 0; i < 4; i++)
    {
      double angle = -0.35 + 0.75 * (i % 3) + (i == 3 ? 0.8 : 0);
      UqVector tip = polar (middle, angle, radius * (i == 3 ? 0.22 : 0.68));

      uq_flecks_add (growth->marks[round], tip, polar (tip, angle + 2.1, 0.085));
      uq_flecks_add (growth->marks[round], tip, polar (tip, angle - 2.1, 0.085));
    }
}

static void
add_boulder (const Growth *growth, UqPoint cell, int round)
{
  UqVector middle = spot (cell, 0, 0.08);
  UqVector peak = uq_vector_add (middle, (UqVector){ -0.07, -0.08 });
  UqVector corners[7];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      UqVector shake = uq_hash_offset (cell, SALT_SHAPE + i);

      corners[i] = polar (middle, (i + 0.3 * shake.x) * 2 * G_PI / G_N_ELEMENTS (corners),
                          0.44 + 0.09 * shake.y);
      if (i == 0 || i == 2 || i == 5)
        uq_flecks_add (growth->marks[round], uq_vector_mix (peak, corners[i], i == 5 ? 0.45 : 0.95),
                       peak);
    }
  for (int i = 1; i <= 3; i++)
    uq_flecks_add (growth->marks[round],
                   uq_vector_mix (uq_vector_mix (peak, corners[0], i / 4.0), corners[1], 0.15),
                   uq_vector_mix (uq_vector_mix (peak, corners[2], i / 4.0), corners[1], 0.15));
  uq_path_add_polygon (growth->boulders[round], corners, G_N_ELEMENTS (corners));
  uq_path_add_circle (growth->shadows, (UqVector){ middle.x + 0.08, middle.y + 0.1 }, 0.43);
}

static void
grow_cell (const Growth *growth, UqPoint cell, UqTerrain terrain)
{
  int round = (cell.x & 1) + 2 * (cell.y & 1);

  if (terrain == UQ_TERRAIN_TREE)
    add_tree (growth, cell, round);
  else if (terrain == UQ_TERRAIN_ROCK)
    add_boulder (growth, cell, round);
  else if (terrain == UQ_TERRAIN_GRASS && uq_hash (cell, SALT_CHANCE) % 100 < 40)
    add_tuft (growth->blades, spot (cell, 0, 0.3), 3, 0.11);
  for (int i = 0; i < 3; i++)
    {
      if (terrain == UQ_TERRAIN_LONG_GRASS)
        add_tuft (growth->blades, third (cell, i), 4, 0.28);
      if (terrain == UQ_TERRAIN_FLOWERS)
        add_blossom (growth, third (cell, i));
    }
  for (int i = 0; terrain == UQ_TERRAIN_SAND && i < 9; i++)
    uq_flecks_add (growth->grains, spot (cell, i, 0.4),
                   uq_vector_add (spot (cell, i, 0.4), (UqVector){ 0.01, 0 }));
}

static void
add_growth (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  UqRect cells = uq_rect_intersect (uq_rect_grow (self->region, 1), self->level->bounds);
  g_autoptr (GArray) blades = uq_flecks_new ();
  g_autoptr (GArray) grains = uq_flecks_new ();
  g_autoptr (UqPath) petals = uq_path_new ();
  g_autoptr (UqPath) shadows = uq_path_new ();
  Growth growth = { .blades = blades, .grains = grains, .petals = petals, .shadows = shadows };

  for (int i = 0; i < N_ROUNDS; i++)
    {
      growth.marks[i] = uq_flecks_new ();
      growth.crowns[i] = uq_path_new ();
      growth.boulders[i] = uq_path_new ();
    }
  UQ_FOR_EACH_CELL (cell, cells)
    grow_cell (&growth, cell, uq_level_terrain (self->level, cell));

  uq_scene_fleck (self, UQ_LAYER_FLOOR, grains, uq_color_mix (style->sand, style->ink, 0.6), 0.034);
  uq_scene_fleck (self, UQ_LAYER_DETAILS, blades, uq_color_mix (style->forest, style->ink, 0.7),
                  0.024);
  uq_scene_fill (self, UQ_LAYER_DETAILS, petals,
                 uq_color_mix (style->floor, style->secret, style->is_gray ? 0 : 0.25));
  uq_scene_stroke (self, UQ_LAYER_DETAILS, petals, (UqPen){ style->ink, 0.02 });
  if (style->shadow)
    uq_scene_fill (self, UQ_LAYER_DETAILS, shadows, (UqColor){ 0, 0, 0, 0.16 });
  for (int i = 0; i < N_ROUNDS; i++)
    {
      uq_scene_fill (self, UQ_LAYER_DETAILS, growth.boulders[i],
                     uq_color_mix (style->shade, style->floor, 0.25));
      uq_scene_stroke (self, UQ_LAYER_DETAILS, growth.boulders[i], (UqPen){ style->ink, 0.055 });
      uq_scene_fill (self, UQ_LAYER_DETAILS, growth.crowns[i],
                     uq_color_mix (style->forest, style->grass, 0.1 * i));
      uq_scene_stroke (self, UQ_LAYER_DETAILS, growth.crowns[i], (UqPen){ style->ink, 0.042 });
      uq_scene_fleck (self, UQ_LAYER_DETAILS, growth.marks[i], style->ink, 0.024);
      g_array_unref (growth.marks[i]);
      uq_path_unref (growth.crowns[i]);
      uq_path_unref (growth.boulders[i]);
    }
}

void
uq_scene_add_landscape (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  guint present = uq_patch_terrains_present (self);
  gboolean from_afar = self->cell_size < UQ_SHOWS_GRID;
  const UqPen no_border = { 0 };

  const struct
  {
    guint terrains;
    UqColor color;
    gboolean shown;
  } tints[] = {
    { 1U << UQ_TERRAIN_LONG_GRASS | 1U << UQ_TERRAIN_TREE,
      uq_color_mix (style->grass, style->forest, 0.35), TRUE },
    { 1U << UQ_TERRAIN_SAND | 1U << UQ_TERRAIN_POND, style->sand, TRUE },
    { 1U << UQ_TERRAIN_FLOWERS, uq_color_mix (style->grass, style->secret, 0.15), from_afar },
    { 1U << UQ_TERRAIN_TREE, uq_color_mix (style->forest, style->ink, 0.25), from_afar },
    { 1U << UQ_TERRAIN_ROCK, uq_color_mix (style->shade, style->ink, 0.45), from_afar },
  };

  g_autoptr (UqPath) land = NULL;

  if (present >> UQ_TERRAIN_GRASS == 0)
    return;
  land = uq_contour_square (uq_patch_window (self), uq_cell_is_outdoor, self->level);
  uq_scene_fill (self, UQ_LAYER_FLOOR, land, style->grass);
  for (guint i = 0; i < G_N_ELEMENTS (tints); i++)
    if (tints[i].shown && (present & tints[i].terrains) != 0)
      uq_patch_draw (&(UqPatch){ self, tints[i].terrains, { land } }, UQ_LAYER_FLOOR,
                     tints[i].color, no_border);
  if ((present & 1U << UQ_TERRAIN_POND) != 0)
    uq_patch_draw_water (&(UqPatch){ self, 1U << UQ_TERRAIN_POND, { land } });
  uq_scene_stroke (self, UQ_LAYER_GRID, land, (UqPen){ style->grid_color, 0.03, UQ_CAP_SQUARE });
  if (!from_afar)
    add_growth (self);
}
