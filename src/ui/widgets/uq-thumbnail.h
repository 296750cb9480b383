#pragma once

#include "render/uq-painter.h"

#include <gtk/gtk.h>

/* Small pictures of maps and symbols, drawn at twice the given size so that they are sharp on dense
 * screens. The caller owns each texture that is returned. */

/* Draws the whole floor as large as fits. This may be called from any thread. */
GdkTexture *uq_thumbnail_of_map (const UqMap *map, int width, int height);

/* Copies the pixels of a cairo image surface into a texture. */
GdkTexture *uq_texture_of_image (cairo_surface_t *image);
/* Draws a symbol, or a group of furniture, on a square of floor. */
GdkTexture *uq_thumbnail_of_symbol (UqPainter *painter, const UqRenderContext *context,
                                    const char *name, int side);
