#pragma once

#include "base/geometry/uq-grid.h"

/* Which part of a map a canvas shows. All is in device pixels, and a cell is a whole number of
 * them, which keeps the map sharp at any scale factor. */
typedef struct
{
  int width, height;
  int cell_size;
  UqVector origin; /* of the top left pixel, from the map's origin */
} UqViewport;

static inline UqVector
uq_viewport_middle (const UqViewport *self)
{
  return (UqVector){ self->width / 2.0, self->height / 2.0 };
}

UqRect uq_viewport_pixels (const UqViewport *self);
UqVector uq_viewport_to_map (const UqViewport *self, UqVector pixel);

/* Keeps the place under @pivot where it is. */
void uq_viewport_zoom_to (UqViewport *self, double cell_size, UqVector pivot);

/* The same, by at least one pixel a cell. */
void uq_viewport_zoom_by (UqViewport *self, double factor, UqVector pivot);

void uq_viewport_center (UqViewport *self, UqVector place);

/* Shows all of @cells above the bottom @inset pixels, with cells no larger than @largest. */
void uq_viewport_fit (UqViewport *self, UqRect cells, int largest, int inset);

/* Scrolls, but no further than a screen beyond @cells. */
void uq_viewport_pan (UqViewport *self, UqVector pixels, UqRect cells);
