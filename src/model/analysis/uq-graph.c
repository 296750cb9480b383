#include "model/analysis/uq-graph.h"

#include "base/uq-sets.h"
#include "model/figures/uq-flat.h"
#include "model/figures/uq-underpass.h"
#include "model/uq-crossing.h"
#include "model/uq-door.h"

/* An edge that can be crossed between two nodes. It is named from the node with the lower index. */
typedef struct
{
  UqSide side;
  int from, to;
  gboolean is_underpass;
  UqSide far_side; /* of an underpass */
} Crossing;

/* Whether the floor of @cell runs on across @edge into floor of the same area. */
static inline gboolean
is_inner_edge (UqCell cell, UqCell beyond, UqEdge edge)
{
  return beyond.terrain != UQ_TERRAIN_SOLID && beyond.area == cell.area
         && (edge.type == UQ_EDGE_NONE || edge.type == UQ_EDGE_OPENING);
}

/* Returns sets of cell indices, one for each connected piece of an area. Also sets cell_nodes to -1
 * for rock and to 0 for floor. */
static UqSets
find_pieces (UqGraph *self)
{
  UqRect bounds = self->bounds;
  UqSets pieces = uq_sets_new (uq_rect_area (bounds));
  int index = 0;

  UQ_FOR_EACH_CELL (position, bounds)
    {
      UqCell cell = uq_level_cell (self->level, position);

      self->cell_nodes[index] = cell.terrain == UQ_TERRAIN_SOLID ? -1 : 0;
      if (cell.terrain != UQ_TERRAIN_SOLID)
        {
          UqCell west = uq_level_cell (self->level, uq_point_step (position, UQ_WEST));
          UqCell north = uq_level_cell (self->level, uq_point_step (position, UQ_NORTH));

          if (is_inner_edge (cell, west, cell.west))
            uq_sets_join (&pieces, index, index - 1);
          if (is_inner_edge (cell, north, cell.north))
            uq_sets_join (&pieces, index, index - bounds.width);
        }
      index++;
    }
  return pieces;
}

