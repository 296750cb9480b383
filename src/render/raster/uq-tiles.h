#pragma once

#include "base/geometry/uq-grid.h"
#include <glib.h>

/* A picture on screen is cut into square tiles. A tile's position counts in tiles from the map's
 * origin. */

enum
{
  UQ_TILE_SIDE = 256 /* pixels */
};

UqRect uq_tile_pixels (UqPoint position);

/* Returns the box round those of the tile's pixels that show any of @regions (of UqRect). */
UqRect uq_tile_find_damage (UqPoint position, int cell_size, const GArray *regions);
