#pragma once

#include "render/uq-painter.h"

/* A map's first level, as large as fits in the middle of an image of that size. Safe in any thread.
 */
cairo_surface_t *uq_miniature_paint (const UqMap *map, int width, int height);

/* A square one of the first level that players know of, as they see it. */
cairo_surface_t *uq_miniature_paint_for_players (const UqMap *map, int side);
