#include "edit/uq-split.h"
#include "ui/uq-dialogs.h"
#include "ui/uq-window-private.h"

static UqEditor *
editor_of (UqWindow *self)
{
  return uq_document_get_editor (self->document);
}

static void
start_blank (UqWindow *self)
{
  uq_document_load_blank (self->document);
  uq_editor_set_tool (editor_of (self), uq_tool_find ("room"));
}

static void
new_map (UqWindow *self)
{
  uq_window_guard_changes (self, uq_window_start_generated);
}

static void
new_blank_map (UqWindow *self)
{
  uq_window_guard_changes (self, start_blank);
}

static void
close_window (UqWindow *self)
{
  gtk_window_close (GTK_WINDOW (self));
}

static void
undo (UqWindow *self)
{
  uq_document_cancel_job (self->document);
  uq_editor_undo (editor_of (self));
}

static void
redo (UqWindow *self)
{
  uq_document_cancel_job (self->document);
  uq_editor_redo (editor_of (self));
}

static void
delete_selection (UqWindow *self)
{
  uq_editor_delete_selection (editor_of (self));
}

/* One thing at a time, the most recent first. */
static void
cancel (UqWindow *self)
{
  if (uq_editor_cancel (editor_of (self)))
    return;
  if (uq_document_is_busy (self->document))
    uq_document_cancel_job (self->document);
  else if (!gtk_widget_is_focus (GTK_WIDGET (self->canvas)))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  else
    uq_editor_select (editor_of (self), (UqSelection){ UQ_SELECTED_NOTHING });
}

static void
generate (UqWindow *self)
{
  uq_generate_page_start (self->generate_page, UQ_JOB_GENERATE);
}

static void
reroll (UqWindow *self)
{
  uq_generate_page_start (self->generate_page, UQ_JOB_REROLL);
}

static void
run_rules (UqWindow *self)
{
  uq_generate_page_start (self->generate_page, UQ_JOB_RUN_RULES);
}

static void
open_gallery (UqWindow *self)
{
  uq_generate_page_open_gallery (self->generate_page);
}

static void
split_squares (UqWindow *self)
{
  g_autoptr (UqMap) map = uq_document_copy_map (self->document);
  g_autoptr (GError) error = NULL;

  if (!uq_split_squares (map, &error))
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Split the Squares"), error->message);
      return;
    }
  uq_editor_commit (editor_of (self), map, (UqStep){ UQ_STEP_EDIT, _ ("Split Squares") });
  uq_canvas_fit (self->canvas);
}

static void
zoom_in (UqWindow *self)
{
  uq_canvas_zoom (self->canvas, 1);
}

static void
zoom_out (UqWindow *self)
{
  uq_canvas_zoom (self->canvas, -1);
}

static void
zoom_reset (UqWindow *self)
{
  uq_canvas_zoom_reset (self->canvas);
}

static void
zoom_to_fit (UqWindow *self)
{
  uq_canvas_fit (self->canvas);
}

static void
toggle_sidebar (UqWindow *self)
{
  gtk_toggle_button_set_active (self->sidebar_button,
                                !gtk_toggle_button_get_active (self->sidebar_button));
}

static const struct
{
  const char *name;
  void (*run) (UqWindow *self);
  const char *trigger;
} commands[] = {
  { "new", new_map, "<Control>n" },
  { "new-blank", new_blank_map },
  { "open", uq_window_ask_to_open, "<Control>o" },
  { "save", uq_window_save, "<Control>s" },
  { "save-as", uq_window_save_as, "<Control><Shift>s" },
  { "close", close_window, "<Control>w" },
  { "undo", undo, "<Control>z" },
  { "redo", redo, "<Control><Shift>z|<Control>y" },
  { "delete", delete_selection, "Delete|BackSpace" },
  { "cancel", cancel, "Escape" },
  { "generate", generate, "<Control>g" },
  { "reroll", reroll, "<Control>r" },
  { "run-rules", run_rules },
  { "gallery", open_gallery, "<Control><Shift>g" },
  { "split-squares", split_squares },
  { "zoom-in", zoom_in, "<Control>plus|<Control>equal|plus|equal|KP_Add" },
  { "zoom-out", zoom_out, "<Control>minus|minus|KP_Subtract" },
  { "zoom-reset", zoom_reset, "<Control>1|1" },
  { "zoom-fit", zoom_to_fit, "<Control>0|0" },
  { "sidebar", toggle_sidebar, "F9" },
};

static void
on_tool (GSimpleAction *action, GVariant *id, gpointer self)
{
  const UqTool *tool = uq_tool_find (g_variant_get_string (id, NULL));

  if (tool != NULL)
    uq_editor_set_tool (editor_of (self), tool);
}

static void
on_export (GSimpleAction *action, GVariant *id, gpointer self)
{
  const UqFormat *format = uq_format_find (g_variant_get_string (id, NULL));

  if (format != NULL && format->write != NULL)
    uq_window_export (self, format);
}

static void
add_shortcut (GtkEventController *controller, const char *trigger, const char *name,
              const char *target)
{
  g_autofree char *action = g_strconcat ("win.", name, NULL);
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (action));

  if (target != NULL)
    gtk_shortcut_set_arguments (shortcut, g_variant_new_string (target));
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
}

void
uq_window_add_actions (UqWindow *self)
{
  static const GActionEntry entries[] = { { "tool", on_tool, "s", "'select'" },
                                          { "export", on_export, "s" } };
  /* Keys reach this after the focused widget, so typing in a field never picks a tool. */
  GtkEventController *controller = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_swapped (action, "activate", G_CALLBACK (commands[i].run), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
      if (commands[i].trigger != NULL)
        add_shortcut (controller, commands[i].trigger, commands[i].name, NULL);
    }
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    add_shortcut (controller, (const char[]){ (*tool)->shortcut, '\0' }, "tool", (*tool)->id);
  add_shortcut (controller, "<Control>e", "export", "png");
  gtk_widget_add_controller (GTK_WIDGET (self), controller);

  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->write != NULL && *format != &uq_format_native)
      {
        g_autofree char *action = g_strconcat ("win.export::", (*format)->id, NULL);
        g_autofree char *label = g_strdup_printf (_ ("%s…"), _ ((*format)->label));

        g_menu_append (self->export_menu, label, action);
      }
}

static GSimpleAction *
find_action (UqWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
uq_window_update_actions (UqWindow *self)
{
  const UqEditor *editor = editor_of (self);

  g_simple_action_set_enabled (find_action (self, "undo"),
                               uq_history_undo_label (editor->history) != NULL);
  g_simple_action_set_enabled (find_action (self, "redo"),
                               uq_history_redo_label (editor->history) != NULL);
  g_simple_action_set_enabled (find_action (self, "delete"),
                               editor->selection.kind != UQ_SELECTED_NOTHING);
  g_simple_action_set_enabled (find_action (self, "reroll"),
                               uq_document_can_reroll (self->document));
  g_simple_action_set_state (find_action (self, "tool"), g_variant_new_string (editor->tool->id));
}
