#include "ui/uq-application.h"

#include "generate/uq-tables.h"
#include "ui/uq-window.h"

struct _UqApplication
{
  AdwApplication parent_instance;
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

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (gtk_application_get_active_window (self), "application-name",
                         _("Underquill"), "application-icon", UQ_APPLICATION_ID, "version",
                            UQ_VERSION, "developer-name",
                            _("The Underquill developers"), "license-type", GTK_LICENSE_MIT_X11,
                               NULL);
}

/* Reads what the first map needs while GTK starts. Failures show when it is needed. */
static gpointer
read_ahead (gpointer data)
{
  uq_styles ();
  uq_tables_get (NULL);
  return NULL;
}

static void
uq_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", on_quit }, { "about", on_about } };

  g_thread_unref (g_thread_new ("read-ahead", read_ahead, NULL));
  G_APPLICATION_CLASS (uq_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *const[]){ "<Control>q", NULL });
  gtk_window_set_default_icon_name (UQ_APPLICATION_ID);
}

static void
uq_application_activate (GApplication *application)
{
  uq_window_open (GTK_APPLICATION (application), NULL);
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
}

static void
uq_application_class_init (UqApplicationClass *class)
{
  G_APPLICATION_CLASS (class)->startup = uq_application_startup;
  G_APPLICATION_CLASS (class)->activate = uq_application_activate;
  G_APPLICATION_CLASS (class)->open = uq_application_open;
}

static void
uq_application_init (UqApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _("[FILE…]"));
}
