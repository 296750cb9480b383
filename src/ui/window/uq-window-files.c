/* Opening a map. */

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/storage/uq-save.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-file-chooser.h"
#include "ui/window/uq-window-private.h"

/* A file that takes longer than this to read gets a toast and a busy pointer. */
enum
{
  PROGRESS_DELAY_MS = 300
};

static void
load_incoming (UqWindow *self)
{
  g_autoptr (UqMap) map = g_steal_pointer (&self->incoming);
  const UqOrigin *origin = &self->incoming_origin;
  g_autofree char *tag = origin->path != NULL ? uq_file_tag (origin->path) : NULL;

  /* Answering "Save" may just have written the file that is being opened. If so, read it again. */
  if (tag != NULL && g_strcmp0 (tag, origin->tag) != 0
      && !uq_history_is_modified (uq_window_editor (self)->history))
    {
      uq_window_open_path (self, origin->path);
      return;
    }
  uq_document_load (self->document, map, origin);
  if (*self->incoming_notices != '\0')
    uq_window_notify_with_details (self, _ ("Imported, with changes"), self->incoming_notices);
}

/* Keeps a map for load_incoming(). Takes over @map and @notices. */
static void
set_incoming (UqWindow *self, UqMap *map, const UqOrigin *origin, char *notices)
{
  g_clear_pointer (&self->incoming, uq_map_unref);
  self->incoming = map;
  uq_set_text (&self->incoming_origin.path, origin->path);
  uq_set_text (&self->incoming_origin.tag, origin->tag);
  g_free (self->incoming_notices);
  self->incoming_notices = notices;
}

static void
on_backup_answered (gpointer self, const char *response)
{
  if (g_str_equal (response, "backup"))
    uq_window_guard_changes (self, load_incoming);
}

