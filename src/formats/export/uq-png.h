#pragma once

#include "formats/export/uq-export.h"

/* The render context's frame at its map's cell size. The resolution says that a square is an inch.
 */
gboolean uq_png_write (const UqRenderContext *context, const UqExport *export, UqSinkFunc write,
                       gpointer sink, GError **error);
