#include "ui/export/uq-preview.h"

#include "formats/export/uq-exporter.h"
#include "formats/export/uq-pdf.h"
#include "ui/widgets/uq-thumbnail.h"

enum
{
  SIDE = 1100 /* pixels */
};

static void
preview_pages (UqPreview *self)
{
  const UqExport *export = &self->job->export;
  g_autoptr (UqPainter) painter = uq_painter_new ();
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (cairo_t) cr = NULL;
  const UqPage *page;
  double zoom;

  if (self->pages == NULL)
    self->pages = uq_export_lay_out (export, &self->error);
  if (self->pages == NULL)
    return;
  self->page = MIN (self->page, self->pages->list->len - 1);
  page = self->pages->list->pdata[self->page];
  zoom = SIDE / MAX (page->paper.width, page->paper.height);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (page->paper.width * zoom),
                                      (int) (page->paper.height * zoom));
  cr = cairo_create (image);
  uq_cairo_set_color (cr, uq_gray (1));
  cairo_paint (cr);
  cairo_scale (cr, zoom, zoom);
  uq_page_draw (page, painter, cr);
  self->picture = uq_texture_of_image (image);
  self->summary = g_strdup_printf (uq_option_switch (&uq_option_miniatures, export->options)
                                       ? _ ("Page %u of %u, battle maps at 5 ft to the inch")
                                       : _ ("Page %u of %u"),
                                   self->page + 1, self->pages->list->len);
  self->file_name = uq_suggest_file_name (export->map, self->job->format, export, NULL);
}

static char *
summarize (const UqExportJob *job, const UqRenderContext *context)
{
  UqRect frame = job->format->kind == UQ_FORMAT_PICTURE ? context->frame : context->level->bounds;
  int size = context->map->cell_size;

  if (job->format->kind == UQ_FORMAT_WHOLE_MAP)
    return g_strdup (_ ("All levels"));
  if (job->format->kind != UQ_FORMAT_PICTURE)
    return g_strdup_printf (_ ("%d × %d squares"), frame.width, frame.height);
  return g_strdup_printf (_ ("%d × %d pixels, %d × %d squares"), frame.width * size,
                          frame.height * size, frame.width, frame.height);
}

/* The picture shows one level, but the advice is for each of those that will be written. */
static void
advise_on_levels (const UqExportJob *job, UqView audience, gboolean is_split)
{
  g_autofree gboolean *is_chosen = uq_export_choose_levels (&job->export, audience);
  UqExport export = job->export;

  for (export.level = 0; export.level < export.map->levels->len && job->format->advise != NULL;
       export.level++)
    {
      g_auto (UqExportSource) source = { 0 };
      g_autofree char *advice = NULL;

      if (is_chosen[export.level]
          && uq_export_build_source (&export, audience, is_split, &source, NULL))
        advice = job->format->advise (&export, &source);
      if (advice != NULL)
        /* Translators: the name of a level, and a notice about it. */
        uq_export_notify (
            &export,
            g_strdup_printf (_ ("%s: %s"), uq_map_level (export.map, export.level)->name, advice));
    }
}

static void
preview_picture (UqPreview *self)
{
  const UqExport *export = &self->job->export;
  const UqFormat *format = self->job->format;
  g_auto (UqExportSource) source = { 0 };
  g_autoptr (UqRenderContext) context = NULL;
  UqView audience = uq_export_audience (export, format);
  gboolean is_split = uq_option_switch (&uq_option_split, export->options);

  if (!uq_export_build_source (export, audience, is_split, &source, &self->error))
    return;
  context = uq_export_source_make_context (&source, export, &self->error);
  if (context == NULL)
    return;
  if (uq_option_switch (&uq_option_all_levels, export->options))
    advise_on_levels (self->job, source.view, is_split);
  else if (format->advise != NULL)
    uq_export_notify (export, format->advise (export, &source));
  if (uq_export_has_file_for_each_level (export, format))
    uq_export_notify (
        export,
        g_strdup (_ ("Each level goes into a file of its own, with its number in the name.")));

  self->context = uq_render_context_ref (context);
  self->summary = summarize (self->job, context);
  self->file_name = uq_suggest_file_name (
      export->map, format, export, format->kind == UQ_FORMAT_PICTURE ? &context->frame : NULL);
}

void
uq_preview_make (UqPreview *self)
{
  if (self->job->format->kind == UQ_FORMAT_PAGES)
    preview_pages (self);
  else
    preview_picture (self);
}

void
uq_preview_free (UqPreview *self)
{
  g_clear_pointer (&self->job, uq_export_job_free);
  g_clear_pointer (&self->pages, uq_pages_free);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->context, uq_render_context_unref);
  g_clear_error (&self->error);
  g_free (self->summary);
  g_free (self->file_name);
  g_free (self);
}
