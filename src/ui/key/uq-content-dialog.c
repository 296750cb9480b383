#include "ui/key/uq-content-dialog.h"

#include "edit/contents/uq-content-edits.h"
#include "edit/contents/uq-content-form.h"
#include "generate/adventure/uq-stock-edit.h"
#include "ui/uq-party-settings.h"
#include "ui/widgets/uq-notes-box.h"
#include "ui/widgets/uq-option-list.h"

#include <glib/gi18n.h>

/* These are in pixels. */
enum
{
  SPACING = 12,
  WIDTH = 420,
  LEAST_TEXT_HEIGHT = 96,
  MOST_TEXT_HEIGHT = 150
};

/* It belongs to its dialog. */
typedef struct
{
  UqDocument *document;
  UqContentForm *form;
  UqId level;
  UqOptionList *options;
  GtkTextBuffer *text;
  GtkLabel *problem;
} Editing;

static void
editing_free (gpointer data)
{
  Editing *self = data;

  g_object_unref (self->document);
  uq_content_form_free (self->form);
  g_free (self);
}

static void
show_form (const Editing *self)
{
  const UqValues *values = uq_content_form_get_values (self->form);

  uq_option_list_show (self->options, uq_content_form_get_table (self->form), values);
  gtk_text_buffer_set_text (self->text, uq_values_get (values, UQ_CONTENT_TEXT_KEY), -1);
}

static void
take_input (const Editing *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->text, "text", &text, NULL);
  uq_content_form_fill (self->form, uq_option_list_get_values (self->options), text);
}

static void
on_option_changed (Editing *self, const UqOption *option)
{
  take_input (self);
  if (option->type == UQ_OPTION_CHOICE)
    show_form (self);
}

static void
on_roll (Editing *self)
{
  g_autofree char *seed = g_uuid_string_random ();
  g_autoptr (GError) error = NULL;

  take_input (self);
  if (uq_content_form_roll (self->form, seed, &error))
    show_form (self);
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
}

static void
on_response (AdwMessageDialog *dialog, const char *response, Editing *self)
{
  UqEditor *editor = uq_document_get_editor (self->document);
  UqContent content;

  /* A spin button takes what was typed into it when it loses the focus. */
  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  take_input (self);
  content = uq_content_form_read (self->form);
  if (uq_editor_level (editor)->id != self->level)
    return;
  if (g_str_equal (response, "accept"))
    uq_editor_put_content (editor, &content, uq_party_settings_get ());
  else if (g_str_equal (response, "remove"))
    uq_editor_remove_content (editor, &content);
}

static GtkWidget *
build_roll_row (Editing *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *label = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "uq-dice-symbolic",
                                   "label", _ ("R_oll"), "use-underline", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "valign", GTK_ALIGN_CENTER,
                                    "tooltip-text", _ ("Draw one from the tables"), NULL);

  self->problem = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                                (const char *[]){ "error", NULL }, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_roll), self);
  gtk_box_append (GTK_BOX (row), button);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->problem));
  return row;
}

static GtkWidget *
build_fields (Editing *self, gboolean can_roll)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 SPACING, "width-request", WIDTH, NULL);
  UqNotesBox *notes = uq_notes_box_new (LEAST_TEXT_HEIGHT, MOST_TEXT_HEIGHT);

  self->options = g_object_new (UQ_TYPE_OPTION_LIST, NULL);
  self->text = gtk_text_view_get_buffer (uq_notes_box_get_view (notes));
  gtk_text_buffer_set_enable_undo (self->text, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (uq_notes_box_get_view (notes)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Text"), -1);
  show_form (self);
  g_signal_connect_swapped (self->options, "changed", G_CALLBACK (on_option_changed), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->options));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (notes));
  if (can_roll)
    gtk_box_append (GTK_BOX (box), build_roll_row (self));
  return box;
}

void
uq_content_dialog_open (GtkWidget *parent, UqDocument *document, const UqContent *content)
{
  const UqEditor *editor = uq_document_get_editor (document);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (parent)), _ (uq_content_kind_labels[content->kind]), NULL));
  Editing *self = g_new0 (Editing, 1);

  self->document = g_object_ref (document);
  self->level = uq_editor_level (editor)->id;
  self->form = uq_content_form_new (uq_editor_map (editor), editor->level, content,
                                    uq_party_settings_get ());
  g_object_set_data_full (G_OBJECT (dialog), "editing", self, editing_free);
  adw_message_dialog_set_extra_child (dialog, build_fields (self, uq_stock_can_roll (content)));
  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  if (content->id != 0)
    {
      adw_message_dialog_add_response (dialog, "remove", _ ("_Remove"));
      adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
    }
  adw_message_dialog_add_response (dialog, "accept", content->id != 0 ? _ ("_Apply") : _ ("_Add"));
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  gtk_window_present (GTK_WINDOW (dialog));
}
