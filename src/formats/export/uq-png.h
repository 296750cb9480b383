#pragma once

#include "formats/export/uq-export.h"
#include "render/print/uq-stream.h"

/* Writes the render context's frame as a PNG at its map's cell size, passing the bytes to @write.
 * The file's resolution makes a square one inch wide. */
gboolean uq_png_write (const UqRenderContext *context, const UqExport *export, UqSinkFunc write,
                       gpointer sink, GError **error);
