#pragma once

#include "render/uq-render-context.h"
#include <cairo.h>
#include <gio/gio.h>

/* These are tiles that were drawn ahead, for pictures that may be wanted next. They never change,
 * so threads can share them. */
typedef struct UqReadyTiles UqReadyTiles;

typedef struct
{
  const UqRenderContext *shown; /* tiles that look as they do here are left out; may be NULL */
  const GPtrArray *expected;    /* of UqRenderContext, the likeliest first */
  UqRect view;                  /* in pixels from the map's origin */
  int cell_size;
  const UqReadyTiles *earlier; /* to reuse tiles from; may be NULL */
} UqReadyRequest;

/* Draws as many of the pictures as a limit on memory allows. @cancellable may be NULL. */
UqReadyTiles *uq_ready_tiles_new (const UqReadyRequest *request, GCancellable *cancellable);
UqReadyTiles *uq_ready_tiles_ref (const UqReadyTiles *self);
void uq_ready_tiles_unref (UqReadyTiles *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqReadyTiles, uq_ready_tiles_unref)

typedef struct
{
  UqPoint position;
  int cell_size;
  cairo_surface_t *image;
} UqReadyTile;

/* Returns a new array of each UqReadyTile that looks exactly as it would in @context. The images
 * are borrowed. */
GArray *uq_ready_tiles_find (const UqReadyTiles *self, const UqRenderContext *context);
