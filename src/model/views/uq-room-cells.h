#pragma once

#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-graph.h"

/* Says which cells make up a room or a corridor as one who enters it sees it. Each @marks has a
 * flag for every node of the graph. */

/* Whether @node is a few cells that no step leads to, and that are no secret: the sharp tip of a
 * figure, or the inside of a pillar in a picture. It is seen along with the rest of its area. */
gboolean uq_node_is_sliver (const UqGraph *graph, const UqNode *node);

/* Marks @node, its niches and the sharp tips of its shape. */
void uq_room_cells_mark (const UqGraph *graph, int node, gboolean *marks);

/* Returns a new set with the cells of the nodes that are marked. */
UqCells *uq_room_cells_gather (const UqGraph *graph, const gboolean *marks);
