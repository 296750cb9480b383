#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The pixels of a picture, with the PNG, JPEG or WebP file that they came from. An image never
 * changes and is reference-counted, so maps and threads share it. */
typedef struct
{
  char *name; /* a hash of the file, so the same file always has the same name */
  GBytes *file;
  GdkPixbuf *pixels; /* NULL for an image that is only kept to be saved again */
} UqImage;

/* Checks the type of @file and the size that it claims, and only then decodes it. */
UqImage *uq_image_new (GBytes *file, GError **error);

/* Reads the file at @path. Errors name it. */
UqImage *uq_image_load (const char *path, GError **error);

/* Keeps a file that cannot be decoded, so that saving its map does not lose it. */
UqImage *uq_image_new_unusable (GBytes *file);

/* Makes a new file of @pixels, which has none of an original's metadata. */
UqImage *uq_image_new_from_pixels (GdkPixbuf *pixels);

/* Makes an image that can only be drawn. It has no file, which takes long to make. */
UqImage *uq_image_new_for_drawing (GdkPixbuf *pixels);

UqImage *uq_image_ref (const UqImage *self);
void uq_image_unref (UqImage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqImage, uq_image_unref)

/* Returns the media type of @file, such as "image/png", or NULL if it is none of the three. */
const char *uq_image_type_of (GBytes *file);

/* Whether the name of @path ends like that of an image. */
gboolean uq_image_has_suffix (const char *path);

/* These start with a dot, and the list ends with NULL. */
extern const char *const uq_image_suffixes[];

gint64 uq_image_count_pixels (const UqImage *self);
