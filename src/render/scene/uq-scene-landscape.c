/* Outdoor terrain: tinted ground, and the plants, boulders and sand on it. Lengths are in cells. A
 * spread is how far something may lie from its usual place, and a share is how much of a second
 * colour is mixed in. */

#include "base/geometry/uq-contour.h"
#include "base/geometry/uq-noise.h"
#include "render/scene/uq-terrain-patch.h"

#include <math.h>

#define LAND_BORDER_WIDTH 0.03
#define UNDERGROWTH_FOREST_SHARE 0.35
#define SHADOW_OPACITY 0.16
#define MARK_WIDTH 0.024 /* of leaves and of a boulder's ridges */

/* With small cells, these terrains are only tints. */
#define FLOWER_TINT_SHARE 0.15
#define TREE_TINT_SHARE 0.25
#define ROCK_TINT_SHARE 0.45

#define CLUMP_SPREAD 0.09
#define TUFT_SPREAD 0.3
#define SHORT_GRASS_HEIGHT 0.11
#define LONG_GRASS_HEIGHT 0.28
#define BLADE_WIDTH 0.024
#define BLADE_INK_SHARE 0.7
/* How each blade differs from the one nearer the middle of its tuft. */
#define BLADE_SPACING 0.035
#define BLADE_LEAN 0.3        /* radians */
#define BLADE_SHORTENING 0.14 /* of the height */

#define BLOSSOM_INNER_RADIUS 0.045
#define PETAL_REACH 0.17 /* to its control points */
#define PETAL_LINE_WIDTH 0.02
#define PETAL_COLOR_SHARE 0.25

#define TREE_SPREAD 0.11
#define LEAST_CROWN_RADIUS 0.44
#define CROWN_RADIUS_RANGE 0.13
#define LOOSE_TREE_SPREAD 0.3
#define LEAST_LOOSE_RADIUS 0.32
#define LOOSE_RADIUS_RANGE 0.34
#define CROWN_SHADOW_GROWTH 0.08
#define CROWN_LINE_WIDTH 0.042
#define CROWN_GRASS_SHARE 0.1 /* more for each batch */
/* These three are in radii of the crown. */
#define LOBE_BULGE 1.3
#define LOBE_BULGE_JITTER 0.09
#define LOBE_NOTCH_JITTER 0.08

#define FIRST_LEAF_ANGLE (-0.35) /* radians clockwise from east */
#define LEAF_LENGTH 0.085
#define LEAF_ANGLE 2.1 /* radians from where the leaf points to each of its two strokes */

#define BOULDER_SPREAD 0.08
#define BOULDER_RADIUS 0.44
#define BOULDER_RADIUS_JITTER 0.09
#define BOULDER_ANGLE_JITTER 0.3 /* of the angle between two corners */
#define BOULDER_SHADOW_RADIUS 0.43
#define BOULDER_LINE_WIDTH 0.055
#define BOULDER_FLOOR_SHARE 0.25
#define BOULDER_HATCH_PULL 0.15 /* of the way to the middle corner of the shaded face */

#define GRAIN_SPREAD 0.4
#define GRAIN_LENGTH 0.01
#define GRAIN_WIDTH 0.034
#define GRAIN_INK_SHARE 0.6

enum
{
  TUFT_PERCENT = 40, /* of the cells of short grass */
  SHORT_GRASS_BLADES = 3,
  LONG_GRASS_BLADES = 4,
  CLUMPS_PER_CELL = 3,
  PETALS = 5,
  CROWN_LOBES = 9,
  BOULDER_CORNERS = 7,
  BOULDER_HATCHES = 3,
  GRAINS_PER_CELL = 9
};

enum
{
  SALT_SPOT = 61,  /* one for each thing in the cell */
  SALT_SHAPE = 81, /* a crown's radius, or one for each corner of a boulder */
  SALT_CROWN_TURN,
  SALT_LOBE, /* one for each lobe */
  SALT_TUFT = 101,
  SALT_MIRROR
};

/* Trees and boulders overlap their neighbours, and must hide the lines of those under them. So they
 * are drawn in four batches, in which no two cells touch. */
enum
{
  N_BATCHES = 4
};

typedef struct
{
  UqPath *crowns, *boulders;
  GArray *marks;
} Batch;

