#pragma once

#include <glib.h>

/* A small picture of an SVG as librsvg draws it, to judge a user's symbol by. */

typedef struct UqSwatch UqSwatch;

/* NULL when librsvg cannot read it. No other file is loaded. */
UqSwatch *uq_swatch_new (gconstpointer svg, gsize size);
void uq_swatch_free (UqSwatch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqSwatch, uq_swatch_free)

gboolean uq_swatch_is_blank (const UqSwatch *self);
/* Whether none of it would stand out from a white floor. */
gboolean uq_swatch_is_pale (const UqSwatch *self);
gboolean uq_swatch_looks_like (const UqSwatch *self, const UqSwatch *other);
