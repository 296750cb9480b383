#include "ui/uq-application.h"

#include "base/uq-posix.h"
#include "generate/rules/uq-system-files.h"
#include "ui/uq-first-map.h"
#include "ui/uq-settings.h"
#include "ui/window/uq-window.h"

struct _UqApplication
{
  AdwApplication parent_instance;
  GThread *first_map_thread; /* NULL once a window has taken it */
  UqStopSignals stop_signals;
};

G_DEFINE_FINAL_TYPE (UqApplication, uq_application, ADW_TYPE_APPLICATION)

UqApplication *
uq_application_new (void)
{
  return g_object_new (UQ_TYPE_APPLICATION, "application-id", UQ_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

/* Quitting closes the windows one by one, so that each can ask about its unsaved changes. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

/* Closes every window without asking. The program then ends as soon as any cancelled export has
 * removed its files. */
static gboolean
on_stop_signal (gpointer self)
{
  while (gtk_application_get_windows (self) != NULL)
    uq_window_abandon (gtk_application_get_windows (self)->data);
  return G_SOURCE_CONTINUE;
}

static void
on_new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  uq_window_open_generated (self, NULL);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *notices = uq_system_list_notices ();
  g_autofree char *markup = g_markup_escape_text (notices, -1);
  AdwAboutWindow *about =
      g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for",
                    gtk_application_get_active_window (self), "application-name", _ ("Underquill"),
                    "application-icon", UQ_APPLICATION_ID, "version", UQ_VERSION, "developer-name",
                    _ ("The Underquill developers"), "license-type", GTK_LICENSE_MIT_X11,
                    /* Translators: say who or what made this translation. */
                    "translator-credits", _ ("translator-credits"), NULL);

  adw_about_window_add_legal_section (about, _ ("Game Statistics"), NULL, GTK_LICENSE_CUSTOM,
                                      markup);
  gtk_window_present (GTK_WINDOW (about));
}

static void
uq_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { .name = "quit", .activate = on_quit },
    { .name = "about", .activate = on_about },
    { .name = "new-window", .activate = on_new_window },
  };
  UqApplication *self = UQ_APPLICATION (application);

  uq_settings_import_key_file ();
  self->first_map_thread = uq_first_map_start ();
  G_APPLICATION_CLASS (uq_application_parent_class)->startup (application);

  self->stop_signals = uq_posix_watch_for_stop (on_stop_signal, application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *const[]){ "<Control>q", NULL });
}

static void
uq_application_activate (GApplication *application)
{
  UqApplication *self = UQ_APPLICATION (application);

  if (uq_window_open_drafts (GTK_APPLICATION (self)) == 0)
    uq_window_offer_last_map (uq_window_open_generated (GTK_APPLICATION (self),
                                                        g_steal_pointer (&self->first_map_thread)));
}

static void
uq_application_shutdown (GApplication *application)
{
  GThread *unused = g_steal_pointer (&UQ_APPLICATION (application)->first_map_thread);

  if (unused != NULL)
    uq_first_map_free (uq_first_map_finish (unused));
  uq_posix_end_watch (&UQ_APPLICATION (application)->stop_signals);
  G_APPLICATION_CLASS (uq_application_parent_class)->shutdown (application);
}

static void
uq_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_parse_name (files[i]);
      const char *path = g_file_peek_path (files[i]);

      uq_window_open (GTK_APPLICATION (application), path != NULL ? path : name);
    }
  uq_window_open_drafts (GTK_APPLICATION (application));
}

static void
uq_application_class_init (UqApplicationClass *class)
{
  G_APPLICATION_CLASS (class)->startup = uq_application_startup;
  G_APPLICATION_CLASS (class)->shutdown = uq_application_shutdown;
  G_APPLICATION_CLASS (class)->activate = uq_application_activate;
  G_APPLICATION_CLASS (class)->open = uq_application_open;
}

static void
uq_application_init (UqApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}
