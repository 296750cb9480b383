#pragma once

#include "model/uq-image.h"
#include "model/uq-level.h"

/* Returns a copy of the image of @picture that is clear wherever @shown has no floor close by. A
 * picture of a whole map has its secret rooms painted in, so it cannot be passed on as it is. */
GdkPixbuf *uq_mask_picture (const UqImage *image, const UqPicture *picture, const UqLevel *shown);
