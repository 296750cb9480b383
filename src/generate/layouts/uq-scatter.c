/* The scatter generator: it builds a room on each plot and digs corridors between neighbours. It
 * starts over until the boss can have one of the larger rooms, well away from the entrance. */

#include "generate/layouts/uq-plots.h"
#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"

enum
{
  PICKY_ATTEMPTS = 12, /* after these, the boss's room may be of any size */
  MAX_ATTEMPTS = 24,
  MIN_ROOMS = 3,
  MIN_BOSS_DEPTH = 2,       /* rooms from the entrance */
  ROOMS_PER_LARGER_ONE = 6, /* at most one room in this many should be larger than the boss's */
  ENTRANCES_TO_TRY = 6,
  MANY_ROOMS = 200 /* with more than this, only one entrance is tried */
};

static const UqOption room_size_option = UQ_ROOM_SIZE_OPTION ("3-10");
static const UqOption corridor_length_option = UQ_CORRIDOR_LENGTH_OPTION ("2-4");
static const UqOption loops_option = UQ_LOOPS_OPTION ("70");

/* Returns the node of the new room that is furthest from @start. */
static int
find_furthest_room (const UqSite *site, const UqGraph *graph, int start)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  int furthest = start;

  g_free (uq_graph_measure_depths (graph, start, 0, order));
  UQ_FOR_EACH_IN (int, node, order)
    if (graph->nodes[*node].is_room && uq_site_is_new (site, graph->nodes[*node].area))
      furthest = *node;
  return furthest;
}

/* For each of the first plots, which are the large ones, tries the room furthest from it as the
 * entrance. It picks the one that gives the boss the largest room, and returns that room's size in
 * cells, or 0 if the boss would be next to every entrance. */
static int
choose_entrance (UqSite *site, const GArray *plots)
{
  const UqGraph *graph = uq_site_graph (site);
  int tries = plots->len > MANY_ROOMS ? 1 : ENTRANCES_TO_TRY;
  int best_cells = 0;

  for (int i = 0; i < MIN ((int) plots->len, tries); i++)
    {
      int start = uq_graph_node_at (graph, uq_rect_center (g_array_index (plots, UqRect, i)));
      int entrance = find_furthest_room (site, graph, start);
      g_autofree int *depths = uq_graph_measure_depths (graph, entrance, 0, NULL);
      int boss = uq_choose_boss (site, graph, depths);

      if (boss >= 0 && depths[boss] >= MIN_BOSS_DEPTH && graph->nodes[boss].cells > best_cells)
        {
          best_cells = graph->nodes[boss].cells;
          site->entrance = graph->nodes[entrance].area;
        }
    }
  return best_cells;
}

static void
build (UqSite *site, UqRandom *random, const GArray *plots)
{
  g_autoptr (GArray) pairs =
      uq_plots_link (plots, random, uq_option_integer (&uq_option_loops, site->values));

  UQ_FOR_EACH_IN (UqRect, plot, plots)
    uq_site_add_area (site, UQ_AREA_ROOM, *plot, UQ_OUTLINE_SQUARE);
  uq_plots_dig (site, plots, pairs, FALSE);
}

static void
start_over (UqSite *site)
{
  UQ_FOR_EACH_CELL (cell, site->extent)
    uq_level_clear_cell (site->level, cell);
  UQ_FOR_EACH_AREA (area, site->level)
    uq_store_remove (&site->level->areas, area->id);
  uq_site_changed (site);
}

static gboolean
is_among_largest (const GArray *plots, int cells)
{
  guint larger = 0;

  UQ_FOR_EACH_IN (UqRect, plot, plots)
    if (uq_rect_area (*plot) > cells)
      larger++;
  return larger <= plots->len / ROOMS_PER_LARGER_ONE;
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++)
    {
      g_autoptr (GArray) plots = NULL;
      int boss_cells;

      if (attempt > 1)
        start_over (site);
      plots = uq_plots_strew (site, random);
      if (!uq_site_check_rooms (site, (int) plots->len, MIN_ROOMS, error))
        return FALSE;
      build (site, random, plots);
      if (site->is_reroll || uq_site_is_cancelled (site))
        return TRUE;

      boss_cells = choose_entrance (site, plots);
      if (boss_cells > 0 && (attempt >= PICKY_ATTEMPTS || is_among_largest (plots, boss_cells)))
        return TRUE;
    }
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  _ ("Every room would be next to the entrance. Ask for more rooms or a "
                     "larger map size"));
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };

const UqGenerator uq_generator_scatter = {
  .id = "scatter",
  .label = N_ ("Scatter"),
  .help = N_ ("A few halls and many small rooms, joined by corridors"),
  .options =
      (const UqOption *const[]){ &uq_option_map_size, &uq_option_rooms, &room_size_option,
                                 &corridor_length_option, &loops_option, &uq_option_proportions,
                                 &uq_option_doors, UQ_DOOR_FLAG_OPTIONS, &uq_option_levels,
                                 UQ_STOCK_OPTIONS, NULL },
  .theme = UQ_THEME_FORTRESS,
  .usual_rooms = 14,
  .choose_bounds = uq_plots_choose_bounds,
  .passes = (const UqPass *const[]){ &layout_pass, &uq_pass_connect, UQ_DUNGEON_PASSES, NULL },
};
