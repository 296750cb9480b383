#pragma once

#include "base/geometry/uq-polyline.h"
#include "model/records/uq-records.h"

/* A picture is an image that is put on a level. The map keeps the image, once however often it is
 * used; see uq-image.h. */

typedef enum
{
  UQ_PICTURE_TRACING, /* shown faintly while editing, and never exported */
  UQ_PICTURE_MAP,     /* drawn in place of the floor, under the grid and the walls */
  UQ_PICTURE_TOKEN    /* cut round, and drawn with the symbols */
} UqPictureRole;

extern const char *const uq_picture_role_ids[4];

typedef struct
{
  UqId id;
  UqPosition position;  /* of its middle */
  UqPosition size;      /* its width and height before rotation */
  int rotation;         /* degrees clockwise */
  gboolean is_mirrored; /* from west to east, before rotation */
  UqPictureRole role;
  UqAudience audience;
  int unused;        /* in place of padding */
  const char *image; /* the image's name in the map */
} UqPicture;

/* Sets the size, which is in cells, as nearly as the limits allow. */
void uq_picture_set_size (UqPicture *self, UqVector size);

/* Returns the point of the level that shows @share of the image, from 0, 0 to 1, 1. */
UqVector uq_picture_point (const UqPicture *self, UqVector share);

/* Returns the closed line round its four corners. */
UqPolyline *uq_picture_outline (const UqPicture *self);

/* The cells that it covers. */
UqRect uq_picture_cells (const UqPicture *self);
