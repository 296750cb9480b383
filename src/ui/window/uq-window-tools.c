/* The tool buttons, the current tool's options, and the status bar. */

#include "edit/uq-cursor.h"
#include "ui/canvas/uq-palette.h"
#include "ui/widgets/uq-option-control.h"
#include "ui/window/uq-shortcuts.h"
#include "ui/window/uq-window-private.h"

enum
{
  TOOL_COLUMNS = 2
};

#define GROUP_KEY "uq-tool-group"

static void
show_on_button (GtkWidget *button, const UqTool *tool)
{
  g_autofree char *icon = g_strdup_printf ("uq-%s-symbolic", tool->id);

  g_object_set (button, "icon-name", icon, "tooltip-text", _ (tool->label), "action-target",
                g_variant_new_string (tool->id), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (tool->label), -1);
}

static GtkWidget *
make_button (const UqTool *tool)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  show_on_button (button, tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.tool");
  return button;
}

static gboolean
has_variants (const UqTool *group)
{
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    if ((*tool)->group == group)
      return TRUE;
  return FALSE;
}

void
uq_window_add_tools (UqWindow *self)
{
  int count = 0;

  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    {
      GtkWidget *button;

      if ((*tool)->group != NULL)
        continue;
      button = make_button (*tool);
      g_object_set_data (G_OBJECT (button), GROUP_KEY, (gpointer) *tool);
      if (has_variants (*tool))
        gtk_widget_add_css_class (button, "group");
      gtk_grid_attach (self->tools, button, count % TOOL_COLUMNS, count / TOOL_COLUMNS, 1, 1);
      count++;
    }
}

/* A group's button stands for the tool of it that was used last. */
static void
show_in_group (UqWindow *self, const UqTool *tool)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->tools)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      if (g_object_get_data (G_OBJECT (button), GROUP_KEY) != uq_tool_group (tool)
          || !has_variants (uq_tool_group (tool)))
        continue;
      show_on_button (button, tool);
      uq_shortcuts_add_to_tooltips (button);
    }
}

/* The tools of the current group float at the top of the canvas, beside the toolbar. */
static void
rebuild_variants (UqWindow *self, const UqTool *group)
{
  GtkWidget *child;

  if (g_object_get_data (G_OBJECT (self->variants), GROUP_KEY) == group)
    return;
  g_object_set_data (G_OBJECT (self->variants), GROUP_KEY, (gpointer) group);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->variants))) != NULL)
    gtk_box_remove (self->variants, child);
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    if (uq_tool_group (*tool) == group)
      gtk_box_append (self->variants, make_button (*tool));
  uq_shortcuts_add_to_tooltips (GTK_WIDGET (self->variants));
}

static void
on_option_changed (UqWindow *self, UqOptionControl *control)
{
  UqOptionType type = uq_option_control_get_option (control)->type;

  uq_option_control_store (control, uq_window_editor (self)->tool_options);
  /* The focus returns to the canvas, so that the arrow keys go on moving the cursor. */
  if (type != UQ_OPTION_INTEGER && type != UQ_OPTION_REAL)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static GtkWidget *
build_control (UqWindow *self, const UqOption *option)
{
  UqOptionControl *control;

  if (option == &uq_option_symbol)
    return uq_palette_new (self->document);
  control = uq_option_control_new (option);
  uq_option_control_show (control, uq_window_editor (self)->tool_options);
  g_signal_connect_swapped (control, "changed", G_CALLBACK (on_option_changed), self);
  return GTK_WIDGET (control);
}

static void
rebuild_tool_options (UqWindow *self, UqOptionTable table)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->tool_options))) != NULL)
    gtk_box_remove (self->tool_options, child);
  if (table == NULL)
    return;
  for (UqOptionTable option = table; *option != NULL; option++)
    {
      GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      GtkWidget *label = gtk_label_new (_ ((*option)->label));
      GtkWidget *control = build_control (self, *option);

      /* With its label above each control, the bar fits in the narrowest window. */
      gtk_widget_add_css_class (label, "caption");
      gtk_widget_set_vexpand (control, TRUE);
      gtk_widget_set_halign (control, GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (column), label);
      gtk_box_append (GTK_BOX (column), control);
      gtk_box_append (self->tool_options, column);
    }
}

