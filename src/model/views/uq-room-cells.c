#include "model/views/uq-room-cells.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

enum
{
  LARGEST_NICHE = 3, /* in cells */
  LARGEST_PILLAR = 4,
  LARGEST_STAIRWELL = 20
};

static gboolean
is_stairwell (const UqGraph *graph, int index)
{
  const UqNode *node = &graph->nodes[index];
  g_autoptr (GPtrArray) symbols = NULL;

  if (node->cells > LARGEST_STAIRWELL)
    return FALSE;
  symbols = uq_store_find_within (&graph->level->symbols,
                                  uq_rect_grow (uq_rect_of_cell (node->cell), node->cells));
  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (uq_symbol_kind (symbol->name)->joins_levels && symbol->audience == UQ_AUDIENCE_EVERYONE
        && uq_graph_node_of (graph, symbol) == index)
      return TRUE;
  return FALSE;
}

static gboolean
is_niche (const UqGraph *graph, const UqLink *link)
{
  const UqNode *node = &graph->nodes[link->node];
  int ways = 0;

  if (node->is_room || link->is_underpass
      || uq_level_edge (graph->level, link->side).type != UQ_EDGE_NONE)
    return FALSE;
  for (int i = 0; i < node->n_links; i++)
    if (uq_graph_link_is_known (graph, &node->links[i], NULL))
      ways++;
  return ways == 1 && (node->cells <= LARGEST_NICHE || is_stairwell (graph, link->node));
}

gboolean
uq_node_is_sliver (const UqGraph *graph, const UqNode *node)
{
  if (node->n_links > 0 || node->cells > LARGEST_PILLAR)
    return FALSE;
  if (uq_level_is_under_picture (graph->level, node->cell))
    return TRUE;
  return node->cells <= LARGEST_NICHE && uq_flat_is_covered (graph->level, node->cell);
}

void
uq_room_cells_mark (const UqGraph *graph, int node, gboolean *marks)
{
  const UqNode *own = &graph->nodes[node];

  marks[node] = TRUE;
  for (int i = 0; own->is_room && i < own->n_links; i++)
    if (is_niche (graph, &own->links[i]))
      marks[own->links[i].node] = TRUE;
  for (int i = 0; i < graph->n_nodes; i++)
    if (graph->nodes[i].area == own->area && uq_node_is_sliver (graph, &graph->nodes[i]))
      marks[i] = TRUE;
}

UqCells *
uq_room_cells_gather (const UqGraph *graph, const gboolean *marks)
{
  UqCells *cells = uq_cells_new (graph->bounds);

  UQ_FOR_EACH_CELL (cell, graph->bounds)
    {
      int node = uq_graph_node_at (graph, cell);

      if (node >= 0 && marks[node])
        uq_cells_add (cells, cell);
    }
  return cells;
}
