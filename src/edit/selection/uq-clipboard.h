#pragma once

#include "edit/selection/uq-selection.h"
#include "model/uq-map.h"

/* Copy and paste. A clipping is a map whose only level is a piece (see uq-piece.h), so it can go on
 * the clipboard in the format of a saved map. */

/* Returns a new clipping, or NULL if the selection holds nothing that can be copied. */
UqMap *uq_clipping_new (const UqMap *map, guint level, const UqSelection *selection);
/* Puts @clipping on the free ground nearest to @middle, and selects it. If @middle is NULL, it goes
 * near the place that it was copied from. */
void uq_clipping_paste (const UqMap *clipping, UqMap *map, guint level, const UqPoint *middle,
                        UqSelection *selection);

/* Returns a new outline of where @clipping would be pasted, or NULL if that is past the limits. */
UqPath *uq_clipping_outline (const UqMap *clipping, const UqLevel *level, UqPoint middle);