/* A file that is being opened. */
typedef struct
{
  UqOrigin origin;
  UqImport import;
  UqMap *map; /* after an error, the backup if there is one */
  GError *error;
  gboolean is_first; /* the window was made for it, and has no map of its own yet */
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  uq_origin_clear (&opening->origin);
  uq_import_clear (&opening->import);
  g_clear_pointer (&opening->map, uq_map_unref);
  g_clear_error (&opening->error);
  g_free (opening);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  const char *path = opening->origin.path;
  g_autofree char *backup = uq_backup_path (path);

  opening->origin.tag = uq_file_tag (path);
  opening->map = uq_map_load (path, &opening->import, &opening->error);
  if (g_error_matches (opening->error, UQ_ERROR, UQ_ERROR_DAMAGED))
    opening->map = uq_map_load (backup, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

/* Reports the error, and offers the backup if there is one. The backup opens as a map without a
 * file, so that the damaged file is not overwritten by accident. */
static void
report_failure (UqWindow *self, Opening *opening)
{
  static const UqAnswer answers[] = { { "close", N_ ("_Close") },
                                      { "backup", N_ ("Open the _Backup"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  const char *message = opening->error->message;

  if (opening->is_first && uq_history_undo_label (uq_window_editor (self)->history) == NULL)
    uq_window_start_generated (self);
  gtk_window_present (GTK_WINDOW (self));
  if (opening->map == NULL)
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Open the Map"), message);
      return;
    }
  set_incoming (self, g_steal_pointer (&opening->map), &(UqOrigin){ 0 }, g_strdup (""));
  uq_ask (GTK_WIDGET (self), _ ("Could Not Open the Map"), message, answers, on_backup_answered);
}

/* The file is read before asking about unsaved changes, so that the user never gives up the open
 * map for a file that cannot be opened. */
static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  UqWindow *self = UQ_WINDOW (source);
  Opening *opening = g_task_get_task_data (G_TASK (result));

  /* Stop if another file has been asked for since, or if the window has been closed. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL)
      || gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  g_clear_object (&self->opening);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (opening->error != NULL)
    report_failure (self, opening);
  else
    {
      uq_remember_folder (opening->origin.path);
      uq_remember_file (opening->origin.path);
      /* An imported file is never written over. */
      if (opening->import.format != &uq_format_native)
        uq_origin_clear (&opening->origin);
      set_incoming (self, g_steal_pointer (&opening->map), &opening->origin,
                    uq_join_notices (opening->import.notices));
      uq_window_guard_changes (self, load_incoming);
    }
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
}

/* Shows that the file is still being read. A small file has opened before this is called, so
 * nothing flashes by. This releases the reference to the task in @data. */
static void
show_progress (gpointer data)
{
  g_autoptr (GTask) task = data;
  UqWindow *self = g_task_get_source_object (task);
  const Opening *opening = g_task_get_task_data (task);
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (self->opening != g_task_get_cancellable (task)
      || gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  name = g_filename_display_basename (opening->origin.path);
  text = g_strdup_printf (_ ("Opening “%s”…"), name);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  gtk_window_present (GTK_WINDOW (self));
  uq_window_toast (self, text);
}

void
uq_window_open_path (UqWindow *self, const char *path)
{
  Opening *opening;
  GTask *task;

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (uq_image_has_suffix (path))
    {
      uq_window_trace_picture (self, path);
      return;
    }

  opening = g_new0 (Opening, 1);
  opening->origin.path = g_strdup (path);
  opening->is_first = !gtk_widget_get_visible (GTK_WIDGET (self));
  self->opening = g_cancellable_new ();
  task = g_task_new (self, self->opening, on_read, NULL);
  g_task_set_task_data (task, opening, opening_free);
  g_task_run_in_thread (task, read_in_thread);
  g_timeout_add_once (PROGRESS_DELAY_MS, show_progress, task);
}

void
uq_window_open_example (UqWindow *self, const char *id)
{
  g_autofree char *name = g_strconcat ("examples/", id, uq_format_native.suffix, NULL);
  g_autofree char *text = uq_resource_read (name);

  if (text == NULL)
    return;
  set_incoming (self, uq_map_parse (text, NULL, NULL), &(UqOrigin){ 0 }, g_strdup (""));
  uq_window_guard_changes (self, load_incoming);
}

/* A picture goes on the map. Otherwise the first file opens here, and each other in a window of its
 * own. */
static gboolean
on_drop (UqWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *link = files; link != NULL; link = link->next)
    {
      g_autofree char *name = g_file_get_parse_name (link->data);
      const char *local_path = g_file_peek_path (link->data);
      const char *path = local_path != NULL ? local_path : name;

      if (uq_image_has_suffix (path))
        uq_window_add_picture (self, path);
      else if (link == files)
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

/* Returns the suffixes of the formats that can be read, as an array that ends with NULL. */
static GArray *
list_readable_suffixes (void)
{
  GArray *suffixes = g_array_new (TRUE, TRUE, sizeof (const char *));

  for (guint i = 0; uq_formats[i] != NULL; i++)
    {
      const UqFormat *format = uq_formats[i];

      if (format->read == NULL)
        continue;
      g_array_append_val (suffixes, format->suffix);
      for (guint j = 0;
           j < G_N_ELEMENTS (format->other_suffixes) && format->other_suffixes[j] != NULL; j++)
        g_array_append_val (suffixes, format->other_suffixes[j]);
    }
  return suffixes;
}

void
uq_window_ask_to_open (UqWindow *self)
{
  GtkFileChooser *chooser = uq_choose_file (GTK_WIDGET (self), _ ("Open Map"),
                                            GTK_FILE_CHOOSER_ACTION_OPEN, on_open_chosen, NULL);
  g_autoptr (GArray) suffixes = list_readable_suffixes ();

  for (const char *const *suffix = uq_image_suffixes; *suffix != NULL; suffix++)
    g_array_append_val (suffixes, *suffix);
  uq_file_chooser_add_filter (chooser, _ ("Maps and pictures"),
                              &g_array_index (suffixes, const char *, 0));
  uq_file_chooser_add_filter (chooser, _ ("All files"), (const char *const[]){ NULL });
  uq_file_chooser_show (chooser);
}