void
uq_window_show_tool (UqWindow *self)
{
  const UqTool *tool = uq_window_editor (self)->tool;
  gboolean has_tools =
      !uq_document_shows_player_view (self->document) && !uq_document_is_playing (self->document);
  const char *hint;

  if (uq_document_shows_player_view (self->document))
    hint = _ ("This is what players see. Drag to pan, or press F5 to edit.");
  else
    hint = _ (tool->hint);
  gtk_label_set_text (self->hint, hint);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  show_in_group (self, tool);
  rebuild_variants (self, uq_tool_group (tool));
  gtk_widget_set_visible (GTK_WIDGET (self->variants),
                          has_variants (uq_tool_group (tool)) && has_tools);
  gtk_widget_set_visible (GTK_WIDGET (self->tools), !uq_document_is_playing (self->document));
  rebuild_tool_options (self, tool->options);
  gtk_widget_set_visible (GTK_WIDGET (self->tool_options), tool->options != NULL && has_tools);
}

/* Moves the zoom bar above the tool's options if the window is too narrow to have them side by
 * side. Returning FALSE leaves a child where the overlay would put it. */
gboolean
uq_window_place_zoom_bar (UqWindow *self, GtkWidget *child, GdkRectangle *place)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->overlay));
  int height = gtk_widget_get_height (GTK_WIDGET (self->overlay));
  GtkRequisition options, own;

  if (child != self->zoom_bar)
    return FALSE;
  gtk_widget_get_preferred_size (GTK_WIDGET (self->tool_options), NULL, &options);
  gtk_widget_get_preferred_size (child, NULL, &own);
  *place = (GdkRectangle){ 0, 0, width, height - options.height };
  return options.width + own.width > width;
}

/* Returns the tool's measurement, the size of the drag, or a description of the room at @cell.
 * The text is empty if there is none of these. */
static char *
describe_place (UqWindow *self, UqPoint cell)
{
  const UqEditor *editor = uq_window_editor (self);
  const UqArea *room = uq_level_room_at (uq_document_get_context (self->document)->level, cell);
  g_autofree char *name = room != NULL ? uq_area_describe (room) : NULL;
  g_autofree char *size = NULL;
  UqRect extent;

  if (editor->edit.reading != NULL)
    return g_strdup (editor->edit.reading);
  if (editor->is_pressed && editor->tool->shows_size)
    return uq_map_format_size (uq_editor_map (editor), uq_gesture_rect (&editor->gesture));
  if (editor->is_pressed || room == NULL
      || uq_document_get_display (self->document).view != UQ_VIEW_GM)
    return g_strdup ("");

  extent = uq_survey_area (uq_document_get_context (self->document)->survey, room->id).extent;
  size = uq_map_format_size (uq_editor_map (editor), extent);
  if (room->name != NULL)
    return g_strdup_printf (_ ("%s: %s, %s"), name, room->name, size);
  return g_strdup_printf (_ ("%s, %s"), name, size);
}

void
uq_window_update_status (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  UqRect bounds = uq_editor_level (editor)->bounds;
  UqPoint cell = { 0 };
  g_autofree char *place = NULL;
  g_autofree char *text = NULL;

  if (uq_cursor_get (editor, &cell))
    place = describe_place (self, cell);
  if (place != NULL)
    text = g_strdup_printf ("%s     %d, %d", place, cell.x - bounds.x, cell.y - bounds.y);
  else
    text = g_strdup (editor->edit.reading);

  if (text == NULL || uq_document_shows_player_view (self->document))
    gtk_label_set_text (self->place, "");
  else
    gtk_label_set_text (self->place, text);
}
