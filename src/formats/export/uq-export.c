#include "formats/export/uq-export.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "model/uq-split.h"
#include "model/views/uq-known-levels.h"

#include <glib/gi18n.h>

void
uq_export_notify (const UqExport *export, char *notice)
{
  if (notice != NULL && export->notices != NULL
      && !g_ptr_array_find_with_equal_func (export->notices, notice, g_str_equal, NULL))
    g_ptr_array_add (export->notices, notice);
  else
    g_free (notice);
}

gboolean
uq_export_view (const UqExport *export, UqView view, gboolean splits, UqExportSource *source,
                GError **error)
{
  g_auto (UqViewing) viewing = uq_view_level (
      export->map, export->level,
      (UqViewRequest){ view, export->rooms,
                       uq_option_switch (&uq_option_explored, uq_export_values (export)),
                       .known = export->known });
  UqRect region = uq_rect_shift (export->region, viewing.shift);
  int factor = splits ? 2 : 1;

  uq_export_notify (export, g_steal_pointer (&viewing.notice));
  if (uq_option_switch (&uq_option_explored, uq_export_values (export))
      && uq_store_next (&uq_map_level (viewing.map, viewing.level)->areas, &(UqId){ 0 }) == NULL)
    uq_export_notify (
        export, g_strdup_printf (_ ("No room of “%s” is marked as explored, so it shows nothing."),
                                 uq_map_level (export->map, export->level)->name));
  *source = (UqExportSource){ uq_map_copy (viewing.map),
                              viewing.level,
                              view,
                              { region.x * factor, region.y * factor, region.width * factor,
                                region.height * factor } };
  return !splits || uq_split_squares (source->map, error);
}

void
uq_export_source_clear (UqExportSource *self)
{
  g_clear_pointer (&self->map, uq_map_unref);
}

void
uq_export_check_frame (const UqExport *export, const UqRenderContext *context)
{
  if (!context->is_cropped && !uq_rect_is_empty (context->things_extent)
      && !uq_rect_encloses (context->frame, context->things_extent))
    uq_export_notify (
        export,
        g_strdup_printf (
            _ ("A label or symbol reaches more than %d squares beyond the floor, and is cut off."),
            UQ_MAX_MARGIN));
}

UqRenderContext *
uq_export_source_frame (const UqExportSource *self, const UqExport *export, GError **error)
{
  const UqValues *values = uq_export_values (export);
  g_autoptr (UqRenderContext) context = uq_render_context_new_framed (
      self->map, self->level,
      (UqFraming){ uq_option_integer (&uq_option_margin, values), self->region,
                   uq_option_switch (&uq_option_transparent, values) });
  int width = context->frame.width * self->map->cell_size;
  int height = context->frame.height * self->map->cell_size;

  uq_export_check_frame (export, context);
  if (MAX (width, height) <= UQ_MAX_PICTURE_SIDE)
    return g_steal_pointer (&context);
  g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
               _ ("The picture would be %d × %d pixels, and the limit is %d a side. Choose a "
                  "smaller cell size"),
               width, height, UQ_MAX_PICTURE_SIDE);
  return NULL;
}
