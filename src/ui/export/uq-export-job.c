#include "ui/export/uq-export-job.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "model/play/uq-table-views.h"

static gboolean
check_explored_rooms (const UqEditor *editor, GError **error)
{
  if (uq_view_has_explored (uq_editor_map (editor), editor->level))
    return TRUE;
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  _ ("No room is marked as explored. Select rooms, and turn on Explored on "
                     "the Edit page."));
}

static gboolean
choose_selection (UqExportJob *self, const UqEditor *editor, GError **error)
{
  UqRect most = uq_rect_grow (uq_editor_level (editor)->bounds, UQ_MAX_MARGIN);

  self->export.region = uq_rect_intersect (uq_selection_region (editor->selection), most);
  if (self->rooms->len > 0)
    self->export.rooms = self->rooms;
  else if (uq_rect_is_empty (self->export.region))
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                    _ ("Select some rooms or a region on the map first."));
  return TRUE;
}

static gboolean
choose_extent (UqExportJob *self, const UqEditor *editor, GError **error)
{
  UqExtent extent = uq_option_choice (&uq_option_extent, self->options);

  uq_values_set (self->options, uq_option_all_levels.key, extent == UQ_EXTENT_ALL ? "on" : NULL);
  uq_values_set (self->options, uq_option_explored.key, extent == UQ_EXTENT_EXPLORED ? "on" : NULL);
  if (extent == UQ_EXTENT_EXPLORED)
    return check_explored_rooms (editor, error);
  if (extent == UQ_EXTENT_SELECTION)
    return choose_selection (self, editor, error);
  return TRUE;
}

/* A row that the dialog hides must not bear on the export. */
static UqValues *
copy_used_options (const UqValues *values)
{
  UqValues *options = uq_values_new ();

  for (UqOptionTable option = uq_export_form_table (FALSE); *option != NULL; option++)
    if (uq_export_form_uses (values, *option))
      uq_values_set (options, (*option)->key, uq_values_get (values, (*option)->key));
  uq_export_form_compose_pack (options);
  return options;
}

UqExportJob *
uq_export_job_new (UqDocument *document, const UqValues *values, GError **error)
{
  const UqEditor *editor = uq_document_get_editor (document);
  const char *path = uq_document_get_path (document);
  g_autoptr (UqExportJob) self = g_new (UqExportJob, 1);

  *self = (UqExportJob){
    .format = uq_export_form_format (values),
    .map = uq_document_copy_map (document),
    .options = copy_used_options (values),
    .rooms = uq_selection_list_areas (editor->selection),
    .file_name = path != NULL ? g_filename_display_basename (path) : NULL,
  };
  self->export = (UqExport){
    .map = self->map,
    .level = editor->level,
    .options = self->options,
    .cancellable = g_cancellable_new (),
    .progress = &self->progress,
    .file_name = self->file_name,
    .notices = g_ptr_array_new_with_free_func (g_free),
  };
  /* The players' table has no row for the view. */
  if (uq_document_shows_player_view (document))
    uq_values_set (self->options, uq_option_view.key, uq_view_ids[UQ_VIEW_PLAYER]);
  uq_export_form_restyle (self->map, self->options);
  if (!choose_extent (self, editor, error))
    return NULL;
  return g_steal_pointer (&self);
}

gboolean
uq_export_job_choose_handout (UqExportJob *self, UqId handout, GError **error)
{
  const UqHandout *found = uq_store_get (&self->map->handouts, handout);

  if (found == NULL)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("The handout has been deleted"));
  return uq_export_choose_handout (&self->export, self->map, found, error);
}

void
uq_export_job_free (UqExportJob *self)
{
  uq_map_unref (self->map);
  uq_values_free (self->options);
  g_array_unref (self->rooms);
  g_free (self->file_name);
  g_object_unref (self->export.cancellable);
  g_ptr_array_unref (self->export.notices);
  g_free (self);
}
