#pragma once

#include "generate/uq-site.h"

/* Joins the levels of a map with stairs, which are in the same square on both levels. */

/* Adds linked stairs to the site's level and the one above it, and sets the site's landing. It
 * prefers a square that is in a room on both levels, far from the upper level's entrance. Returns
 * FALSE if the levels have no free square in common. */
gboolean uq_stack_add_stairs (UqSite *site);

/* Chooses a free square for stairs in a far room of @level, and the side that has a wall. It is at
 * least @gap cells from stairs to other levels. */
gboolean uq_stack_choose_place (const UqLevel *level, int gap, UqRandom *random, UqSide *place);

/* For a layout that starts at the stairs: chooses the site's arrival in that way. */
gboolean uq_stack_choose_arrival (UqSite *site, UqRandom *random);

/* Then adds the stairs there. Those that lead up rise towards @back. */
void uq_stack_arrive (UqSite *site, UqDirection back);

/* Sets the error for levels that cannot be joined, and returns FALSE. */
gboolean uq_stack_fail (GError **error);
