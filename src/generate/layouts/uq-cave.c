#include "base/geometry/uq-noise.h"
#include "generate/layouts/uq-plots.h"
#include "generate/passes/uq-dig.h"
#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"

static const UqOption room_size_option = UQ_ROOM_SIZE_OPTION ("5-14");
static const UqOption corridor_length_option = UQ_CORRIDOR_LENGTH_OPTION ("1-4");
static const UqOption loops_option = UQ_LOOPS_OPTION ("80");
static const UqOption water_option = UQ_WATER_OPTION ("14");
static const UqOption doors_option = UQ_DOORS_OPTION ("0");

/* An ellipse whose rim the noise pushes in and out. */
static gboolean
is_hollow (UqRect plot, UqPoint cell, guint32 salt)
{
  gint64 x = (2 * (cell.x - plot.x) + 1 - plot.width) * UQ_NOISE_RANGE / plot.width;
  gint64 y = (2 * (cell.y - plot.y) + 1 - plot.height) * UQ_NOISE_RANGE / plot.height;

  return (x * x + y * y) / UQ_NOISE_RANGE < 130 + uq_noise (cell, 3, salt) * 3 / 2;
}

/* Spreads from the middle, so that a chamber is always in one piece. */
static void
hollow_out (UqSite *site, UqRect plot, guint32 salt)
{
  UqPoint center = uq_rect_center (plot);
  UqId chamber = uq_site_add_area (site, UQ_AREA_ROOM, uq_rect_of_cell (center), UQ_OUTLINE_CAVE);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  g_array_append_val (cells, center);
  for (guint i = 0; i < cells->len; i++)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqPoint cell = uq_point_step (g_array_index (cells, UqPoint, i), direction);

        if (!uq_rect_contains (plot, cell) || !uq_level_is_solid (site->level, cell)
            || !is_hollow (plot, cell, salt))
          continue;
        uq_level_set_cell (site->level, cell, UQ_TERRAIN_FLOOR, chamber);
        g_array_append_val (cells, cell);
      }
}

/* The tunnel that rock at @cell can crumble into without opening a new way, or 0. */
static UqId
crumbles_into (const UqSite *site, UqPoint cell, UqId first_tunnel)
{
  static const UqPoint ring[] = { { 0, -1 }, { 1, -1 }, { 1, 0 },   { 1, 1 }, { 0, 1 },
                                  { -1, 1 }, { -1, 0 }, { -1, -1 }, { 0, -1 } };
  UqId areas[G_N_ELEMENTS (ring)];
  UqId tunnel = 0;
  int stretches = 0;

  for (guint i = 0; i < G_N_ELEMENTS (ring); i++)
    areas[i] = uq_level_area_id (site->level, (UqPoint){ cell.x + ring[i].x, cell.y + ring[i].y });
  for (guint i = 0; i + 1 < G_N_ELEMENTS (ring); i++)
    {
      stretches += areas[i] == 0 && areas[i + 1] != 0;
      if (i % 2 == 0 && areas[i] >= first_tunnel)
        tunnel = areas[i];
    }
  return stretches == 1 ? tunnel : 0;
}

/* Tunnels swell and narrow. */
static void
widen_tunnels (UqSite *site, UqId first_tunnel, guint32 salt)
{
  g_autoptr (GArray) banks = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  UQ_FOR_EACH_CELL (cell, site->extent)
    if (uq_level_area_id (site->level, cell) >= first_tunnel)
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint bank = uq_point_step (cell, direction);

          if (uq_level_is_solid (site->level, bank) && uq_site_is_free (site, bank)
              && uq_noise (bank, 3, salt) > UQ_NOISE_RANGE * 45 / 100)
            g_array_append_val (banks, bank);
        }
  UQ_FOR_EACH_IN (UqPoint, bank, banks)
    {
      UqId tunnel = crumbles_into (site, *bank, first_tunnel);

      if (tunnel != 0)
        uq_level_set_cell (site->level, *bank, UQ_TERRAIN_FLOOR, tunnel);
    }
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (GArray) plots = uq_plots_strew (site, random);
  g_autoptr (GArray) pairs =
      uq_plots_link (plots, random, uq_option_integer (&uq_option_loops, site->values));
  guint32 salt = uq_random_bits (random);
  UqId first_tunnel;

  if (!uq_site_check_rooms (site, (int) plots->len, 1, error))
    return FALSE;
  UQ_FOR_EACH_IN (UqRect, plot, plots)
    hollow_out (site, *plot, salt);
  first_tunnel = site->level->areas.last_id + 1;
  UQ_FOR_EACH_IN (UqPlotPair, pair, pairs)
    if (!uq_site_is_cancelled (site))
      uq_dig_between (site, uq_rect_center (g_array_index (plots, UqRect, pair->first)),
                      uq_rect_center (g_array_index (plots, UqRect, pair->second)), TRUE);
  widen_tunnels (site, first_tunnel, salt + 1);
  return TRUE;
}

const UqGenerator uq_generator_cave = {
  .id = "cave",
  .label = N_ ("Cave"),
  .help = N_ ("Natural chambers, winding tunnels and pools"),
  .options =
      (const UqOption *const[]){ &uq_option_map_size, &uq_option_rooms, &room_size_option,
                                 &corridor_length_option, &loops_option, &uq_option_proportions,
                                 &water_option, &doors_option, UQ_DOOR_FLAG_OPTIONS,
                                 &uq_option_levels, UQ_STOCK_OPTIONS, NULL },
  .theme = UQ_THEME_CAVE,
  .usual_rooms = 11,
  .choose_bounds = uq_plots_choose_bounds,
  .passes = (const UqPass *const[]){ &(const UqPass){ "layout", lay_out }, &uq_pass_connect,
                                     &uq_pass_flood, UQ_DUNGEON_PASSES, NULL },
};
