#include "model/analysis/uq-entrance.h"

#include "base/geometry/uq-cells.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

static int
find_first_room (const UqGraph *graph)
{
  UQ_FOR_EACH_AREA (area, graph->level)
    if (area->kind == UQ_AREA_ROOM && area->number == 1)
      return uq_graph_find_area (graph, area->id);
  for (int node = 0; node < graph->n_nodes; node++)
    if (graph->nodes[node].is_room)
      return node;
  return -1;
}

int
uq_entrance_find (const UqGraph *graph)
{
  const UqArea *entrance = uq_level_find_role (graph->level, UQ_ROLE_ENTRANCE);

  return entrance != NULL ? uq_graph_find_area (graph, entrance->id) : find_first_room (graph);
}

/* For each region, a node of its largest part that no secret door cuts. */
static int *
find_largest_parts (const UqGraph *graph)
{
  g_auto (UqSets) parts = uq_graph_join_known_parts (graph);
  g_autofree int *sizes = g_new0 (int, graph->n_nodes + 1);
  int *largest = g_new0 (int, graph->n_regions + 1);

  for (int node = 0; node < graph->n_nodes; node++)
    {
      sizes[uq_sets_find (&parts, node)] += graph->nodes[node].cells;
      largest[graph->nodes[node].region] = node;
    }
  for (int node = 0; node < graph->n_nodes; node++)
    {
      int region = graph->nodes[node].region;

      if (sizes[node] > sizes[largest[region]])
        largest[region] = node;
    }
  return largest;
}

/* Marks one node in each region: that of its first stairs up, or else one of its largest part. */
static void
mark_guesses (const UqGraph *graph, gboolean counts_linked_stairs, gboolean *marks)
{
  g_autofree int *guesses = find_largest_parts (graph);
  g_autofree gboolean *has_stairs = g_new0 (gboolean, graph->n_regions + 1);

  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      gboolean is_way_in = uq_symbol_role (symbol) == UQ_SYMBOL_STAIRS_UP
                           && (counts_linked_stairs || symbol->link.level == 0);
      int node = is_way_in ? uq_graph_node_of (graph, symbol) : -1;

      if (node >= 0 && !has_stairs[graph->nodes[node].region])
        {
          has_stairs[graph->nodes[node].region] = TRUE;
          guesses[graph->nodes[node].region] = node;
        }
    }
  for (int region = 0; region < graph->n_regions; region++)
    marks[guesses[region]] = TRUE;
}

gboolean
uq_entrance_mark (const UqGraph *graph, UqEntranceFallback fallback, gboolean *marks)
{
  gboolean found = FALSE;

  UQ_FOR_EACH_AREA (area, graph->level)
    {
      int node = area->role == UQ_ROLE_ENTRANCE ? uq_graph_find_area (graph, area->id) : -1;

      if (node >= 0)
        {
          marks[node] = TRUE;
          found = TRUE;
        }
    }
  if (found || fallback == UQ_ENTRANCE_OR_NOTHING)
    return found;

  if (fallback == UQ_ENTRANCE_OR_FIRST_ROOM)
    {
      int first_room = find_first_room (graph);

      if (first_room >= 0)
        marks[first_room] = TRUE;
    }
  else
    {
      gboolean counts_linked_stairs = fallback == UQ_ENTRANCE_OR_STAIRS;

      mark_guesses (graph, counts_linked_stairs, marks);
    }
  return FALSE;
}

static gboolean
can_cross_openly (UqSide side, gconstpointer level)
{
  return uq_can_cross (UQ_CROSS_PLAIN_DOORS, level, side);
}

void
uq_entrance_set_near (UqLevel *level, UqPoint way_in)
{
  g_autoptr (UqCells) reached = uq_cells_new (level->bounds);

  uq_cells_flood (reached, way_in, can_cross_openly, level, G_MAXUINT);
  UQ_FOR_EACH_IN (UqPoint, cell, reached->list)
    if (uq_level_room_at (level, *cell) != NULL)
      {
        uq_level_set_role (level, uq_level_area_id (level, *cell), UQ_ROLE_ENTRANCE);
        return;
      }
}
