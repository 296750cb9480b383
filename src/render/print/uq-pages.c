#include "render/print/uq-pages.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "render/uq-painting.h"
#include "render/uq-text-layout.h"

#include <glib/gi18n.h>

#define BASELINE 0.85 /* below the top of a line, in font sizes */
/* A map that reaches no more than this many points into a cell does not show that cell. */
#define BOX_TOLERANCE 0.01

/* One thing on a page: a line of text, a path or a part of a map. */
typedef struct
{
  UqBox box; /* of a text or a map */

  char *text;
  GArray *spans; /* of the text; may be NULL */
  UqLettering lettering;
  int turns;

  UqPath *path;
  UqPen pen; /* if it has no width, the path is filled */

  UqRenderContext *context;
  UqVector corner; /* in cells */
  double cell_size;
  gboolean is_overview;
} Mark;

static void
mark_clear (gpointer data)
{
  Mark *mark = data;

  g_free (mark->text);
  g_clear_pointer (&mark->spans, g_array_unref);
  g_clear_pointer (&mark->path, uq_path_unref);
  g_clear_pointer (&mark->context, uq_render_context_unref);
}

static void
page_free (gpointer page)
{
  g_array_unref (((UqPage *) page)->marks);
  g_free (page);
}

UqPages *
uq_pages_new (const char *title)
{
  UqPages *self = g_new (UqPages, 1);

  self->list = g_ptr_array_new_with_free_func (page_free);
  self->title = uq_text_make_printable (title);
  return self;
}

void
uq_pages_free (UqPages *self)
{
  g_ptr_array_unref (self->list);
  g_free (self->title);
  g_free (self);
}

gboolean
uq_pages_check_limit (const UqPages *self, guint count, GError **error)
{
  if (self->list->len + count <= UQ_MAX_PAGES)
    return TRUE;
  return uq_fail (error, UQ_ERROR_LIMIT,
                  _ ("That would be more than %d pages. Choose a part of the map, larger paper "
                     "or smaller squares"),
                  UQ_MAX_PAGES);
}

UqPage *
uq_pages_add_page (UqPages *self, UqPaper paper)
{
  UqPage *page = g_new (UqPage, 1);

  *page = (UqPage){ paper, g_array_new (FALSE, FALSE, sizeof (Mark)) };
  g_array_set_clear_func (page->marks, mark_clear);
  g_ptr_array_add (self->list, page);
  return page;
}

void
uq_page_write (UqPage *self, const char *text, UqLettering lettering, UqVector corner, double width,
               int turns)
{
  Mark mark = { .text = g_strdup (text),
                .lettering = lettering,
                .turns = turns,
                .box = { corner.x, corner.y, width } };

  g_array_append_val (self->marks, mark);
}

void
uq_page_write_rich (UqPage *self, const UqRichText *text, UqLettering lettering, UqVector corner,
                    double width)
{
  uq_page_write (self, text->text->str, lettering, corner, width, 0);
  g_array_index (self->marks, Mark, self->marks->len - 1).spans = g_array_ref (text->spans);
}

void
uq_page_stroke (UqPage *self, UqPath *path, UqPen pen)
{
  Mark mark = { .path = uq_path_ref (path), .pen = pen };

  g_array_append_val (self->marks, mark);
}

void
uq_page_fill (UqPage *self, UqPath *path, UqColor color)
{
  uq_page_stroke (self, path, (UqPen){ .color = color });
}

void
uq_page_show_map (UqPage *self, const UqRenderContext *context, UqVector corner, double cell_size,
                  UqBox box)
{
  Mark mark = {
    .context = uq_render_context_ref (context), .corner = corner, .cell_size = cell_size, .box = box
  };

  g_array_append_val (self->marks, mark);
}

void
uq_page_show_overview (UqPage *self, const UqRenderContext *context, UqVector corner,
                       double cell_size, UqBox box)
{
  uq_page_show_map (self, context, corner, cell_size, box);
  g_array_index (self->marks, Mark, self->marks->len - 1).is_overview = TRUE;
}

double
uq_page_count_cells (const UqPage *self)
{
  double cells = 0;

  UQ_FOR_EACH_IN (Mark, mark, self->marks)
    if (mark->context != NULL && !mark->is_overview)
      cells += mark->box.width * mark->box.height / (mark->cell_size * mark->cell_size);
  return cells;
}

