#include "model/analysis/uq-numbering.h"

#include "model/analysis/uq-entrance.h"

void
uq_numbering_fill_gaps (const UqGraph *graph, UqLevel *level)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  int number = 1;

  /* Only the order of the nodes is needed, and not their depths. */
  g_free (uq_graph_measure_depths (graph, uq_entrance_find (graph), 0, order));
  /* Rooms that cannot be reached come last. */
  for (int i = 0; i < graph->n_nodes; i++)
    g_array_append_val (order, i);
  UQ_FOR_EACH_AREA (area, level)
    if (area->number != 0)
      g_hash_table_add (taken, GINT_TO_POINTER (area->number));

  UQ_FOR_EACH_IN (int, node, order)
    {
      UqArea room;

      if (!graph->nodes[*node].is_room)
        continue;
      room = *uq_level_area (level, graph->nodes[*node].area);
      if (room.number != 0)
        continue;
      while (g_hash_table_contains (taken, GINT_TO_POINTER (number)))
        number++;
      room.number = number++;
      uq_level_put_area (level, &room);
    }
}

void
uq_numbering_start_afresh (UqLevel *level)
{
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  g_autoptr (GArray) corridors = g_array_new (FALSE, FALSE, sizeof (UqId));
  int next_number;

  UQ_FOR_EACH_AREA (original, level)
    {
      UqArea area = *original;

      if (area.kind != UQ_AREA_ROOM && area.number != 0)
        g_array_append_val (corridors, area.id);
      area.number = 0;
      uq_level_put_area (level, &area);
    }
  uq_numbering_fill_gaps (graph, level);

  next_number = uq_level_next_number (level);
  UQ_FOR_EACH_IN (UqId, id, corridors)
    {
      UqArea corridor = *uq_level_area (level, *id);

      corridor.number = next_number++;
      uq_level_put_area (level, &corridor);
    }
}
