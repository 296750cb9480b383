#include "edit/play/uq-turn.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-played.h"
#include "model/play/uq-revealed.h"
#include "model/play/uq-sight.h"
#include "model/views/uq-room-cells.h"

/* These are in cells. */
enum
{
  BRUSH_RADIUS = 2,
  LONGEST_CORRIDOR = 80, /* that one click reveals whole */
  CORRIDOR_PART = 24     /* how much of a longer one it reveals */
};

/* Where a search has not been. */
enum
{
  UNREACHED = -1
};

UqTurn *
uq_turn_new (const UqMap *map, guint level)
{
  UqTurn *self = g_new (UqTurn, 1);
  UqMark party = uq_revealed_get_party (map);
  guint first_level = uq_map_find_level (map, party.level);

  self->map = uq_map_copy (map);
  self->level = level;
  self->party = party;
  /* The entrance is revealed without marks, and must stay so once there are some. */
  if (map->play.count == 0)
    {
      g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, first_level));
      g_autoptr (UqCells) entrance = uq_revealed_list (map, graph);

      uq_revealed_store (&self->map->play, graph, entrance);
    }
  self->party.id = uq_store_put (&self->map->play, &party);
  uq_played_find_doors (uq_map_edit_level (self->map, level), &map->play);
  self->graph = uq_graph_new (uq_map_level (self->map, level));
  self->revealed = uq_revealed_list (self->map, self->graph);
  return self;
}

void
uq_turn_free (UqTurn *self)
{
  uq_cells_free (self->revealed);
  uq_graph_free (self->graph);
  uq_map_unref (self->map);
  g_free (self);
}

void
uq_turn_bring_party (UqTurn *self, UqPoint cell)
{
  if (self->party.level == self->graph->level->id)
    return;
  self->party.level = self->graph->level->id;
  self->party.position = uq_cell_position (cell);
}

static void
set_revealed (UqTurn *self, const UqCells *cells, gboolean is_revealed)
{
  g_autoptr (UqCells) before = self->revealed;

  self->revealed = uq_cells_new (self->graph->bounds);
  UQ_FOR_EACH_IN (UqPoint, cell, before->list)
    if (!uq_cells_has (cells, *cell))
      uq_cells_add (self->revealed, *cell);
  if (is_revealed)
    UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
      uq_cells_add (self->revealed, *cell);
}

/* Returns a flag for each node: whether any of it is revealed. */
static gboolean *
find_revealed_nodes (const UqTurn *self)
{
  gboolean *nodes = g_new0 (gboolean, self->graph->n_nodes + 1);

  UQ_FOR_EACH_IN (UqPoint, cell, self->revealed->list)
    nodes[uq_graph_node_at (self->graph, *cell)] = TRUE;
  return nodes;
}

static gboolean
is_short_corridor (const UqGraph *graph, int index)
{
  const UqNode *node = &graph->nodes[index];

  return !node->is_room && node->cells <= LONGEST_CORRIDOR
         && !uq_cell_is_outdoor (node->cell, graph->level);
}

/* Marks the fewest corridors that join @room to revealed floor. */
static void
mark_way_in (const UqGraph *graph, int room, const gboolean *is_revealed, gboolean *marks)
{
  g_autofree int *came_from = g_new (int, graph->n_nodes);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < graph->n_nodes; i++)
    came_from[i] = i == room ? room : UNREACHED;
  g_array_append_val (queue, room);
  for (guint next = 0; next < queue->len; next++)
    {
      int index = g_array_index (queue, int, next);
      const UqNode *node = &graph->nodes[index];

      for (const UqLink *link = node->links; link < node->links + node->n_links; link++)
        {
          if (came_from[link->node] != UNREACHED || !uq_graph_link_is_known (graph, link, NULL))
            continue;
          came_from[link->node] = index;
          if (is_revealed[link->node])
            {
              for (int step = index; step != room; step = came_from[step])
                marks[step] = TRUE;
              return;
            }
          if (is_short_corridor (graph, link->node))
            g_array_append_val (queue, link->node);
        }
    }
}

static int
count_ways_on (const UqGraph *graph, int index, const gboolean *is_revealed, const gboolean *marks)
{
  const UqNode *node = &graph->nodes[index];
  int ways = 0;

  for (const UqLink *link = node->links; link < node->links + node->n_links; link++)
    if (is_revealed[link->node] && !marks[link->node] && uq_graph_link_is_known (graph, link, NULL))
      ways++;
  return ways;
}

/* Marks the revealed corridors that lead only to the node @index, which is being hidden. */
static void
mark_dead_ends (const UqGraph *graph, int index, const gboolean *is_revealed, gboolean *marks)
{
  const UqNode *node = &graph->nodes[index];

  for (const UqLink *link = node->links; link < node->links + node->n_links; link++)
    if (is_revealed[link->node] && !marks[link->node] && is_short_corridor (graph, link->node)
        && uq_graph_link_is_known (graph, link, NULL)
        && count_ways_on (graph, link->node, is_revealed, marks) <= 1)
      {
        marks[link->node] = TRUE;
        mark_dead_ends (graph, link->node, is_revealed, marks);
      }
}

static gboolean
stays_in_node (UqSide side, gconstpointer data)
{
  const UqGraph *graph = data;

  return uq_graph_node_at (graph, uq_side_beyond (side)) == uq_graph_node_at (graph, side.cell)
         && uq_level_edge (graph->level, side).type == UQ_EDGE_NONE;
}