gboolean
uq_page_has_pictures (const UqPage *self)
{
  UQ_FOR_EACH_IN (Mark, mark, self->marks)
    if (mark->context != NULL && mark->context->level->pictures.count > 0)
      return TRUE;
  return FALSE;
}

static void
draw_text (const Mark *mark, cairo_t *cr)
{
  static const PangoAlignment alignments[] = { [UQ_ALIGN_START] = PANGO_ALIGN_LEFT,
                                               [UQ_ALIGN_CENTER] = PANGO_ALIGN_CENTER,
                                               [UQ_ALIGN_END] = PANGO_ALIGN_RIGHT };
  g_autoptr (PangoLayout) layout =
      uq_text_layout_new (mark->lettering.font, mark->lettering.face, mark->text);
  double zoom = mark->lettering.size / UQ_TEXT_LAYOUT_SIZE;

  uq_text_layout_emphasize (layout, mark->lettering.face, mark->spans);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, (int) (mark->box.width / zoom * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignments[mark->lettering.align]);
  cairo_translate (cr, mark->box.x, mark->box.y);
  cairo_rotate (cr, mark->turns * G_PI / 2);
  cairo_scale (cr, zoom, zoom);
  /* Every font's baseline goes in the same place. */
  cairo_move_to (cr, 0,
                 BASELINE * UQ_TEXT_LAYOUT_SIZE
                     - (double) pango_layout_get_baseline (layout) / PANGO_SCALE);
  uq_cairo_set_color (cr, uq_gray (mark->lettering.gray));
  pango_cairo_show_layout (cr, layout);
}

/* The cell size, in pixels, to build a scene with when a cell is @points wide on paper. Tiny cells
 * get less detail, as hatching finer than a printer's dots would only make the file large. */
static int
scene_cell_size (double points)
{
  enum
  {
    FULL_DETAIL = 64,
    LEAST_POINTS_FOR_DETAIL = 4,
    PIXELS_PER_POINT = 2
  };

  if (points >= LEAST_POINTS_FOR_DETAIL)
    return FULL_DETAIL;
  return (int) (PIXELS_PER_POINT * points) + 1;
}

/* A small map gets about 300 pixels an inch, and a battle sheet half as many. */
static int
painting_cell_size (double points)
{
  enum
  {
    PIXELS_PER_POINT = 4,
    MOST_PIXELS = 140
  };

  return MIN ((int) ceil (PIXELS_PER_POINT * points), MOST_PIXELS);
}

static void
draw_map (const Mark *mark, UqPainter *painter, cairo_t *cr)
{
  UqVector size = { mark->box.width - BOX_TOLERANCE, mark->box.height - BOX_TOLERANCE };
  UqVector far_corner = uq_vector_add_scaled (mark->corner, size, 1 / mark->cell_size);
  UqRect cells = uq_rect_spanning (uq_vector_cell (mark->corner), uq_vector_cell (far_corner));
  int detail = scene_cell_size (mark->cell_size);
  g_autoptr (UqScene) scene = NULL;

  cairo_rectangle (cr, mark->box.x, mark->box.y, mark->box.width, mark->box.height);
  cairo_clip (cr);
  cairo_translate (cr, mark->box.x, mark->box.y);
  cairo_scale (cr, mark->cell_size, mark->cell_size);
  cairo_translate (cr, -mark->corner.x, -mark->corner.y);
  if (uq_style_is_painted (&mark->context->style))
    {
      uq_painting_draw (painter, mark->context, cells, painting_cell_size (mark->cell_size), cr);
      return;
    }
  if (mark->is_overview)
    detail = MIN (detail, UQ_SHOWS_SYMBOLS);
  scene = uq_scene_new (mark->context, cells, detail);
  uq_painter_paint (painter, scene, cr);
}

static void
draw_path (const Mark *mark, cairo_t *cr)
{
  uq_cairo_add_path (cr, mark->path);
  uq_cairo_set_color (cr, mark->pen.color);
  if (mark->pen.width > 0)
    uq_cairo_stroke (cr, &mark->pen);
  else
    cairo_fill (cr);
}

void
uq_page_draw (const UqPage *self, UqPainter *painter, cairo_t *cr)
{
  UQ_FOR_EACH_IN (Mark, mark, self->marks)
    {
      cairo_save (cr);
      cairo_new_path (cr);
      if (mark->text != NULL)
        draw_text (mark, cr);
      else if (mark->context != NULL)
        draw_map (mark, painter, cr);
      else
        draw_path (mark, cr);
      cairo_restore (cr);
    }
}
