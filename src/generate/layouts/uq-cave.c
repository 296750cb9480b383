/* The cave generator: it hollows a chamber out of each plot, digs winding tunnels between
 * neighbours, and widens the tunnels here and there. */

#include "base/geometry/uq-noise.h"
#include "generate/layouts/uq-plots.h"
#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"

enum
{
  NOISE_SCALE = 3,          /* cells */
  MIN_SQUARED_RADIUS = 130, /* of a chamber, where UQ_NOISE_RANGE reaches the edge of its plot */
  CRUMBLING_THRESHOLD = UQ_NOISE_RANGE * 45 / 100 /* a tunnel widens where the noise is above it */
};

static const UqOption room_size_option = UQ_ROOM_SIZE_OPTION ("5-14");
static const UqOption corridor_length_option = UQ_CORRIDOR_LENGTH_OPTION ("1-4");
static const UqOption loops_option = UQ_LOOPS_OPTION ("80");
static const UqOption water_option = UQ_WATER_OPTION ("14");
static const UqOption doors_option = UQ_DOORS_OPTION ("0");

/* A chamber is an ellipse whose rim the noise pushes in and out. The cell is measured from the
 * middle of @plot, in units that put the plot's edges at UQ_NOISE_RANGE. */
static gboolean
is_hollow (UqRect plot, UqPoint cell, guint32 salt)
{
  gint64 x = (2 * (cell.x - plot.x) + 1 - plot.width) * UQ_NOISE_RANGE / plot.width;
  gint64 y = (2 * (cell.y - plot.y) + 1 - plot.height) * UQ_NOISE_RANGE / plot.height;
  gint64 squared_distance = (x * x + y * y) / UQ_NOISE_RANGE;
  int squared_radius = MIN_SQUARED_RADIUS + uq_noise (cell, NOISE_SCALE, salt) * 3 / 2;

  return squared_distance < squared_radius;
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

/* Returns the tunnel that the rock at @cell can become part of, or 0. That must not open a new way,
 * so the floor in the ring of eight cells round it has to be one unbroken stretch. The ring below
 * ends with its first cell again, and its even entries share a side with @cell. */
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
      if (areas[i] == 0 && areas[i + 1] != 0)
        stretches++;
      if (i % 2 == 0 && areas[i] >= first_tunnel)
        tunnel = areas[i];
    }
  return stretches == 1 ? tunnel : 0;
}

/* Digs away some of the rock beside the tunnels, which are the areas from @first_tunnel on. */
static void
widen_tunnels (UqSite *site, UqId first_tunnel, guint32 salt)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  UQ_FOR_EACH_CELL (cell, site->extent)
    if (uq_level_area_id (site->level, cell) >= first_tunnel)
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint rock = uq_point_step (cell, direction);

          if (uq_level_is_solid (site->level, rock) && uq_site_is_free (site, rock)
              && uq_noise (rock, NOISE_SCALE, salt) > CRUMBLING_THRESHOLD)
            g_array_append_val (candidates, rock);
        }
  UQ_FOR_EACH_IN (UqPoint, rock, candidates)
    {
      UqId tunnel = crumbles_into (site, *rock, first_tunnel);

      if (tunnel != 0)
        uq_level_set_cell (site->level, *rock, UQ_TERRAIN_FLOOR, tunnel);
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
  uq_plots_dig (site, plots, pairs, TRUE);
  widen_tunnels (site, first_tunnel, salt + 1);
  return TRUE;
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };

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
  .passes = (const UqPass *const[]){ &layout_pass, &uq_pass_connect, &uq_pass_flood,
                                     UQ_DUNGEON_PASSES, NULL },
};
