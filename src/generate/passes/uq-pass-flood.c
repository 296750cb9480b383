#include "base/geometry/uq-noise.h"
#include "generate/passes/uq-passes.h"

/* Floods the lowest part of an imaginary uneven ground, so that the water lies in pools. */

enum
{
  HILL_SCALE = 9,             /* cells */
  BUMP_SCALE = 3,             /* cells */
  HILL_WEIGHT = 3,            /* against 1 for the bumps */
  NOT_FLOODABLE = G_MAXUINT16 /* a height above every water line */
};

/* The result is from 0 up to UQ_NOISE_RANGE. */
static int
height_at (UqPoint cell, guint32 salt)
{
  int hills = uq_noise (cell, HILL_SCALE, salt);
  int bumps = uq_noise (cell, BUMP_SCALE, salt + 1);

  return (HILL_WEIGHT * hills + bumps) / (HILL_WEIGHT + 1);
}

static gboolean
is_new_floor (const UqSite *site, UqPoint cell)
{
  return uq_level_terrain (site->level, cell) == UQ_TERRAIN_FLOOR && uq_site_is_free (site, cell);
}

/* Returns a new array with the height of each cell of the site's extent. */
static guint16 *
measure_heights (const UqSite *site, guint32 salt)
{
  guint16 *heights = g_new0 (guint16, uq_rect_area (site->extent));

  UQ_FOR_EACH_CELL (cell, site->extent)
    heights[uq_rect_index (site->extent, cell)] =
        is_new_floor (site, cell) ? height_at (cell, salt) : NOT_FLOODABLE;
  return heights;
}

/* Returns the lowest height that has at least @percent of the floodable cells below it. */
static int
find_water_line (const guint16 *heights, int n_cells, int percent)
{
  gint64 cells_at_height[UQ_NOISE_RANGE] = { 0 };
  gint64 floodable = 0;
  gint64 flooded = 0;
  int water_line = 0;

  for (int i = 0; i < n_cells; i++)
    if (heights[i] != NOT_FLOODABLE)
      {
        cells_at_height[heights[i]]++;
        floodable++;
      }
  while (flooded * 100 < floodable * percent)
    {
      flooded += cells_at_height[water_line];
      water_line++;
    }
  return water_line;
}

static gboolean
flood (UqSite *site, UqRandom *random, GError **error)
{
  int percent = uq_option_integer (&uq_option_water, site->values);
  int n_cells = uq_rect_area (site->extent);
  guint32 salt = uq_random_bits (random);
  g_autofree guint16 *heights = NULL;
  int water_line;

  if (percent == 0)
    return TRUE;
  heights = measure_heights (site, salt);
  water_line = find_water_line (heights, n_cells, percent);
  for (int i = 0; i < n_cells; i++)
    if (heights[i] < water_line)
      {
        UqPoint cell = uq_rect_cell (site->extent, i);

        uq_level_set_cell (site->level, cell, UQ_TERRAIN_WATER,
                           uq_level_area_id (site->level, cell));
      }
  return TRUE;
}

const UqPass uq_pass_flood = { .name = "flood", .run = flood };
