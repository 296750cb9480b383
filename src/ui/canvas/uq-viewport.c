#include "ui/canvas/uq-viewport.h"

#include "base/uq-limits.h"

#include <math.h>

UqRect
uq_viewport_pixels (const UqViewport *self)
{
  return (UqRect){ (int) lround (self->origin.x), (int) lround (self->origin.y), self->width,
                   self->height };
}

UqVector
uq_viewport_to_map (const UqViewport *self, UqVector pixel)
{
  UqRect pixels = uq_viewport_pixels (self);

  return (UqVector){ (pixels.x + pixel.x) / self->cell_size,
                     (pixels.y + pixel.y) / self->cell_size };
}

void
uq_viewport_zoom_to (UqViewport *self, double cell_size, UqVector pivot)
{
  int size = (int) lround (CLAMP (cell_size, 1, UQ_MAX_CELL_SIZE));
  double factor = (double) size / self->cell_size;

  self->origin = (UqVector){ (self->origin.x + pivot.x) * factor - pivot.x,
                             (self->origin.y + pivot.y) * factor - pivot.y };
  self->cell_size = size;
}

void
uq_viewport_zoom_by (UqViewport *self, double factor, UqVector pivot)
{
  double size = self->cell_size * factor;

  if (factor == 1)
    return;
  if (factor > 1)
    size = MAX (size, self->cell_size + 1);
  else
    size = MIN (size, self->cell_size - 1);
  uq_viewport_zoom_to (self, size, pivot);
}

void
uq_viewport_center (UqViewport *self, UqVector place)
{
  self->origin = (UqVector){ place.x * self->cell_size - self->width / 2.0,
                             place.y * self->cell_size - self->height / 2.0 };
}

void
uq_viewport_fit (UqViewport *self, UqRect cells, int largest, int inset)
{
  int size_to_fit_width = self->width / cells.width;
  int size_to_fit_height = (self->height - inset) / cells.height;
  double inset_cells;
  UqVector middle;

  self->cell_size = CLAMP (MIN (size_to_fit_width, size_to_fit_height), 1, largest);
  inset_cells = (double) inset / self->cell_size;
  middle.x = cells.x + cells.width / 2.0;
  middle.y = cells.y + (cells.height + inset_cells) / 2;
  uq_viewport_center (self, middle);
}

void
uq_viewport_pan (UqViewport *self, UqVector pixels, UqRect cells)
{
  double size = self->cell_size;

  self->origin.x = CLAMP (self->origin.x + pixels.x, cells.x * size - self->width,
                          (cells.x + cells.width) * size);
  self->origin.y = CLAMP (self->origin.y + pixels.y, cells.y * size - self->height,
                          (cells.y + cells.height) * size);
}
