#include "ui/widgets/uq-map-view.h"

#include "render/raster/uq-tile-cache.h"

enum
{
  /* How long a frame may draw after the map has changed, in microseconds. Panning and zooming
   * never wait. */
  DRAWING_TIME_LIMIT = 90000,
  LARGEST_FITTED_CELL = 120,
  CHECKER_SIDE = 12
};

struct _UqMapView
{
  GtkWidget parent_instance;
  UqRenderContext *context;
  gboolean has_new_context;
  UqMapViewPart part; /* all zero while it fits the frame */
  UqTileCache *tiles;
  UqReadyTiles *ready;  /* may be NULL */
  GThread *drawing;     /* which returns the next ready tiles; may be NULL */
  GHashTable *textures; /* the image of each of the last frame's tiles to its GdkTexture */
  gboolean is_sharp;
};

G_DEFINE_FINAL_TYPE (UqMapView, uq_map_view, GTK_TYPE_WIDGET)

/* One frame, while it is being put together. */
typedef struct
{
  GtkSnapshot *snapshot;
  UqMapViewPart part;
  GdkRGBA paper; /* for the gaps */
  GHashTable *earlier_textures;
  GHashTable *textures;
} Frame;

void
uq_map_view_set_context (UqMapView *self, const UqRenderContext *context)
{
  if (context == self->context)
    return;
  g_clear_pointer (&self->context, uq_render_context_unref);
  self->context = context != NULL ? uq_render_context_ref (context) : NULL;
  self->has_new_context = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uq_map_view_forget (UqMapView *self)
{
  uq_map_view_set_context (self, NULL);
  g_clear_pointer (&self->tiles, uq_tile_cache_free);
}

void
uq_map_view_set_ready_tiles (UqMapView *self, const UqReadyTiles *ready)
{
  g_clear_pointer (&self->ready, uq_ready_tiles_unref);
  self->ready = ready != NULL ? uq_ready_tiles_ref (ready) : NULL;
}

static void
finish_drawing (UqMapView *self)
{
  g_autoptr (UqReadyTiles) ready = NULL;

  if (self->drawing == NULL)
    return;
  ready = g_thread_join (g_steal_pointer (&self->drawing));
  uq_map_view_set_ready_tiles (self, ready);
}

void
uq_map_view_expect_tiles (UqMapView *self, GThread *drawing)
{
  finish_drawing (self);
  uq_map_view_set_ready_tiles (self, NULL);
  self->drawing = drawing;
}

void
uq_map_view_set_part (UqMapView *self, UqMapViewPart part)
{
  if (uq_rect_equal (part.pixels, self->part.pixels) && part.cell_size == self->part.cell_size
      && part.scale == self->part.scale)
    return;
  self->part = part;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
uq_map_view_is_sharp (UqMapView *self)
{
  return self->is_sharp;
}

/* A frame with more cells than the widget has pixels is drawn larger, and shrunk. */
static UqMapViewPart
fit_frame (UqMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  UqRect frame = self->context->frame;
  int width = MAX (gtk_widget_get_width (widget), 1);
  int height = MAX (gtk_widget_get_height (widget), 1);
  UqMapViewPart part = { .scale = gtk_widget_get_scale_factor (widget) };

  while (frame.width > width * part.scale || frame.height > height * part.scale)
    part.scale *= 2;
  width *= part.scale;
  height *= part.scale;
  part.cell_size =
      MIN (MIN (width / frame.width, height / frame.height), LARGEST_FITTED_CELL * part.scale);
  part.pixels = (UqRect){ frame.x * part.cell_size - (width - frame.width * part.cell_size) / 2,
                          frame.y * part.cell_size - (height - frame.height * part.cell_size) / 2,
                          width, height };
  return part;
}

/* Moves the edges of @pixels to where they fall on whole pixels once they are stretched. */
static UqBox
snap_for_stretch (UqBox pixels, double stretch)
{
  double left = round (pixels.x * stretch) / stretch;
  double top = round (pixels.y * stretch) / stretch;
  double right = round ((pixels.x + pixels.width) * stretch) / stretch;
  double bottom = round ((pixels.y + pixels.height) * stretch) / stretch;

  return (UqBox){ left, top, right - left, bottom - top };
}

/* Tiles meet on whole pixels of the widget, or their edges would be smoothed into seams. */
static graphene_rect_t
in_widget (UqMapViewPart part, UqBox pixels)
{
  double scale = part.scale;
  UqPixel origin = { part.pixels.x, part.pixels.y };

  if (part.cell_size == 1)
    origin = (UqPixel){ uq_floor_divide (origin.x, part.scale) * part.scale,
                        uq_floor_divide (origin.y, part.scale) * part.scale };
  pixels.x -= origin.x;
  pixels.y -= origin.y;
  if (part.stretch > 0)
    pixels = snap_for_stretch (pixels, part.stretch);
  return GRAPHENE_RECT_INIT ((float) (pixels.x / scale), (float) (pixels.y / scale),
                             (float) (pixels.width / scale), (float) (pixels.height / scale));
}

static UqBox
box_of (UqRect rect)
{
  return (UqBox){ rect.x, rect.y, rect.width, rect.height };
}

/* It shares the image's memory. */
static GdkTexture *
texture_of (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  int stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), (gsize) height * stride,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}

/* GTK uploads a texture once, so a tile keeps its texture from frame to frame. */
static GdkTexture *
find_texture (const Frame *frame, cairo_surface_t *image)
{
  gpointer texture = g_hash_table_lookup (frame->textures, image);

  if (texture != NULL)
    return texture;
  if (!g_hash_table_steal_extended (frame->earlier_textures, image, NULL, &texture))
    texture = texture_of (image);
  g_hash_table_insert (frame->textures, image, texture);
  return texture;
}

static void
append_tile (const UqShownTile *tile, gpointer data)
{
  const Frame *frame = data;
  graphene_rect_t place = in_widget (frame->part, tile->place);

  if (tile->image != NULL)
    gtk_snapshot_append_texture (frame->snapshot, find_texture (frame, tile->image), &place);
  else
    gtk_snapshot_append_color (frame->snapshot, &frame->paper, &place);
}

static void
append_checkers (GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  static const GdkRGBA light = { 0.86F, 0.86F, 0.86F, 1 };
  static const GdkRGBA dark = { 0.72F, 0.72F, 0.72F, 1 };
  const graphene_rect_t pattern = GRAPHENE_RECT_INIT (0, 0, 2 * CHECKER_SIDE, 2 * CHECKER_SIDE);

  gtk_snapshot_push_repeat (snapshot, bounds, &pattern);
  gtk_snapshot_append_color (snapshot, &light, &pattern);
  gtk_snapshot_append_color (snapshot, &dark,
                             &GRAPHENE_RECT_INIT (0, 0, CHECKER_SIDE, CHECKER_SIDE));
  gtk_snapshot_append_color (
      snapshot, &dark,
      &GRAPHENE_RECT_INIT (CHECKER_SIDE, CHECKER_SIDE, CHECKER_SIDE, CHECKER_SIDE));
  gtk_snapshot_pop (snapshot);
}

static GdkRGBA
paper_of (const UqRenderContext *context)
{
  UqColor paper = context->style.paper;
  float alpha = context->is_transparent ? 0 : 1;

  return (GdkRGBA){ (float) paper.red, (float) paper.green, (float) paper.blue, alpha };
}

static void
on_sharpened (gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static GskRenderNode *
render_tiles (UqMapView *self, UqMapViewPart part, UqRect pixels)
{
  g_autoptr (GHashTable) earlier_textures = self->textures;
  Frame frame = { .snapshot = gtk_snapshot_new (),
                  .part = part,
                  .paper = paper_of (self->context),
                  .earlier_textures = earlier_textures,
                  .textures = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref) };

  finish_drawing (self);
  if (self->tiles == NULL)
    self->tiles = uq_tile_cache_new (on_sharpened, self);
  if (self->has_new_context)
    uq_tile_cache_set_context (self->tiles, self->context);
  if (self->has_new_context && self->ready != NULL)
    uq_tile_cache_take_ready (self->tiles, self->ready);
  self->is_sharp =
      uq_tile_cache_show (self->tiles, pixels, part.cell_size,
                          self->has_new_context ? DRAWING_TIME_LIMIT : 0, append_tile, &frame);
  self->has_new_context = FALSE;
  self->textures = frame.textures;
  return gtk_snapshot_free_to_node (frame.snapshot);
}

static void
uq_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UqMapView *self = UQ_MAP_VIEW (widget);
  g_autoptr (GskRenderNode) tiles = NULL;
  UqMapViewPart part = self->part;
  UqRect pixels = part.pixels;
  graphene_rect_t bounds;

  if (self->context == NULL)
    return;
  if (part.cell_size == 0)
    {
      UqRect frame = self->context->frame;

      part = fit_frame (self);
      pixels = (UqRect){ frame.x * part.cell_size, frame.y * part.cell_size,
                         frame.width * part.cell_size, frame.height * part.cell_size };
    }
  bounds = in_widget (part, box_of (pixels));
  tiles = render_tiles (self, part, pixels);

  gtk_snapshot_push_clip (snapshot, &bounds);
  if (self->context->is_transparent)
    append_checkers (snapshot, &bounds);
  if (tiles != NULL)
    gtk_snapshot_append_node (snapshot, tiles);
  gtk_snapshot_pop (snapshot);
}

static void
uq_map_view_finalize (GObject *object)
{
  UqMapView *self = UQ_MAP_VIEW (object);

  g_clear_pointer (&self->tiles, uq_tile_cache_free);
  g_clear_pointer (&self->context, uq_render_context_unref);
  uq_map_view_expect_tiles (self, NULL);
  g_hash_table_unref (self->textures);
  G_OBJECT_CLASS (uq_map_view_parent_class)->finalize (object);
}

static void
uq_map_view_class_init (UqMapViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = uq_map_view_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = uq_map_view_snapshot;
}

static void
uq_map_view_init (UqMapView *self)
{
  self->textures = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
