#pragma once

#include "render/print/uq-pages.h"

/* Adds pages of round tokens to cut out: the party, and then the creatures and people of @map.
 * Each is as large as its space on a battle map whose cells are @cell_size points wide. */
gboolean uq_pages_add_tokens (UqPages *self, const UqMap *map, UqPaper paper, double cell_size,
                              GError **error);
