#pragma once

#include "model/figures/uq-derivation.h"

/* Writes @cells into @flat, with the edge that each step between them crosses. */
void uq_flat_edges_write (const UqDerivation *self, UqRect cells, UqLevel *flat);
