#include "formats/export/uq-tmx-tileset.h"

#include "base/uq-error.h"

#include <glib/gi18n.h>

/* The middle of a field of the terrain, without the wear that would repeat on every tile. */
static void
paint_terrain (UqPainter *painter, const UqRenderContext *context, UqTerrain terrain, cairo_t *cr)
{
  int size = context->map->cell_size;
  g_autoptr (UqMap) map = uq_map_new ();
  UqLevel *level = uq_map_add_level (map, (UqRect){ -3, -3, 7, 7 });
  g_autoptr (cairo_surface_t) tile = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  g_autoptr (UqRenderContext) field = NULL;

  uq_map_copy_settings (map, context->map);
  uq_values_set (map->style_overrides, "weathering", "off");
  UQ_FOR_EACH_CELL (cell, level->bounds)
    uq_level_set_cell (level, cell, terrain, 0);
  uq_painter_paint_image (
      painter, field = uq_render_context_new_framed (map, 0, (UqFraming){ .is_bare = TRUE }), size,
      (UqPixel){ 0, 0 }, tile);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_paint (cr);
  /* On white paper, rock needs a tone of its own to be told from floor. */
  uq_cairo_set_color (
      cr, uq_color_fade (context->style.shade,
                         terrain == UQ_TERRAIN_SOLID && context->style.hatching ? 1 : 0));
  cairo_paint (cr);
}

/* Each side gets half of a wall or a door; the tile beyond has the other. */
static void
paint_sides (const UqRenderContext *context, guint sides, gboolean are_doors, cairo_t *cr)
{
  const UqResolvedStyle *style = &context->style;

  cairo_scale (cr, context->map->cell_size, context->map->cell_size);
  cairo_translate (cr, 0.5, 0.5);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      double half = are_doors ? 0.14 : MAX (style->wall_width / 2, 1.0 / context->map->cell_size);

      uq_cairo_set_color (cr, uq_color_fade (style->ink, sides >> direction & 1));
      cairo_rectangle (cr, -0.5, -0.5, 1, half);
      cairo_fill (cr);
      uq_cairo_set_color (cr,
                          uq_color_fade (style->floor, are_doors && (sides >> direction & 1) != 0));
      cairo_rectangle (cr, -0.3, -0.5, 0.6, 0.09);
      cairo_fill (cr);
      cairo_rotate (cr, G_PI / 2);
    }
}

gboolean
uq_tileset_write (const UqRenderContext *context, const GPtrArray *drawings, UqSinkFunc write,
                  gpointer sink, GError **error)
{
  enum
  {
    MOST_PIXELS = 1 << 26
  };

  int size = context->map->cell_size;
  gboolean fits =
      (gint64) UQ_TILESET_COLUMNS * size * size * uq_tileset_rows (drawings->len) <= MOST_PIXELS;
  g_autoptr (UqPainter) painter = uq_painter_new ();
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, UQ_TILESET_COLUMNS * size,
                                  fits ? uq_tileset_rows (drawings->len) * size : 0);

  for (int i = 0; fits && i < UQ_TILESET_DRAWING + (int) drawings->len; i++)
    {
      g_autoptr (cairo_t) cr = cairo_create (image);
      UqPoint place = uq_rect_cell ((UqRect){ 0, 0, UQ_TILESET_COLUMNS, 1 }, i);

      cairo_translate (cr, place.x * size, place.y * size);
      cairo_rectangle (cr, 0, 0, size, size);
      cairo_clip (cr);
      if (i < UQ_TILESET_WALL)
        paint_terrain (painter, context, i, cr);
      else if (i < UQ_TILESET_DRAWING)
        paint_sides (context, (i - UQ_TILESET_WALL) % 15 + 1, i >= UQ_TILESET_DOOR, cr);
      else
        uq_painter_paint_drawing (painter, context, drawings->pdata[i - UQ_TILESET_DRAWING], size,
                                  cr);
    }
  return (fits
          && cairo_surface_write_to_png_stream (image, uq_stream_write, &(UqStream){ write, sink })
                 == CAIRO_STATUS_SUCCESS)
         || uq_fail (error, UQ_ERROR_LIMIT,
                     _ ("The tileset would be too large. Choose a smaller cell size"));
}
