#pragma once

#include "render/uq-painter.h"
#include "ui/canvas/uq-viewport.h"
#include "ui/document/uq-document.h"

/* What the canvas shows over the map and no export does: pins, the selection, the tool's preview,
 * the cursor, a drawing grid over the rock and the level below. One unit of @cr is a device pixel.
 */
void uq_overlay_paint (cairo_t *cr, UqDocument *document, const UqViewport *viewport, int scale);
