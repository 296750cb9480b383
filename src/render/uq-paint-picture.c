#include "render/uq-paint-picture.h"

enum
{
  MOST_HALVINGS = 12,
  FULL_ALPHA = 255,
  ALPHA_CHANNEL = 3
};

/* The image as cairo wants it, and at half its size, a quarter and so on. They are made when they
 * are first wanted, and kept with the image. */
typedef struct
{
  cairo_surface_t *surfaces[MOST_HALVINGS + 1];
} Sizes;

static GMutex sizes_mutex; /* guards the Sizes of every image */

static void
sizes_free (gpointer data)
{
  Sizes *sizes = data;

  for (int i = 0; i <= MOST_HALVINGS; i++)
    g_clear_pointer (&sizes->surfaces[i], cairo_surface_destroy);
  g_free (sizes);
}

static guint32
premultiply (const guint8 *pixel, gboolean has_alpha)
{
  guint32 alpha = has_alpha ? pixel[ALPHA_CHANNEL] : FULL_ALPHA;
  guint32 packed = alpha;

  for (int i = 0; i < ALPHA_CHANNEL; i++)
    packed = packed << 8 | pixel[i] * alpha / FULL_ALPHA;
  return packed;
}

static cairo_surface_t *
convert (const GdkPixbuf *pixels)
{
  int width = gdk_pixbuf_get_width (pixels);
  int height = gdk_pixbuf_get_height (pixels);
  int channels = gdk_pixbuf_get_n_channels (pixels);
  gboolean has_alpha = gdk_pixbuf_get_has_alpha (pixels);
  cairo_surface_t *surface = cairo_image_surface_create (
      has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);

  for (gsize y = 0; y < (gsize) cairo_image_surface_get_height (surface); y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixels) + y * gdk_pixbuf_get_rowstride (pixels);
      guint32 *to = (gpointer) (cairo_image_surface_get_data (surface)
                                + y * cairo_image_surface_get_stride (surface));

      for (gsize x = 0; x < (gsize) width; x++)
        to[x] = premultiply (from + x * channels, has_alpha);
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static cairo_surface_t *
halve (cairo_surface_t *larger)
{
  int width = cairo_image_surface_get_width (larger);
  int height = cairo_image_surface_get_height (larger);
  int half_width = (width + 1) / 2;
  int half_height = (height + 1) / 2;
  cairo_surface_t *half =
      cairo_image_surface_create (cairo_image_surface_get_format (larger), half_width, half_height);
  cairo_t *cr = cairo_create (half);

  cairo_scale (cr, (double) half_width / width, (double) half_height / height);
  cairo_set_source_surface (cr, larger, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  return half;
}

/* Returns a new surface on the kept pixels. Threads cannot share one, since cairo writes to it. */
static cairo_surface_t *
borrow_surface (const UqImage *image, int halvings)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&sizes_mutex);
  Sizes *sizes = g_object_get_data (G_OBJECT (image->pixels), "uq-sizes");
  static const cairo_user_data_key_t owner_key;
  cairo_surface_t *kept, *surface;

  if (sizes == NULL)
    {
      sizes = g_new0 (Sizes, 1);
      sizes->surfaces[0] = convert (image->pixels);
      g_object_set_data_full (G_OBJECT (image->pixels), "uq-sizes", sizes, sizes_free);
    }
  for (int i = 1; i <= halvings; i++)
    if (sizes->surfaces[i] == NULL)
      sizes->surfaces[i] = halve (sizes->surfaces[i - 1]);

  kept = sizes->surfaces[halvings];
  surface = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (kept), cairo_image_surface_get_format (kept),
      cairo_image_surface_get_width (kept), cairo_image_surface_get_height (kept),
      cairo_image_surface_get_stride (kept));
  cairo_surface_set_user_data (surface, &owner_key, g_object_ref (image->pixels), g_object_unref);
  return surface;
}

/* A page gets the whole image, and a picture the smallest size that is still sharp. */
static int
count_halvings (cairo_t *cr, const UqPicture *picture, const UqImage *image)
{
  UqVector width = { (double) picture->size.x / UQ_UNITS, 0 };
  double shrink;

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    return 0;
  cairo_user_to_device_distance (cr, &width.x, &width.y);
  shrink = gdk_pixbuf_get_width (image->pixels) / MAX (uq_vector_length (width), 1);
  return (int) CLAMP (floor (log2 (shrink)), 0, MOST_HALVINGS);
}

void
uq_paint_picture (cairo_t *cr, const UqPicture *picture, const UqImage *image, double opacity)
{
  cairo_surface_t *surface = borrow_surface (image, count_halvings (cr, picture, image));
  UqVector middle = uq_position_vector (picture->position);
  UqVector size = uq_position_vector (picture->size);
  int width = MAX (cairo_image_surface_get_width (surface), 1);
  int height = MAX (cairo_image_surface_get_height (surface), 1);

  /* With a name, a PDF stores the image once for all its pages. */
  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    {
      char *name = g_strdup (image->name);

      cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_UNIQUE_ID, (guint8 *) name,
                                   strlen (name), g_free, name);
    }

  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, picture->rotation * G_PI / 180);
  cairo_scale (cr, (picture->is_mirrored ? -size.x : size.x) / width, size.y / height);
  cairo_translate (cr, -width / 2.0, -height / 2.0);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha (cr, opacity);
  cairo_surface_destroy (surface);
}
