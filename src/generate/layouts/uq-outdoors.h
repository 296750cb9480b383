#pragma once

#include "base/geometry/uq-cells.h"
#include "generate/uq-site.h"

/* Lays roads, streams and things on open ground, and then grows woods where that is still free. */
typedef struct
{
  UqSite *site;
  UqRandom *random;
  UqCells *cleared; /* no tree grows here */
} UqOutdoors;

UqOutdoors uq_outdoors_new (UqSite *site, UqRandom *random);
void uq_outdoors_clear (UqOutdoors *self);

void uq_outdoors_clear_rect (const UqOutdoors *self, UqRect cells);
void uq_outdoors_clear_disc (const UqOutdoors *self, UqVector middle, double radius);

/* Adds a road or a stream that strays by up to @waver, and passes straight through its middle. */
void uq_outdoors_add_winding (const UqOutdoors *self, UqFigureKind kind, UqVector from, UqVector to,
                              double width, double waver);

/* Adds a pool, or with a road's kind trodden earth. Its ragged rim lies within @radii of @middle.
 */
void uq_outdoors_add_patch (const UqOutdoors *self, UqFigureKind kind, UqVector middle,
                            UqVector radii);

/* Puts a piece of furniture or a group, at its true size. */
void uq_outdoors_put (const UqOutdoors *self, const char *name, UqVector middle, int rotation);

/* The same, at a random angle. */
void uq_outdoors_put_turned (const UqOutdoors *self, const char *name, UqVector middle);

/* Covers about @percent of the grass that is not cleared with trees, and some with undergrowth. */
void uq_outdoors_grow_woods (const UqOutdoors *self, int percent);
