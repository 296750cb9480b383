/* Lists a map's rooms, and how far in each of them lies. */

#include "generate/adventure/uq-stocker.h"

#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/uq-stairs.h"

/* The depth of each node of each level's graph, or -1. */
typedef struct
{
  const UqMap *map;
  const GPtrArray *graphs;
  UqDoorFlags shut;
  GPtrArray *depths;
} Walk;

static int *
depths_of (const Walk *self, guint level)
{
  return self->depths->pdata[level];
}

static void
spread_from (const Walk *self, guint level, int start, int start_depth)
{
  const UqGraph *graph = self->graphs->pdata[level];
  g_autofree int *steps = uq_graph_measure_depths (graph, start, self->shut, NULL);
  int *depths = depths_of (self, level);

  for (int node = 0; node < graph->n_nodes; node++)
    if (depths[node] < 0 && steps[node] >= 0)
      depths[node] = start_depth + steps[node];
}

/* Returns whether the stairs of @level led anywhere new. */
static gboolean
take_stairs (const Walk *self, guint level)
{
  const UqGraph *graph = self->graphs->pdata[level];
  gboolean has_spread = FALSE;

  UQ_FOR_EACH_SYMBOL (stairs, graph->level)
    {
      guint far_level = 0;
      const UqSymbol *far = uq_stairs_follow (self->map, graph->level, stairs, &far_level);
      int node = far != NULL ? uq_graph_node_of (graph, stairs) : -1;
      int far_node = far != NULL ? uq_graph_node_of (self->graphs->pdata[far_level], far) : -1;

      if (node < 0 || far_node < 0 || depths_of (self, level)[node] < 0
          || depths_of (self, far_level)[far_node] >= 0)
        continue;
      spread_from (self, far_level, far_node, depths_of (self, level)[node] + 1);
      has_spread = TRUE;
    }
  return has_spread;
}

/* Open ground has no rooms, and is entered at its largest part. */
static int
find_start (const UqGraph *graph)
{
  int start = uq_entrance_find (graph);

  if (uq_level_find_role (graph->level, UQ_ROLE_ENTRANCE) != NULL && start >= 0)
    return start;
  for (int node = 0; node < graph->n_nodes; node++)
    if (start < 0
        || (uq_cell_is_outdoor (graph->nodes[node].cell, graph->level)
            && graph->nodes[node].cells > graph->nodes[start].cells))
      start = node;
  return start;
}

static gboolean
has_stairs_from_above (const UqMap *map, guint level)
{
  const UqLevel *own = uq_map_level (map, level);
  guint far_level = 0;

  UQ_FOR_EACH_SYMBOL (stairs, own)
    if (uq_stairs_follow (map, own, stairs, &far_level) != NULL && far_level < level)
      return TRUE;
  return FALSE;
}

/* A level that no stairs lead to is taken to be entered at its own entrance. */
static GPtrArray *
walk (const UqMap *map, const GPtrArray *graphs, UqDoorFlags shut)
{
  Walk self = { map, graphs, shut, g_ptr_array_new_with_free_func (g_free) };
  gboolean has_spread = map->levels->len > 1;

  for (guint i = 0; i < graphs->len; i++)
    {
      int start = has_stairs_from_above (map, i) ? -1 : find_start (graphs->pdata[i]);

      g_ptr_array_add (self.depths, uq_graph_measure_depths (graphs->pdata[i], start, shut, NULL));
    }
  while (has_spread)
    {
      has_spread = FALSE;
      for (guint i = 0; i < graphs->len; i++)
        has_spread = take_stairs (&self, i) || has_spread;
    }
  return self.depths;
}

/* Returns a table from the id of each room or spot to its node, counted from 1. A room that a wall
 * cuts counts by its largest piece. */
static GHashTable *
find_nodes (const UqGraph *graph)
{
  GHashTable *nodes = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < graph->n_nodes; i++)
    {
      gpointer area = GUINT_TO_POINTER (graph->nodes[i].area);
      int other = GPOINTER_TO_INT (g_hash_table_lookup (nodes, area)) - 1;

      if (graph->nodes[i].is_room
          && (other < 0 || graph->nodes[i].cells > graph->nodes[other].cells))
        g_hash_table_insert (nodes, area, GINT_TO_POINTER (i + 1));
    }
  UQ_FOR_EACH_FIGURE (pin, graph->level)
    if (pin->kind == UQ_FIGURE_PIN)
      g_hash_table_insert (
          nodes, GUINT_TO_POINTER (pin->area),
          GINT_TO_POINTER (uq_graph_node_at (graph, uq_position_cell (pin->position)) + 1));
  return nodes;
}

static void
add_rooms (UqStocker *self, guint level, const UqGraph *graph, const int *depths,
           const int *open_depths)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);
  g_autoptr (GHashTable) nodes = find_nodes (graph);

  UQ_FOR_EACH_AREA (area, graph->level)
    {
      int node = GPOINTER_TO_INT (g_hash_table_lookup (nodes, GUINT_TO_POINTER (area->id))) - 1;
      UqStockedRoom room = { .level = level, .id = area->id, .role = area->role };

      if (node < 0)
        continue;
      room.extent = uq_survey_area (survey, area->id).extent;
      room.cell = area->kind == UQ_AREA_SPOT ? uq_area_find_pin (graph->level, area->id)
                                             : uq_rect_center (room.extent);
      room.is_open = open_depths[node] >= 0;
      room.depth = room.is_open ? open_depths[node] : depths[node];
      room.is_dead_end = area->kind == UQ_AREA_ROOM && graph->nodes[node].n_links == 1;
      /* Spots share one node, so there the numbers tell the order. */
      if (area->kind == UQ_AREA_SPOT && room.depth >= 0)
        room.depth += area->number;
      g_array_append_val (self->rooms, room);
    }
  UQ_FOR_EACH_CONTENT (content, &graph->level->contents)
    {
      UqStockedRoom *room = uq_stocker_find_room (self, level, content->area);

      if (room == NULL)
        continue;
      room->n_contents++;
      room->kinds |= 1U << content->kind;
    }
}

void
uq_stocker_list_rooms (UqStocker *self)
{
  g_autoptr (GPtrArray) graphs = g_ptr_array_new_with_free_func ((GDestroyNotify) uq_graph_free);
  g_autoptr (GPtrArray) depths = NULL;
  g_autoptr (GPtrArray) open_depths = NULL;

  for (guint i = 0; i < self->map->levels->len; i++)
    {
      UqLevel *flat = uq_flat_new (uq_map_level (self->map, i));

      g_ptr_array_add (self->flats, flat);
      g_ptr_array_add (graphs, uq_graph_new (flat));
    }
  depths = walk (self->map, graphs, 0);
  open_depths = walk (self->map, graphs, UQ_DOOR_SECRET);
  for (guint i = 0; i < graphs->len; i++)
    add_rooms (self, i, graphs->pdata[i], depths->pdata[i], open_depths->pdata[i]);
}
