#include "ui/widgets/uq-thumbnail.h"

#include "generate/furnish/uq-furnishings.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/raster/uq-miniature.h"
#include "render/uq-drawings.h"
#include "render/uq-furniture-drawing.h"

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

static void
paint_group (UqPainter *painter, const UqRenderContext *context, const UqGroup *group, double side,
             cairo_t *cr)
{
  static const double units_per_foot = UQ_DRAWING_SIDE / UQ_FURNITURE_FEET;
  double feet = MAX (group->size.x, group->size.y) + 1;

  cairo_translate (cr, side / 2, side / 2);
  cairo_scale (cr, side / feet, side / feet);
  for (int i = 0; i < group->n_parts; i++)
    {
      const UqGroupPart *part = &group->parts[i];
      UqVector own = uq_symbol_kind (part->piece)->feet;
      double size = MAX (own.x, own.y) + UQ_FURNITURE_MARGIN / units_per_foot;

      cairo_save (cr);
      cairo_translate (cr, part->place.x, part->place.y);
      cairo_rotate (cr, part->rotation * G_PI / 180);
      cairo_translate (cr, -size / 2, -size / 2);
      uq_painter_paint_drawing (painter, context, part->piece, size, cr);
      cairo_restore (cr);
    }
}

GdkTexture *
uq_thumbnail_of_symbol (UqPainter *painter, const UqRenderContext *context, const char *name,
                        int side)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side * DENSITY, side * DENSITY);
  g_autoptr (cairo_t) cr = cairo_create (image);
  UqSymbol symbol = uq_drawing_choose_symbol (context->map, &context->style,
                                              &(UqSymbol){ .name = name, .size = UQ_UNITS });
  g_autofree char *drawing = uq_drawing_name (context->map, &symbol);
  UqGroup group = uq_group_find (name);

  uq_cairo_set_color (cr, context->style.floor);
  cairo_paint (cr);
  if (group.n_parts > 0 && uq_values_get (context->map->drawings, name) == NULL)
    paint_group (painter, context, &group, side * DENSITY, cr);
  else
    uq_painter_paint_drawing (painter, context, drawing, side * DENSITY, cr);
  return uq_texture_of_image (image);
}