static void
find_nodes (UqGraph *self)
{
  UqRect bounds = self->bounds;
  g_auto (UqSets) pieces = find_pieces (self);
  /* Reserving one element keeps self->nodes from being NULL on a level without floor. */
  GArray *nodes = g_array_sized_new (FALSE, FALSE, sizeof (UqNode), 1);

  for (int index = 0; index < uq_rect_area (bounds); index++)
    {
      int first;

      if (self->cell_nodes[index] < 0)
        continue;
      /* A set is named by its smallest member, so a piece's first cell comes before the others. */
      first = uq_sets_find (&pieces, index);
      if (first == index)
        {
          UqPoint cell = uq_rect_cell (bounds, index);
          UqNode node = {
            .area = uq_level_area_id (self->level, cell),
            .is_room = uq_level_room_at (self->level, cell) != NULL,
            .cell = cell,
          };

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

/* Whether the crossing is a further edge of a wide door that links the same nodes already. */
static gboolean
continues_door (const UqGraph *self, const Crossing *crossing)
{
  UqSide side = crossing->side;
  UqDirection back = uq_direction_opposite (uq_door_along (side));
  UqSide previous = { uq_point_step (side.cell, back), side.direction };

  return uq_door_continues (self->level, side)
         && uq_graph_node_at (self, previous.cell) == crossing->from
         && uq_graph_node_at (self, uq_side_beyond (previous)) == crossing->to;
}

/* Each door is a link. A stretch of open edges between two nodes is one link too, and is counted at
 * the edge where a clockwise walk along it begins: the edge that has no open edge just before it.
 * For the north side of cell C, the edge before it is one of these three:
 *
 *            |
 *            3
 *            |
 *      ---2--+--side--      1: round a corner of C
 *            |              2: straight on
 *            1   C          3: round a corner of the cell beyond
 *            |
 */
static gboolean
starts_link (const UqGraph *self, const Crossing *crossing)
{
  UqSide side = crossing->side;
  UqDirection back = uq_direction_turn (side.direction, -1);
  UqPoint behind = uq_point_step (side.cell, back);
  UqSide round_own_corner = { side.cell, back };
  UqSide straight_on = { behind, side.direction };
  UqSide round_far_corner = { uq_side_beyond (straight_on), uq_direction_opposite (back) };

  if (uq_level_edge (self->level, side).type == UQ_EDGE_DOOR)
    return !continues_door (self, crossing);
  return !continues (self, crossing, round_own_corner) && !continues (self, crossing, straight_on)
         && !continues (self, crossing, round_far_corner);
}

static void
add_crossing (const UqGraph *self, UqSets *regions, GArray *crossings, UqSide side, int near,
              int far)
{
  Crossing crossing =
      near < far ? (Crossing){ side, near, far } : (Crossing){ uq_side_flip (side), far, near };
  gboolean joins_regions;

  if (far < 0 || near == far || !uq_can_cross (UQ_CROSS_ALL_DOORS, self->level, side))
    return;
  /* A stretch that rings an island has no beginning, but must still link it. So any crossing that
   * joins two regions is added for now, and drop_repeats() removes those that were not needed. */
  joins_regions = uq_sets_join (regions, near, far);
  if (joins_regions || starts_link (self, &crossing))
    g_array_append_val (crossings, crossing);
}

/* Keeps the crossings that start a link. Of the others, keeps only those without which two nodes
 * would not be connected. */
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

/* A portal may lie across several edges, and is still one link between any two nodes. */
static void
drop_repeated_portals (const UqGraph *self, GArray *crossings)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint kept = 0;

  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    {
      const UqPortal *portal = uq_flat_find_portal (self->level, crossing->side);

      if (portal == NULL
          || g_hash_table_add (
              seen, g_strdup_printf ("%u %d %d", portal->id, crossing->from, crossing->to)))
        g_array_index (crossings, Crossing, kept++) = *crossing;
    }
  g_array_set_size (crossings, kept);
}

static void
add_underpasses (UqGraph *self, UqSets *regions, GArray *crossings)
{
  g_autoptr (GArray) underpasses = uq_underpass_list (self->level);

  UQ_FOR_EACH_IN (UqUnderpass, underpass, underpasses)
    {
      Crossing crossing = {
        .side = underpass->ends[0],
        .from = uq_graph_node_at (self, underpass->ends[0].cell),
        .to = uq_graph_node_at (self, underpass->ends[1].cell),
        .is_underpass = TRUE,
        .far_side = underpass->ends[1],
      };

      if (crossing.from == crossing.to)
        continue;
      uq_sets_join (regions, crossing.from, crossing.to);
      g_array_append_val (crossings, crossing);
      self->n_underpasses++;
    }
}

/* Lists one crossing for each link, and joins the linked nodes in @regions. */
static GArray *
find_crossings (const UqGraph *self, UqSets *regions)
{
  GArray *crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  int index = 0;

  UQ_FOR_EACH_CELL (cell, self->bounds)
    {
      int node = self->cell_nodes[index];

      if (node >= 0)
        {
          int west = cell.x > self->bounds.x ? self->cell_nodes[index - 1] : -1;
          int north = cell.y > self->bounds.y ? self->cell_nodes[index - self->bounds.width] : -1;

          if (west != node)
            add_crossing (self, regions, crossings, (UqSide){ cell, UQ_WEST }, node, west);
          if (north != node)
            add_crossing (self, regions, crossings, (UqSide){ cell, UQ_NORTH }, node, north);
        }
      index++;
    }
  drop_repeats (self, crossings);
  return crossings;
}

static void
number_regions (UqGraph *self, UqSets *regions)
{
  for (int i = 0; i < self->n_nodes; i++)
    {
      int first = uq_sets_find (regions, i);

      if (first == i)
        self->nodes[i].region = self->n_regions++;
      else
        self->nodes[i].region = self->nodes[first].region;
    }
}

/* Each crossing becomes a link of both its nodes. All links are in one array, so they are counted
 * first, to give each node its slice. */
static void
store_links (UqGraph *self, const GArray *crossings)
{
  UqLink *next_slice;

  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    {
      self->nodes[crossing->from].n_links++;
      self->nodes[crossing->to].n_links++;
    }

  self->links = g_new (UqLink, 2 * crossings->len + 1);
  next_slice = self->links;
  for (int i = 0; i < self->n_nodes; i++)
    {
      self->nodes[i].links = next_slice;
      next_slice += self->nodes[i].n_links;
      self->nodes[i].n_links = 0;
    }

  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    {
      UqNode *from = &self->nodes[crossing->from];
      UqNode *to = &self->nodes[crossing->to];
      UqSide far_side = crossing->is_underpass ? crossing->far_side : uq_side_flip (crossing->side);

      from->links[from->n_links++] =
          (UqLink){ crossing->side, crossing->to, crossing->is_underpass };
      to->links[to->n_links++] = (UqLink){ far_side, crossing->from, crossing->is_underpass };
    }
}

static void
find_links (UqGraph *self)
{
  g_auto (UqSets) regions = uq_sets_new (self->n_nodes);
  g_autoptr (GArray) crossings = find_crossings (self, &regions);

  drop_repeated_portals (self, crossings);
  add_underpasses (self, &regions, crossings);

  number_regions (self, &regions);
  store_links (self, crossings);
}

UqGraph *
uq_graph_new (const UqLevel *level)
{
  UqGraph *self = g_new0 (UqGraph, 1);

  if (uq_level_has_figures (level))
    self->own_level = uq_flat_new (level);
  self->level = self->own_level != NULL ? self->own_level : level;
  self->bounds = level->bounds;
  self->cell_nodes = g_new0 (int, uq_rect_area (self->bounds));
  find_nodes (self);
  find_links (self);
  return self;
}

void
uq_graph_free (UqGraph *self)
{
  g_clear_pointer (&self->own_level, uq_level_free);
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
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) rooms_beyond = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i <= self->n_nodes; i++)
    depths[i] = -1;
  if (start < 0)
    return depths;
  depths[start] = 0;
  g_array_append_val (queue, start);

  /* This is a breadth-first search in which only rooms add to the depth. A corridor joins the queue
   * at once, but a room waits until every node of the current depth has been visited. */
  for (guint next = 0; next < queue->len; next++)
    {
      int current = g_array_index (queue, int, next);
      const UqNode *node = &self->nodes[current];

      for (int i = 0; i < node->n_links; i++)
        {
          const UqLink *link = &node->links[i];

          if (depths[link->node] >= 0)
            continue;
          if (shut != 0 && (uq_level_edge (self->level, link->side).flags & shut) != 0)
            continue;
          if (self->nodes[link->node].is_room)
            {
              depths[link->node] = depths[current] + 1;
              g_array_append_val (rooms_beyond, link->node);
            }
          else
            {
              depths[link->node] = depths[current];
              g_array_append_val (queue, link->node);
            }
        }
      if (next + 1 == queue->len)
        {
          g_array_append_vals (queue, rooms_beyond->data, rooms_beyond->len);
          g_array_set_size (rooms_beyond, 0);
        }
    }
  if (order != NULL)
    g_array_append_vals (order, queue->data, queue->len);
  return depths;
}

