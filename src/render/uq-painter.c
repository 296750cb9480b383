#include "render/uq-painter.h"

#include "model/records/uq-symbol-kinds.h"
#include "render/raster/uq-mask.h"
#include "render/uq-drawings.h"
#include "render/uq-paint-picture.h"
#include "render/uq-text-layout.h"

#include <librsvg/rsvg.h>
#include <math.h>

/* A stamp is a picture of a symbol or a short text that is drawn once and then copied. */
enum
{
  MOST_STAMP_BYTES = 6 * 1024 * 1024, /* for all stamps together */
  LARGEST_STAMP = 512,                /* pixels a side */
  MOST_HANDLES = 500,
  STAMP_PHASES = 4, /* positions within a pixel, along each axis */
  BYTES_PER_PIXEL = 4
};

/* How far a figure may reach from its position, as a multiple of its size. */
#define UPRIGHT_SYMBOL_REACH 0.5
#define TURNED_SYMBOL_REACH 0.71 /* half a square's diagonal */
#define TEXT_REACH_PER_BYTE 0.55
#define LEAST_TEXT_REACH 1.1

#define CLIP_MARGIN 0.25 /* in cells, for the smoothing of edges */
#define FLECK_STEP 0.25  /* in points, which is one dot of a printer with 300 to the inch */

struct UqPainter
{
  UqRenderContext *context; /* whose colours and drawings the caches hold */
  GHashTable *handles;      /* a drawing's name to its RsvgHandle */
  GHashTable *stamps;       /* a figure's description to its stamp, or its recording for a PDF */
  gsize stamp_bytes;
};

/* What is needed to paint straight into an image. It is NULL when painting in vectors. */
typedef struct
{
  cairo_surface_t *image;
  UqPixel origin;
  UqMask mask;
  UqMask light;      /* of all glows so far; it has no pixels in a style without light */
  GHashTable *clips; /* a UqPath to its UqMask */
  double pace;       /* the pixels of five feet */
} Raster;

