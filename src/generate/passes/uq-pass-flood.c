#include "base/geometry/uq-noise.h"
#include "generate/passes/uq-passes.h"

static int
height_at (UqPoint cell, guint32 salt)
{
  return (3 * uq_noise (cell, 9, salt) + uq_noise (cell, 3, salt + 1)) / 4;
}

static gboolean
is_new_floor (const UqSite *site, UqPoint cell)
{
  return uq_level_terrain (site->level, cell) == UQ_TERRAIN_FLOOR && uq_site_is_free (site, cell);
}

/* Water rises over uneven ground until it covers its share. */
static gboolean
flood (UqSite *site, UqRandom *random, GError **error)
{
  int percent = uq_option_integer (&uq_option_water, site->values);
  guint32 salt = uq_random_bits (random);
  gint64 counts[UQ_NOISE_RANGE] = { 0 };
  gint64 wanted = 0;
  int water_line = 0;
  g_autofree guint16 *heights = NULL; /* plus 1; 0 where there is no new floor */

  if (percent == 0)
    return TRUE;
  heights = g_new0 (guint16, uq_rect_area (site->extent));
  UQ_FOR_EACH_CELL (cell, site->extent)
    if (is_new_floor (site, cell))
      {
        int height = height_at (cell, salt);

        heights[uq_rect_index (site->extent, cell)] = height + 1;
        counts[height] += 100;
        wanted += percent;
      }
  for (; wanted > 0; water_line++)
    wanted -= counts[water_line];
  for (int i = 0; i < uq_rect_area (site->extent); i++)
    if (heights[i] != 0 && heights[i] <= water_line)
      {
        UqPoint cell = uq_rect_cell (site->extent, i);

        uq_level_set_cell (site->level, cell, UQ_TERRAIN_WATER,
                           uq_level_area_id (site->level, cell));
      }
  return TRUE;
}

const UqPass uq_pass_flood = { "flood", flood };
