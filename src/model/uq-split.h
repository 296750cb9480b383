#pragma once

#include "model/uq-map.h"

/* Turns each square into four of half the size, so a 10 ft map becomes a 5 ft one. The map is
 * untouched when that would pass a limit. */
gboolean uq_split_squares (UqMap *map, GError **error);