UqPainter *
uq_painter_new (void)
{
  UqPainter *self = g_new0 (UqPainter, 1);

  self->handles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
uq_painter_free (UqPainter *self)
{
  g_clear_pointer (&self->context, uq_render_context_unref);
  g_hash_table_unref (self->handles);
  g_hash_table_unref (self->stamps);
  g_free (self);
}

static void
forget_stamps (UqPainter *self)
{
  g_hash_table_remove_all (self->stamps);
  self->stamp_bytes = 0;
}

static gboolean
has_same_figures (const UqRenderContext *a, const UqRenderContext *b)
{
  return a->style.font == b->style.font && uq_drawings_look_alike (&a->style, &b->style)
         && uq_values_equal (a->map->drawings, b->map->drawings);
}

/* Empties the caches if symbols or texts look different in @context. */
static void
use_context (UqPainter *self, const UqRenderContext *context)
{
  g_autoptr (UqRenderContext) last = self->context;

  self->context = uq_render_context_ref (context);
  if (last == NULL || last == context || has_same_figures (last, context))
    return;
  g_hash_table_remove_all (self->handles);
  forget_stamps (self);
}

void
uq_cairo_set_color (cairo_t *cr, UqColor color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

void
uq_cairo_add_path (cairo_t *cr, const UqPath *path)
{
  UQ_FOR_EACH_IN (UqSegment, segment, path->segments)
    {
      if (segment->verb == UQ_PATH_MOVE)
        cairo_move_to (cr, segment->to.x, segment->to.y);
      else if (segment->verb == UQ_PATH_LINE)
        cairo_line_to (cr, segment->to.x, segment->to.y);
      else if (segment->verb == UQ_PATH_CLOSE)
        cairo_close_path (cr);
      else
        cairo_curve_to (cr, segment->controls[0].x, segment->controls[0].y, segment->controls[1].x,
                        segment->controls[1].y, segment->to.x, segment->to.y);
    }
}

void
uq_cairo_stroke (cairo_t *cr, const UqPen *pen)
{
  static const cairo_line_cap_t caps[] = { [UQ_CAP_ROUND] = CAIRO_LINE_CAP_ROUND,
                                           [UQ_CAP_SQUARE] = CAIRO_LINE_CAP_SQUARE,
                                           [UQ_CAP_BUTT] = CAIRO_LINE_CAP_BUTT };
  const double dashes[] = { pen->dash, pen->gap };
  int n_dashes = pen->dash > 0 ? (int) G_N_ELEMENTS (dashes) : 0;

  cairo_set_line_width (cr, pen->width);
  cairo_set_line_cap (cr, caps[pen->cap]);
  cairo_set_line_join (cr,
                       pen->cap == UQ_CAP_ROUND ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  cairo_set_miter_limit (cr, UQ_MITER_LIMIT);
  cairo_set_dash (cr, dashes, n_dashes, 0);
  cairo_stroke (cr);
}

static void
apply_clips (cairo_t *cr, const UqItem *item)
{
  for (guint i = 0; i < G_N_ELEMENTS (item->clips) && item->clips[i] != NULL; i++)
    {
      uq_cairo_add_path (cr, item->clips[i]);
      cairo_clip (cr);
    }
}

/* A PDF repeats the clips of each path. One is often the whole floor, of which a path needs little.
 */
static void
apply_trimmed_clips (cairo_t *cr, const UqItem *item)
{
  double reach = item->pen.width * UQ_MITER_LIMIT / 2 + CLIP_MARGIN;
  UqVector margin = { reach, reach };
  UqVector low, high;

  uq_cairo_add_path (cr, item->path);
  cairo_path_extents (cr, &low.x, &low.y, &high.x, &high.y);
  cairo_new_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (item->clips) && item->clips[i] != NULL; i++)
    {
      g_autoptr (UqPath) clip =
          uq_path_trim (item->clips[i], uq_vector_sub (low, margin), uq_vector_add (high, margin));

      uq_cairo_add_path (cr, clip);
      cairo_clip (cr);
    }
}

static void
paint_path (cairo_t *cr, const UqItem *item)
{
  if (item->clips[0] != NULL)
    apply_trimmed_clips (cr, item);
  uq_cairo_add_path (cr, item->path);
  if (item->type == UQ_ITEM_FILL)
    cairo_fill (cr);
  else
    uq_cairo_stroke (cr, &item->pen);
}

/* Most of the numbers in a PDF are those of flecks, and round ones are quicker to write. */
static UqVector
round_fleck_end (cairo_t *cr, int x, int y)
{
  UqVector end = { (double) x / UQ_FLECK_UNITS, (double) y / UQ_FLECK_UNITS };

  cairo_user_to_device (cr, &end.x, &end.y);
  end.x = round (end.x / FLECK_STEP) * FLECK_STEP;
  end.y = round (end.y / FLECK_STEP) * FLECK_STEP;
  cairo_device_to_user (cr, &end.x, &end.y);
  return end;
}

static void
paint_flecks (cairo_t *cr, const UqItem *item)
{
  apply_clips (cr, item);
  UQ_FOR_EACH_IN (UqFleck, fleck, item->flecks)
    {
      UqVector from = round_fleck_end (cr, fleck->x0, fleck->y0);
      UqVector to = round_fleck_end (cr, fleck->x1, fleck->y1);

      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
  uq_cairo_stroke (cr, &item->pen);
}

void
uq_painter_paint_drawing (UqPainter *self, const UqRenderContext *context, const char *name,
                          double size, cairo_t *cr)
{
  RsvgHandle *handle;

  use_context (self, context);
  handle = g_hash_table_lookup (self->handles, name);
  if (handle == NULL)
    {
      g_autofree char *source = uq_drawing_source (context->map, &context->style, name);

      /* Without a base address, librsvg loads no other file. */
      handle = rsvg_handle_new_from_data ((const guint8 *) source, strlen (source), NULL);
      if (handle == NULL)
        return;

      /* Stretching a symbol makes a new drawing with each motion. */
      if (g_hash_table_size (self->handles) >= MOST_HANDLES)
        g_hash_table_remove_all (self->handles);
      g_hash_table_insert (self->handles, g_strdup (name), handle);
    }
  cairo_save (cr);
  cairo_scale (cr, size / UQ_DRAWING_SIDE, size / UQ_DRAWING_SIDE);
  rsvg_handle_render_document (handle, cr,
                               &(RsvgRectangle){ 0, 0, UQ_DRAWING_SIDE, UQ_DRAWING_SIDE }, NULL);
  cairo_restore (cr);
}

/* Paints a symbol from a recording, which a PDF stores only once however often it is painted. */
static void
replay_symbol (UqPainter *self, cairo_t *cr, const UqItem *item)
{
  cairo_surface_t *recording = g_hash_table_lookup (self->stamps, item->text);

  if (recording == NULL)
    {
      const cairo_rectangle_t extent = { 0, 0, UQ_DRAWING_SIDE, UQ_DRAWING_SIDE };
      g_autoptr (cairo_t) recorder = NULL;

      recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extent);
      recorder = cairo_create (recording);

      uq_painter_paint_drawing (self, self->context, item->text, UQ_DRAWING_SIDE, recorder);
      g_hash_table_insert (self->stamps, g_strdup (item->text), recording);
    }
  cairo_scale (cr, item->size / UQ_DRAWING_SIDE, item->size / UQ_DRAWING_SIDE);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
}

/* Cairo 1.18 may turn parts of a recording into bitmaps where a sheet's edge cuts through it. */
static gboolean
can_replay (cairo_t *cr, double side)
{
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF
         && cairo_in_clip (cr, 0, 0) && cairo_in_clip (cr, side, 0) && cairo_in_clip (cr, 0, side)
         && cairo_in_clip (cr, side, side);
}

/* Paints a figure, which is a symbol or a text, with its position at the origin of @cr. */
static void
paint_figure (UqPainter *self, cairo_t *cr, const UqItem *item, gboolean as_outlines)
{
  g_autoptr (PangoLayout) layout = NULL;
  PangoLayoutLine *line;
  PangoRectangle extent;

  cairo_rotate (cr, item->rotation * G_PI / 180);
  if (item->type == UQ_ITEM_SYMBOL)
    {
      cairo_translate (cr, -item->size / 2, -item->size / 2);
      if (can_replay (cr, item->size))
        replay_symbol (self, cr, item);
      else
        uq_painter_paint_drawing (self, self->context, item->text, item->size, cr);
      return;
    }
  layout = uq_text_layout_new (self->context->style.font, item->face, item->text);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_get_extents (layout, NULL, &extent);
  uq_cairo_set_color (cr, item->pen.color);
  cairo_scale (cr, item->size / UQ_TEXT_LAYOUT_SIZE, item->size / UQ_TEXT_LAYOUT_SIZE);
  cairo_move_to (cr, -extent.width / 2.0 / PANGO_SCALE, 0);
  line = pango_layout_get_line_readonly (layout, 0);
  if (item->pen.width > 0)
    {
      UqPen pen = item->pen;

      pen.width *= UQ_TEXT_LAYOUT_SIZE / item->size;
      pango_cairo_layout_line_path (cr, line);
      uq_cairo_stroke (cr, &pen);
      return;
    }
  /* Images get outlines, as cairo would snap each glyph and refill its cache for every zoom. */
  if (as_outlines)
    pango_cairo_layout_line_path (cr, line);
  else
    pango_cairo_show_layout_line (cr, line);
  cairo_fill (cr);
}

/* Half the side, in pixels, of a square round the figure's position that holds all of it. */
static int
stamp_half_side (const UqItem *item, int cell_size)
{
  double reach;

  if (item->type == UQ_ITEM_TEXT)
    reach = MAX (LEAST_TEXT_REACH, TEXT_REACH_PER_BYTE * (double) strlen (item->text));
  else if (item->rotation % 90 == 0)
    reach = UPRIGHT_SYMBOL_REACH;
  else
    reach = TURNED_SYMBOL_REACH;
  return (int) MIN (ceil (item->size * cell_size * reach + item->pen.width * cell_size) + 1,
                    LARGEST_STAMP);
}

/* Returns the cached stamp of @item, and draws it first if there is none. The figure's position is
 * @phase past the stamp's middle. */
static cairo_surface_t *
ensure_stamp (UqPainter *self, const UqItem *item, int cell_size, int half_side, UqPoint phase)
{
  int face = item->type == UQ_ITEM_TEXT ? (int) item->face : -1;
  UqColorName color = uq_color_name (item->pen.color);
  g_autofree char *key =
      g_strdup_printf ("%d %s %a %d %a %d %d %d %s", face, color.text, item->pen.width, cell_size,
                       item->size, item->rotation, phase.x, phase.y, item->text);
  cairo_surface_t *stamp = g_hash_table_lookup (self->stamps, key);
  g_autoptr (cairo_t) cr = NULL;
  int side = 2 * half_side;

  if (stamp != NULL)
    return stamp;
  stamp = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (stamp);
  cairo_translate (cr, half_side + (double) phase.x / STAMP_PHASES,
                   half_side + (double) phase.y / STAMP_PHASES);
  cairo_scale (cr, cell_size, cell_size);
  paint_figure (self, cr, item, TRUE);
  if (self->stamp_bytes > MOST_STAMP_BYTES)
    forget_stamps (self);
  self->stamp_bytes += (gsize) side * side * BYTES_PER_PIXEL;
  g_hash_table_insert (self->stamps, g_steal_pointer (&key), stamp);
  return stamp;
}

/* Copies a figure from its stamp, which is many times quicker than drawing it. Returns FALSE,
 * having painted nothing, if the figure is too large for a stamp. */
static gboolean
stamp_figure (UqPainter *self, cairo_t *cr, const UqItem *item, int cell_size, UqPixel origin)
{
  int half_side = stamp_half_side (item, cell_size);
  UqPoint in_phases =
      uq_vector_cell ((UqVector){ item->position.x * cell_size * STAMP_PHASES + 0.5,
                                  item->position.y * cell_size * STAMP_PHASES + 0.5 });
  UqPoint pixel = { uq_floor_divide (in_phases.x, STAMP_PHASES),
                    uq_floor_divide (in_phases.y, STAMP_PHASES) };
  UqPoint phase = { in_phases.x - pixel.x * STAMP_PHASES, in_phases.y - pixel.y * STAMP_PHASES };
  cairo_surface_t *stamp;

  if (2 * half_side > LARGEST_STAMP)
    return FALSE;
  stamp = ensure_stamp (self, item, cell_size, half_side, phase);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, stamp, pixel.x - half_side - origin.x,
                            pixel.y - half_side - origin.y);
  cairo_paint (cr);
  return TRUE;
}

static void
mask_free (gpointer mask)
{
  uq_mask_clear (mask);
  g_free (mask);
}

static const UqMask *
clip_mask (const Raster *raster, UqPath *clip, int cell_size)
{
  UqMask *mask = g_hash_table_lookup (raster->clips, clip);

  if (mask == NULL)
    {
      mask = g_new (UqMask, 1);
      *mask = uq_mask_new (raster->mask.pixels);
      uq_mask_fill (mask, clip, cell_size);
      g_hash_table_insert (raster->clips, clip, mask);
    }
  return mask;
}

static void
rasterize (Raster *raster, const UqItem *item, int cell_size)
{
  guint8 *pixels = cairo_image_surface_get_data (raster->image);
  int stride = cairo_image_surface_get_stride (raster->image);

  if (item->type == UQ_ITEM_FILL || item->type == UQ_ITEM_GLOW)
    uq_mask_fill (&raster->mask, item->path, cell_size);
  else if (item->type == UQ_ITEM_STROKE)
    uq_mask_stroke (&raster->mask, item->path, &item->pen, cell_size);
  else if (item->type == UQ_ITEM_FLECKS)
    uq_mask_fleck (&raster->mask, item->flecks, item->pen.width, cell_size);
  for (guint i = 0; i < G_N_ELEMENTS (item->clips) && item->clips[i] != NULL; i++)
    uq_mask_intersect (&raster->mask, clip_mask (raster, item->clips[i], cell_size));
  if (item->hidden_by != NULL)
    uq_mask_subtract_solid (&raster->mask, clip_mask (raster, item->hidden_by, cell_size));

  cairo_surface_flush (raster->image);
  if (item->type == UQ_ITEM_GLOW)
    uq_mask_add_glow (&raster->light, &raster->mask, uq_vector_scale (item->position, cell_size),
                      item->size * cell_size);
  else if (item->type == UQ_ITEM_LIGHT)
    uq_mask_paint_light (&raster->light, item->pen.color, pixels, stride);
  else if (item->pen.texture != UQ_TEXTURE_NONE && cell_size >= UQ_SHOWS_GRID)
    uq_mask_paint_texture (&raster->mask, &item->pen, raster->pace, pixels, stride);
  else
    uq_mask_paint (&raster->mask, item->pen.color, pixels, stride);
  cairo_surface_mark_dirty (raster->image);
}

static void
paint_item (UqPainter *self, const UqScene *scene, cairo_t *cr, const UqItem *item, Raster *raster)
{
  uq_cairo_set_color (cr, item->pen.color);
  if (item->type == UQ_ITEM_PICTURE)
    {
      apply_clips (cr, item);
      uq_paint_picture (cr, item->picture, uq_map_image (scene->context->map, item->picture->image),
                        item->pen.color.alpha);
    }
  else if (raster != NULL && item->text == NULL)
    rasterize (raster, item, scene->cell_size);
  else if (item->path != NULL)
    paint_path (cr, item);
  else if (item->flecks != NULL)
    paint_flecks (cr, item);
  else if (raster == NULL || !stamp_figure (self, cr, item, scene->cell_size, raster->origin))
    {
      cairo_translate (cr, item->position.x, item->position.y);
      paint_figure (self, cr, item, raster != NULL);
    }
}

static void
paint_scene (UqPainter *self, const UqScene *scene, cairo_t *cr, Raster *raster)
{
  use_context (self, scene->context);
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    UQ_FOR_EACH_IN (UqItem, item, scene->layers[layer])
      {
        cairo_save (cr);
        paint_item (self, scene, cr, item, raster);
        cairo_restore (cr);
      }
}

void
uq_painter_paint (UqPainter *self, const UqScene *scene, cairo_t *cr)
{
  paint_scene (self, scene, cr, NULL);
}

/* Returns the cells of five feet, rounded so that the joints of a floor fall on the grid. */
static double
measure_pace (const UqMap *map)
{
  double paces = uq_map_feet_per_cell (map) / UQ_FURNITURE_FEET;

  return paces >= 1 ? 1 / round (paces) : round (1 / paces);
}

void
uq_painter_paint_image (UqPainter *self, const UqRenderContext *context, int cell_size,
                        UqPixel origin, cairo_surface_t *image)
{
  UqRect pixels = { origin.x, origin.y, cairo_image_surface_get_width (image),
                    cairo_image_surface_get_height (image) };
  g_autoptr (UqScene) scene =
      uq_scene_new (context, uq_rect_coarsen (pixels, cell_size), cell_size);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GHashTable) clips = g_hash_table_new_full (NULL, NULL, NULL, mask_free);
  Raster target = { .image = image,
                    .origin = origin,
                    .mask = uq_mask_new (pixels),
                    .light = uq_mask_new (context->style.lights ? pixels : (UqRect){ 0 }),
                    .clips = clips,
                    .pace = cell_size * measure_pace (context->map) };

  if (context->is_transparent)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }
  cairo_translate (cr, -origin.x, -origin.y);
  cairo_scale (cr, cell_size, cell_size);
  paint_scene (self, scene, cr, &target);
  uq_mask_clear (&target.mask);
  uq_mask_clear (&target.light);
  cairo_surface_flush (image);
}
