/* New, open, save and export, and the question before changes are lost. */

#include "ui/uq-dialogs.h"
#include "ui/uq-window-private.h"

static const UqMap *
saved_map (UqWindow *self)
{
  return uq_history_map (uq_window_editor (self)->history);
}

static void
remember_folder (UqWindow *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_clear_object (&self->folder);
  self->folder = g_file_get_parent (file);
}

static void
show_chooser (UqWindow *self, GtkFileChooser *chooser)
{
  if (self->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, self->folder, NULL);
  uq_file_chooser_show (chooser);
}

static void
toast_file (UqWindow *self, gboolean is_export, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text =
      g_strdup_printf (is_export ? _ ("Exported “%s”") : _ ("Saved “%s”"), name);

  uq_window_toast (self, text);
}

/* Only a save that worked goes on to the sequel. */
static void
save_to (UqWindow *self, const char *path)
{
  UqSequel sequel = self->sequel;
  g_autofree char *own_path = g_strdup (path);
  g_autoptr (GError) error = NULL;

  self->sequel = NULL;
  if (path == NULL)
    return;
  if (!uq_document_save (self->document, own_path, &error))
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Save the Map"), error->message);
      return;
    }
  remember_folder (self, own_path);
  toast_file (self, FALSE, own_path);
  if (sequel != NULL)
    sequel (self);
}

/* The chooser has asked about replacing the name as it was typed, but not about the longer one. */
static char *
complete_name (UqWindow *self, const char *path, const UqFormat *format)
{
  g_autofree char *complete = NULL;
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  if (path == NULL || uq_format_for_path (path) == format)
    return g_strdup (path);
  complete = g_strconcat (path, format->suffix, NULL);
  if (!g_file_test (complete, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&complete);
  name = g_filename_display_basename (complete);
  message =
      g_strdup_printf (_ ("“%s” exists already. To replace it, choose it by its full name."), name);
  uq_show_error (GTK_WIDGET (self), _ ("Nothing Was Written"), message);
  return NULL;
}

static void
ask_where_to_write (UqWindow *self, const char *title, const UqFormat *format, UqChosenFunc chosen)
{
  GtkFileChooser *chooser =
      uq_choose_file (GTK_WIDGET (self), title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen, format);
  const char *path = uq_document_get_path (self->document);
  g_autofree char *name = path != NULL && format == &uq_format_native
                              ? g_filename_display_basename (path)
                              : uq_suggest_file_name (saved_map (self), format);

  uq_file_chooser_add_filter (chooser, _ (format->label),
                              (const char *const[]){ format->suffix, NULL });
  gtk_file_chooser_set_current_name (chooser, name);
  show_chooser (self, chooser);
}

static void
on_save_chosen (gpointer self, const char *path, gconstpointer format)
{
  g_autofree char *complete = complete_name (self, path, format);

  save_to (self, complete);
}

void
uq_window_save_as (UqWindow *self)
{
  ask_where_to_write (self, _ ("Save Map"), &uq_format_native, on_save_chosen);
}

void
uq_window_save (UqWindow *self)
{
  if (uq_document_get_path (self->document) != NULL)
    save_to (self, uq_document_get_path (self->document));
  else
    uq_window_save_as (self);
}

static void
on_guard_response (UqWindow *self, const char *response, GtkWindow *dialog)
{
  UqSequel sequel = self->sequel;

  /* The sequel may destroy the window, and the dialog must not be left pointing at it. */
  gtk_window_set_transient_for (dialog, NULL);

  if (g_str_equal (response, "save"))
    {
      uq_window_save (self);
      return;
    }
  self->sequel = NULL;
  if (g_str_equal (response, "discard") && sequel != NULL)
    sequel (self);
}

void
uq_window_guard_changes (UqWindow *self, UqSequel sequel)
{
  const char *title = uq_map_display_title (saved_map (self));
  const char *path = uq_document_get_path (self->document);
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
  AdwMessageDialog *dialog;

  if (self->sequel != NULL)
    return;
  uq_document_cancel_job (self->document);
  if (!uq_history_is_modified (uq_window_editor (self)->history))
    {
      sequel (self);
      return;
    }
  self->sequel = sequel;
  dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL));
  /* Where there is a file it is named, since the map may be another than the one that it holds. */
  if (file != NULL)
    adw_message_dialog_format_body (
        dialog, _ ("“%s” has unsaved changes. Saving replaces what is in “%s”."), title, file);
  else
    adw_message_dialog_format_body (dialog, _ ("“%s” has not been saved, and would be lost."),
                                    title);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_guard_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
