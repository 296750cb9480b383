#pragma once

#include "render/uq-painter.h"

/* Small pictures of whole maps. They may be painted in any thread, and the caller owns them. */

/* Paints the map's first level, centred and as large as fits in an image of that size. */
cairo_surface_t *uq_miniature_paint (const UqMap *map, int width, int height);

/* Paints a square picture of the first level that the players know of, as they see it. */
cairo_surface_t *uq_miniature_paint_for_players (const UqMap *map, int side);
