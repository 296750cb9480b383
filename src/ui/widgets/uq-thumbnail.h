#pragma once

#include "render/uq-painter.h"

#include <gtk/gtk.h>

/* Small pictures, drawn at twice the given size so that they are sharp on any screen. */

/* The whole floor, as large as fits. Safe in any thread. */
GdkTexture *uq_thumbnail_of_map (const UqMap *map, int width, int height);

GdkTexture *uq_texture_of_image (cairo_surface_t *image);
/* One symbol on a square of floor. */
GdkTexture *uq_thumbnail_of_drawing (UqPainter *painter, const UqRenderContext *context,
                                     const char *name, int side);
