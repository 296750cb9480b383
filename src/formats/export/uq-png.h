#pragma once

#include "formats/export/uq-export.h"

/* The stage's frame at its map's cell size. The resolution says that a square is an inch. */
gboolean uq_png_write (const UqStage *stage, const UqExport *export, UqSinkFunc write,
                       gpointer sink, GError **error);
