#pragma once

#include "render/uq-scene.h"

#include <cairo.h>

/* Draws an item's flecks straight into an RGB24 image whose top left pixel is at @origin. A map
 * has tens of thousands, and cairo's general stroker takes many times as long over them. */
void uq_flecks_rasterize (const UqItem *item, int cell_size, UqPoint origin,
                          cairo_surface_t *image);