/* Everything that stands on the ground, sorted by the pen that draws it. */
typedef struct
{
  GArray *blades, *grains;
  UqPath *petals, *shadows;
  Batch batches[N_BATCHES];
  gboolean is_loose; /* its trees differ more, and stand off the grid */
} Scenery;

static const Batch *
batch_for (const Scenery *scenery, UqPoint cell)
{
  int column_parity = cell.x & 1;
  int row_parity = cell.y & 1;

  return &scenery->batches[column_parity + 2 * row_parity];
}

/* A place within @spread of the cell's middle, which differs for each @index. */
static UqVector
spot (UqPoint cell, int index, double spread)
{
  return uq_vector_add_scaled (uq_cell_middle (cell), uq_hash_offset (cell, SALT_SPOT + index),
                               spread);
}

/* One of three places that keep apart within the cell. */
static UqVector
clump_place (UqPoint cell, int index)
{
  static const UqVector places[CLUMPS_PER_CELL] = { { -0.22, -0.16 },
                                                    { 0.24, -0.04 },
                                                    { -0.04, 0.28 } };
  UqVector place = places[index];

  if (uq_hash (cell, SALT_MIRROR) % 2 != 0)
    place.x = -place.x;
  return uq_vector_add (spot (cell, index, CLUMP_SPREAD), place);
}

static UqVector
polar (UqVector middle, double angle, double radius)
{
  return uq_vector_add_scaled (middle, (UqVector){ cos (angle), sin (angle) }, radius);
}

static void
add_tuft (GArray *blades, UqVector middle, int count, double height)
{
  for (int i = 0; i < count; i++)
    {
      double from_middle = i - (count - 1) / 2.0;
      UqVector foot = { middle.x + from_middle * BLADE_SPACING, middle.y + height / 2 };
      double angle = -G_PI_2 + from_middle * BLADE_LEAN;
      double length = height * (1 - BLADE_SHORTENING * fabs (from_middle));

      uq_flecks_add (blades, foot, polar (foot, angle, length));
    }
}

/* The angle at which a blossom is @petals petals round. */
static double
petal_angle (double petals)
{
  return petals * (2.0 / PETALS) * G_PI;
}

static void
add_blossom (UqPath *petals, UqVector middle)
{
  /* How far across a petal its two control points are. */
  static const double controls[] = { 0.05, 0.95 };

  uq_path_move_to (petals, polar (middle, 0, BLOSSOM_INNER_RADIUS));
  for (int i = 0; i < PETALS; i++)
    uq_path_curve_to (petals, polar (middle, petal_angle (i + controls[0]), PETAL_REACH),
                      polar (middle, petal_angle (i + controls[1]), PETAL_REACH),
                      polar (middle, petal_angle (i + 1), BLOSSOM_INNER_RADIUS));
  uq_path_close (petals);
}

static void
add_crown (UqPath *crowns, UqPoint cell, UqVector middle, double radius)
{
  /* How far across a lobe its two control points are. */
  static const double controls[] = { 0.15, 0.85 };
  double turn = 2 * G_PI * uq_hash_unit (cell, SALT_CROWN_TURN);
  double step = 2 * G_PI / CROWN_LOBES;

  uq_path_move_to (crowns, polar (middle, turn, radius));
  for (int i = 0; i < CROWN_LOBES; i++)
    {
      UqVector jitter = uq_hash_offset (cell, SALT_LOBE + i);
      double bulge = radius * (LOBE_BULGE + LOBE_BULGE_JITTER * jitter.x);
      /* The last lobe must end where the first began. */
      double notch = i + 1 < CROWN_LOBES ? radius * (1 + LOBE_NOTCH_JITTER * jitter.y) : radius;

      uq_path_curve_to (crowns, polar (middle, turn + (i + controls[0]) * step, bulge),
                        polar (middle, turn + (i + controls[1]) * step, bulge),
                        polar (middle, turn + (i + 1) * step, notch));
    }
  uq_path_close (crowns);
}

