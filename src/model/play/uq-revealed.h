#pragma once

#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-graph.h"
#include "model/uq-map.h"

/* The floor that players have been shown, as a set of cells and as marks. */

/* Returns the party's mark. Before play has begun, it has no id and stands at the entrance. */
UqMark uq_revealed_get_party (const UqMap *map);

/* Returns a new set of the cells of the level of @graph that are revealed. Before play has begun,
 * those are the entrance's. */
UqCells *uq_revealed_list (const UqMap *map, const UqGraph *graph);

/* Replaces the marks that reveal floor of the level of @graph. */
void uq_revealed_store (UqStore *play, const UqGraph *graph, const UqCells *revealed);
