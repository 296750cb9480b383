#pragma once

#include <glib.h>

/* A swatch is a small picture of an SVG as librsvg draws it. It is used to check that a user's
 * symbol will show properly. */

typedef struct UqSwatch UqSwatch;

/* Returns NULL if librsvg cannot draw @svg. Files that it refers to are not loaded. */
UqSwatch *uq_swatch_new (gconstpointer svg, gsize size);
void uq_swatch_free (UqSwatch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqSwatch, uq_swatch_free)

gboolean uq_swatch_is_blank (const UqSwatch *self);
/* Whether none of it would stand out from a white floor. */
gboolean uq_swatch_is_pale (const UqSwatch *self);
/* Whether the two differ noticeably in no more than a few pixels. */
gboolean uq_swatch_looks_like (const UqSwatch *self, const UqSwatch *other);
