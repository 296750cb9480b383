#include "ui/widgets/uq-dialogs.h"

#include <glib/gi18n.h>

static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

void
uq_dialog_set_parent (gpointer dialog, GtkWindow *parent)
{
  g_object_set (dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  g_signal_connect (dialog, "unrealize", G_CALLBACK (forget_parent), NULL);
}

static void
on_answered (GtkWindow *dialog, const char *response, gpointer owner)
{
  const UqAnsweredFunc *answered = g_object_get_data (G_OBJECT (dialog), "answered");

  /* What follows may destroy the window, and the dialog must not be left pointing at it. */
  forget_parent (dialog);
  g_signal_handlers_disconnect_by_data (dialog, owner);
  (*answered) (owner, response);
}

void
uq_ask (GtkWidget *owner, const char *heading, const char *body, const UqAnswer *answers,
        UqAnsweredFunc answered)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (owner)), heading, body));

  for (const UqAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, _ (answer->label));
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  adw_message_dialog_set_close_response (dialog, answers[0].id);
  /* ISO C cannot convert a function pointer to a gpointer, so it is boxed. */
  g_object_set_data_full (G_OBJECT (dialog), "answered", g_memdup2 (&answered, sizeof answered),
                          g_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), owner, G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
uq_show_error (GtkWidget *parent, const char *heading, const char *message)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, message);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

char *
uq_join_notices (const GPtrArray *notices)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notices->len; i++)
    {
      if (i > 0)
        g_string_append_c (text, '\n');
      g_string_append (text, notices->pdata[i]);
    }
  return g_string_free (text, FALSE);
}
