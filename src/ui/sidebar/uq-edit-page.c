#include "ui/sidebar/uq-edit-page.h"

#include "edit/uq-command.h"
#include "model/uq-stairs.h"
#include "ui/sidebar/uq-property-sheet.h"
#include "ui/widgets/uq-option-control.h"
#include "ui/window/uq-menus.h"

struct _UqEditPage
{
  AdwBin parent_instance;
  UqDocument *document;
  UqPropertySheet *sheet;
  GtkWidget *stairs;
  GtkDropDown *far_level;
  GtkStringList *level_names;
  GtkWidget *hint;
  GtkWidget *edit_content;
  GtkWidget *buttons;
  GtkMenuButton *furnish;
  gboolean is_updating; /* keeps the drop-down and the map from updating each other in a loop */
};

G_DEFINE_FINAL_TYPE (UqEditPage, uq_edit_page, ADW_TYPE_BIN)

/* The drop-down's first row is "No other level". A row for each level follows, except for the level
 * that the stairs are on. */
enum
{
  NO_LEVEL_ROW = 0,
  NO_LEVEL = -1
};

static int
level_of_row (guint row, guint own_level)
{
  if (row == NO_LEVEL_ROW)
    return NO_LEVEL;
  return row <= own_level ? (int) row - 1 : (int) row;
}

static guint
row_of_level (guint level, guint own_level)
{
  return level < own_level ? level + 1 : level;
}

static void
on_far_level_chosen (UqEditPage *self)
{
  guint row = gtk_drop_down_get_selected (self->far_level);
  UqEditor *editor = self->document != NULL ? uq_document_get_editor (self->document) : NULL;

  if (self->is_updating || editor == NULL || row == GTK_INVALID_LIST_POSITION)
    return;
  self->is_updating = TRUE;
  uq_editor_link_stairs (editor, level_of_row (row, editor->level));
  self->is_updating = FALSE;
}

static void
show_stairs (UqEditPage *self, const UqEditor *editor, const UqSymbol *stairs)
{
  const UqMap *map = uq_editor_map (editor);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint level = 0;
  gboolean is_linked = uq_stairs_follow (map, uq_editor_level (editor), stairs, &level) != NULL;
  gboolean is_broken = !is_linked && stairs->link.level != 0;
  guint row = is_linked ? row_of_level (level, editor->level) : NO_LEVEL_ROW;

  g_ptr_array_add (names, _ ("No other level"));
  for (guint i = 0; i < map->levels->len; i++)
    if (i != editor->level)
      g_ptr_array_add (names, uq_map_level (map, i)->name);
  if (is_broken)
    {
      row = names->len;
      g_ptr_array_add (names, _ ("Broken link"));
    }

  self->is_updating = TRUE;
  gtk_string_list_splice (self->level_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->level_names)),
                          (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->far_level, row);
  self->is_updating = FALSE;
}

static void
refresh (UqEditPage *self)
{
  const UqEditor *editor = uq_document_get_editor (self->document);
  const UqSymbol *stairs = uq_editor_selected_stairs (editor);
  UqThing thing = uq_selection_only (editor->selection);
  const UqSymbol *symbol =
      thing.kind == UQ_THING_SYMBOL ? uq_level_symbol (uq_editor_level (editor), thing.id) : NULL;

  gtk_widget_set_visible (self->hint, editor->selection->len == 0);
  gtk_widget_set_visible (self->edit_content, symbol != NULL && symbol->content != 0);
  gtk_widget_set_visible (self->buttons, editor->selection->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->furnish), uq_editor_can_furnish (editor));
  gtk_widget_set_visible (
      self->stairs,
      stairs != NULL && (uq_editor_map (editor)->levels->len > 1 || stairs->link.level != 0));
  if (stairs != NULL && !self->is_updating)
    show_stairs (self, editor, stairs);
}

static void
on_document_changed (UqEditPage *self, UqChanges changes)
{
  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_SELECTION)) != 0)
    refresh (self);
}

GtkWidget *
uq_edit_page_new (UqDocument *document)
{
  UqEditPage *self = g_object_new (UQ_TYPE_EDIT_PAGE, NULL);

  self->document = g_object_ref (document);
  uq_property_sheet_set_document (self->sheet, document, FALSE);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

void
uq_edit_page_focus_text (UqEditPage *self)
{
  uq_property_sheet_focus_text (self->sheet);
}

static void
uq_edit_page_dispose (GObject *object)
{
  g_clear_object (&UQ_EDIT_PAGE (object)->document);
  G_OBJECT_CLASS (uq_edit_page_parent_class)->dispose (object);
}

static void
uq_edit_page_class_init (UqEditPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_edit_page_dispose;
  g_type_ensure (UQ_TYPE_PROPERTY_SHEET);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-edit-page.ui");
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, stairs);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, far_level);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, level_names);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, hint);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, edit_content);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, UqEditPage, furnish);
  gtk_widget_class_bind_template_callback (widget_class, on_far_level_chosen);
}

static void
uq_edit_page_init (UqEditPage *self)
{
  g_autoptr (GMenu) uses = uq_menu_new_furnish ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->furnish, G_MENU_MODEL (uses));
  uq_menu_return_focus (gtk_menu_button_get_popover (self->furnish), GTK_WIDGET (self->furnish));
  uq_drop_down_keep_accessible_label (self->far_level);
}
