#include "model/views/uq-conceal.h"

#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/uq-stubs.h"

void
uq_conceal_secret_doors (UqLevel *level, GArray *tips)
{
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  UQ_FOR_EACH_IN (UqSide, side, doors)
    if (uq_edge_is_concealed (uq_level_edge (level, *side)))
      {
        uq_level_set_edge (level, *side, UQ_WALL_EDGE);
        if (tips != NULL)
          g_array_append_vals (tips, (const UqPoint[]){ side->cell, uq_side_beyond (*side) }, 2);
      }
}

static void
mark_landings (const UqGraph *graph, const GArray *landings, gboolean *seen)
{
  UQ_FOR_EACH_IN (UqPoint, cell, landings)
    if (uq_graph_node_at (graph, *cell) >= 0)
      seen[uq_graph_node_at (graph, *cell)] = TRUE;
}

/* Of an area that walls have cut up, only the largest piece: the rest may be a secret. */
static void
mark_chosen_nodes (const UqGraph *graph, const gboolean *chosen, gboolean *seen)
{
  g_autofree int *largest = g_new0 (int, graph->level->areas.last_id + 1);

  for (int i = 0; i < graph->n_nodes; i++)
    largest[graph->nodes[i].area] = MAX (largest[graph->nodes[i].area], graph->nodes[i].cells);
  for (int i = 0; i < graph->n_nodes; i++)
    seen[i] |=
        chosen[graph->nodes[i].area] && graph->nodes[i].cells == largest[graph->nodes[i].area];
}

static UqReveal
reveal_of (const UqGraph *graph, int node)
{
  const UqArea *area = uq_level_area (graph->level, graph->nodes[node].area);

  return area != NULL ? area->reveal : UQ_REVEAL_AUTO;
}

static gboolean *
find_seen_nodes (const UqGraph *graph, UqArrival arrival, const gboolean *chosen,
                 UqConcealment *concealment)
{
  gboolean *seen = g_new0 (gboolean, graph->n_nodes + 1);
  g_autofree gboolean *joined = g_new0 (gboolean, graph->n_regions + 1);
  g_autoptr (GHashTable) cut_off = g_hash_table_new (NULL, NULL);
  g_autofree gboolean *shown = g_new0 (gboolean, graph->level->areas.last_id + 1);

  if (arrival.start != UQ_START_BY_STAIRS)
    {
      UqEntranceFallback guess =
          arrival.start == UQ_START_OUTSIDE ? UQ_ENTRANCE_OR_OUTER_STAIRS : UQ_ENTRANCE_OR_STAIRS;
      gboolean has_entrance =
          uq_entrance_mark (graph, chosen == NULL ? guess : UQ_ENTRANCE_OR_NOTHING, seen);

      concealment->guessed_entrance = !has_entrance && chosen == NULL && graph->n_nodes > 1;
    }
  if (arrival.landings != NULL)
    mark_landings (graph, arrival.landings, seen);
  if (chosen != NULL)
    mark_chosen_nodes (graph, chosen, seen);
  uq_graph_spread (graph, seen, uq_graph_link_is_known, NULL);
  for (int i = 0; i < graph->n_nodes; i++)
    joined[graph->nodes[i].region] |= seen[i];
  UQ_FOR_EACH_AREA (area, graph->level)
    shown[area->id] = area->reveal == UQ_REVEAL_ALWAYS;
  mark_chosen_nodes (graph, shown, seen);
  for (int i = 0; i < graph->n_nodes; i++)
    {
      if (chosen == NULL && graph->nodes[i].is_room && !joined[graph->nodes[i].region]
          && reveal_of (graph, i) == UQ_REVEAL_AUTO)
        g_hash_table_add (cut_off, GUINT_TO_POINTER (graph->nodes[i].area));
      seen[i] &= reveal_of (graph, i) != UQ_REVEAL_NEVER;
    }
  concealment->cut_off_rooms = (int) g_hash_table_size (cut_off);
  return seen;
}

UqConcealment
uq_conceal_level (UqLevel *level, UqArrival arrival, const gboolean *chosen)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqGraph) graph = uq_graph_new (before);
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqConcealment concealment = { 0 };
  g_autofree gboolean *seen = find_seen_nodes (graph, arrival, chosen, &concealment);

  /* Stairs that players do not see keep no corridor on the map. */
  UQ_FOR_EACH_SYMBOL (symbol, before)
    if (symbol->audience != UQ_AUDIENCE_EVERYONE)
      uq_store_remove (&level->symbols, symbol->id);
  uq_conceal_secret_doors (level, tips);
  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      int node = uq_graph_node_at (graph, cell);

      if (node < 0 || seen[node])
        continue;
      uq_level_clear_cell (level, cell);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { cell, direction };
          UqPoint next = uq_side_beyond (side);

          if (uq_level_is_solid (before, next) || !seen[uq_graph_node_at (graph, next)])
            continue;
          if (uq_can_cross (UQ_CROSS_ANYHOW, before, side))
            g_array_append_val (tips, next);
          /* Outdoors no wall is derived, and the one that was there must not go. */
          if (uq_level_edge (before, side).type != UQ_EDGE_NONE)
            uq_level_set_edge (level, side, UQ_WALL_EDGE);
        }
    }
  uq_stubs_trim (level, tips);
  return concealment;
}

static gboolean *
find_kept_nodes (const UqGraph *graph, const gboolean *chosen)
{
  gboolean *kept = g_new0 (gboolean, graph->n_nodes + 1);
  g_auto (UqSets) networks = uq_graph_join_corridors (graph);
  g_autofree UqId *first_room = g_new0 (UqId, graph->n_nodes + 1);
  g_autofree gboolean *joins_two = g_new0 (gboolean, graph->n_nodes + 1);

  for (const UqNode *node = graph->nodes; node < graph->nodes + graph->n_nodes; node++)
    for (int j = 0; node->is_room && chosen[node->area] && j < node->n_links; j++)
      {
        int network = uq_sets_find (&networks, node->links[j].node);

        joins_two[network] |= first_room[network] != 0 && first_room[network] != node->area;
        first_room[network] = node->area;
      }
  for (int i = 0; i < graph->n_nodes; i++)
    kept[i] = chosen[graph->nodes[i].area]
              || (!graph->nodes[i].is_room && joins_two[uq_sets_find (&networks, i)]);
  /* Stairs in a niche belong to their room. */
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int node =
          uq_symbol_kind (symbol->name)->joins_levels ? uq_graph_node_of (graph, symbol) : -1;

      if (node >= 0 && !graph->nodes[node].is_room && graph->nodes[node].cells == 1
          && graph->nodes[node].n_links == 1)
        kept[node] |= kept[graph->nodes[node].links[0].node];
    }
  return kept;
}

void
uq_conceal_all_but (UqLevel *level, const gboolean *chosen)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqGraph) graph = uq_graph_new (before);
  g_autofree gboolean *kept = find_kept_nodes (graph, chosen);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (uq_graph_node_at (graph, cell) >= 0 && !kept[uq_graph_node_at (graph, cell)])
      uq_level_clear_cell (level, cell);
  UQ_FOR_EACH_CELL (cell, level->bounds)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        UqEdge edge = uq_level_edge (before, side);

        if (!uq_level_is_solid (level, cell) && uq_level_is_solid (level, uq_side_beyond (side))
            && edge.type != uq_level_edge (level, side).type)
          uq_level_set_edge (
              level, side, edge.type == UQ_EDGE_NONE ? (UqEdge){ .type = UQ_EDGE_OPENING } : edge);
      }
}