static void
set_place (UqTurn *self, UqPoint cell, gboolean reveals, gboolean with_corridors)
{
  const UqGraph *graph = self->graph;
  int node = uq_graph_node_at (graph, cell);
  g_autofree gboolean *is_revealed = find_revealed_nodes (self);
  g_autofree gboolean *marks = g_new0 (gboolean, graph->n_nodes + 1);
  g_autoptr (UqCells) cells = NULL;

  if (node < 0)
    return;
  if (!graph->nodes[node].is_room && !is_short_corridor (graph, node)
      && !uq_cell_is_outdoor (cell, graph->level))
    {
      cells = uq_cells_new (graph->bounds);
      uq_cells_flood (cells, cell, stays_in_node, graph, CORRIDOR_PART);
    }
  else
    {
      uq_room_cells_mark (graph, node, marks);
      if (with_corridors && graph->nodes[node].is_room && reveals)
        mark_way_in (graph, node, is_revealed, marks);
      else if (with_corridors && graph->nodes[node].is_room)
        mark_dead_ends (graph, node, is_revealed, marks);
      cells = uq_room_cells_gather (graph, marks);
    }
  set_revealed (self, cells, reveals);
  if (reveals)
    uq_turn_bring_party (self, cell);
}

void
uq_turn_toggle_place (UqTurn *self, UqPoint cell)
{
  set_place (self, cell, !uq_cells_has (self->revealed, cell), TRUE);
}

/* The side by which the graph crosses a door. A slanted door's nearest edge may not be that. */
static UqSide
find_crossing (const UqLevel *flat, const UqDoorway *doorway)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (doorway->side.cell), 1);

  if (doorway->portal == 0)
    return doorway->side;
  UQ_FOR_EACH_CELL (cell, around)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        const UqPortal *portal = uq_flat_find_portal (flat, (UqSide){ cell, direction });

        if (portal != NULL && portal->id == doorway->portal)
          return (UqSide){ cell, direction };
      }
  return doorway->side;
}

/* Shows or hides one side of a door that is being opened or closed. */
static void
follow_door (UqTurn *self, UqMark *door, UqPoint cell, UqMarkFlags showed)
{
  if (uq_mark_is (door, UQ_MARK_OPEN) && !uq_cells_has (self->revealed, cell))
    {
      set_place (self, cell, TRUE, FALSE);
      door->flags |= showed;
    }
  else if (!uq_mark_is (door, UQ_MARK_OPEN) && uq_mark_is (door, showed))
    {
      set_place (self, cell, FALSE, FALSE);
      door->flags &= ~showed;
    }
}

void
uq_turn_toggle_door (UqTurn *self, const UqDoorway *doorway)
{
  const UqLevel *flat = self->graph->level;
  UqMark door = uq_played_get_door (&self->map->play, flat, doorway);
  UqSide side = find_crossing (flat, doorway);
  gboolean is_in_sight = uq_mark_is (&self->party, UQ_MARK_SEES) && self->party.level == flat->id;

  if (uq_edge_is_concealed (doorway->door) && !uq_mark_is (&door, UQ_MARK_FOUND))
    return;
  door.flags ^= UQ_MARK_OPEN;
  if (!is_in_sight)
    {
      follow_door (self, &door, side.cell, UQ_MARK_SHOWED_NEAR);
      follow_door (self, &door, uq_side_beyond (side), UQ_MARK_SHOWED_FAR);
    }
  uq_store_put (&self->map->play, &door);
}

void
uq_turn_set_found (UqTurn *self, const UqDoorway *doorway, gboolean is_found)
{
  UqMark door = uq_played_get_door (&self->map->play, self->graph->level, doorway);

  /* Closing it hides what it had shown. */
  if (!is_found && uq_mark_is (&door, UQ_MARK_OPEN))
    uq_turn_toggle_door (self, doorway);
  door.flags = is_found ? UQ_MARK_FOUND : 0;
  uq_store_put (&self->map->play, &door);
}

static gboolean
is_open (UqSide side, gconstpointer flat)
{
  return !uq_level_is_solid (flat, uq_side_beyond (side))
         && uq_level_edge (flat, side).type == UQ_EDGE_NONE;
}

void
uq_turn_brush (UqTurn *self, UqPoint cell, gboolean reveals)
{
  g_autoptr (UqCells) near = uq_cells_new (uq_rect_grow (uq_rect_of_cell (cell), BRUSH_RADIUS));
  g_autoptr (UqCells) round = uq_cells_new (near->bounds);

  if (uq_level_is_solid (self->graph->level, cell))
    return;
  uq_cells_flood (near, cell, is_open, self->graph->level, G_MAXUINT);
  UQ_FOR_EACH_IN (UqPoint, other, near->list)
    if (uq_point_distance (*other, cell) < 2 * BRUSH_RADIUS)
      uq_cells_add (round, *other);
  set_revealed (self, round, reveals);
  if (reveals)
    uq_turn_bring_party (self, cell);
}

void
uq_turn_look (UqTurn *self)
{
  g_autoptr (UqMap) played = NULL;
  g_autoptr (UqGraph) graph = NULL;

  if (!uq_mark_is (&self->party, UQ_MARK_SEES) || self->party.level != self->graph->level->id)
    return;
  played = uq_played_new (self->map, self->level);
  graph = uq_graph_new (uq_map_level (played, self->level));
  uq_sight_add_cells (graph, uq_position_cell (self->party.position), self->revealed);
}

const UqStore *
uq_turn_finish (UqTurn *self)
{
  uq_turn_look (self);
  uq_store_put (&self->map->play, &self->party);
  uq_revealed_store (&self->map->play, self->graph, self->revealed);
  return &self->map->play;
}
