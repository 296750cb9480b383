#include "model/analysis/uq-graph.h"

#include "base/uq-sets.h"
#include "model/uq-crossing.h"

typedef struct
{
  UqSide side;
  int from, to;
} Crossing;

/* Whether @side parts two floor cells of one area with nothing between them. */
static inline gboolean
is_inner_edge (UqCell cell, UqCell beyond, UqEdge edge)
{
  return beyond.terrain != UQ_TERRAIN_SOLID && beyond.area == cell.area
         && (edge.type == UQ_EDGE_NONE || edge.type == UQ_EDGE_OPENING);
}

static void
find_nodes (UqGraph *self)
{
  UqRect bounds = self->bounds;
  g_auto (UqSets) pieces = uq_sets_new (uq_rect_area (bounds));
  /* With room reserved, even an empty list has an address to count from. */
  GArray *nodes = g_array_sized_new (FALSE, FALSE, sizeof (UqNode), 1);
  int index = 0;

  UQ_FOR_EACH_CELL (position, bounds)
    {
      UqCell cell = uq_level_cell (self->level, position);

      self->cell_nodes[index] = cell.terrain == UQ_TERRAIN_SOLID ? -1 : 0;
      if (cell.terrain != UQ_TERRAIN_SOLID)
        {
          if (is_inner_edge (cell, uq_level_cell (self->level, uq_point_step (position, UQ_WEST)),
                             cell.west))
            uq_sets_join (&pieces, index, index - 1);
          if (is_inner_edge (cell, uq_level_cell (self->level, uq_point_step (position, UQ_NORTH)),
                             cell.north))
            uq_sets_join (&pieces, index, index - bounds.width);
        }
      index++;
    }

  for (index = 0; index < uq_rect_area (bounds); index++)
    {
      int first;

      if (self->cell_nodes[index] < 0)
        continue;
      first = uq_sets_find (&pieces, index);
      if (first == index)
        {
          UqPoint cell = uq_rect_cell (bounds, index);
          UqNode node = { uq_level_area_id (self->level, cell),
                          uq_level_room_at (self->level, cell) != NULL, .cell = cell };

          self->cell_nodes[index] = (int) nodes->len;
          g_array_append_val (nodes, node);
        }
      self->cell_nodes[index] = self->cell_nodes[first];
      g_array_index (nodes, UqNode, self->cell_nodes[index]).cells++;
    }
  self->n_nodes = (int) nodes->len;
  self->nodes = (UqNode *) (gpointer) g_array_free (nodes, FALSE);
}

/* Whether @side is an open edge from the first of @crossing's nodes to the second. */
static gboolean
continues (const UqGraph *self, const Crossing *crossing, UqSide side)
{
  return uq_graph_node_at (self, side.cell) == crossing->from
         && uq_graph_node_at (self, uq_side_beyond (side)) == crossing->to
         && uq_level_edge (self->level, side).type == UQ_EDGE_NONE;
}

/* A stretch of open edges counts once: at the edge where a clockwise walk along it begins. */
static gboolean
starts_link (const UqGraph *self, const Crossing *crossing)
{
  UqSide side = crossing->side;
  UqDirection back = uq_direction_turn (side.direction, -1);
  UqPoint behind = uq_point_step (side.cell, back);

  return uq_level_edge (self->level, side).type == UQ_EDGE_DOOR
         || !(continues (self, crossing, (UqSide){ side.cell, back })
              || continues (self, crossing, (UqSide){ behind, side.direction })
              || continues (self, crossing,
                            (UqSide){ uq_point_step (behind, side.direction),
                                      uq_direction_opposite (back) }));
}

static void
add_crossing (const UqGraph *self, UqSets *regions, GArray *crossings, UqSide side, int near,
              int far)
{
  Crossing crossing =
      near < far ? (Crossing){ side, near, far } : (Crossing){ uq_side_flip (side), far, near };

  if (far < 0 || near == far || !uq_can_cross (UQ_CROSS_ANYHOW, self->level, side))
    return;
  /* A stretch that rings an island has no beginning, but must still link it. */
  if (uq_sets_join (regions, near, far) | starts_link (self, &crossing))
    g_array_append_val (crossings, crossing);
}

