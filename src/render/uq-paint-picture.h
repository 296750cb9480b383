#pragma once

#include <cairo.h>

#include "model/records/uq-picture.h"
#include "model/uq-image.h"

/* Paints @image where @picture lies, in the user space of @cr, which is in cells. */
void uq_paint_picture (cairo_t *cr, const UqPicture *picture, const UqImage *image, double opacity);
