#include "model/uq-image.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "base/uq-text-file.h"

enum
{
  NAME_LENGTH = 32,
  /* A file is fed to the decoder in parts, so that it can be stopped soon after its header. */
  PART_BYTES = 4 * UQ_KIB
};

#define JPEG_QUALITY "92"

const char *const uq_image_suffixes[] = { ".png", ".jpg", ".jpeg", ".webp", NULL };

const char *
uq_image_type_of (GBytes *file)
{
  static const char *const types[] = { "image/png", "image/jpeg", "image/webp" };
  g_autofree char *guess =
      g_content_type_guess (NULL, g_bytes_get_data (file, NULL), g_bytes_get_size (file), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_content_type_is_mime_type (guess, types[i]))
      return types[i];
  return NULL;
}

gboolean
uq_image_has_suffix (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  for (const char *const *suffix = uq_image_suffixes; *suffix != NULL; suffix++)
    if (g_str_has_suffix (lower, *suffix))
      return TRUE;
  return FALSE;
}

UqImage *
uq_image_new_unusable (GBytes *file)
{
  UqImage *self = g_atomic_rc_box_new0 (UqImage);

  self->name = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, file);
  self->name[NAME_LENGTH] = '\0';
  self->file = g_bytes_ref (file);
  return self;
}

/* A size of 0 tells the decoder to stop before it allocates anything. */
static void
check_size (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal != NULL)
    return;
  if (MAX (width, height) <= UQ_MAX_IMAGE_SIDE && (gint64) width * height <= UQ_MAX_IMAGE_PIXELS)
    return;
  g_set_error (refusal, UQ_ERROR, UQ_ERROR_LIMIT,
               _ ("The picture has %d × %d pixels. The limit is %d a side and %d million in all"),
               width, height, UQ_MAX_IMAGE_SIDE, UQ_MAX_IMAGE_PIXELS / 1000000);
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static GdkPixbuf *
decode (GBytes *file, const char *type, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_mime_type (type, error);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) damage = NULL;
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (file, &size);

  if (loader == NULL)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &refusal);
  for (gsize done = 0; done < size && refusal == NULL && damage == NULL; done += PART_BYTES)
    gdk_pixbuf_loader_write (loader, data + done, MIN (PART_BYTES, size - done), &damage);
  gdk_pixbuf_loader_close (loader, damage == NULL ? &damage : NULL);

  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else if (damage != NULL)
    g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED, _ ("The picture is damaged: %s"),
                 damage->message);
  else if (gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                         _ ("The picture is damaged: it is cut short"));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

/* A WebP file starts with this. */
typedef struct
{
  char mark[4];
  guint32 length; /* of the rest */
} RiffHeader;

static gsize
read_riff_length (const char *data)
{
  RiffHeader header;

  memcpy (&header, data, sizeof header);
  return GUINT32_FROM_LE (header.length);
}

/* The decoders take a file that is cut short for a whole one, and make up its last rows. */
static gboolean
is_cut_short (GBytes *file, const char *type)
{
  const char *end_mark = g_str_equal (type, "image/png") ? "IEND" : "\xff\xd9";
  gsize size = 0;
  const char *data = g_bytes_get_data (file, &size);

  if (g_str_equal (type, "image/webp"))
    return size < sizeof (RiffHeader) || size - sizeof (RiffHeader) < read_riff_length (data);
  for (gsize end = size; end >= strlen (end_mark); end--)
    if (memcmp (data + end - strlen (end_mark), end_mark, strlen (end_mark)) == 0)
      return FALSE;
  return TRUE;
}

static gboolean
check_file (GBytes *file, const char *type, GError **error)
{
  if (g_bytes_get_size (file) > UQ_MAX_IMAGE_BYTES)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("The picture is larger than %d MiB"),
                    UQ_MAX_IMAGE_BYTES / UQ_MIB);
  if (type == NULL)
    return uq_fail (error, UQ_ERROR_DAMAGED, _ ("It is not a PNG, JPEG or WebP picture"));
  if (is_cut_short (file, type))
    return uq_fail (error, UQ_ERROR_DAMAGED, _ ("The picture is damaged: it is cut short"));
  return TRUE;
}

UqImage *
uq_image_new (GBytes *file, GError **error)
{
  const char *type = uq_image_type_of (file);
  GdkPixbuf *pixels = check_file (file, type, error) ? decode (file, type, error) : NULL;
  UqImage *self;

  if (pixels == NULL)
    return NULL;
  self = uq_image_new_unusable (file);
  self->pixels = pixels;
  return self;
}

UqImage *
uq_image_load (const char *path, GError **error)
{
  g_autoptr (GBytes) file = uq_file_read (path, error);
  UqImage *self = file != NULL ? uq_image_new (file, error) : NULL;

  if (self == NULL)
    uq_error_name_file (error, path);
  return self;
}

UqImage *
uq_image_new_from_pixels (GdkPixbuf *pixels)
{
  g_autoptr (GBytes) file = NULL;
  char *data = NULL;
  gsize size = 0;
  UqImage *self;

  if (gdk_pixbuf_get_has_alpha (pixels))
    gdk_pixbuf_save_to_buffer (pixels, &data, &size, "png", NULL, "compression", "2", NULL);
  else
    gdk_pixbuf_save_to_buffer (pixels, &data, &size, "jpeg", NULL, "quality", JPEG_QUALITY, NULL);
  file = g_bytes_new_take (data, size);
  self = uq_image_new_unusable (file);
  self->pixels = g_object_ref (pixels);
  return self;
}

UqImage *
uq_image_new_for_drawing (GdkPixbuf *pixels)
{
  UqImage *self = g_atomic_rc_box_new0 (UqImage);

  self->name = g_uuid_string_random ();
  self->file = g_bytes_new (NULL, 0);
  self->pixels = g_object_ref (pixels);
  return self;
}

UqImage *
uq_image_ref (const UqImage *self)
{
  return g_atomic_rc_box_acquire ((UqImage *) self);
}

static void
image_clear (gpointer data)
{
  UqImage *self = data;

  g_free (self->name);
  g_bytes_unref (self->file);
  g_clear_object (&self->pixels);
}

void
uq_image_unref (UqImage *self)
{
  g_atomic_rc_box_release_full (self, image_clear);
}

gint64
uq_image_count_pixels (const UqImage *self)
{
  if (self->pixels == NULL)
    return 0;
  return (gint64) gdk_pixbuf_get_width (self->pixels) * gdk_pixbuf_get_height (self->pixels);
}
