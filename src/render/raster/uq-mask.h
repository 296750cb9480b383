#pragma once

#include "render/scene/uq-scene.h"

/* A mask records how much of each pixel a shape covers, so that a colour can be painted through it.
 *
 * It is used instead of cairo because cairo's anti-aliasing of an edge depends on what else lies in
 * the same row of pixels, so an edit would disturb pixels far away and tiles would not quite meet.
 * Here a pixel depends only on the edges that pass through it. It is also several times quicker
 * over many short strokes. */

enum
{
  UQ_SUBPIXELS = 256,              /* shapes are placed to this fraction of a pixel */
  UQ_FULL_COVER = 255,             /* the cover of a pixel that is wholly inside a shape */
  UQ_MASK_GROUP = sizeof (guint64) /* how many pixels' cover is tested at once */
};

/* The columns from @first up to, but not including, @end. */
typedef struct
{
  int first, end;
} UqSpan;

typedef struct
{
  UqRect pixels; /* counted from the map's origin */
  guint8 *cover; /* row by row, from 0 to UQ_FULL_COVER */
  UqSpan *spans; /* for each row, the columns outside which the cover is 0 */
} UqMask;

/* Returns an empty mask. Free its contents with uq_mask_clear(). */
UqMask uq_mask_new (UqRect pixels);
void uq_mask_clear (UqMask *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqMask, uq_mask_clear)

/* These add a shape, in cells of @cell_size pixels. Filling needs an empty mask. */
void uq_mask_fill (UqMask *self, const UqPath *path, int cell_size);
void uq_mask_stroke (UqMask *self, const UqPath *path, const UqPen *pen, int cell_size);
void uq_mask_fleck (UqMask *self, const GArray *flecks, double width, int cell_size);

/* Takes away what @other covers wholly. Both masks must have the same pixels. */
void uq_mask_subtract_solid (UqMask *self, const UqMask *other);

/* Keeps only what @other covers too. Both masks must have the same pixels. */
void uq_mask_intersect (UqMask *self, const UqMask *other);

/* Paints @color through the mask onto 32-bit pixels, and leaves the mask empty. */
void uq_mask_paint (UqMask *self, UqColor color, guint8 *image, int stride);
/* The same with the pen's texture, for which five feet are @pace pixels. */
void uq_mask_paint_texture (UqMask *self, const UqPen *pen, double pace, guint8 *image, int stride);
/* Lays @count opaque @colors over @pixels, each as far as it is covered. */
void uq_mask_blend_row (const guint8 *cover, int count, const guint32 *colors, guint32 *pixels);

/* Like uq_mask_paint(), with light of @color, which brightens the pixels. */
void uq_mask_paint_light (UqMask *self, UqColor color, guint8 *image, int stride);
/* Adds to @self the light that falls on @lit, and leaves that empty. It fades from @middle to
 * nothing at @radius, which are in pixels. However many lights meet, they never glare. */
void uq_mask_add_glow (UqMask *self, UqMask *lit, UqVector middle, double radius);

/* Widens the span, which may be empty, to include the columns from @first up to @end. */
static inline void
uq_span_include (UqSpan *self, int first, int end)
{
  if (self->end > self->first)
    *self = (UqSpan){ MIN (self->first, first), MAX (self->end, end) };
  else
    *self = (UqSpan){ first, end };
}

static inline guint64
uq_mask_read_group (const guint8 *cover)
{
  guint64 group;

  memcpy (&group, cover, sizeof group);
  return group;
}
