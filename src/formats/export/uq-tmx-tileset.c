#include "formats/export/uq-tmx-tileset.h"

#include "base/uq-error.h"

#include <glib/gi18n.h>

/* The parts of a door's tile, in cells: a block of ink along the side, with a panel in it. */
static const double DOOR_DEPTH = 0.14;
static const double DOOR_PANEL_WIDTH = 0.6;
static const double DOOR_PANEL_DEPTH = 0.09;

/* Paints the middle cell of a field of @terrain, so that no border shows. Weathering is turned off,
 * because it would repeat on every tile. */
static void
paint_terrain (UqPainter *painter, const UqRenderContext *context, UqTerrain terrain, cairo_t *cr)
{
  int size = context->map->cell_size;
  g_autoptr (UqMap) map = uq_map_new ();
  UqLevel *level = uq_map_add_level (map, (UqRect){ -3, -3, 7, 7 });
  g_autoptr (cairo_surface_t) tile = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  g_autoptr (UqRenderContext) field = NULL;
  gboolean is_shaded = terrain == UQ_TERRAIN_SOLID && context->style.hatching;

  uq_map_copy_settings (map, context->map);
  uq_values_set (map->style_overrides, "weathering", "off");
  UQ_FOR_EACH_CELL (cell, level->bounds)
    uq_level_set_cell (level, cell, terrain, 0);
  field = uq_render_context_new_framed (map, 0, (UqFraming){ .is_bare = TRUE });
  uq_painter_paint_image (painter, field, size, (UqPixel){ 0, 0 }, tile);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_paint (cr);
  /* On white paper, rock needs a tone of its own to be told from floor. */
  uq_cairo_set_color (cr, uq_color_fade (context->style.shade, is_shaded ? 1 : 0));
  cairo_paint (cr);
}

/* Paints half of a wall or a door along each side in the mask @sides; the tile beyond has the other
 * half. Each is drawn along the top, and the tile is then turned a quarter for the next. */
static void
paint_sides (const UqRenderContext *context, guint sides, gboolean are_doors, cairo_t *cr)
{
  const UqResolvedStyle *style = &context->style;
  double one_pixel = 1.0 / context->map->cell_size;
  double depth = are_doors ? DOOR_DEPTH : MAX (style->wall_width / 2, one_pixel);

  cairo_scale (cr, context->map->cell_size, context->map->cell_size);
  cairo_translate (cr, 0.5, 0.5);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      gboolean has_side = (sides & (1U << direction)) != 0;

      uq_cairo_set_color (cr, uq_color_fade (style->ink, has_side ? 1 : 0));
      cairo_rectangle (cr, -0.5, -0.5, 1, depth);
      cairo_fill (cr);
      uq_cairo_set_color (cr, uq_color_fade (style->floor, has_side && are_doors ? 1 : 0));
      cairo_rectangle (cr, -DOOR_PANEL_WIDTH / 2, -0.5, DOOR_PANEL_WIDTH, DOOR_PANEL_DEPTH);
      cairo_fill (cr);
      cairo_rotate (cr, G_PI / 2);
    }
}

static void
paint_tile (UqPainter *painter, const UqRenderContext *context, const GPtrArray *drawings,
            int index, cairo_surface_t *image)
{
  g_autoptr (cairo_t) cr = cairo_create (image);
  int size = context->map->cell_size;
  int column = index % UQ_TILESET_COLUMNS;
  int row = index / UQ_TILESET_COLUMNS;

  cairo_translate (cr, column * size, row * size);
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_clip (cr);
  if (index < UQ_TILESET_WALL)
    paint_terrain (painter, context, index, cr);
  else if (index < UQ_TILESET_DOOR)
    paint_sides (context, index - UQ_TILESET_WALL + 1, FALSE, cr);
  else if (index < UQ_TILESET_DRAWING)
    paint_sides (context, index - UQ_TILESET_DOOR + 1, TRUE, cr);
  else
    uq_painter_paint_drawing (painter, context, drawings->pdata[index - UQ_TILESET_DRAWING], size,
                              cr);
}

static gboolean
fail_too_large (GError **error)
{
  return uq_fail (error, UQ_ERROR_LIMIT,
                  _ ("The tileset would be too large. Choose a smaller cell size"));
}

gboolean
uq_tileset_write (const UqRenderContext *context, const GPtrArray *drawings, UqSinkFunc write,
                  gpointer sink, GError **error)
{
  enum
  {
    MOST_PIXELS = 8192 * 8192
  };

  int size = context->map->cell_size;
  int rows = uq_tileset_rows (drawings->len);
  int n_tiles = UQ_TILESET_DRAWING + (int) drawings->len;
  g_autoptr (UqPainter) painter = uq_painter_new ();
  g_autoptr (cairo_surface_t) image = NULL;
  UqStream stream = { write, sink };

  if ((gint64) UQ_TILESET_COLUMNS * size * size * rows > MOST_PIXELS)
    return fail_too_large (error);

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, UQ_TILESET_COLUMNS * size, rows * size);
  for (int i = 0; i < n_tiles; i++)
    paint_tile (painter, context, drawings, i, image);
  if (cairo_surface_write_to_png_stream (image, uq_stream_write, &stream) != CAIRO_STATUS_SUCCESS)
    return fail_too_large (error);
  return TRUE;
}
