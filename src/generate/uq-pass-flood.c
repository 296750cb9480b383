#include "generate/uq-passes.h"
#include "model/uq-noise.h"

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

  if (percent == 0)
    return TRUE;
  UQ_FOR_EACH_CELL (cell, site->extent)
    if (is_new_floor (site, cell))
      {
        counts[height_at (cell, salt)] += 100;
        wanted += percent;
      }
  for (; wanted > 0; water_line++)
    wanted -= counts[water_line];
  UQ_FOR_EACH_CELL (cell, site->extent)
    if (is_new_floor (site, cell) && height_at (cell, salt) < water_line)
      uq_level_set_cell (site->level, cell, UQ_TERRAIN_WATER, uq_level_area_id (site->level, cell));
  return TRUE;
}

const UqPass uq_pass_flood = { "flood", flood };
