/* Copying the map to the clipboard as a picture. */

#include "formats/export/uq-png.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/window/uq-window-private.h"

/* The cells are made smaller if the map would otherwise be wider or taller than this. */
enum
{
  MAX_PICTURE_SIDE_PX = 8000
};

/* What to draw. The map is a copy, which the thread may change. */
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
limit_cell_size (Snapshot *snapshot)
{
  UqMap *map = snapshot->map;
  UqRect bounds = snapshot->region;
  int largest;

  if (uq_rect_is_empty (bounds))
    bounds = uq_map_level (map, snapshot->level)->bounds;
  largest = MAX_PICTURE_SIDE_PX / MAX (bounds.width, bounds.height);
  map->cell_size = MAX (MIN (map->cell_size, largest), 1);
}

static GBytes *
render_png (const Snapshot *snapshot, GError **error)
{
  UqExport export = {
    .map = snapshot->map,
    .level = snapshot->level,
    .rooms = snapshot->rooms->len > 0 ? snapshot->rooms : NULL,
    .region = snapshot->region,
  };
  g_autoptr (GByteArray) png = g_byte_array_new ();
  g_auto (UqExportSource) source = { 0 };
  g_autoptr (UqRenderContext) context = NULL;

  if (!uq_export_build_source (&export, snapshot->view, FALSE, &source, error))
    return NULL;
  context = uq_export_source_make_context (&source, &export, error);
  if (context == NULL)
    return NULL;
  if (!uq_png_write (context, &export, append_bytes, png, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&png));
}

static void
take_picture (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  Snapshot *snapshot = data;
  GError *error = NULL;
  GBytes *png;

  limit_cell_size (snapshot);
  png = render_png (snapshot, &error);
  if (png != NULL)
    g_task_return_pointer (task, png, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
on_picture_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  static const char *const toasts[] = {
    [UQ_VIEW_GM] = N_ ("Copied a picture of the game master’s view"),
    [UQ_VIEW_PLAYER] = N_ ("Copied a picture of the players’ view"),
    [UQ_VIEW_TABLETOP] = N_ ("Copied a picture of the tabletop view"),
  };
  const Snapshot *snapshot = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GdkContentProvider) provider = NULL;

  if (gtk_window_get_application (GTK_WINDOW (source)) == NULL)
    return;
  if (png == NULL)
    {
      uq_show_error (GTK_WIDGET (source), _ ("Could Not Copy the Picture"), error->message);
      return;
    }
  provider = gdk_content_provider_new_for_bytes ("image/png", png);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (source)), provider);
  uq_window_toast (UQ_WINDOW (source), _ (toasts[snapshot->view]));
}

/* Copies the current level in the current view, or just the selected part of it. */
void
uq_window_copy_picture (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_picture_taken, NULL);
  g_autoptr (UqSelection) nothing = uq_selection_new ();
  /* A tool that draws leaves things selected that the user did not choose, and Player view shows no
   * selection at all. */
  gboolean shows_selection =
      editor->tool->purpose != UQ_TOOL_DRAWS && !uq_document_shows_player_view (self->document);
  const UqSelection *part = shows_selection ? editor->selection : nothing;
  Snapshot snapshot = {
    .map = uq_document_copy_map (self->document),
    .level = editor->level,
    .view = uq_document_get_display (self->document).view,
    .rooms = uq_selection_list_areas (part),
    .region = uq_selection_region (part),
  };

  g_task_set_task_data (task, g_memdup2 (&snapshot, sizeof snapshot), snapshot_free);
  g_task_run_in_thread (task, take_picture);
}
