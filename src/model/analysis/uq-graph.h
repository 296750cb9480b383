#pragma once

#include "base/uq-sets.h"
#include "model/uq-level.h"

/* How a level's floor hangs together. A node is a connected piece of one area (or of no area), so
 * a room cut in two by a wall is two nodes. */

/* A door, or an unbroken stretch of open edges, seen from one of its two nodes. */
typedef struct
{
  UqSide side; /* one of its edges, named from this node's cell */
  int node;    /* on the other side */
} UqLink;

typedef struct
{
  UqId area;
  gboolean is_room;
  UqPoint cell; /* its first */
  int cells;
  int region; /* nodes that can reach each other share this; counted from 0 */
  int n_links;
  UqLink *links;
} UqNode;

typedef struct
{
  const UqLevel *level;
  UqRect bounds;
  int *cell_nodes; /* -1 for solid rock */
  int n_nodes;
  UqNode *nodes;
  UqLink *links;
  int n_regions;
} UqGraph;

/* @level is borrowed. Doors and records may change under the graph; cells and walls may not. */
UqGraph *uq_graph_new (const UqLevel *level);
void uq_graph_free (UqGraph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqGraph, uq_graph_free)

static inline int
uq_graph_node_at (const UqGraph *self, UqPoint cell)
{
  return uq_rect_contains (self->bounds, cell)
             ? self->cell_nodes[uq_rect_index (self->bounds, cell)]
             : -1;
}

/* The largest node of @area, or -1. */
int uq_graph_find_area (const UqGraph *self, UqId area);

/* For each node, how many rooms a walk from @start enters at the least, or -1 where there is no
 * way. Doors with any of the flags in @shut stop it. @order (of int, may be NULL) gets the nodes
 * that were reached, nearest first. Free the result with g_free(). */
int *uq_graph_measure_depths (const UqGraph *self, int start, UqDoorFlags shut, GArray *order);

/* -1 for a symbol in the rock. */
static inline int
uq_graph_node_of (const UqGraph *self, const UqSymbol *symbol)
{
  return uq_graph_node_at (self, uq_position_cell (symbol->position));
}

typedef gboolean (*UqLinkTest) (const UqGraph *graph, const UqLink *link, gconstpointer data);
/* UqLinkTests for UQ_CROSS_KNOWINGLY and UQ_CROSS_OPENLY. */
gboolean uq_graph_link_is_known (const UqGraph *graph, const UqLink *link, gconstpointer data);
gboolean uq_graph_link_is_open (const UqGraph *graph, const UqLink *link, gconstpointer data);
/* Joins the nodes that players can go between without finding a secret door. */
UqSets uq_graph_join_known_parts (const UqGraph *self);

/* Adds to @reached, which has a flag for each node, all that can be walked to from those in it.
 * With NULL for @passes, every door lets through. */
void uq_graph_spread (const UqGraph *self, gboolean *reached, UqLinkTest passes,
                      gconstpointer data);
/* Joins the nodes outside rooms that lead into each other. */
UqSets uq_graph_join_corridors (const UqGraph *self);

/* How many independent ways round there are. A pillar of rock inside one room is none. */
int uq_graph_count_loops (const UqGraph *self);
