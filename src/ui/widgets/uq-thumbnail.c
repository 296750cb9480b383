#include "ui/widgets/uq-thumbnail.h"

#include "render/raster/uq-miniature.h"

enum
{
  DENSITY = 2 /* image pixels for each pixel of the widget */
};

GdkTexture *
uq_texture_of_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  int stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_flush (image);
  bytes = g_bytes_new (cairo_image_surface_get_data (image), (gsize) height * stride);
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}

GdkTexture *
uq_thumbnail_of_map (const UqMap *map, int width, int height)
{
  g_autoptr (cairo_surface_t) image = uq_miniature_paint (map, width * DENSITY, height * DENSITY);

  return uq_texture_of_image (image);
}

GdkTexture *
uq_thumbnail_of_drawing (UqPainter *painter, const UqRenderContext *context, const char *name,
                         int side)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side * DENSITY, side * DENSITY);
  g_autoptr (cairo_t) cr = cairo_create (image);

  uq_cairo_set_color (cr, context->style.floor);
  cairo_paint (cr);
  uq_painter_paint_drawing (painter, context, name, side * DENSITY, cr);
  return uq_texture_of_image (image);
}
