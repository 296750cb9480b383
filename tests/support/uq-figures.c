#include "support/uq-figures.h"

#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-features.h"
#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-survey.h"
#include "model/records/uq-symbol-kinds.h"

UqFigures
uq_figures_measure (const UqLevel *level)
{
  static const char *const finds[] = { "boss", "chest", "enemy", "ghost", "key", "treasure", NULL };
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  int entrance = uq_entrance_find (graph);
  int boss = uq_graph_find_area (graph, uq_level_find_role (level, UQ_ROLE_BOSS)->id);
  g_autofree int *depths = uq_graph_measure_depths (graph, entrance, 0, NULL);
  g_autofree int *no_secrets = uq_graph_measure_depths (graph, entrance, UQ_DOOR_SECRET, NULL);
  g_autofree int *no_locks =
      uq_graph_measure_depths (graph, entrance, UQ_DOOR_SECRET | UQ_DOOR_LOCKED, NULL);
  g_autofree gboolean *has_find = g_new0 (gboolean, graph->n_nodes);
  UqFigures figures = { .loops = uq_graph_count_loops (graph),
                        .boss_needs_secret = no_secrets[boss] < 0,
                        .boss_is_locked = no_locks[boss] < 0,
                        .key_is_out_of_reach = no_locks[boss] < 0 };
  int cells[2] = { 0, 0 };
  int deepest = 1;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      int node = uq_graph_node_at (graph, uq_position_cell (symbol->position));

      if (node >= 0 && g_strv_contains (finds, symbol->name))
        has_find[node] = TRUE;
      if (node >= 0 && g_str_equal (symbol->name, "key") && no_locks[node] >= 0)
        figures.key_is_out_of_reach = FALSE;
    }
  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      cells[node->is_room] += node->cells;
      deepest = MAX (deepest, depths[i]);
      figures.rooms += node->is_room;
      figures.dead_ends += node->is_room && node->n_links == 1;
      figures.empty_dead_ends +=
          node->is_room && node->n_links == 1 && i != entrance && !has_find[i];
    }
  figures.boss_depth = (double) depths[boss] / deepest;
  figures.corridor_share = (double) cells[FALSE] / (cells[FALSE] + cells[TRUE]);
  return figures;
}

static int
compare_reals (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
uq_median (GArray *values)
{
  g_array_sort (values, compare_reals);
  return g_array_index (values, double, values->len / 2);
}

static gboolean
is_in_broad_passage (const UqLevel *flat, UqPoint cell)
{
  UqRect corners = { cell.x - 1, cell.y - 1, 2, 2 };

  UQ_FOR_EACH_CELL (corner, corners)
    {
      UqRect square = { corner.x, corner.y, 2, 2 };
      int count = 0;

      UQ_FOR_EACH_CELL (other, square)
        count += uq_level_area_id (flat, other) == uq_level_area_id (flat, cell);
      if (count == uq_rect_area (square))
        return TRUE;
    }
  return FALSE;
}

static void
measure_figures (const UqLevel *level, UqVariety *variety)
{
  UQ_FOR_EACH_FIGURE (figure, level)
    {
      variety->has_slant |= figure->kind == UQ_FIGURE_FLOOR && !figure->is_closed;
      variety->has_height |= figure->kind == UQ_FIGURE_DAIS || figure->kind == UQ_FIGURE_SUNKEN
                             || figure->kind == UQ_FIGURE_LEDGE || figure->kind == UQ_FIGURE_CHASM;
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    variety->has_height |= uq_symbol_role (symbol) == UQ_SYMBOL_STEPS;
}

UqVariety
uq_variety_measure (const UqMap *map, GArray *sizes)
{
  static const char *const plain[] = { "rectangle", "round", "octagon", NULL };
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, 0));
  const UqLevel *flat = graph->level;
  g_autoptr (UqSurvey) survey = uq_survey_new (flat);
  UqVariety variety = { .entrances = uq_features_count_entrances (map, graph) };
  double least = G_MAXDOUBLE, most = 0;

  measure_figures (flat, &variety);
  UQ_FOR_EACH_AREA (area, flat)
    {
      UqAreaSurvey own = uq_survey_area (survey, area->id);
      double size = own.cells * map->scale * map->scale;

      if (area->kind != UQ_AREA_ROOM)
        continue;
      variety.plain_rooms +=
          g_strv_contains (plain, uq_features_name_shape (flat, area, own.extent));
      variety.caves += area->outline == UQ_OUTLINE_CAVE;
      g_array_append_val (sizes, size);
      least = MIN (least, size);
      most = MAX (most, size);
    }
  variety.largest_over_smallest = most / least;
  UQ_FOR_EACH_CELL (cell, flat->bounds)
    if (!uq_level_is_solid (flat, cell) && uq_level_room_at (flat, cell) == NULL)
      {
        variety.corridor_cells++;
        variety.broad_cells += is_in_broad_passage (flat, cell);
      }
  return variety;
}
