#pragma once

#include "render/uq-painter.h"

/* A painted style has no vectors. Pages and SVG files embed a picture of it. */

/* Returns @cells as a JPEG, or as a PNG if @context is transparent. It has @cell_size pixels a
 * cell, or fewer if it would be too large. */
UqImage *uq_painting_new (UqPainter *painter, const UqRenderContext *context, UqRect cells,
                          int cell_size);

/* Paints such a picture on @cr, whose units are cells. */
void uq_painting_draw (UqPainter *painter, const UqRenderContext *context, UqRect cells,
                       int cell_size, cairo_t *cr);
