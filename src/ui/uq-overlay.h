#pragma once

#include "edit/uq-editor.h"
#include "render/uq-painter.h"
#include "ui/uq-viewport.h"

/* What the canvas shows over the map and no export does: pins, the selection, the tool's preview
 * and a drawing grid over the rock. One unit of @cr is a device pixel. */
void uq_overlay_paint (cairo_t *cr, const UqEditor *editor, const UqStage *stage,
                       const UqViewport *viewport, int scale);
