#pragma once

#include "edit/selection/uq-selection.h"
#include "model/uq-map.h"

/* A clipping is a map whose one level is a piece, so it can travel as a saved map. */

/* NULL when the selection holds nothing that can be copied. */
UqMap *uq_clipping_new (const UqMap *map, guint level, const UqSelection *selection);
/* Puts it on free ground as near as can be to @middle or, with NULL, to where it came from, and
 * selects it. */
void uq_clipping_paste (const UqMap *clipping, UqMap *map, guint level, const UqPoint *middle,
                        UqSelection *selection);

/* A line round where that would put it. */
UqPath *uq_clipping_outline (const UqMap *clipping, const UqLevel *level, UqPoint middle);
