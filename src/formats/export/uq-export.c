#include "formats/export/uq-export.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "model/play/uq-table-views.h"
#include "model/uq-split.h"
#include "render/uq-style.h"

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
uq_export_choose_handout (UqExport *export, UqMap *map, const UqHandout *handout, GError **error)
{
  int level = uq_map_find_level (map, handout->level);
  const UqStyle *style = handout->style != NULL ? uq_style_find (handout->style) : NULL;

  if (level < 0)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                    _ ("The level of the handout “%s” has been deleted"), handout->name);
  if (style != NULL)
    uq_style_choose (map, style);
  if (handout->caption != NULL)
    {
      uq_set_text (&map->title, handout->caption);
      uq_values_set (map->style_overrides, "title", "on");
    }
  export->map = map;
  export->level = level;
  export->handout = handout;
  return TRUE;
}

UqViewResult
uq_export_make_view (const UqExport *export, UqView view)
{
  UqViewRequest request = {
    .view = view,
    .rooms = export->rooms,
    .explored_only = uq_option_switch (&uq_option_explored, uq_export_values (export)),
    .known = export->known,
  };

  if (export->handout != NULL)
    return uq_view_handout (export->map, export->handout);
  return uq_view_with_play (export->map, export->level, request);
}

UqPrintScale
uq_export_print_scale (const UqValues *values, const UqMap *map)
{
  double inches = uq_inches_for_miniatures (uq_map_feet_per_cell (map));
  gboolean splits = inches >= 2;

  if (!uq_option_switch (&uq_option_miniatures, values))
    return (UqPrintScale){ uq_option_switch (&uq_option_split, values), uq_square_chosen (values) };
  return (UqPrintScale){ splits, UQ_POINTS_PER_INCH * (splits ? inches / 2 : inches) };
}

gboolean
uq_export_build_source (const UqExport *export, UqView view, gboolean splits,
                        UqExportSource *source, GError **error)
{
  gboolean explored_only = export->handout != NULL
                               ? export->handout->part == UQ_HANDOUT_EXPLORED
                               : uq_option_switch (&uq_option_explored, uq_export_values (export));
  g_auto (UqViewResult) viewing = uq_export_make_view (export, view);
  UqRect region = uq_rect_shift (export->region, viewing.shift);

  uq_export_notify (export, g_steal_pointer (&viewing.notice));
  if (explored_only && !uq_view_has_explored (export->map, export->level))
    uq_export_notify (
        export, g_strdup_printf (_ ("No room of “%s” is marked as explored, so it shows nothing."),
                                 uq_map_level (export->map, export->level)->name));

  *source = (UqExportSource){
    .map = uq_map_copy (viewing.map),
    .level = viewing.level,
    .view = view,
    .region = region,
  };
  if (!splits)
    return TRUE;

  source->region = (UqRect){ region.x * 2, region.y * 2, region.width * 2, region.height * 2 };
  return uq_split_squares (source->map, error);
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
uq_export_source_make_context (const UqExportSource *self, const UqExport *export, GError **error)
{
  const UqValues *values = uq_export_values (export);
  UqFraming framing = {
    .margin = uq_option_integer (&uq_option_margin, values),
    .region = self->region,
    .is_transparent = uq_option_switch (&uq_option_transparent, values),
  };
  g_autoptr (UqRenderContext) context =
      uq_render_context_new_framed (self->map, self->level, framing);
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