/* Drops the links that were added only because they came first in a stretch that has a beginning.
 */
static void
drop_repeats (const UqGraph *self, GArray *crossings)
{
  g_auto (UqSets) linked = uq_sets_new (self->n_nodes);
  guint kept = 0;

  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    if (starts_link (self, crossing))
      uq_sets_join (&linked, crossing->from, crossing->to);
  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    if (starts_link (self, crossing) || uq_sets_join (&linked, crossing->from, crossing->to))
      g_array_index (crossings, Crossing, kept++) = *crossing;
  g_array_set_size (crossings, kept);
}

static void
find_links (UqGraph *self)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  g_auto (UqSets) regions = uq_sets_new (self->n_nodes);
  const int *node = self->cell_nodes;
  UqLink *free_links;

  UQ_FOR_EACH_CELL (cell, self->bounds)
    {
      if (*node >= 0 && cell.x > self->bounds.x && node[-1] != *node)
        add_crossing (self, &regions, crossings, (UqSide){ cell, UQ_WEST }, *node, node[-1]);
      if (*node >= 0 && cell.y > self->bounds.y && node[-self->bounds.width] != *node)
        add_crossing (self, &regions, crossings, (UqSide){ cell, UQ_NORTH }, *node,
                      node[-self->bounds.width]);
      node++;
    }
  drop_repeats (self, crossings);

  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    {
      self->nodes[crossing->from].n_links++;
      self->nodes[crossing->to].n_links++;
    }
  free_links = self->links = g_new (UqLink, 2 * crossings->len + 1);
  for (int i = 0; i < self->n_nodes; i++)
    {
      int first = uq_sets_find (&regions, i);

      self->nodes[i].region = first == i ? self->n_regions++ : self->nodes[first].region;
      self->nodes[i].links = free_links;
      free_links += self->nodes[i].n_links;
      self->nodes[i].n_links = 0;
    }
  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    {
      UqNode *from = &self->nodes[crossing->from];
      UqNode *to = &self->nodes[crossing->to];

      from->links[from->n_links++] = (UqLink){ crossing->side, crossing->to };
      to->links[to->n_links++] = (UqLink){ uq_side_flip (crossing->side), crossing->from };
    }
}

UqGraph *
uq_graph_new (const UqLevel *level)
{
  UqGraph *self = g_new0 (UqGraph, 1);

  self->level = level;
  self->bounds = level->bounds;
  self->cell_nodes = g_new0 (int, uq_rect_area (self->bounds));
  find_nodes (self);
  find_links (self);
  return self;
}

void
uq_graph_free (UqGraph *self)
{
  g_free (self->cell_nodes);
  g_free (self->nodes);
  g_free (self->links);
  g_free (self);
}

int
uq_graph_find_area (const UqGraph *self, UqId area)
{
  int found = -1;

  for (int i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].area == area
        && (found < 0 || self->nodes[i].cells > self->nodes[found].cells))
      found = i;
  return found;
}

int *
uq_graph_measure_depths (const UqGraph *self, int start, UqDoorFlags shut, GArray *order)
{
  int *depths = g_new (int, self->n_nodes + 1);
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) rooms_beyond = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i <= self->n_nodes; i++)
    depths[i] = -1;
  if (start < 0)
    return depths;
  depths[start] = 0;
  g_array_append_val (near, start);

  /* Corridors cost nothing, so they join the round that is under way; rooms wait for the next. */
  for (guint next = 0; next < near->len; next++)
    {
      int current = g_array_index (near, int, next);
      const UqNode *node = &self->nodes[current];

      for (int i = 0; i < node->n_links; i++)
        {
          const UqLink *link = &node->links[i];
          gboolean is_room = self->nodes[link->node].is_room;

          if (depths[link->node] >= 0
              || (shut != 0 && (uq_level_edge (self->level, link->side).flags & shut) != 0))
            continue;
          depths[link->node] = depths[current] + is_room;
          g_array_append_vals (is_room ? rooms_beyond : near, &link->node, 1);
        }
      if (next + 1 == near->len)
        {
          g_array_append_vals (near, rooms_beyond->data, rooms_beyond->len);
          g_array_set_size (rooms_beyond, 0);
        }
    }
  if (order != NULL)
    g_array_append_vals (order, near->data, near->len);
  return depths;
}

