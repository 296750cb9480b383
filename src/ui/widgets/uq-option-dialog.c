#include "ui/widgets/uq-option-dialog.h"

#include "ui/widgets/uq-option-list.h"

#include <glib/gi18n.h>

static void
on_options_accepted (AdwMessageDialog *dialog, const char *response, gpointer owner)
{
  const UqAcceptedFunc *accepted = g_object_get_data (G_OBJECT (dialog), "accepted");
  UqOptionList *list = UQ_OPTION_LIST (adw_message_dialog_get_extra_child (dialog));

  /* A spin button takes what was typed into it when it loses the focus. */
  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  (*accepted) (owner, uq_option_list_get_values (list));
}

void
uq_ask_options (GtkWidget *owner, const char *heading, const char *body, const char *verb,
                UqOptionTable table, const UqValues *values, UqAcceptedFunc accepted)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (owner)), heading, body));
  UqOptionList *list = g_object_new (UQ_TYPE_OPTION_LIST, NULL);

  uq_option_list_show (list, table, values);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (list));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "accepted", g_memdup2 (&accepted, sizeof accepted),
                          g_free);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_options_accepted), owner,
                           G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (dialog));
  /* A list would take Enter for itself, and most of the time its first choice will do. */
  if (table[0]->type == UQ_OPTION_CHOICE)
    gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}
