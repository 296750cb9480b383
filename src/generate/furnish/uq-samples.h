#pragma once

#include "base/geometry/uq-polyline.h"

/* A fine grid over some cells, with a few flags on each sample. Places and sizes are in cells. */

typedef struct
{
  UqVector middle;
  UqVector size;
  int rotation;
} UqFootprint;

typedef struct
{
  UqRect cells;
  UqRect bounds; /* in samples, from 0, 0 at the top left of the cells */
  double step;
  guint8 beyond; /* the flags of all that is out of bounds, and of each sample at first */
  guint8 *flags;
} UqSamples;

UqSamples uq_samples_new (UqRect cells, double step, guint8 beyond);
void uq_samples_clear (UqSamples *self);

UqPoint uq_samples_find (const UqSamples *self, UqVector place);

static inline guint8
uq_samples_get (const UqSamples *self, UqPoint sample)
{
  return uq_rect_contains (self->bounds, sample) ? self->flags[uq_rect_index (self->bounds, sample)]
                                                 : self->beyond;
}

/* Whether any sample under @footprint has any of @flags. */
gboolean uq_samples_test (const UqSamples *self, UqFootprint footprint, guint8 flags);

/* These add @flags. A footprint grows a little, so that no two things meet between samples. */
void uq_samples_mark (UqSamples *self, UqFootprint footprint, guint8 flags);
void uq_samples_mark_line (UqSamples *self, const UqPolyline *line, double radius, guint8 flags);

/* Adds @flags within the closed @lines (of UqPolyline), and takes @cleared away there. */
void uq_samples_fill (UqSamples *self, const GPtrArray *lines, guint8 flags, guint8 cleared);