gboolean
uq_graph_link_is_known (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  return link->is_underpass || uq_can_cross (UQ_CROSS_KNOWN_DOORS, graph->level, link->side);
}

gboolean
uq_graph_link_is_open (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  return link->is_underpass || uq_can_cross (UQ_CROSS_PLAIN_DOORS, graph->level, link->side);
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
uq_graph_flood (const UqGraph *self, gboolean *reached, UqLinkTest passes, gconstpointer data)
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
    {
      const UqNode *node = &self->nodes[i];

      if (node->is_room)
        continue;
      for (int j = 0; j < node->n_links; j++)
        if (!self->nodes[node->links[j].node].is_room)
          uq_sets_join (&networks, i, node->links[j].node);
    }
  return networks;
}

static gboolean
is_open_edge (const UqGraph *self, UqSide side)
{
  return !uq_level_is_solid (self->level, side.cell)
         && uq_can_cross (UQ_CROSS_ALL_DOORS, self->level, side);
}

/* Whether @node is a room that has the cells on both sides of @side. */
static gboolean
is_inside_room (const UqGraph *self, int node, UqSide side)
{
  return self->nodes[node].is_room && uq_graph_node_at (self, side.cell) == node
         && uq_graph_node_at (self, uq_side_beyond (side)) == node;
}

/* Whether one can walk right round the top left corner of @cell, which belongs to @node. A corner
 * inside a room does not count. */
static gboolean
is_open_corner (const UqGraph *self, int node, UqPoint cell)
{
  UqPoint diagonal = { cell.x - 1, cell.y - 1 };
  const UqSide sides[] = {
    { cell, UQ_NORTH }, { cell, UQ_WEST }, { diagonal, UQ_EAST }, { diagonal, UQ_SOUTH }
  };
  gboolean leaves_room = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      if (!is_open_edge (self, sides[i]))
        return FALSE;
      if (!is_inside_room (self, node, sides[i]))
        leaves_room = TRUE;
    }
  return leaves_room;
}

/* A loop goes round a hole in the floor, and Euler's formula counts the holes:
 *
 *   holes = regions - cells + open edges - corners with four open edges
 *
 * Holes within one room are left out, by counting that room as a single cell. */
int
uq_graph_count_loops (const UqGraph *self)
{
  int cells = 0;
  int edges = self->n_underpasses;
  int corners = 0;

  for (int i = 0; i < self->n_nodes; i++)
    cells += self->nodes[i].is_room ? 1 : self->nodes[i].cells;
  UQ_FOR_EACH_CELL (cell, self->bounds)
    {
      int node = uq_graph_node_at (self, cell);
      UqSide north = { cell, UQ_NORTH };
      UqSide west = { cell, UQ_WEST };

      if (node < 0)
        continue;
      if (is_open_edge (self, north) && !is_inside_room (self, node, north))
        edges++;
      if (is_open_edge (self, west) && !is_inside_room (self, node, west))
        edges++;
      if (is_open_corner (self, node, cell))
        corners++;
    }
  return MAX (self->n_regions - cells + edges - corners, 0);
}
