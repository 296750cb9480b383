#include "render/uq-painting.h"

enum
{
  MOST_PIXELS = 16000000,
  LONGEST_SIDE = 16000,
  CHANNEL_MAX = 255,
  ALPHA_SHIFT = 24
};

static cairo_surface_t *
paint (UqPainter *painter, const UqRenderContext *context, UqRect cells, int *cell_size)
{
  double fitting = MIN (sqrt (MOST_PIXELS / ((double) cells.width * cells.height)),
                        (double) LONGEST_SIDE / MAX (cells.width, cells.height));
  int size = MAX (MIN (*cell_size, (int) fitting), 1);
  cairo_surface_t *image = cairo_image_surface_create (context->is_transparent ? CAIRO_FORMAT_ARGB32
                                                                               : CAIRO_FORMAT_RGB24,
                                                       cells.width * size, cells.height * size);

  uq_painter_paint_image (painter, context, size, (UqPixel){ cells.x * size, cells.y * size },
                          image);
  *cell_size = size;
  return image;
}

static UqImage *
encode (cairo_surface_t *image)
{
  gboolean has_alpha = cairo_image_surface_get_format (image) == CAIRO_FORMAT_ARGB32;
  UqRect all = { 0, 0, cairo_image_surface_get_width (image),
                 cairo_image_surface_get_height (image) };
  g_autoptr (GdkPixbuf) pixels =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, has_alpha, 8, all.width, all.height);

  for (gsize y = 0; y < (gsize) all.height; y++)
    {
      const guint32 *from = (gpointer) (cairo_image_surface_get_data (image)
                                        + y * cairo_image_surface_get_stride (image));
      guint8 *to = gdk_pixbuf_get_pixels (pixels) + y * gdk_pixbuf_get_rowstride (pixels);

      for (int x = 0; x < all.width; x++)
        {
          guint32 alpha = has_alpha ? from[x] >> ALPHA_SHIFT : CHANNEL_MAX;

          for (int shift = 16; shift >= 0; shift -= 8)
            *to++ = (from[x] >> shift & CHANNEL_MAX) * CHANNEL_MAX / MAX (alpha, 1);
          if (has_alpha)
            *to++ = alpha;
        }
    }
  return uq_image_new_from_pixels (pixels);
}

UqImage *
uq_painting_new (UqPainter *painter, const UqRenderContext *context, UqRect cells, int cell_size)
{
  g_autoptr (cairo_surface_t) image = paint (painter, context, cells, &cell_size);

  return encode (image);
}

void
uq_painting_draw (UqPainter *painter, const UqRenderContext *context, UqRect cells, int cell_size,
                  cairo_t *cr)
{
  g_autoptr (cairo_surface_t) image = paint (painter, context, cells, &cell_size);

  /* A PDF takes a JPEG as it is, which is a tenth of the size of the pixels. */
  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE
      && !context->is_transparent)
    {
      UqImage *encoded = encode (image);
      gsize size = 0;
      const guint8 *bytes = g_bytes_get_data (encoded->file, &size);

      cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_JPEG, bytes, size,
                                   (cairo_destroy_func_t) g_bytes_unref,
                                   g_bytes_ref (encoded->file));
      uq_image_unref (encoded);
    }
  cairo_translate (cr, cells.x, cells.y);
  cairo_scale (cr, 1.0 / cell_size, 1.0 / cell_size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}
