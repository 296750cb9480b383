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
on_loaded (GObject *window, GAsyncResult *result, gpointer data)
{
  UqWindow *self = UQ_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (UqImage) image = g_task_propagate_pointer (G_TASK (result), &error);

  /* The window may have been closed in the meantime. */
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  if (image == NULL)
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Add the Picture"), error->message);
      return;
    }

  uq_editor_choose_tool (uq_window_editor (self), "align");
  uq_editor_add_picture (uq_window_editor (self), image, uq_canvas_get_middle (self->canvas));
  uq_window_show_page (self, UQ_PAGE_EDIT);
  uq_canvas_fit (self->canvas);
}

void
uq_window_add_picture (UqWindow *self, const char *path)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_loaded, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_in_thread);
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
