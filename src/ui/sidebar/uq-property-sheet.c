#include "ui/sidebar/uq-property-sheet.h"

#include "edit/selection/uq-properties.h"
#include "ui/widgets/uq-notes-box.h"
#include "ui/widgets/uq-option-list.h"

/* These are in pixels. */
enum
{
  HEADING_SPACING = 4,
  SPACING = 12,
  KEY_SPACING = 6
};

/* A box for one of the selection's longer texts, such as a room's notes. */
typedef struct
{
  GtkWidget *box;
  GtkLabel *heading;
  UqNotesBox *notes;
  GtkTextView *view;
  const UqOption *option;
} TextField;

struct _UqPropertySheet
{
  AdwBin parent_instance;
  UqDocument *document;
  gboolean texts_only;
  gboolean is_updating; /* set while the sheet fills its controls, which must not edit the map */
  GtkBox *box;
  GtkLabel *heading;
  UqOptionList *options;
  TextField texts[UQ_MOST_TEXTS];
};

G_DEFINE_FINAL_TYPE (UqPropertySheet, uq_property_sheet, ADW_TYPE_BIN)

static void
change_property (UqPropertySheet *self, const UqOption *option, const char *text)
{
  UqEditor *editor = uq_document_get_editor (self->document);

  if (self->is_updating)
    return;
  /* During a gesture the selection may be something that the history does not have yet, so the
   * gesture is cancelled and the change is dropped. */
  if (uq_editor_cancel (editor))
    return;
  uq_properties_change (editor, option, text);
}

static void
on_option_changed (UqPropertySheet *self, const UqOption *option)
{
  g_autofree char *text =
      g_strdup (uq_option_text (option, uq_option_list_get_values (self->options)));

  change_property (self, option, text);
}

static char *
text_of (const TextField *field)
{
  char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (field->view), "text", &text, NULL);
  return text;
}

static void
on_text_changed (UqPropertySheet *self, GtkTextBuffer *buffer)
{
  for (const TextField *field = self->texts; field < self->texts + UQ_MOST_TEXTS; field++)
    if (gtk_text_view_get_buffer (field->view) == buffer && field->option != NULL)
      {
        g_autofree char *text = text_of (field);

        change_property (self, field->option, text);
      }
}

/* Hides the field if @option is NULL. */
static void
show_text (TextField *field, const UqOption *option, const UqValues *values)
{
  g_autofree char *shown = text_of (field);

  gtk_widget_set_visible (field->box, option != NULL);
  if (option != NULL && option != field->option)
    {
      gtk_label_set_text (field->heading, _ (option->label));
      gtk_accessible_update_property (GTK_ACCESSIBLE (field->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ (option->label), -1);
    }
  field->option = option;
  if (option != NULL && !g_str_equal (shown, uq_option_text (option, values)))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (field->view),
                              uq_option_text (option, values), -1);
}

static void
refresh (UqPropertySheet *self)
{
  static const UqOption *const name_only[] = { &uq_option_area_name, NULL };
  g_auto (UqProperties) properties = uq_properties_read (uq_document_get_editor (self->document));
  UqOptionTable next_text = properties.texts;

  self->is_updating = TRUE;
  gtk_label_set_text (self->heading, properties.heading);
  gtk_widget_set_visible (GTK_WIDGET (self->options), properties.table != NULL);
  if (properties.table != NULL)
    uq_option_list_show (self->options, self->texts_only ? name_only : properties.table,
                         properties.values);
  uq_option_list_mark_mixed (self->options, properties.mixed);
  for (int i = 0; i < UQ_MOST_TEXTS; i++)
    {
      const UqOption *option = next_text != NULL ? *next_text : NULL;

      show_text (&self->texts[i], option, properties.values);
      if (option != NULL)
        next_text++;
    }
  self->is_updating = FALSE;
}

static void
on_document_changed (UqPropertySheet *self, UqChanges changes)
{
  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_SELECTION)) != 0
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static TextField
add_text_field (UqPropertySheet *self)
{
  enum
  {
    LEAST_HEIGHT = 110,
    MOST_HEIGHT = 480,
    /* The Key page does not scroll, so there the boxes must leave room for its list. */
    LEAST_KEY_HEIGHT = 72,
    MOST_KEY_HEIGHT = 130
  };

  TextField field = { .box = gtk_box_new (GTK_ORIENTATION_VERTICAL, HEADING_SPACING),
                      .heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL),
                      .notes = self->texts_only
                                   ? uq_notes_box_new (LEAST_KEY_HEIGHT, MOST_KEY_HEIGHT)
                                   : uq_notes_box_new (LEAST_HEIGHT, MOST_HEIGHT) };

  field.view = uq_notes_box_get_view (field.notes);
  g_signal_connect_object (gtk_text_view_get_buffer (field.view), "changed",
                           G_CALLBACK (on_text_changed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (field.heading), "caption-heading");
  gtk_box_append (GTK_BOX (field.box), GTK_WIDGET (field.heading));
  gtk_box_append (GTK_BOX (field.box), GTK_WIDGET (field.notes));
  gtk_box_append (self->box, field.box);
  return field;
}

void
uq_property_sheet_set_document (UqPropertySheet *self, UqDocument *document, gboolean texts_only)
{
  self->document = g_object_ref (document);
  self->texts_only = texts_only;
  gtk_widget_set_visible (GTK_WIDGET (self->heading), !texts_only);
  gtk_box_set_spacing (self->box, texts_only ? KEY_SPACING : SPACING);
  for (int i = 0; i < UQ_MOST_TEXTS; i++)
    self->texts[i] = add_text_field (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
}

void
uq_property_sheet_focus_text (UqPropertySheet *self)
{
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->texts[0].view));
  g_signal_emit_by_name (self->texts[0].view, "select-all", TRUE);
}

static void
uq_property_sheet_finalize (GObject *object)
{
  g_clear_object (&UQ_PROPERTY_SHEET (object)->document);
  G_OBJECT_CLASS (uq_property_sheet_parent_class)->finalize (object);
}

static void
uq_property_sheet_class_init (UqPropertySheetClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = uq_property_sheet_finalize;
  g_type_ensure (UQ_TYPE_OPTION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-property-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, UqPropertySheet, box);
  gtk_widget_class_bind_template_child (widget_class, UqPropertySheet, heading);
  gtk_widget_class_bind_template_child (widget_class, UqPropertySheet, options);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
uq_property_sheet_init (UqPropertySheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
