#pragma once

#include "model/figures/uq-derivation.h"

/* Works out the terrain, area and point of each cell in the window. The barriers must be known. */
void uq_flat_floor_find (const UqDerivation *self);
