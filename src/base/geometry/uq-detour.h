#pragma once

#include "base/geometry/uq-pieces.h"

/* Returns a way between two points that stays within a few @cells and crosses none of @walls (of
 * UqRowPiece), or NULL. A gap of a quarter of a cell is always found, and a narrower one may be. */
UqPolyline *uq_detour_find (const GArray *walls, UqRect cells, UqVector from, UqVector to);
