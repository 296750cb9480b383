#include "ui/widgets/uq-file-chooser.h"

#include "base/uq-output.h"
#include "ui/widgets/uq-dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  UqChosenFunc chosen;
  gconstpointer data;
  const UqFormat *format; /* whose ending the name must have, or NULL */
} Request;

static char *last_folder;

void
uq_remember_folder (const char *path)
{
  g_free (last_folder);
  last_folder = g_path_get_dirname (path);
}

static void
attach_request (gpointer dialog, Request request)
{
  g_object_set_data_full (dialog, "request", g_memdup2 (&request, sizeof request), g_free);
}

static void
on_replace_answered (gpointer owner, const char *response)
{
  g_autofree char *path = g_object_steal_data (owner, "path-to-replace");
  const Request *request = g_object_get_data (owner, "request");

  request->chosen (owner, g_str_equal (response, "replace") ? path : NULL, NULL);
}

void
uq_confirm_replacing (GtkWidget *owner, GStrv existing, const char *path, UqChosenFunc chosen)
{
  static const UqAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  g_autofree char *name = g_filename_display_basename (*existing);
  guint more = g_strv_length (existing) - 1;
  g_autofree char *body =
      more > 0 ? g_strdup_printf (ngettext ("“%s” and %u more file exist already.",
                                            "“%s” and %u more files exist already.", more),
                                  name, more)
               : g_strdup_printf (_ ("“%s” exists already."), name);

  attach_request (owner, (Request){ .chosen = chosen });
  g_object_set_data_full (G_OBJECT (owner), "path-to-replace", g_strdup (path), g_free);
  uq_ask (owner, more > 0 ? _ ("Replace the Files?") : _ ("Replace the File?"), body, answers,
          on_replace_answered);
}

/* No ending is added to a path from the document portal, which grants access only to the exact name
 * that the user typed. */
static gboolean
needs_ending (const UqFormat *format, const char *path)
{
  return format != NULL && !uq_format_has_ending (format, path) && !uq_path_is_lone_document (path);
}

static void
on_response (GtkFileChooser *chooser, int response, GObject *owner)
{
  Request request = *(const Request *) g_object_get_data (G_OBJECT (chooser), "request");
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;
  g_autofree char *with_ending = NULL;

  if (path != NULL && needs_ending (request.format, path))
    with_ending = g_strconcat (path, request.format->suffix, NULL);

  g_object_set_data (owner, "file-chooser", NULL);
  if (file != NULL && path == NULL)
    uq_show_error (GTK_WIDGET (owner), _ ("Could Not Use That Place"),
                   _ ("Choose a folder on this computer."));
  if (path != NULL)
    uq_remember_folder (path);
  /* The chooser has asked about replacing the name as typed, but not the name with its ending. */
  if (with_ending != NULL && g_file_test (with_ending, G_FILE_TEST_EXISTS))
    uq_confirm_replacing (GTK_WIDGET (owner), (char *[]){ with_ending, NULL }, with_ending,
                          request.chosen);
  else
    request.chosen (owner, with_ending != NULL ? with_ending : path, request.data);
}

GtkFileChooser *
uq_choose_file (GtkWidget *owner, const char *title, GtkFileChooserAction action,
                UqChosenFunc chosen, gconstpointer data)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (owner)), action, NULL, NULL);
  g_autoptr (GFile) folder = last_folder != NULL ? g_file_new_for_path (last_folder) : NULL;

  /* GTK does not keep a native dialog alive, so its owner does. */
  g_object_set_data_full (G_OBJECT (owner), "file-chooser", chooser, g_object_unref);
  attach_request (chooser, (Request){ .chosen = chosen, .data = data });
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_response), owner, G_CONNECT_DEFAULT);
  return GTK_FILE_CHOOSER (chooser);
}

void
uq_file_chooser_add_filter (GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (*suffixes == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (; *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes + strlen ("."));
  gtk_file_chooser_add_filter (chooser, filter);
}

void
uq_file_chooser_show (GtkFileChooser *chooser)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
uq_choose_output (GtkWidget *owner, const char *title, const UqFormat *format, const char *name,
                  UqChosenFunc chosen)
{
  GtkFileChooser *chooser =
      uq_choose_file (owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen, NULL);

  attach_request (chooser, (Request){ .chosen = chosen, .format = format });
  uq_file_chooser_add_filter (chooser, _ (format->label),
                              (const char *const[]){ format->suffix, format->other_suffixes[0],
                                                     format->other_suffixes[1], NULL });
  gtk_file_chooser_set_current_name (chooser, name);
  uq_file_chooser_show (chooser);
}
