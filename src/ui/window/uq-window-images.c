/* Puts pictures from files on the map. */

#include <glib/gi18n.h>

#include "edit/uq-command.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-file-chooser.h"
#include "ui/window/uq-window-private.h"

static void
load_in_thread (GTask *task, gpointer window, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  UqImage *image = uq_image_load (path, &error);

  if (image != NULL)
    g_task_return_pointer (task, image, (GDestroyNotify) uq_image_unref);
  else
    g_task_return_error (task, error);
}

static void
place_picture (UqWindow *self, UqImage *image)
{
  uq_editor_choose_tool (uq_window_editor (self), "align");
  uq_editor_add_picture (uq_window_editor (self), image, uq_canvas_get_middle (self->canvas));
  uq_window_show_page (self, UQ_PAGE_EDIT);
  uq_canvas_fit (self->canvas);
}

static void
start_tracing (UqWindow *self)
{
  g_autoptr (UqImage) image = g_steal_pointer (&self->incoming_picture);

  uq_window_stop_playing (self);
  uq_window_start_blank (self);
  place_picture (self, image);
}

static void
on_loaded (GObject *window, GAsyncResult *result, gpointer is_for_new_map)
{
  UqWindow *self = UQ_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (UqImage) image = g_task_propagate_pointer (G_TASK (result), &error);

  /* The window may have been closed in the meantime. */
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  if (image == NULL)
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Add the Picture"), error->message);
  else if (is_for_new_map == NULL && uq_document_is_playing (self->document))
    uq_window_toast (self, _ ("Close the players’ screen to add a picture"));
  else if (is_for_new_map == NULL)
    place_picture (self, image);
  else
    {
      g_clear_pointer (&self->incoming_picture, uq_image_unref);
      self->incoming_picture = g_steal_pointer (&image);
      uq_window_guard_changes (self, start_tracing);
    }
}

static void
load_picture (UqWindow *self, const char *path, gboolean is_for_new_map)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_loaded, GINT_TO_POINTER (is_for_new_map));

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

void
uq_window_add_picture (UqWindow *self, const char *path)
{
  load_picture (self, path, FALSE);
}

void
uq_window_trace_picture (UqWindow *self, const char *path)
{
  load_picture (self, path, TRUE);
  gtk_window_present (GTK_WINDOW (self));
}

/* The editor is still busy with the gesture when it reports the change. */
static gboolean
begin_with_rooms (gpointer data)
{
  UqWindow *self = data;

  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return G_SOURCE_REMOVE;
  uq_canvas_fit (self->canvas);
  uq_editor_choose_tool (uq_window_editor (self), "room");
  uq_window_toast (self, _ ("The picture is to scale. Now trace its rooms"));
  return G_SOURCE_REMOVE;
}

void
uq_window_follow_alignment (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);

  if (g_str_equal (editor->tool->id, "align")
      && g_strcmp0 (uq_history_undo_label (editor->history), _ (editor->tool->label)) == 0)
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, begin_with_rooms, g_object_ref (self),
                     g_object_unref);
}

static void
on_chosen (gpointer self, const char *path, gconstpointer data)
{
  if (path != NULL)
    uq_window_add_picture (self, path);
}

void
uq_window_ask_for_picture (UqWindow *self)
{
  GtkFileChooser *chooser = uq_choose_file (GTK_WIDGET (self), _ ("Add Picture"),
                                            GTK_FILE_CHOOSER_ACTION_OPEN, on_chosen, NULL);

  uq_file_chooser_add_filter (chooser, _ ("Pictures"), uq_image_suffixes);
  uq_file_chooser_show (chooser);
}