gboolean
uq_graph_link_is_known (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  return uq_can_cross (UQ_CROSS_KNOWINGLY, graph->level, link->side);
}

gboolean
uq_graph_link_is_open (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  return uq_can_cross (UQ_CROSS_OPENLY, graph->level, link->side);
}

UqSets
uq_graph_join_known_parts (const UqGraph *self)
{
  UqSets parts = uq_sets_new (self->n_nodes);

  for (int i = 0; i < self->n_nodes; i++)
    for (int j = 0; j < self->nodes[i].n_links; j++)
      if (uq_graph_link_is_known (self, &self->nodes[i].links[j], NULL))
        uq_sets_join (&parts, i, self->nodes[i].links[j].node);
  return parts;
}

void
uq_graph_spread (const UqGraph *self, gboolean *reached, UqLinkTest passes, gconstpointer data)
{
  g_autofree int *stack = g_new (int, self->n_nodes + 1);
  int height = 0;

  for (int i = 0; i < self->n_nodes; i++)
    if (reached[i])
      stack[height++] = i;
  while (height > 0)
    {
      const UqNode *node = &self->nodes[stack[--height]];

      for (const UqLink *link = node->links; link < node->links + node->n_links; link++)
        if (!reached[link->node] && (passes == NULL || passes (self, link, data)))
          {
            reached[link->node] = TRUE;
            stack[height++] = link->node;
          }
    }
}

UqSets
uq_graph_join_corridors (const UqGraph *self)
{
  UqSets networks = uq_sets_new (self->n_nodes);

  for (int i = 0; i < self->n_nodes; i++)
    for (int j = 0; !self->nodes[i].is_room && j < self->nodes[i].n_links; j++)
      if (!self->nodes[self->nodes[i].links[j].node].is_room)
        uq_sets_join (&networks, i, self->nodes[i].links[j].node);
  return networks;
}

/* Euler's formula: holes = parts - cells + open edges - corners with four open edges. What lies
 * within one room is left out, by counting that room as a single cell. */
int
uq_graph_count_loops (const UqGraph *self)
{
  int loops = self->n_regions;

  for (int i = 0; i < self->n_nodes; i++)
    loops -= self->nodes[i].is_room ? 1 : self->nodes[i].cells;
  UQ_FOR_EACH_CELL (cell, self->bounds)
    {
      int node = uq_graph_node_at (self, cell);
      UqPoint diagonal = { cell.x - 1, cell.y - 1 };
      const UqSide sides[] = {
        { cell, UQ_NORTH }, { cell, UQ_WEST }, { diagonal, UQ_EAST }, { diagonal, UQ_SOUTH }
      };
      int open = 0;
      int inside_room = 0;

      if (node < 0)
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
        {
          gboolean passes = !uq_level_is_solid (self->level, sides[i].cell)
                            && uq_can_cross (UQ_CROSS_ANYHOW, self->level, sides[i]);
          gboolean inside = self->nodes[node].is_room
                            && uq_graph_node_at (self, sides[i].cell) == node
                            && uq_graph_node_at (self, uq_side_beyond (sides[i])) == node;

          open += passes;
          inside_room += inside;
          loops += i < 2 && passes && !inside;
        }
      loops -= open == 4 && inside_room < 4;
    }
  return MAX (loops, 0);
}
