#include "ui/uq-edit-page.h"

#include "edit/uq-properties.h"
#include "ui/uq-option-list.h"

struct _UqEditPage
{
  AdwBin parent_instance;
  UqDocument *document;
  GtkLabel *heading;
  UqOptionList *options;
  GtkWidget *text_box;
  GtkLabel *text_heading;
  GtkTextBuffer *text;
  GtkWidget *hint;
  GtkWidget *delete;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (UqEditPage, uq_edit_page, ADW_TYPE_BIN)

static UqProperties
read_properties (UqEditPage *self)
{
  const UqEditor *editor = uq_document_get_editor (self->document);

  return uq_properties_read (uq_editor_map (editor), editor->level, editor->selection);
}

static void
change (UqEditPage *self, const UqOption *option, const char *text)
{
  UqEditor *editor = uq_document_get_editor (self->document);
  g_auto (UqProperties) properties = { 0 };
  g_autoptr (UqMap) map = NULL;
  gboolean is_typed = option->type != UQ_OPTION_SWITCH && option->type != UQ_OPTION_CHOICE;

  /* During a gesture the selection may be something that the history does not have yet. */
  if (uq_editor_cancel (editor))
    return;
  properties = read_properties (self);
  map = uq_document_copy_map (self->document);
  uq_values_set (properties.values, option->key, text);
  uq_properties_write (map, editor->level, editor->selection, properties.values);
  uq_editor_commit (editor, map,
                    (UqStep){ UQ_STEP_EDIT, _ (option->label), is_typed ? option->key : NULL });
}

static void
on_option_changed (UqEditPage *self, const UqOption *option)
{
  change (self, option, uq_option_text (option, uq_option_list_get_values (self->options)));
}

static void
on_text_changed (UqEditPage *self)
{
  g_auto (UqProperties) properties = read_properties (self);
  g_autofree char *text = NULL;

  g_object_get (self->text, "text", &text, NULL);
  if (!self->is_showing && properties.long_text != NULL)
    change (self, properties.long_text, text);
}

static void
show_long_text (UqEditPage *self, const UqOption *option, const UqValues *values)
{
  g_autofree char *shown = NULL;

  g_object_get (self->text, "text", &shown, NULL);
  gtk_label_set_text (self->text_heading, _ (option->label));
  if (g_str_equal (shown, uq_option_text (option, values)))
    return;
  self->is_showing = TRUE;
  gtk_text_buffer_set_text (self->text, uq_option_text (option, values), -1);
  self->is_showing = FALSE;
}

static void
refresh (UqEditPage *self)
{
  g_auto (UqProperties) properties = read_properties (self);
  gboolean has_selection =
      uq_document_get_editor (self->document)->selection.kind != UQ_SELECTED_NOTHING;

  gtk_label_set_text (self->heading, properties.heading);
  gtk_widget_set_visible (GTK_WIDGET (self->options), properties.table != NULL);
  gtk_widget_set_visible (self->text_box, properties.long_text != NULL);
  gtk_widget_set_visible (self->hint, !has_selection);
  gtk_widget_set_visible (self->delete, has_selection);
  if (properties.table != NULL)
    uq_option_list_show (self->options, properties.table, properties.values);
  if (properties.long_text != NULL)
    show_long_text (self, properties.long_text, properties.values);
}

static void
on_document_changed (UqEditPage *self, UqChanges changes)
{
  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_SELECTION)) != 0
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

void
uq_edit_page_set_document (UqEditPage *self, UqDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
uq_edit_page_finalize (GObject *object)
{
  g_clear_object (&UQ_EDIT_PAGE (object)->document);
  G_OBJECT_CLASS (uq_edit_page_parent_class)->finalize (object);
}

static void
uq_edit_page_class_init (UqEditPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = uq_edit_page_finalize;
  g_type_ensure (UQ_TYPE_OPTION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-edit-page.ui");
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, heading);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, options);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, text_box);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, text_heading);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, text);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, hint);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, delete);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
uq_edit_page_init (UqEditPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
