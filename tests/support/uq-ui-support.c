#include "support/uq-ui-support.h"

#include "ui/uq-application.h"
#include "ui/widgets/uq-option-control.h"

UqWindow *window;

UqEditor *
editor (void)
{
  return uq_document_get_editor (window->document);
}

void
wait_a_moment (gint64 started, const char *condition)
{
  enum
  {
    DEADLINE_SECONDS = 60,
    NAP_MICROSECONDS = 500
  };

  if (g_get_monotonic_time () - started > DEADLINE_SECONDS * G_TIME_SPAN_SECOND)
    fail_msg ("waited in vain for %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (NAP_MICROSECONDS);
}

void
settle (void)
{
  WAIT_UNTIL (!uq_document_is_busy (window->document) && window->opening == NULL
              && !uq_document_is_view_pending (window->document) && !g_main_context_pending (NULL));
}

gpointer
page (UqSidebarPage which)
{
  return uq_sidebar_show (window->sidebar, which);
}

void
activate (const char *action, const char *target)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
  settle ();
}

gpointer
find (gpointer widget, GType type, const char *key)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type)
      && (key == NULL || g_str_equal (uq_option_control_get_option (widget)->key, key)))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gpointer found = find (child, type, key);

      if (found != NULL)
        return found;
    }
  return NULL;
}

gpointer
control (gpointer parent, const char *key)
{
  return gtk_widget_get_last_child (adw_bin_get_child (find (parent, UQ_TYPE_OPTION_CONTROL, key)));
}

GtkWindow *
find_dialog (GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) dialog = g_list_model_get_item (windows, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (dialog, type))
        return dialog;
    }
  return NULL;
}

int
open_window (void **state)
{
  window = uq_window_open_generated (GTK_APPLICATION (g_application_get_default ()), NULL);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window->canvas)) > 0);
  return 0;
}

int
close_window (void **state)
{
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}

GApplication *
start_application (void)
{
  GApplication *application = G_APPLICATION (uq_application_new ());

  g_application_register (application, NULL, NULL);
  return application;
}

void
answer (const char *heading, const char *response)
{
  g_autoptr (GtkWindow) dialog = NULL;

  WAIT_UNTIL (find_dialog (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  dialog = g_object_ref (find_dialog (ADW_TYPE_MESSAGE_DIALOG));
  assert_string_equal (adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (dialog)), heading);
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), response);
  gtk_window_destroy (dialog);
}

void
choose (gpointer parent, const char *key, const char *choice)
{
  UqOptionControl *row = find (parent, UQ_TYPE_OPTION_CONTROL, key);

  assert_true (gtk_widget_is_visible (GTK_WIDGET (row)));
  gtk_drop_down_set_selected (control (parent, key),
                              uq_find_id (uq_option_control_get_option (row)->choices, choice));
}

void
load_sketch (UqWindow *target, const char *rows)
{
  g_autoptr (UqMap) map = sketch (rows);

  uq_document_load (target->document, map, NULL);
}

void
type_into (const char *key, const char *text)
{
  gtk_editable_set_text (control (page (UQ_PAGE_GENERATE), key), text);
  settle ();
}
