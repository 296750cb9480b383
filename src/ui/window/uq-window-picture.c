/* Copying the map to the clipboard as a picture. */

#include "formats/export/uq-png.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/window/uq-window-private.h"

typedef struct
{
  UqMap *map;
  guint level;
  UqView view;
  GArray *rooms;
  UqRect region;
} Snapshot;

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  uq_map_unref (snapshot->map);
  g_array_unref (snapshot->rooms);
  g_free (snapshot);
}

static void
append_bytes (gpointer array, const void *bytes, gsize size)
{
  g_byte_array_append (array, bytes, size);
}

static void
take_picture (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  enum
  {
    LARGEST_SIDE = 8000
  };

  const Snapshot *snapshot = data;
  UqExport export = { snapshot->map, snapshot->level,
                      .rooms = snapshot->rooms->len > 0 ? snapshot->rooms : NULL,
                      .region = snapshot->region };
  UqRect bounds = uq_rect_is_empty (export.region) ? uq_map_level (export.map, export.level)->bounds
                                                   : export.region;
  g_autoptr (GByteArray) png = g_byte_array_new ();
  g_auto (UqExportSource) source = { 0 };
  g_autoptr (UqRenderContext) context = NULL;
  GError *error = NULL;

  snapshot->map->cell_size =
      MAX (MIN (snapshot->map->cell_size, LARGEST_SIDE / MAX (bounds.width, bounds.height)), 1);
  if (uq_export_view (&export, snapshot->view, FALSE, &source, &error)
      && (context = uq_export_source_frame (&source, &export, &error)) != NULL
      && uq_png_write (context, &export, append_bytes, png, &error))
    g_task_return_pointer (task, g_byte_array_free_to_bytes (g_steal_pointer (&png)),
                           (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
on_picture_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  static const char *const toasts[] = { N_ ("Copied a picture of the game master’s view"),
                                        N_ ("Copied a picture of the players’ view"),
                                        N_ ("Copied a picture of the tabletop view") };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GdkContentProvider) provider =
      png != NULL ? gdk_content_provider_new_for_bytes ("image/png", png) : NULL;

  if (gtk_window_get_application (GTK_WINDOW (source)) == NULL)
    return;
  if (png == NULL)
    {
      uq_show_error (GTK_WIDGET (source), _ ("Could Not Copy the Picture"), error->message);
      return;
    }
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (source)), provider);
  uq_window_toast (UQ_WINDOW (source),
                   _ (toasts[((const Snapshot *) g_task_get_task_data (G_TASK (result)))->view]));
}

/* What is on the canvas, or the selected part of it. */
void
uq_window_copy_picture (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_picture_taken, NULL);
  g_autoptr (UqSelection) nothing = uq_selection_new ();
  /* A tool that draws leaves things selected that the user did not choose, and Player view shows no
   * selection at all. */
  gboolean shows_selection =
      editor->tool->purpose != UQ_TOOL_DRAWS && !uq_document_is_on_show (self->document);
  const UqSelection *part = shows_selection ? editor->selection : nothing;
  Snapshot snapshot = { uq_document_copy_map (self->document), editor->level,
                        uq_document_get_display (self->document).view,
                        uq_selection_list_areas (part), uq_selection_region (part) };

  g_task_set_task_data (task, g_memdup2 (&snapshot, sizeof snapshot), snapshot_free);
  g_task_run_in_thread (task, take_picture);
}
