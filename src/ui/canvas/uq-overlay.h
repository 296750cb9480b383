#pragma once

#include "render/uq-painter.h"
#include "ui/canvas/uq-viewport.h"
#include "ui/document/uq-document.h"

/* Paints what the canvas shows on top of the map, and which is never exported: pins, the selection,
 * the tool's preview, the cursor, a drawing grid over the rock, and the level below.
 *
 * One unit of @cr is a device pixel. @scale is the number of those to one of the widget's pixels.
 */
void uq_overlay_paint (cairo_t *cr, UqDocument *document, const UqViewport *viewport, int scale);
