#pragma once

#include "model/uq-level.h"

/* Fills in the dead ends, one or two squares wide, that end at @tips (of UqPoint), back to where
 * they branch off or leave a room. A corridor that ends at stairs is kept, since it leads on.
 * Records are left as they are. Returns a rectangle that holds every cell that changed. */
UqRect uq_stubs_trim (UqLevel *level, const GArray *tips);
