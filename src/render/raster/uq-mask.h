#pragma once

#include "render/scene/uq-scene.h"

/* How much of each pixel a shape covers.
 *
 * cairo's anti-aliasing of an edge depends on what else lies in the same row of pixels, so with it
 * an edit would disturb pixels far away and tiles would not quite meet. Here a pixel depends only
 * on the edges that pass through it. It is also several times quicker over many short strokes. */

typedef struct
{
  int first, end;
} UqSpan;

typedef struct
{
  UqRect pixels; /* from the map's origin */
  guint8 *cover; /* row by row */
  UqSpan *spans; /* for each row, the columns outside which all is 0 */
} UqMask;

UqMask uq_mask_new (UqRect pixels);
void uq_mask_clear (UqMask *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqMask, uq_mask_clear)

/* These take shapes in cells. Filling needs a mask that is empty. */
void uq_mask_fill (UqMask *self, const UqPath *path, int cell_size);
void uq_mask_stroke (UqMask *self, const UqPath *path, const UqPen *pen, int cell_size);
void uq_mask_fleck (UqMask *self, const GArray *flecks, double width, int cell_size);

/* Keeps only what @other, of the same pixels, covers too. */
void uq_mask_intersect (UqMask *self, const UqMask *other);

/* Paints @color through the mask onto 32-bit pixels, and leaves the mask empty. */
void uq_mask_paint (UqMask *self, UqColor color, guint8 *image, int stride);

static inline void
uq_span_include (UqSpan *self, int first, int end)
{
  *self = self->end > self->first ? (UqSpan){ MIN (self->first, first), MAX (self->end, end) }
                                  : (UqSpan){ first, end };
}

/* Shapes are placed to this fraction of a pixel. */
enum
{
  UQ_SUBPIXELS = 256
};
