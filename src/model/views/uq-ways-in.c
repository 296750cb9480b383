#include "model/views/uq-ways-in.h"

#include "model/analysis/uq-entrance.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"

static gboolean
is_hidden (const UqGraph *graph, int node)
{
  const UqArea *area = uq_level_area (graph->level, graph->nodes[node].area);

  return area != NULL && area->reveal == UQ_REVEAL_NEVER;
}

static GArray *
list_stairways (const UqMap *map, const UqGraph *graph)
{
  GArray *stairways = g_array_new (FALSE, FALSE, sizeof (UqStairway));
  g_auto (UqSets) parts = uq_graph_join_known_parts (graph);
  g_autofree gboolean *is_by_entrance = g_new0 (gboolean, graph->n_nodes + 1);

  uq_entrance_mark (graph, UQ_ENTRANCE_OR_OUTER_STAIRS, is_by_entrance);
  uq_graph_flood (graph, is_by_entrance, uq_graph_link_is_known, NULL);
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      UqStairway stairway = { .symbol = symbol->id, .part = -1 };
      int node = uq_graph_node_of (graph, symbol);

      if (uq_stairs_follow (map, graph->level, symbol, &stairway.far_level) == NULL)
        continue;
      stairway.cell = uq_position_cell (symbol->position);
      stairway.far_symbol = symbol->link.symbol;
      if (node >= 0)
        {
          stairway.part = uq_sets_find (&parts, node);
          stairway.is_visible =
              symbol->audience == UQ_AUDIENCE_EVERYONE && !is_hidden (graph, node);
          stairway.is_by_entrance = is_by_entrance[node];
        }
      g_array_append_val (stairways, stairway);
    }
  return stairways;
}

/* Stairs often stand in a niche of one square, which counts as part of its room. */
static gboolean
is_at_entrance (const UqGraph *graph, const gboolean *is_entrance, int index)
{
  const UqNode *node;
  gboolean is_niche;

  if (index < 0)
    return FALSE;
  if (is_entrance[index])
    return TRUE;
  node = &graph->nodes[index];
  is_niche = node->cells == 1 && node->n_links == 1;
  return is_niche && is_entrance[node->links[0].node];
}

static gboolean
has_outside_door (const UqGraph *graph, const gboolean *is_entrance)
{
  g_autoptr (GArray) doors = uq_level_list_edges (graph->level, UQ_EDGE_DOOR);

  UQ_FOR_EACH_IN (UqSide, side, doors)
    {
      int near = uq_graph_node_at (graph, side->cell);
      int far = uq_graph_node_at (graph, uq_side_beyond (*side));

      if (uq_edge_is_window (uq_level_edge (graph->level, *side)))
        continue;
      if (near < 0 && is_at_entrance (graph, is_entrance, far))
        return TRUE;
      if (far < 0 && is_at_entrance (graph, is_entrance, near))
        return TRUE;
    }
  return FALSE;
}

static void
examine_entrance (UqWaysIn *self, const UqMap *map, const UqGraph *graph)
{
  g_autofree gboolean *is_entrance = g_new0 (gboolean, graph->n_nodes + 1);
  gboolean has_linked_stairs = FALSE;

  self->has_entrance = uq_entrance_mark (graph, UQ_ENTRANCE_OR_NOTHING, is_entrance);
  self->has_way_out = has_outside_door (graph, is_entrance);
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      if (symbol->audience != UQ_AUDIENCE_EVERYONE || !uq_symbol_kind (symbol->name)->joins_levels
          || !is_at_entrance (graph, is_entrance, uq_graph_node_of (graph, symbol)))
        continue;
      if (uq_stairs_follow (map, graph->level, symbol, NULL) != NULL)
        has_linked_stairs = TRUE;
      else if (uq_symbol_role (symbol) != UQ_SYMBOL_STAIRS_DOWN)
        self->has_way_out = TRUE;
    }
  self->is_landing = has_linked_stairs && !self->has_way_out;
}

UqWaysIn
uq_ways_in_find (const UqMap *map, guint index)
{
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, index));
  UqWaysIn self = { .stairways = list_stairways (map, graph) };

  examine_entrance (&self, map, graph);
  for (int node = 0; node < graph->n_nodes; node++)
    if (!is_hidden (graph, node))
      self.shows_floor = TRUE;
  return self;
}

void
uq_ways_in_clear (UqWaysIn *self)
{
  g_clear_pointer (&self->stairways, g_array_unref);
}
