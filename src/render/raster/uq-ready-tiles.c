#include "render/raster/uq-ready-tiles.h"
#include "render/raster/uq-tiles.h"
#include "render/uq-painter.h"

enum
{
  MOST_IMAGES = 400 /* 100 MiB, or three whole screens of 3840 x 2160 */
};

typedef struct
{
  UqRenderContext *context;
  GArray *tiles; /* of UqReadyTile */
} Picture;

struct UqReadyTiles
{
  GArray *pictures;
  GHashTable *images; /* owns those of the tiles, which pictures may share */
};

static void
picture_clear (gpointer data)
{
  Picture *picture = data;

  uq_render_context_unref (picture->context);
  g_array_unref (picture->tiles);
}

static void
ready_tiles_clear (gpointer data)
{
  UqReadyTiles *self = data;

  g_array_unref (self->pictures);
  g_hash_table_unref (self->images);
}

UqReadyTiles *
uq_ready_tiles_ref (const UqReadyTiles *self)
{
  return g_atomic_rc_box_acquire ((UqReadyTiles *) self);
}

void
uq_ready_tiles_unref (UqReadyTiles *self)
{
  g_atomic_rc_box_release_full (self, ready_tiles_clear);
}

static gboolean
is_damaged (const UqReadyTile *tile, const GArray *regions)
{
  return !uq_rect_is_empty (uq_tile_find_damage (tile->position, tile->cell_size, regions));
}

/* Appends to @found the tiles that look the same in @context as where they were drawn. Comparing
 * takes time, so a picture with another amount of floor is not even tried. */
static void
append_unchanged_tiles (const UqReadyTiles *self, const UqRenderContext *context, GArray *found)
{
  UQ_FOR_EACH_IN (Picture, picture, self->pictures)
    {
      g_autoptr (GArray) regions = g_array_new (FALSE, FALSE, sizeof (UqRect));

      if (picture->context->survey->floor_cells != context->survey->floor_cells
          || !uq_render_context_diff (picture->context, context, regions))
        continue;
      UQ_FOR_EACH_IN (UqReadyTile, tile, picture->tiles)
        if (!is_damaged (tile, regions))
          g_array_append_val (found, *tile);
    }
}

GArray *
uq_ready_tiles_find (const UqReadyTiles *self, const UqRenderContext *context)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (UqReadyTile));

  append_unchanged_tiles (self, context, found);
  return found;
}

/* Returns a new reference to the image of @wanted, which is drawn unless it is among the @ready. */
static cairo_surface_t *
obtain_image (const UqReadyTile *wanted, const GArray *ready, const UqRenderContext *context,
              UqPainter *painter)
{
  UqRect pixels = uq_tile_pixels (wanted->position);
  cairo_surface_t *image;

  UQ_FOR_EACH_IN (UqReadyTile, tile, ready)
    if (uq_point_equal (tile->position, wanted->position) && tile->cell_size == wanted->cell_size)
      return cairo_surface_reference (tile->image);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
  uq_painter_paint_image (painter, context, wanted->cell_size, (UqPixel){ pixels.x, pixels.y },
                          image);
  return image;
}

static gboolean
may_go_on (const UqReadyTiles *self, GCancellable *cancellable)
{
  return g_hash_table_size (self->images) < MOST_IMAGES
         && !g_cancellable_is_cancelled (cancellable);
}

static void
add_picture (UqReadyTiles *self, const UqReadyRequest *request, const UqRenderContext *context,
             UqPainter *painter, GCancellable *cancellable)
{
  UqRect positions = uq_rect_coarsen (request->view, UQ_TILE_SIDE);
  g_autoptr (GArray) regions = g_array_new (FALSE, FALSE, sizeof (UqRect));
  gboolean is_local =
      request->shown != NULL && uq_render_context_diff (request->shown, context, regions);
  g_autoptr (GArray) ready = uq_ready_tiles_find (self, context);
  Picture picture = { uq_render_context_ref (context),
                      g_array_new (FALSE, FALSE, sizeof (UqReadyTile)) };

  if (request->earlier != NULL)
    append_unchanged_tiles (request->earlier, context, ready);
  UQ_FOR_EACH_CELL (position, positions)
    {
      UqReadyTile tile = { .position = position, .cell_size = request->cell_size };

      if ((is_local && !is_damaged (&tile, regions)) || !may_go_on (self, cancellable))
        continue;
      tile.image = obtain_image (&tile, ready, context, painter);
      /* If the set has this image already, it drops the extra reference. */
      g_hash_table_add (self->images, tile.image);
      g_array_append_val (picture.tiles, tile);
    }
  g_array_append_val (self->pictures, picture);
}

UqReadyTiles *
uq_ready_tiles_new (const UqReadyRequest *request, GCancellable *cancellable)
{
  UqReadyTiles *self = g_atomic_rc_box_new (UqReadyTiles);
  g_autoptr (UqPainter) painter = uq_painter_new ();

  self->pictures = g_array_new (FALSE, FALSE, sizeof (Picture));
  g_array_set_clear_func (self->pictures, picture_clear);
  self->images = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) cairo_surface_destroy, NULL);
  for (guint i = 0; i < request->expected->len && may_go_on (self, cancellable); i++)
    add_picture (self, request, request->expected->pdata[i], painter, cancellable);
  return self;
}