/* Adds a few V-shaped leaves on the side of a crown that is away from the light. */
static void
add_leaves (GArray *marks, UqVector middle, double radius)
{
  static const struct
  {
    double angle;    /* in radians clockwise from the first leaf */
    double distance; /* in radii */
  } leaves[] = { { 0, 0.68 }, { 0.75, 0.68 }, { 1.5, 0.68 }, { 0.8, 0.22 } };

  for (guint i = 0; i < G_N_ELEMENTS (leaves); i++)
    {
      double angle = FIRST_LEAF_ANGLE + leaves[i].angle;
      UqVector tip = polar (middle, angle, radius * leaves[i].distance);

      uq_flecks_add (marks, tip, polar (tip, angle + LEAF_ANGLE, LEAF_LENGTH));
      uq_flecks_add (marks, tip, polar (tip, angle - LEAF_ANGLE, LEAF_LENGTH));
    }
}

static void
add_tree (const Scenery *scenery, UqPoint cell)
{
  static const UqVector shadow_offset = { 0.11, 0.13 };
  const Batch *batch = batch_for (scenery, cell);
  UqVector middle = spot (cell, 0, scenery->is_loose ? LOOSE_TREE_SPREAD : TREE_SPREAD);
  double size = uq_hash_unit (cell, SALT_SHAPE);
  double radius = scenery->is_loose ? LEAST_LOOSE_RADIUS + LOOSE_RADIUS_RANGE * size
                                    : LEAST_CROWN_RADIUS + CROWN_RADIUS_RANGE * size;

  uq_path_add_circle (scenery->shadows, uq_vector_add (middle, shadow_offset),
                      radius + CROWN_SHADOW_GROWTH);
  add_crown (batch->crowns, cell, middle, radius);
  add_leaves (batch->marks, middle, radius);
}

/* Three ridges run from a boulder's peak, and the face between the first two is hatched. */
static void
add_boulder_marks (GArray *marks, UqVector peak, const UqVector *corners)
{
  static const struct
  {
    int corner;
    double length; /* as a share of the way to that corner */
  } ridges[] = { { 0, 0.95 }, { 2, 0.95 }, { 5, 0.45 } };

  for (guint i = 0; i < G_N_ELEMENTS (ridges); i++)
    uq_flecks_add (marks, uq_vector_mix (peak, corners[ridges[i].corner], ridges[i].length), peak);
  for (int i = 1; i <= BOULDER_HATCHES; i++)
    {
      double share = (double) i / (BOULDER_HATCHES + 1);
      UqVector from = uq_vector_mix (peak, corners[0], share);
      UqVector to = uq_vector_mix (peak, corners[2], share);

      uq_flecks_add (marks, uq_vector_mix (from, corners[1], BOULDER_HATCH_PULL),
                     uq_vector_mix (to, corners[1], BOULDER_HATCH_PULL));
    }
}

static void
add_boulder (const Scenery *scenery, UqPoint cell)
{
  static const UqVector peak_offset = { -0.07, -0.08 };
  static const UqVector shadow_offset = { 0.08, 0.1 };
  const Batch *batch = batch_for (scenery, cell);
  UqVector middle = spot (cell, 0, BOULDER_SPREAD);
  UqVector corners[BOULDER_CORNERS];

  for (guint i = 0; i < BOULDER_CORNERS; i++)
    {
      UqVector jitter = uq_hash_offset (cell, SALT_SHAPE + i);
      double angle = (i + BOULDER_ANGLE_JITTER * jitter.x) * 2 * G_PI / BOULDER_CORNERS;

      corners[i] = polar (middle, angle, BOULDER_RADIUS + BOULDER_RADIUS_JITTER * jitter.y);
    }
  add_boulder_marks (batch->marks, uq_vector_add (middle, peak_offset), corners);
  uq_path_add_polygon (batch->boulders, corners, BOULDER_CORNERS);
  uq_path_add_circle (scenery->shadows, uq_vector_add (middle, shadow_offset),
                      BOULDER_SHADOW_RADIUS);
}

static void
add_sand (GArray *grains, UqPoint cell)
{
  for (int i = 0; i < GRAINS_PER_CELL; i++)
    {
      UqVector place = spot (cell, i, GRAIN_SPREAD);

      uq_flecks_add (grains, place, (UqVector){ place.x + GRAIN_LENGTH, place.y });
    }
}

