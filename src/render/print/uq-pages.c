#include "render/print/uq-pages.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "render/uq-text-layout.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

typedef struct
{
  char *text;
  UqLettering lettering;
  int turns;
  UqPath *path;
  UqPen pen; /* without a width, it fills */
  UqRenderContext *context;
  UqVector corner;
  double cell_size;
  UqBox box;
} Mark;

static void
mark_clear (gpointer data)
{
  Mark *mark = data;

  g_free (mark->text);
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
  return g_memdup2 (
      &(UqPages){ g_ptr_array_new_with_free_func (page_free), uq_text_make_printable (title) },
      sizeof (UqPages));
}

void
uq_pages_free (UqPages *self)
{
  g_ptr_array_unref (self->list);
  g_free (self->title);
  g_free (self);
}

gboolean
uq_pages_check_room (const UqPages *self, guint count, GError **error)
{
  return self->list->len + count <= UQ_MAX_PAGES
         || uq_fail (error, UQ_ERROR_LIMIT,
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
  g_array_append_vals (
      self->marks,
      &(Mark){ g_strdup (text), lettering, turns, .box = { corner.x, corner.y, width } }, 1);
}

void
uq_page_stroke (UqPage *self, UqPath *path, UqPen pen)
{
  g_array_append_vals (self->marks, &(Mark){ .path = uq_path_ref (path), .pen = pen }, 1);
}

void
uq_page_fill (UqPage *self, UqPath *path, UqColor color)
{
  uq_page_stroke (self, path, (UqPen){ color });
}

void
uq_page_show_map (UqPage *self, const UqRenderContext *context, UqVector corner, double cell_size,
                  UqBox box)
{
  g_array_append_vals (self->marks,
                       &(Mark){ .context = uq_render_context_ref (context),
                                .corner = corner,
                                .cell_size = cell_size,
                                .box = box },
                       1);
}

static void
draw_text (const Mark *mark, cairo_t *cr)
{
  static const PangoAlignment alignments[] = { PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                               PANGO_ALIGN_RIGHT };
  g_autoptr (PangoLayout) layout =
      uq_text_layout_new (mark->lettering.font, mark->lettering.face, mark->text);
  double zoom = mark->lettering.size / UQ_TEXT_LAYOUT_SIZE;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, (int) (mark->box.width / zoom * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignments[mark->lettering.align]);
  cairo_translate (cr, mark->box.x, mark->box.y);
  cairo_rotate (cr, mark->turns * G_PI / 2);
  cairo_scale (cr, zoom, zoom);
  /* Every font's baseline goes in the same place. */
  cairo_move_to (cr, 0,
                 0.85 * UQ_TEXT_LAYOUT_SIZE
                     - (double) pango_layout_get_baseline (layout) / PANGO_SCALE);
  uq_cairo_set_color (cr, uq_gray (mark->lettering.gray));
  pango_cairo_show_layout (cr, layout);
}

static void
draw_map (const Mark *mark, UqPainter *painter, cairo_t *cr)
{
  /* Hatching finer than a printer's dots would only make the file large. */
  enum
  {
    FULL_DETAIL = 64,
    LEAST_POINTS_FOR_DETAIL = 4
  };

  UqVector far = uq_vector_add_scaled (
      mark->corner, (UqVector){ mark->box.width - 0.01, mark->box.height - 0.01 },
      1 / mark->cell_size);
  g_autoptr (UqScene) scene = uq_scene_new (
      mark->context, uq_rect_spanning (uq_vector_cell (mark->corner), uq_vector_cell (far)),
      mark->cell_size >= LEAST_POINTS_FOR_DETAIL ? FULL_DETAIL : (int) (2 * mark->cell_size) + 1);

  cairo_rectangle (cr, mark->box.x, mark->box.y, mark->box.width, mark->box.height);
  cairo_clip (cr);
  cairo_translate (cr, mark->box.x, mark->box.y);
  cairo_scale (cr, mark->cell_size, mark->cell_size);
  cairo_translate (cr, -mark->corner.x, -mark->corner.y);
  uq_painter_paint (painter, scene, cr);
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
        {
          uq_cairo_add_path (cr, mark->path);
          uq_cairo_set_color (cr, mark->pen.color);
          if (mark->pen.width > 0)
            uq_cairo_stroke (cr, &mark->pen);
          else
            cairo_fill (cr);
        }
      cairo_restore (cr);
    }
}

cairo_status_t
uq_stream_write (void *data, const unsigned char *bytes, unsigned int size)
{
  const UqStream *stream = data;

  stream->write (stream->sink, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
uq_pages_write_pdf (const UqPages *self, UqSinkFunc write, gpointer sink, GCancellable *cancellable,
                    int *progress, GError **error)
{
  UqStream stream = { write, sink };
  g_autoptr (UqPainter) painter = uq_painter_new ();
  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (uq_stream_write, &stream, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  /* Old printers read it, and newer cairo then lays the file out as older cairo does. */
  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Underquill");
  for (guint i = 0; i < self->list->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const UqPage *page = self->list->pdata[i];

      cairo_pdf_surface_set_size (surface, page->paper.width, page->paper.height);
      uq_page_draw (page, painter, cr);
      cairo_show_page (cr);
      if (progress != NULL)
        g_atomic_int_set (progress, (int) (1000 * (i + 1) / self->list->len));
    }
  cairo_surface_finish (surface);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  return (cairo_status (cr) == CAIRO_STATUS_SUCCESS
          && cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS)
         || uq_fail (
             error, UQ_ERROR_IMPOSSIBLE, _ ("The pages could not be drawn: %s"),
             cairo_status_to_string (MAX (cairo_status (cr), cairo_surface_status (surface))));
}
