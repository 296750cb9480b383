#pragma once

#include "base/uq-sets.h"
#include "model/uq-level.h"

/* A graph of how a level's floor is connected. A node is a connected piece of one area (or of floor
 * that has no area), so a room that a wall cuts in two is two nodes. */

/* A door, or an unbroken stretch of open edges, seen from one of its two nodes. */
typedef struct
{
  UqSide side;           /* one of its edges, named from this node's cell */
  int node;              /* on the other side */
  gboolean is_underpass; /* it has no edge: the side only says where and which way it starts */
} UqLink;

typedef struct
{
  UqId area;
  gboolean is_room;
  UqPoint cell; /* its first cell, in reading order */
  int cells;    /* how many it has */
  int region;   /* nodes that can reach each other share this; counted from 0 */
  int n_links;
  UqLink *links;
} UqNode;

typedef struct
{
  const UqLevel *level; /* flat */
  UqLevel *own_level;   /* the same, if the graph had to make it; otherwise NULL */
  int n_underpasses;
  UqRect bounds;
  int *cell_nodes; /* the node of each cell, row by row; -1 for solid rock */
  int n_nodes;
  UqNode *nodes;
  UqLink *links; /* the storage that the nodes' links point into */
  int n_regions;
} UqGraph;

/* @level is borrowed. Doors and records may change under the graph; cells and walls may not. */
UqGraph *uq_graph_new (const UqLevel *level);
void uq_graph_free (UqGraph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqGraph, uq_graph_free)

/* The node of @cell, or -1 for rock and for cells outside the level. */
static inline int
uq_graph_node_at (const UqGraph *self, UqPoint cell)
{
  return uq_rect_contains (self->bounds, cell)
             ? self->cell_nodes[uq_rect_index (self->bounds, cell)]
             : -1;
}

/* The largest node of @area, or -1. */
int uq_graph_find_area (const UqGraph *self, UqId area);

/* Returns for each node the fewest rooms that a walk from @start enters to get there, or -1 if
 * there is no way. Doors with any of the flags in @shut stop the walk. The nodes that were reached
 * are appended to @order (of int, may be NULL), nearest first. Free the result with g_free(). */
int *uq_graph_measure_depths (const UqGraph *self, int start, UqDoorFlags shut, GArray *order);

/* The node that @symbol stands in, or -1 if it is in the rock. */
static inline int
uq_graph_node_of (const UqGraph *self, const UqSymbol *symbol)
{
  return uq_graph_node_at (self, uq_position_cell (symbol->position));
}

typedef gboolean (*UqLinkTest) (const UqGraph *graph, const UqLink *link, gconstpointer data);
/* UqLinkTests for UQ_CROSS_KNOWN_DOORS and UQ_CROSS_PLAIN_DOORS. */
gboolean uq_graph_link_is_known (const UqGraph *graph, const UqLink *link, gconstpointer data);
gboolean uq_graph_link_is_open (const UqGraph *graph, const UqLink *link, gconstpointer data);

/* Returns sets of the nodes that players can go between without finding a secret door. */
UqSets uq_graph_join_known_parts (const UqGraph *self);

/* Adds to @reached, which has a flag for each node, all that can be walked to from those in it.
 * If @passes is NULL, every link can be passed. */
void uq_graph_flood (const UqGraph *self, gboolean *reached, UqLinkTest passes, gconstpointer data);

/* Returns the corridor networks: sets of the nodes outside rooms that lead into each other. Each
 * room's node is a set of its own. */
UqSets uq_graph_join_corridors (const UqGraph *self);

/* How many independent loops the floor has. A pillar of rock inside one room does not make one. */
int uq_graph_count_loops (const UqGraph *self);