static void
add_cell (const Scenery *scenery, UqPoint cell, UqTerrain terrain)
{
  switch (terrain)
    {
    case UQ_TERRAIN_TREE:
      add_tree (scenery, cell);
      break;
    case UQ_TERRAIN_ROCK:
      add_boulder (scenery, cell);
      break;
    case UQ_TERRAIN_GRASS:
      if (uq_hash (cell, SALT_TUFT) % 100 < TUFT_PERCENT)
        add_tuft (scenery->blades, spot (cell, 0, TUFT_SPREAD), SHORT_GRASS_BLADES,
                  SHORT_GRASS_HEIGHT);
      break;
    case UQ_TERRAIN_LONG_GRASS:
      for (int i = 0; i < CLUMPS_PER_CELL; i++)
        add_tuft (scenery->blades, clump_place (cell, i), LONG_GRASS_BLADES, LONG_GRASS_HEIGHT);
      break;
    case UQ_TERRAIN_FLOWERS:
      for (int i = 0; i < CLUMPS_PER_CELL; i++)
        add_blossom (scenery->petals, clump_place (cell, i));
      break;
    case UQ_TERRAIN_SAND:
      add_sand (scenery->grains, cell);
      break;
    default:
      break;
    }
}

static void
fill_and_outline (UqScene *self, UqPath *path, UqColor color, double line_width)
{
  uq_scene_fill (self, UQ_LAYER_DETAILS, path, color);
  uq_scene_stroke (self, UQ_LAYER_DETAILS, path,
                   (UqPen){ .color = self->style->ink, .width = line_width });
}

static void
draw_scenery (UqScene *self, const Scenery *scenery)
{
  const UqResolvedStyle *style = self->style;
  UqColor grain_color = uq_color_mix (style->sand, style->ink, GRAIN_INK_SHARE);
  UqColor blade_color = uq_color_mix (style->forest, style->ink, BLADE_INK_SHARE);
  UqColor petal_color =
      uq_color_mix (style->floor, style->secret, style->is_gray ? 0 : PETAL_COLOR_SHARE);
  UqColor boulder_color = uq_color_mix (style->shade, style->floor, BOULDER_FLOOR_SHARE);

  uq_scene_fleck (self, UQ_LAYER_FLOOR, scenery->grains, grain_color, GRAIN_WIDTH);
  uq_scene_fleck (self, UQ_LAYER_DETAILS, scenery->blades, blade_color, BLADE_WIDTH);
  fill_and_outline (self, scenery->petals, petal_color, PETAL_LINE_WIDTH);
  if (style->shadow)
    uq_scene_fill (self, UQ_LAYER_DETAILS, scenery->shadows, (UqColor){ .alpha = SHADOW_OPACITY });
  for (int i = 0; i < N_BATCHES; i++)
    {
      const Batch *batch = &scenery->batches[i];
      UqColor crown_color = uq_color_mix (style->forest, style->grass, CROWN_GRASS_SHARE * i);

      fill_and_outline (self, batch->boulders, boulder_color, BOULDER_LINE_WIDTH);
      fill_and_outline (self, batch->crowns, crown_color, CROWN_LINE_WIDTH);
      uq_scene_fleck (self, UQ_LAYER_DETAILS, batch->marks, style->ink, MARK_WIDTH);
    }
}

/* Tufts and flowers keep clear of figures. A tree or a boulder goes only if it would stand on one.
 */
static gboolean
is_covered_by_figure (const UqScene *self, UqPoint cell)
{
  UqTerrain terrain = uq_level_terrain (self->level, cell);

  if (uq_terrains[terrain].blocks_walking)
    return uq_level_terrain (self->flat, cell) != terrain;
  return uq_scene_is_near_figure (self, cell);
}

static void
add_scenery (UqScene *self)
{
  UqRect cells = uq_rect_intersect (uq_rect_grow (self->region, 1), self->level->bounds);
  g_autoptr (GArray) blades = uq_flecks_new ();
  g_autoptr (GArray) grains = uq_flecks_new ();
  g_autoptr (UqPath) petals = uq_path_new ();
  g_autoptr (UqPath) shadows = uq_path_new ();
  Scenery scenery = { .blades = blades,
                      .grains = grains,
                      .petals = petals,
                      .shadows = shadows,
                      .is_loose = self->style->weathering };

  for (int i = 0; i < N_BATCHES; i++)
    scenery.batches[i] =
        (Batch){ .crowns = uq_path_new (), .boulders = uq_path_new (), .marks = uq_flecks_new () };
  UQ_FOR_EACH_CELL (cell, cells)
    {
      UqTerrain terrain = uq_level_terrain (self->level, cell);

      if (!is_covered_by_figure (self, cell)
          && !(self->style->textures && terrain == UQ_TERRAIN_TREE))
        add_cell (&scenery, cell, terrain);
    }
  draw_scenery (self, &scenery);
  if (self->style->textures)
    uq_scene_add_painted_trees (self);
  for (int i = 0; i < N_BATCHES; i++)
    {
      uq_path_unref (scenery.batches[i].crowns);
      uq_path_unref (scenery.batches[i].boulders);
      g_array_unref (scenery.batches[i].marks);
    }
}