uq_window_start_generated (UqWindow *self)
{
  g_autoptr (GError) error = NULL;

  /* The default map is small, and takes too little time to be worth a thread. */
  g_autoptr (UqMap) map = uq_generate_default (&error);

  if (map != NULL)
    uq_document_load_generated (self->document, map);
  else
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Generate a Map"), error->message);
}

static void
load_incoming (UqWindow *self)
{
  g_autoptr (UqMap) map = g_steal_pointer (&self->incoming);
  g_autoptr (UqMap) saved_since = NULL;

  /* Answering "Save" may just have written the very file that is being opened. */
  if (self->incoming_path != NULL
      && g_strcmp0 (self->incoming_path, uq_document_get_path (self->document)) == 0)
    saved_since = uq_map_load (self->incoming_path, NULL, NULL);
  uq_document_load (self->document, saved_since != NULL ? saved_since : map, self->incoming_path);
}

/* The file is read before any question, so a bad one never costs the open map. */
gboolean
uq_window_open_path (UqWindow *self, const char *path)
{
  const UqFormat *format = NULL;
  g_autoptr (GError) error = NULL;
  UqMap *map = uq_map_load (path, &format, &error);

  if (map == NULL)
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Open the Map"), error->message);
      return FALSE;
    }
  g_clear_pointer (&self->incoming, uq_map_unref);
  self->incoming = map;
  /* An imported file is never written over. */
  uq_set_text (&self->incoming_path, format == &uq_format_native ? path : NULL);
  remember_folder (self, path);
  uq_window_guard_changes (self, load_incoming);
  return TRUE;
}

static void
on_open_chosen (gpointer self, const char *path, gconstpointer data)
{
  if (path != NULL)
    uq_window_open_path (self, path);
}

void
uq_window_ask_to_open (UqWindow *self)
{
  GtkFileChooser *chooser = uq_choose_file (GTK_WIDGET (self), _ ("Open Map"),
                                            GTK_FILE_CHOOSER_ACTION_OPEN, on_open_chosen, NULL);
  g_autoptr (GArray) suffixes = g_array_new (TRUE, TRUE, sizeof (const char *));

  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->read != NULL)
      g_array_append_vals (suffixes, &(*format)->suffix, 1);
  uq_file_chooser_add_filter (chooser, _ ("Maps"), &g_array_index (suffixes, const char *, 0));
  uq_file_chooser_add_filter (chooser, _ ("All files"), (const char *const[]){ NULL });
  show_chooser (self, chooser);
}

typedef struct
{
  UqExport export;
  const UqFormat *format;
  char *path;
  GWeakRef window; /* it may close first; the export still finishes */
} ExportJob;

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const ExportJob *job = data;
  GError *error = NULL;

  if (uq_export (&job->export, job->format, job->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *application, GAsyncResult *result, gpointer data)
{
  g_autofree ExportJob *job = data;
  g_autoptr (UqWindow) self = g_weak_ref_get (&job->window);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error) && self != NULL)
    toast_file (self, TRUE, job->path);
  else if (self != NULL)
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Export the Map"), error->message);
  uq_map_unref ((UqMap *) job->export.map);
  g_weak_ref_clear (&job->window);
  g_free (job->path);
  g_application_unmark_busy (G_APPLICATION (application));
  g_application_release (G_APPLICATION (application));
}

static void
on_export_chosen (gpointer owner, const char *path, gconstpointer format)
{
  UqWindow *self = owner;
  GApplication *application = G_APPLICATION (gtk_window_get_application (owner));
  char *complete = complete_name (self, path, format);
  g_autoptr (GTask) task = NULL;
  ExportJob *job;

  if (complete == NULL)
    return;
  remember_folder (self, complete);
  job = g_new (ExportJob, 1);
  *job = (ExportJob){ { uq_map_ref (saved_map (self)), uq_window_editor (self)->level,
                        UQ_DEFAULT_MARGIN },
                      format,
                      complete };
  g_weak_ref_init (&job->window, self);
  g_application_hold (application);
  g_application_mark_busy (application);
  task = g_task_new (application, NULL, on_exported, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, export_in_thread);
}

void
uq_window_export (UqWindow *self, const UqFormat *format)
{
  ask_where_to_write (self, _ ("Export Map"), format, on_export_chosen);
}
