/* Starting a new map, and opening one. */

#include "formats/uq-save.h"
#include "model/uq-error.h"
#include "model/uq-text-file.h"
#include "ui/uq-dialogs.h"
#include "ui/uq-file-chooser.h"
#include "ui/uq-window-private.h"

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
  const UqOrigin *origin = &self->incoming_origin;
  g_autofree char *tag = origin->path != NULL ? uq_file_tag (origin->path) : NULL;
  /* Answering "Save" may just have written the very file that is being opened. */
  g_autoptr (UqMap) newer = tag != NULL && g_strcmp0 (tag, origin->tag) != 0
                                ? uq_map_load (origin->path, NULL, NULL)
                                : NULL;

  uq_document_load (self->document, newer != NULL ? newer : map,
                    newer != NULL ? &(UqOrigin){ origin->path, tag } : origin);
  if (*self->incoming_notices != '\0')
    uq_window_tell (self, _ ("Imported, with changes"), self->incoming_notices);
}

/* Takes over @map and @notices. */
static void
receive (UqWindow *self, UqMap *map, const UqOrigin *origin, char *notices)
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

/* It opens as a map without a file, so that the damaged one is not written over by oversight. */
static void
offer_backup (UqWindow *self, const char *path, const GError *error)
{
  static const UqAnswer answers[] = { { "close", N_ ("_Close") },
                                      { "backup", N_ ("Open the _Backup"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  g_autofree char *backup = uq_backup_path (path);
  UqMap *map =
      g_error_matches (error, UQ_ERROR, UQ_ERROR_DAMAGED) ? uq_map_load (backup, NULL, NULL) : NULL;

  if (map == NULL)
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Open the Map"), error->message);
      return;
    }
  receive (self, map, &(UqOrigin){ 0 }, g_strdup (""));
  uq_ask (GTK_WIDGET (self), _ ("Could Not Open the Map"), error->message, answers,
          on_backup_answered);
}

/* The file is read before any question, so a bad one never costs the open map. */
gboolean
uq_window_open_path (UqWindow *self, const char *path)
{
  g_auto (UqOrigin) origin = { g_strdup (path), uq_file_tag (path) };
  g_auto (UqImport) import = { 0 };
  g_autoptr (GError) error = NULL;
  UqMap *map = uq_map_load (path, &import, &error);

  if (map == NULL)
    {
      offer_backup (self, path, error);
      return FALSE;
    }
  uq_remember_folder (path);
  uq_remember_file (path);
  /* An imported file is never written over. */
  if (import.format != &uq_format_native)
    uq_origin_clear (&origin);
  receive (self, map, &origin, uq_join_notices (import.notices));
  uq_window_guard_changes (self, load_incoming);
  return TRUE;
}

void
uq_window_open_example (UqWindow *self, const char *id)
{
  g_autofree char *name = g_strconcat ("examples/", id, uq_format_native.suffix, NULL);
  g_autofree char *text = uq_resource_read (name);

  if (text == NULL)
    return;
  receive (self, uq_map_parse (text, NULL, NULL), &(UqOrigin){ 0 }, g_strdup (""));
  uq_window_guard_changes (self, load_incoming);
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
