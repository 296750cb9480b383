#pragma once

#include "render/uq-painter.h"

/* Keeps a stage's picture in tiles, and draws missing ones in the background. For one thread,
 * which must run the default main context. */
typedef struct UqTiles UqTiles;

typedef void (*UqTilesFunc) (gpointer data);

/* @sharpened is called when a tile that was missing from the last frame is ready. */
UqTiles *uq_tiles_new (UqTilesFunc sharpened, gpointer data);
void uq_tiles_free (UqTiles *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTiles, uq_tiles_free)

/* Only the tiles that look different are drawn again. */
void uq_tiles_set_stage (UqTiles *self, const UqStage *stage);

/* Paints the pixels of @view, which count from the map's origin, at the origin of @cr. It draws
 * tiles itself for up to @patience microseconds, and shows what it has for the rest. Returns
 * whether the frame is final. */
gboolean uq_tiles_paint (UqTiles *self, cairo_t *cr, UqRect view, int cell_size, gint64 patience);
