#pragma once

#include "base/geometry/uq-grid.h"

/* Which part of a map a canvas shows. Everything is in device pixels. A cell is a whole number of
 * them, which keeps the map sharp at any scale factor. */
typedef struct
{
  int width, height;
  int cell_size;
  UqVector origin; /* the offset of the top left pixel from the map's origin */
} UqViewport;

static inline UqVector
uq_viewport_middle (const UqViewport *self)
{
  return (UqVector){ self->width / 2.0, self->height / 2.0 };
}

/* Returns the visible pixels, measured from the map's origin. */
UqRect uq_viewport_pixels (const UqViewport *self);

/* Converts @pixel, measured from the top left of the view, to a place on the map in cells. */
UqVector uq_viewport_to_map (const UqViewport *self, UqVector pixel);

/* Sets the cell size, and keeps the place under the pixel @pivot where it is. */
void uq_viewport_zoom_to (UqViewport *self, double cell_size, UqVector pivot);

/* Like uq_viewport_zoom_to(), but multiplies the cell size by @factor. Unless that is 1, the size
 * changes by at least a pixel, so that rounding cannot undo a small step. */
void uq_viewport_zoom_by (UqViewport *self, double factor, UqVector pivot);

/* @place is in cells. */
void uq_viewport_center (UqViewport *self, UqVector place);

/* Shows all of @cells above the bottom @inset pixels, with cells no larger than @largest. */
void uq_viewport_fit (UqViewport *self, UqRect cells, int largest, int inset);

/* Scrolls, but no further than a screen beyond @cells. */
void uq_viewport_pan (UqViewport *self, UqVector pixels, UqRect cells);
