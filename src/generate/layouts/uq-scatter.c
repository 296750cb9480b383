#include "generate/layouts/uq-plots.h"
#include "generate/passes/uq-dig.h"
#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"

enum
{
  ATTEMPTS = 12,
  ENTRANCES_TO_TRY = 6
};

static const UqOption room_size_option = UQ_ROOM_SIZE_OPTION ("3-10");
static const UqOption corridor_length_option = UQ_CORRIDOR_LENGTH_OPTION ("2-4");
static const UqOption loops_option = UQ_LOOPS_OPTION ("70");

/* Tries the rooms furthest from the large ones as entrances, and returns the size of the boss's
 * room for the best; 0 when the boss would be next to every one. */
static int
choose_entrance (UqSite *site, const GArray *plots, int tries)
{
  const UqGraph *graph = uq_site_graph (site);
  int best_cells = 0;

  for (int i = 0; i < MIN ((int) plots->len, tries); i++)
    {
      g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
      g_autofree int *depths = NULL;
      int entrance = uq_graph_node_at (graph, uq_rect_center (g_array_index (plots, UqRect, i)));
      int boss;

      g_free (uq_graph_measure_depths (graph, entrance, 0, order));
      UQ_FOR_EACH_IN (int, node, order)
        if (graph->nodes[*node].is_room && uq_site_is_new (site, graph->nodes[*node].area))
          entrance = *node;
      depths = uq_graph_measure_depths (graph, entrance, 0, NULL);
      boss = uq_choose_boss (site, graph, depths);
      if (boss >= 0 && depths[boss] >= 2 && graph->nodes[boss].cells > best_cells)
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
  UQ_FOR_EACH_IN (UqPlotPair, pair, pairs)
    if (!uq_site_is_cancelled (site))
      uq_dig_between (site, uq_rect_center (g_array_index (plots, UqRect, pair->first)),
                      uq_rect_center (g_array_index (plots, UqRect, pair->second)), FALSE);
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
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  for (int attempt = 1;; attempt++)
    {
      g_autoptr (GArray) plots = uq_plots_strew (site, random);
      int boss_cells;
      int larger = 0;

      if (!uq_site_check_rooms (site, (int) plots->len, 3, error))
        return FALSE;
      build (site, random, plots);
      if (site->is_reroll || uq_site_is_cancelled (site))
        return TRUE;

      boss_cells = choose_entrance (site, plots, plots->len > 200 ? 1 : ENTRANCES_TO_TRY);
      UQ_FOR_EACH_IN (UqRect, plot, plots)
        larger += uq_rect_area (*plot) > boss_cells;
      if (boss_cells > 0 && (larger <= (int) plots->len / 6 || attempt >= ATTEMPTS))
        return TRUE;
      if (attempt == 2 * ATTEMPTS && site->is_reroll)
        return uq_site_fail_reroll (error);
      if (attempt == 2 * ATTEMPTS)
        return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                        _ ("Every room would be next to the entrance. Ask for more rooms or a "
                           "larger map size"));
      start_over (site);
    }
}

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
  .passes = (const UqPass *const[]){ &(const UqPass){ "layout", lay_out }, &uq_pass_connect,
                                     UQ_DUNGEON_PASSES, NULL },
};
