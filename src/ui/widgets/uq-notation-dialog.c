#include "ui/widgets/uq-notation-dialog.h"

#include "base/uq-text-file.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-file-chooser.h"

#include <glib/gi18n.h>

struct _UqNotationDialog
{
  AdwWindow parent_instance;
  const UqOption *option;
  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkLabel *help;
  GtkLabel *problem;
  GtkBox *sources;
  GtkWidget *apply;
};

G_DEFINE_FINAL_TYPE (UqNotationDialog, uq_notation_dialog, ADW_TYPE_WINDOW)

static guint applied_signal;

/* Returns the text in the editor. If that is exactly what one of the option's choices expands to,
 * returns the id of that choice instead. */
static char *
read_text (UqNotationDialog *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  if (self->option->choices == NULL)
    return g_steal_pointer (&text);
  for (const char *const *choice = self->option->choices; *choice != NULL; choice++)
    {
      g_autofree char *expanded = self->option->expand (*choice);

      if (g_str_equal (expanded, text))
        return g_strdup (*choice);
    }
  return g_steal_pointer (&text);
}

/* If @text is the id of one of the option's choices, shows what that expands to. */
static void
show_text (UqNotationDialog *self, const char *text)
{
  int choice = self->option->choices != NULL ? uq_find_id (self->option->choices, text) : -1;
  g_autofree char *expanded =
      choice >= 0 ? self->option->expand (self->option->choices[choice]) : NULL;

  gtk_text_buffer_set_text (self->buffer, expanded != NULL ? expanded : text, -1);
}

static void
on_changed (UqNotationDialog *self)
{
  g_autofree char *text = read_text (self);
  g_autoptr (UqValues) scratch = uq_values_new ();
  g_autoptr (GError) error = NULL;
  gboolean is_valid = uq_option_set (self->option, scratch, text, &error);

  gtk_widget_set_sensitive (self->apply, is_valid);
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
}

static void
on_apply (UqNotationDialog *self)
{
  g_autofree char *text = read_text (self);

  g_signal_emit (self, applied_signal, 0, text);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_file_chosen (gpointer owner, const char *path, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = path != NULL ? uq_text_file_read (path, &error) : NULL;

  if (text != NULL)
    show_text (owner, text);
  else if (error != NULL)
    {
      uq_error_name_file (&error, path);
      uq_show_error (owner, _ ("Could Not Read the File"), error->message);
    }
}

static void
on_load (UqNotationDialog *self)
{
  uq_file_chooser_show (uq_choose_file (GTK_WIDGET (self), _ ("Load from a File"),
                                        GTK_FILE_CHOOSER_ACTION_OPEN, on_file_chosen, NULL));
}

static void
on_choice_clicked (UqNotationDialog *self, GtkWidget *button)
{
  show_text (self, gtk_widget_get_name (button));
}

GtkWindow *
uq_notation_dialog_new (GtkWindow *parent, const UqOption *option, const char *text)
{
  UqNotationDialog *self = g_object_new (UQ_TYPE_NOTATION_DIALOG, "title", _ (option->label), NULL);

  uq_dialog_set_parent (self, parent);
  self->option = option;
  gtk_label_set_text (self->help, _ (option->help));
  for (int i = 0; option->choices != NULL && option->choices[i] != NULL; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ (option->choice_labels[i]),
                                        "name", option->choices[i], NULL);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_choice_clicked), self);
      gtk_box_append (self->sources, button);
    }
  show_text (self, text);
  gtk_window_set_focus (GTK_WINDOW (self), self->view);
  return GTK_WINDOW (self);
}

static void
uq_notation_dialog_class_init (UqNotationDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  applied_signal = g_signal_new ("applied", UQ_TYPE_NOTATION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-notation-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, UqNotationDialog, view);
  gtk_widget_class_bind_template_child (widget_class, UqNotationDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, UqNotationDialog, help);
  gtk_widget_class_bind_template_child (widget_class, UqNotationDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, UqNotationDialog, sources);
  gtk_widget_class_bind_template_child (widget_class, UqNotationDialog, apply);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_load);
}

static void
uq_notation_dialog_init (UqNotationDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
