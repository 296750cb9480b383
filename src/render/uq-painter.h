#pragma once

#include "render/scene/uq-scene.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* A painter paints scenes onto pages and images, and caches the symbols that it has drawn. Each
 * thread needs its own. */
typedef struct UqPainter UqPainter;

UqPainter *uq_painter_new (void);
void uq_painter_free (UqPainter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqPainter, uq_painter_free)

/* Paints with vector operations only, as a page needs. One unit of @cr is one cell. */
void uq_painter_paint (UqPainter *self, const UqScene *scene, cairo_t *cr);

/* Fills a 32-bit image with the level of @context, at @cell_size pixels a cell. The image's top
 * left pixel is at @origin, in pixels from the map's origin. */
void uq_painter_paint_image (UqPainter *self, const UqRenderContext *context, int cell_size,
                             UqPixel origin, cairo_surface_t *image);

/* Draws one symbol's drawing into a square of @size units from the origin of @cr. */
void uq_painter_paint_drawing (UqPainter *self, const UqRenderContext *context, const char *name,
                               double size, cairo_t *cr);

void uq_cairo_add_path (cairo_t *cr, const UqPath *path);
void uq_cairo_set_color (cairo_t *cr, UqColor color);
void uq_cairo_stroke (cairo_t *cr, const UqPen *pen);
