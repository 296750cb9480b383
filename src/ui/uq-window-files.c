/* New, open and save, and the question before changes are lost. */

#include "ui/uq-dialogs.h"
#include "ui/uq-file-chooser.h"
#include "ui/uq-window-private.h"

static const UqMap *
saved_map (UqWindow *self)
{
  return uq_history_map (uq_window_editor (self)->history);
}

static void
toast_saved (UqWindow *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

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
  toast_saved (self, own_path);
  if (sequel != NULL)
    sequel (self);
}

static void
on_save_chosen (gpointer self, const char *path, gconstpointer data)
{
  save_to (self, path);
}

void
uq_window_save_as (UqWindow *self)
{
  const char *path = uq_document_get_path (self->document);
  g_autofree char *name =
      path != NULL ? g_filename_display_basename (path)
                   : uq_suggest_file_name (saved_map (self), &uq_format_native, NULL, NULL);

  uq_choose_output (GTK_WIDGET (self), _ ("Save Map"), &uq_format_native, name, on_save_chosen);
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
  if (*self->incoming_notices != '\0')
    uq_window_tell (self, _ ("Imported, with changes"), self->incoming_notices);
}

/* The file is read before any question, so a bad one never costs the open map. */
gboolean
uq_window_open_path (UqWindow *self, const char *path)
{
  g_auto (UqImport) import = { 0 };
  g_autoptr (GError) error = NULL;
  UqMap *map = uq_map_load (path, &import, &error);

  if (map == NULL)
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Open the Map"), error->message);
      return FALSE;
    }
  g_clear_pointer (&self->incoming, uq_map_unref);
  self->incoming = map;
  /* An imported file is never written over. */
  uq_set_text (&self->incoming_path, import.format == &uq_format_native ? path : NULL);
  g_free (self->incoming_notices);
  self->incoming_notices = uq_join_notices (import.notices);
  uq_remember_folder (path);
  uq_window_guard_changes (self, load_incoming);
  return TRUE;
}

/* The first file opens here, and each other in a window of its own. */
static gboolean
on_drop (UqWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *link = files; link != NULL; link = link->next)
    {
      g_autofree char *name = g_file_get_parse_name (link->data);
      const char *path =
          g_file_peek_path (link->data) != NULL ? g_file_peek_path (link->data) : name;

      if (link == files)
        uq_window_open_path (self, path);
      else
        uq_window_open (gtk_window_get_application (GTK_WINDOW (self)), path);
    }
  return TRUE;
}

void
uq_window_accept_drops (UqWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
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
      g_array_append_vals (suffixes, (const char *[]){ (*format)->suffix, (*format)->other_suffix },
                           (*format)->other_suffix != NULL ? 2 : 1);
  uq_file_chooser_add_filter (chooser, _ ("Maps"), &g_array_index (suffixes, const char *, 0));
  uq_file_chooser_add_filter (chooser, _ ("All files"), (const char *const[]){ NULL });
  uq_file_chooser_show (chooser);
}
