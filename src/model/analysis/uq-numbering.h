#pragma once

#include "model/analysis/uq-graph.h"

/* Gives rooms the numbers that they have in the key, counting outwards from the entrance. */

/* Gives the lowest free numbers to the rooms that have none. @graph must be that of @level. */
void uq_numbering_fill_gaps (const UqGraph *graph, UqLevel *level);

/* Renumbers all rooms. Corridors and spots that had a number get new ones after those of the rooms.
 */
void uq_numbering_start_afresh (UqLevel *level);
