#include "ui/play/uq-handouts-window.h"
#include "edit/play/uq-game-view.h"
#include "edit/play/uq-handout-edits.h"
#include "model/key/uq-room-numbers.h"
#include "render/uq-style-choices.h"
#include "ui/export/uq-export-dialog.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-option-dialog.h"

struct _UqHandoutsWindow
{
  AdwWindow parent_instance;
  UqDocument *document;
  UqMap *listed; /* the map whose handouts the rows are */
  UqId edited;   /* the handout that the dialog is about; 0 for a new one */
  GtkStack *stack;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (UqHandoutsWindow, uq_handouts_window, ADW_TYPE_WINDOW)

static guint export_signal;

static UqEditor *
editor_of (UqHandoutsWindow *self)
{
  return uq_document_get_editor (self->document);
}

static void ask (UqHandoutsWindow *self, const char *problem, const UqValues *values);

/* What was typed is offered again along with what is wrong with it. */
static void
on_accepted (gpointer owner, const UqValues *values)
{
  UqHandoutsWindow *self = owner;
  g_autoptr (GError) error = NULL;

  if (!uq_editor_put_handout (editor_of (self), self->edited, values, &error))
    ask (self, error->message, values);
}

static void
ask (UqHandoutsWindow *self, const char *problem, const UqValues *values)
{
  uq_ask_options (GTK_WIDGET (self), _ ("Handout"), problem,
                  self->edited == 0 ? _ ("_Add") : _ ("_Apply"), uq_handout_options, values,
                  on_accepted);
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *id)
{
  UqHandoutsWindow *self = UQ_HANDOUTS_WINDOW (widget);
  g_autoptr (UqValues) values = NULL;

  self->edited = g_variant_get_int32 (id);
  uq_option_offer_styles (&uq_option_handout_style, N_ ("The map’s own"));
  values =
      uq_handout_to_values (editor_of (self), uq_store_get (&self->listed->handouts, self->edited));
  ask (self, NULL, values);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *id)
{
  UqExportPurpose purpose =
      g_str_equal (action, "handout.print") ? UQ_PURPOSE_PRINT : UQ_PURPOSE_EXPORT;

  g_signal_emit (widget, export_signal, 0, g_variant_get_int32 (id), purpose);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *id)
{
  uq_game_show_handout (uq_document_get_game (UQ_HANDOUTS_WINDOW (widget)->document),
                        g_variant_get_int32 (id));
}

static void
on_take_marks (GtkWidget *widget, const char *action, GVariant *id)
{
  UqHandoutsWindow *self = UQ_HANDOUTS_WINDOW (widget);
  const UqHandout *handout = uq_store_get (&self->listed->handouts, g_variant_get_int32 (id));

  if (handout->level == uq_editor_level (editor_of (self))->id)
    uq_editor_give_marks_to_handout (editor_of (self), handout->id);
  else
    uq_show_error (widget, _ ("Could Not Add the Marks"),
                   _ ("They are on another level than the handout."));
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *id)
{
  uq_editor_remove_handout (editor_of (UQ_HANDOUTS_WINDOW (widget)), g_variant_get_int32 (id));
}

static void
add_button (AdwActionRow *row, GtkWidget *button, const char *tooltip)
{
  g_object_set (button, "valign", GTK_ALIGN_CENTER, "tooltip-text", tooltip, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  adw_action_row_add_suffix (row, button);
}

static GtkWidget *
aim_at (GtkWidget *button, const char *action, const UqHandout *handout)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", (int) handout->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static void
add_item (GMenu *menu, const char *label, const char *action, const UqHandout *handout)
{
  g_autofree char *detailed = g_strdup_printf ("%s(%u)", action, handout->id);

  g_menu_append (menu, label, detailed);
}

static int
count_marks (const UqLevel *level, UqId handout)
{
  int count = 0;

  UQ_FOR_EACH_LABEL (label, level)
    count += label->handout == handout ? 1 : 0;
  UQ_FOR_EACH_FIGURE (figure, level)
    count += figure->handout == handout ? 1 : 0;
  return count;
}

static char *
describe (const UqMap *map, const UqHandout *handout)
{
  int index = uq_map_find_level (map, handout->level);
  g_autoptr (GArray) rooms = uq_handout_list_rooms (handout);
  g_autofree char *numbers = NULL;
  g_autofree char *part = NULL;
  int marks;

  if (index < 0)
    return g_strdup (_ ("Its level has been deleted"));
  numbers = uq_room_numbers_spell (rooms, uq_map_level (map, index));
  marks = count_marks (uq_map_level (map, index), handout->id);
  if (handout->part == UQ_HANDOUT_ROOMS)
    part = g_strdup_printf (_ ("Rooms %s"), numbers);
  else
    part = g_strdup (handout->part == UQ_HANDOUT_LEVEL ? _ ("All but secrets")
                                                       : _ ("Explored so far"));
  if (marks == 0)
    return g_steal_pointer (&part);
  return g_strdup_printf (ngettext ("%s; %d mark of its own", "%s; %d marks of its own", marks),
                          part, marks);
}

static GtkWidget *
build_row (const UqMap *map, const UqHandout *handout)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2,
                                    "subtitle-lines", 2, NULL);
  g_autofree char *subtitle = describe (map, handout);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_object_set (row, "title", handout->name, "subtitle", subtitle, NULL);
  add_item (menu, _ ("_Show on the Players’ Screen"), "handout.show", handout);
  add_item (menu, _ ("_Edit…"), "handout.edit", handout);
  add_item (menu, _ ("_Add the Selected Labels and Pen Lines"), "handout.take-marks", handout);
  add_item (menu, _ ("_Delete"), "handout.delete", handout);
  add_button (row, aim_at (gtk_button_new_with_label (_ ("Export")), "handout.export", handout),
              _ ("Export"));
  add_button (row,
              aim_at (gtk_button_new_from_icon_name ("printer-symbolic"), "handout.print", handout),
              _ ("Print"));
  add_button (row,
              g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model",
                            menu, NULL),
              _ ("More"));
  return GTK_WIDGET (row);
}

