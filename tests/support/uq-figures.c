#include "support/uq-figures.h"

#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"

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
