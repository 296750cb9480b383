#include "generate/layouts/uq-outdoors.h"

#include "base/geometry/uq-noise.h"
#include "generate/furnish/uq-furnishings.h"

/* Lengths are in cells. */
#define BEND_SPACING 7.0
#define VERGE 0.6
#define LEAST_RIM_SHARE 0.74
#define CLEARING_STEP 0.7

enum
{
  GROVE_SCALE = 5,
  MEADOW_SCALE = 4,
  UNDERGROWTH_LEVEL = 740, /* of the noise */
  FLOWER_LEVEL = 130,
  FLOWER_PERCENT = 45
};

UqOutdoors
uq_outdoors_new (UqSite *site, UqRandom *random)
{
  return (UqOutdoors){ site, random, uq_cells_new (site->level->bounds) };
}

void
uq_outdoors_clear (UqOutdoors *self)
{
  g_clear_pointer (&self->cleared, uq_cells_free);
}

void
uq_outdoors_clear_rect (const UqOutdoors *self, UqRect cells)
{
  cells = uq_rect_intersect (cells, self->site->level->bounds);
  UQ_FOR_EACH_CELL (cell, cells)
    uq_cells_add (self->cleared, cell);
}

void
uq_outdoors_clear_disc (const UqOutdoors *self, UqVector middle, double radius)
{
  UqRect near =
      uq_rect_intersect (uq_rect_grow (uq_rect_of_cell (uq_vector_cell (middle)), (int) radius + 1),
                         self->site->level->bounds);

  UQ_FOR_EACH_CELL (cell, near)
    if (uq_vector_distance (uq_cell_middle (cell), middle) < radius)
      uq_cells_add (self->cleared, cell);
}

void
uq_outdoors_add_patch (const UqOutdoors *self, UqFigureKind kind, UqVector middle, UqVector radii)
{
  enum
  {
    CORNERS = 9
  };

  g_autoptr (GArray) rim = uq_vertices_new ();

  for (int i = 0; i < CORNERS; i++)
    {
      UqVector way = uq_vector_rotate (
          (UqVector){ uq_random_real (self->random, LEAST_RIM_SHARE, 1), 0 }, 360.0 * i / CORNERS);

      uq_vertices_add (rim, (UqVector){ middle.x + way.x * radii.x, middle.y + way.y * radii.y });
    }
  uq_site_put_figure (
      self->site,
      (UqFigure){
          .kind = kind, .is_closed = TRUE, .is_smooth = TRUE, .is_rough = kind == UQ_FIGURE_WATER },
      rim);
}

void
uq_outdoors_add_winding (const UqOutdoors *self, UqFigureKind kind, UqVector from, UqVector to,
                         double width, double waver)
{
  UqLevel *level = self->site->level;
  UqVector aside = uq_vector_right (uq_vector_towards (from, to));
  int bends = 2 * MAX ((int) (uq_vector_distance (from, to) / BEND_SPACING / 2 + 0.5), 1);
  g_autoptr (GArray) vertices = uq_vertices_new ();
  g_autoptr (UqPolyline) course = NULL;
  g_autoptr (GArray) places = NULL;
  UqId id;

  for (int i = 0; i <= bends; i++)
    {
      gboolean is_fixed = (i == 0 || i == bends) || (2 * i == bends && bends > 2);
      double stray = is_fixed ? 0 : uq_random_real (self->random, -waver, waver);

      uq_vertices_add (vertices, uq_vector_add_scaled (uq_vector_mix (from, to, (double) i / bends),
                                                       aside, stray));
    }
  id = uq_site_put_figure (self->site,
                           (UqFigure){ .kind = kind,
                                       .width = (int) (width * UQ_UNITS),
                                       .is_smooth = TRUE,
                                       .is_rough = kind == UQ_FIGURE_WATER },
                           vertices);
  if (uq_level_figure (level, id) == NULL)
    return;
  course = uq_figure_course (uq_level_figure (level, id));
  places = uq_polyline_sample (course, CLEARING_STEP);
  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    uq_outdoors_clear_disc (self, place->point, width / 2 + VERGE);
}

void
uq_outdoors_put (const UqOutdoors *self, const char *name, UqVector middle, int rotation)
{
  UqGroup group = uq_group_find (name);
  UqRect extent = self->site->extent;
  double reach = uq_vector_length (group.size) / self->site->feet_per_cell / 2;

  if (!uq_rect_contains (extent, uq_vector_cell (middle))
      || 2 * reach > MIN (extent.width, extent.height))
    return;
  /* What reached over the edge would make the level grow. */
  middle.x = CLAMP (middle.x, extent.x + reach, extent.x + extent.width - reach);
  middle.y = CLAMP (middle.y, extent.y + reach, extent.y + extent.height - reach);
  uq_group_put (&group, self->site->level, middle, rotation, self->site->feet_per_cell,
                uq_random_bits (self->random));
  uq_outdoors_clear_disc (self, middle, reach + VERGE);
}

void
uq_outdoors_put_turned (const UqOutdoors *self, const char *name, UqVector middle)
{
  uq_outdoors_put (self, name, middle, uq_random_int (self->random, 0, 359));
}

static UqTerrain
choose_growth (const UqOutdoors *self, UqPoint cell, int percent, guint32 salt)
{
  int grove = uq_noise (cell, GROVE_SCALE, salt);
  int meadow = uq_noise (cell, MEADOW_SCALE, salt + 1);
  int roll = (int) (uq_hash (cell, salt + 2) % 100);

  if (uq_cells_has (self->cleared, cell))
    return UQ_TERRAIN_GRASS;
  /* The square of the noise has a mean of about a third, and leaves gaps between the groves. */
  if (roll < 3 * percent * grove / UQ_NOISE_RANGE * grove / UQ_NOISE_RANGE)
    return UQ_TERRAIN_TREE;
  if (meadow > UNDERGROWTH_LEVEL)
    return UQ_TERRAIN_LONG_GRASS;
  return meadow < FLOWER_LEVEL && roll > FLOWER_PERCENT ? UQ_TERRAIN_FLOWERS : UQ_TERRAIN_GRASS;
}

void
uq_outdoors_grow_woods (const UqOutdoors *self, int percent)
{
  UqLevel *level = self->site->level;
  guint32 salt = uq_random_bits (self->random);

  UQ_FOR_EACH_CELL (cell, self->site->extent)
    if (uq_site_is_free (self->site, cell) && uq_level_terrain (level, cell) == UQ_TERRAIN_GRASS)
      uq_level_set_cell (level, cell, choose_growth (self, cell, percent, salt), 0);
}
