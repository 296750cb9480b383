#pragma once

#include "render/raster/uq-ready-tiles.h"
#include "render/uq-painter.h"

/* Keeps a render context's picture in tiles, and draws missing ones in the background. For one
 * thread, which must run the default main context. */
typedef struct UqTileCache UqTileCache;

typedef void (*UqTileCacheFunc) (gpointer data);

/* @sharpened is called when a tile that was missing from the last frame is ready. */
UqTileCache *uq_tile_cache_new (UqTileCacheFunc sharpened, gpointer data);
void uq_tile_cache_free (UqTileCache *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTileCache, uq_tile_cache_free)

/* Only the tiles that look different are drawn again. */
void uq_tile_cache_set_context (UqTileCache *self, const UqRenderContext *context);

/* Takes those of the @ready tiles that are true to the context that was set last. */
void uq_tile_cache_take_ready (UqTileCache *self, const UqReadyTiles *ready);

/* One tile of a frame. Its places are in pixels from the map's origin. */
typedef struct
{
  cairo_surface_t *image; /* premultiplied ARGB that never changes, or NULL for a gap */
  UqBox place;            /* where the image goes; one from another zoom is scaled */
} UqShownTile;

typedef void (*UqShowTileFunc) (const UqShownTile *tile, gpointer data);

/* Calls @show for the tiles of @view, which counts in pixels from the map's origin. It draws tiles
 * itself for up to @time_limit microseconds, and shows what it has for the rest. Later calls go
 * on top of earlier ones. Returns whether the frame is final. */
gboolean uq_tile_cache_show (UqTileCache *self, UqRect view, int cell_size, gint64 time_limit,
                             UqShowTileFunc show, gpointer data);