static void
on_document_changed (UqHandoutsWindow *self, UqChanges changes)
{
  GtkWidget *row;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "handout.take-marks",
                                 uq_editor_has_selected_marks (editor_of (self)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "handout.show",
                                 uq_document_is_playing (self->document));
  if ((changes & UQ_CHANGED_HISTORY) == 0 || (changes & UQ_CHANGED_GAME) != 0)
    return;
  g_clear_pointer (&self->listed, uq_map_unref);
  self->listed = uq_map_ref (uq_history_map (editor_of (self)->history));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL)
    gtk_list_box_remove (self->list, row);
  UQ_FOR_EACH_HANDOUT (handout, self->listed)
    gtk_list_box_append (self->list, build_row (self->listed, handout));
  gtk_stack_set_visible_child_name (self->stack,
                                    self->listed->handouts.count > 0 ? "list" : "empty");
}

GtkWindow *
uq_handouts_window_new (GtkWindow *parent, UqDocument *document)
{
  UqHandoutsWindow *self = g_object_new (UQ_TYPE_HANDOUTS_WINDOW, NULL);

  uq_dialog_set_parent (self, parent);
  gtk_window_set_modal (GTK_WINDOW (self), FALSE);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, UQ_CHANGED_HISTORY);
  return GTK_WINDOW (self);
}

static void
uq_handouts_window_dispose (GObject *object)
{
  UqHandoutsWindow *self = UQ_HANDOUTS_WINDOW (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->listed, uq_map_unref);
  G_OBJECT_CLASS (uq_handouts_window_parent_class)->dispose (object);
}

static void
uq_handouts_window_class_init (UqHandoutsWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_handouts_window_dispose;
  export_signal = g_signal_new ("export", UQ_TYPE_HANDOUTS_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_install_action (widget_class, "handout.edit", "i", on_edit);
  gtk_widget_class_install_action (widget_class, "handout.export", "i", on_export);
  gtk_widget_class_install_action (widget_class, "handout.print", "i", on_export);
  gtk_widget_class_install_action (widget_class, "handout.take-marks", "i", on_take_marks);
  gtk_widget_class_install_action (widget_class, "handout.show", "i", on_show);
  gtk_widget_class_install_action (widget_class, "handout.delete", "i", on_delete);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-handouts-window.ui");
  gtk_widget_class_bind_template_child (widget_class, UqHandoutsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, UqHandoutsWindow, list);
}

static void
uq_handouts_window_init (UqHandoutsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
