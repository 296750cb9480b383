#pragma once

#include "model/analysis/uq-graph.h"

/* Numbers the rooms that have no number, nearest to the entrance first, with the lowest free ones.
 */
void uq_numbering_fill_gaps (const UqGraph *self, UqLevel *level);
/* Numbers them all afresh. */
void uq_numbering_start_afresh (UqLevel *level);
