/* The tool buttons, the current tool's options, and the status bar. */

#include "ui/uq-option-control.h"
#include "ui/uq-palette.h"
#include "ui/uq-window-private.h"

void
uq_window_add_tools (UqWindow *self)
{
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    {
      g_autofree char *icon = g_strdup_printf ("uq-%s-symbolic", (*tool)->id);
      g_autofree char *tooltip =
          g_strdup_printf (_ ("%s (%c)"), _ ((*tool)->label), g_ascii_toupper ((*tool)->shortcut));
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                        "has-frame", FALSE, "focus-on-click", FALSE, "action-name", "win.tool",
                        "action-target", g_variant_new_string ((*tool)->id), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ ((*tool)->label), -1);
      gtk_box_append (self->tools, button);
    }
}

static void
on_option_changed (UqWindow *self, UqOptionControl *control)
{
  uq_option_control_store (control, uq_document_get_editor (self->document)->tool_options);
}

static GtkWidget *
build_control (UqWindow *self, const UqOption *option)
{
  UqOptionControl *control;

  if (option == &uq_option_symbol)
    return uq_palette_new (self->document);
  control = uq_option_control_new (option);
  uq_option_control_show (control, uq_document_get_editor (self->document)->tool_options);
  g_signal_connect_swapped (control, "changed", G_CALLBACK (on_option_changed), self);
  return GTK_WIDGET (control);
}

void
uq_window_show_tool (UqWindow *self)
{
  const UqTool *tool = uq_document_get_editor (self->document)->tool;
  GtkWidget *child;

  gtk_label_set_text (self->hint, _ (tool->hint));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->tool_options))) != NULL)
    gtk_box_remove (self->tool_options, child);
  for (UqOptionTable option = tool->options; option != NULL && *option != NULL; option++)
    {
      gtk_box_append (self->tool_options, gtk_label_new (_ ((*option)->label)));
      gtk_box_append (self->tool_options, build_control (self, *option));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->tool_options), tool->options != NULL);
}

static void
append_size (GString *text, const UqMap *map, UqRect rect)
{
  g_string_append_printf (text, _ ("%g × %g %s"), rect.width * map->scale, rect.height * map->scale,
                          map->unit);
}

void
uq_window_show_place (UqWindow *self)
{
  const UqEditor *editor = uq_document_get_editor (self->document);
  const UqLevel *level = uq_editor_level (editor);
  g_autoptr (GString) text = g_string_new (NULL);

  if (editor->gesture.points->len > 0)
    {
      UqPoint cell = uq_vector_cell (uq_gesture_last (&editor->gesture));
      const UqArea *room = uq_level_room_at (level, cell);

      if (editor->draft != NULL && editor->tool->shows_size)
        append_size (text, editor->draft, uq_gesture_rect (&editor->gesture));
      else if (editor->draft == NULL && room != NULL)
        {
          g_autofree char *name = uq_area_describe (room);

          g_string_append_printf (text, room->name != NULL ? _ ("%s: %s, ") : "%s, %.0s", name,
                                  room->name != NULL ? room->name : "");
          append_size (
              text, uq_editor_map (editor),
              uq_survey_area (uq_document_get_stage (self->document)->survey, room->id).extent);
        }
      g_string_append_printf (text, "     %d, %d", cell.x - level->bounds.x,
                              cell.y - level->bounds.y);
    }
  gtk_label_set_text (self->place, text->str);
}