/* Colours the @land under @terrains, if any of them is among those @present. */
static void
add_tint (UqScene *self, UqPath *land, guint present, guint terrains, UqColor color)
{
  const UqPen no_border = { 0 };
  UqPatch patch = { .scene = self, .terrains = terrains, .clips = { land } };

  if ((present & terrains) != 0)
    uq_patch_draw (&patch, UQ_LAYER_FLOOR, color, no_border);
}

static void
add_tints (UqScene *self, UqPath *land, guint present)
{
  const UqResolvedStyle *style = self->style;
  guint undergrowth = uq_terrain_bit (UQ_TERRAIN_LONG_GRASS) | uq_terrain_bit (UQ_TERRAIN_TREE);
  guint sandy = uq_terrain_bit (UQ_TERRAIN_SAND) | uq_terrain_bit (UQ_TERRAIN_POND);

  add_tint (self, land, present, undergrowth,
            uq_color_mix (style->grass, style->forest, UNDERGROWTH_FOREST_SHARE));
  add_tint (self, land, present, sandy, style->sand);
  if (self->cell_size >= UQ_SHOWS_GRID)
    return;
  add_tint (self, land, present, uq_terrain_bit (UQ_TERRAIN_FLOWERS),
            uq_color_mix (style->grass, style->secret, FLOWER_TINT_SHARE));
  add_tint (self, land, present, uq_terrain_bit (UQ_TERRAIN_TREE),
            uq_color_mix (style->forest, style->ink, TREE_TINT_SHARE));
  add_tint (self, land, present, uq_terrain_bit (UQ_TERRAIN_ROCK),
            uq_color_mix (style->shade, style->ink, ROCK_TINT_SHARE));
}

static gboolean
has_outdoor_terrain (guint terrains)
{
  /* Grass is the first of the outdoor terrains, which have the highest bits. */
  return terrains >= uq_terrain_bit (UQ_TERRAIN_GRASS);
}

typedef struct
{
  const UqLevel *level;
  UqPath *path;
} Border;

/* A building has its own wall, which may not follow the cells. */
static void
add_border (UqLoop loop, gpointer data)
{
  const Border *border = data;

  for (int i = 0; i < loop.length; i++)
    {
      if (uq_level_is_built (border->level, uq_side_beyond (loop.sides[i])))
        continue;
      /* A picture shows where its ground ends, which is seldom along the grid. */
      if (uq_level_is_under_picture (border->level, loop.sides[i].cell))
        continue;
      uq_path_continue_at (border->path, uq_point_vector (uq_side_start (loop.sides[i])));
      uq_path_line_to (border->path, uq_point_vector (uq_side_end (loop.sides[i])));
    }
}

void
uq_scene_add_landscape (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  guint present = uq_patch_terrains_present (self);
  guint pond = uq_terrain_bit (UQ_TERRAIN_POND);
  UqPen border = { .color = style->grid_color, .width = LAND_BORDER_WIDTH, .cap = UQ_CAP_SQUARE };
  g_autoptr (UqPath) land = NULL;
  g_autoptr (UqPath) border_line = uq_path_new ();

  if (!has_outdoor_terrain (present))
    return;
  land = uq_contour_square (uq_patch_window (self), uq_cell_is_land, self->level);
  uq_contour_trace (uq_patch_window (self), uq_cell_is_outdoor, self->level, add_border,
                    &(Border){ self->level, border_line });
  uq_scene_fill (self, UQ_LAYER_FLOOR, land, style->grass);
  add_tints (self, land, present);
  if ((present & pond) != 0)
    uq_patch_draw_water (&(UqPatch){ .scene = self, .terrains = pond, .clips = { land } });
  uq_scene_stroke (self, UQ_LAYER_GRID, border_line, border);
  if (self->cell_size >= UQ_SHOWS_GRID)
    add_scenery (self);
}
