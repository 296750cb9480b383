#include "formats/export/uq-exporter.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"

#include <glib/gi18n.h>

/* Players see a battle map, so by default it must not show secrets. */
UqView
uq_export_default_view (const UqFormat *format, UqLayout layout)
{
  if (format->kind == UQ_FORMAT_PAGES && layout == UQ_LAYOUT_BATTLE)
    return UQ_VIEW_TABLETOP;
  return format->usual_view;
}

int
uq_export_default_cell_size (const UqFormat *format, int map_cell_size)
{
  return format->usual_cell_size > 0 ? format->usual_cell_size : map_cell_size;
}

UqView
uq_export_audience (const UqExport *export, const UqFormat *format)
{
  const UqValues *values = uq_export_values (export);

  if (export->handout != NULL)
    return UQ_VIEW_PLAYER;
  if (uq_option_text (&uq_option_view, values) != NULL)
    return (UqView) uq_option_choice (&uq_option_view, values);
  return uq_export_default_view (format, (UqLayout) uq_option_choice (&uq_option_layout, values));
}

/* A view for players has only one level. For a format that holds the whole map, this replaces that
 * level with a view of each level that the audience may see. */
static gboolean
gather_levels (const UqExport *export, UqExportSource *source, gboolean splits, GError **error)
{
  UqRect bounds = uq_map_level (source->map, 0)->bounds;
  g_autofree gboolean *is_chosen = uq_export_choose_levels (export, source->view);
  UqExport part = *export;

  uq_map_remove_level (source->map, 0);
  for (part.level = 0; part.level < export->map->levels->len; part.level++)
    {
      g_auto (UqExportSource) other = { 0 };

      if (!is_chosen[part.level])
        continue;
      if (!uq_export_build_source (&part, source->view, splits, &other, error))
        return FALSE;
      uq_map_insert_level (source->map, source->map->levels->len,
                           uq_level_copy (uq_map_level (other.map, 0)));
      uq_values_merge (source->map->drawings, other.map->drawings);
      uq_map_copy_images (source->map, other.map);
    }
  if (source->map->levels->len == 0)
    uq_map_add_level (source->map, bounds);
  return TRUE;
}

static void
crop (UqLevel *level, UqRect region)
{
  if (!uq_level_bounds_are_valid (region))
    region = uq_rect_intersect (region, level->bounds);
  /* A level needs at least one cell, so an empty region becomes a cell outside the level. */
  if (uq_rect_is_empty (region))
    region = uq_rect_of_cell ((UqPoint){ level->bounds.x - 1, level->bounds.y - 1 });
  uq_level_crop (level, region);
  uq_survey_prune_areas (level);
}

static gboolean
write_source (const UqExport *export, const UqFormat *format, UqOutput *output, GError **error)
{
  gboolean splits = uq_option_switch (&uq_option_split, uq_export_values (export));
  gboolean is_whole = export->rooms == NULL && uq_rect_is_empty (export->region);
  g_auto (UqExportSource) source = { 0 };

  if (format->kind == UQ_FORMAT_PAGES)
    return format->write (export, NULL, output, error);
  if (!uq_export_build_source (export, uq_export_audience (export, format), splits, &source, error))
    return FALSE;
  if (format->kind == UQ_FORMAT_WHOLE_MAP && source.view != UQ_VIEW_GM && is_whole
      && !gather_levels (export, &source, splits, error))
    return FALSE;
  if (format->kind != UQ_FORMAT_PICTURE && !uq_rect_is_empty (source.region))
    crop (uq_map_edit_level (source.map, source.level), source.region);
  if (format->advise != NULL)
    uq_export_notify (export, format->advise (export, &source));
  return format->write (export, &source, output, error);
}

static gboolean
write_file (const UqExport *export, const UqFormat *format, const char *path, GPtrArray *staged,
            GError **error)
{
  UqOutput *output = uq_output_open (path, error);

  if (output == NULL)
    return FALSE;
  g_ptr_array_add (staged, output);
  if (write_source (export, format, output, error)
      && !g_cancellable_set_error_if_cancelled (export->cancellable, error))
    return uq_output_finish (output, error);
  uq_error_name_file (error, path);
  return FALSE;
}

gboolean
uq_export_stage_files (const UqExport *export, const UqFormat *format, const char *path,
                       GPtrArray *staged, GError **error)
{
  gboolean needs_known =
      export->map->levels->len > 1 && uq_export_audience (export, format) != UQ_VIEW_GM;
  g_autoptr (UqKnownLevels) known = needs_known ? uq_export_find_known (export) : NULL;
  g_autoptr (GPtrArray) paths = NULL;
  guint n_staged_before = staged->len;
  UqExport part = *export;

  part.known = known;
  paths = uq_export_list_paths (&part, format, path);

  for (part.level = 0; part.level < paths->len; part.level++)
    if (paths->pdata[part.level] != NULL
        && !write_file (&part, format, paths->pdata[part.level], staged, error))
      return FALSE;
  if (staged->len == n_staged_before)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("This view shows no room"));
  return TRUE;
}

gboolean
uq_export (const UqExport *export, const UqFormat *format, const char *path, GError **error)
{
  g_autoptr (GPtrArray) staged = uq_outputs_new ();

  if (!uq_export_stage_files (export, format, path, staged, error))
    return FALSE;
  return uq_outputs_commit (staged, error);
}
