#include "render/raster/uq-miniature.h"

#include "model/views/uq-view.h"

cairo_surface_t *
uq_miniature_paint (const UqMap *map, int width, int height)
{
  g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
  g_autoptr (UqPainter) painter = uq_painter_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  UqRect frame = context->frame;
  int cell_size = MAX (MIN (width / frame.width, height / frame.height), 1);
  /* This puts the middle of the frame in the middle of the image. */
  UqPixel origin = { ((2 * frame.x + frame.width) * cell_size - width) / 2,
                     ((2 * frame.y + frame.height) * cell_size - height) / 2 };

  uq_painter_paint_image (painter, context, cell_size, origin, image);
  return image;
}

cairo_surface_t *
uq_miniature_paint_for_players (const UqMap *map, int side)
{
  g_autoptr (UqKnownLevels) known = uq_known_levels_new (map);
  UqViewRequest request = { .view = UQ_VIEW_PLAYER, .known = known };
  g_auto (UqViewResult) viewing = uq_view_level (map, uq_known_levels_first (known), request);

  return uq_miniature_paint (viewing.map, side, side);
}
