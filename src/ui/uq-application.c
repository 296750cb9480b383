#include "ui/uq-application.h"

#include "base/uq-posix.h"
#include "ui/uq-settings.h"
#include "ui/window/uq-window.h"

struct _UqApplication
{
  AdwApplication parent_instance;
  GThread *head_start; /* returns the first window's map */
  UqStopSignals stop_signals;
};

G_DEFINE_FINAL_TYPE (UqApplication, uq_application, ADW_TYPE_APPLICATION)

UqApplication *
uq_application_new (void)
{
  return g_object_new (UQ_TYPE_APPLICATION, "application-id", UQ_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

/* Each window asks about its own changes. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static gboolean
on_parting_signal (gpointer self)
{
  while (gtk_application_get_windows (self) != NULL)
    uq_window_abandon (gtk_application_get_windows (self)->data);
  /* Without windows the program ends, as soon as a cancelled export has removed its files. */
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
  adw_show_about_window (gtk_application_get_active_window (self), "application-name",
                         _ ("Underquill"), "application-icon", UQ_APPLICATION_ID, "version",
                         UQ_VERSION, "developer-name", _ ("The Underquill developers"),
                         "license-type", GTK_LICENSE_MIT_X11,
                         /* Translators: say who or what made this translation. */
                         "translator-credits", _ ("translator-credits"), NULL);
}

/* Runs while GTK starts. If it fails, the window tries again and says why. */
static gpointer
make_first_map (gpointer data)
{
  UqMap *map = uq_generate_default (NULL);

  uq_styles ();
  return map;
}

static UqMap *
take_first_map (UqApplication *self)
{
  return self->head_start != NULL ? g_thread_join (g_steal_pointer (&self->head_start)) : NULL;
}

static void
uq_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", on_quit },
                                          { "about", on_about },
                                          { "new-window", on_new_window } };

  UQ_APPLICATION (application)->head_start = g_thread_new ("first-map", make_first_map, NULL);
  G_APPLICATION_CLASS (uq_application_parent_class)->startup (application);
  uq_settings_take_over_key_file ();
  UQ_APPLICATION (application)->stop_signals =
      uq_posix_watch_for_stop (on_parting_signal, application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *const[]){ "<Control>q", NULL });
}

static void
uq_application_activate (GApplication *application)
{
  g_autoptr (UqMap) map = take_first_map (UQ_APPLICATION (application));

  if (uq_window_open_drafts (GTK_APPLICATION (application)) == 0)
    uq_window_offer_last_map (uq_window_open_generated (GTK_APPLICATION (application), map));
}

static void
uq_application_shutdown (GApplication *application)
{
  UqMap *unused = take_first_map (UQ_APPLICATION (application));

  g_clear_pointer (&unused, uq_map_unref);
  uq_posix_end_watch (&UQ_APPLICATION (application)->stop_signals);
  G_APPLICATION_CLASS (uq_application_parent_class)->shutdown (application);
}

static void
uq_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_parse_name (files[i]);

      uq_window_open (GTK_APPLICATION (application),
                      g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : name);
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
