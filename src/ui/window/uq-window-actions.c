/* The window's actions, and when each of them is enabled. */

#include "edit/play/uq-game-pointer.h"
#include "edit/play/uq-treasure-map.h"
#include "edit/uq-command.h"
#include "model/uq-split.h"
#include "model/uq-stairs.h"
#include "ui/export/uq-export-dialog.h"
#include "ui/play/uq-handouts-window.h"
#include "ui/sidebar/uq-generate-page.h"
#include "ui/sidebar/uq-key-page.h"
#include "ui/uq-preferences.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/window/uq-command-search.h"
#include "ui/window/uq-shortcuts.h"
#include "ui/window/uq-window-private.h"

static void
new_map (UqWindow *self)
{
  uq_window_guard_changes (self, uq_window_start_generated);
}

static void
new_blank_map (UqWindow *self)
{
  uq_window_guard_changes (self, uq_window_start_blank);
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
  if (uq_document_is_playing (self->document))
    uq_game_undo (uq_document_get_game (self->document));
  else
    uq_editor_undo (uq_window_editor (self));
}

static void
redo (UqWindow *self)
{
  uq_document_cancel_job (self->document);
  if (uq_document_is_playing (self->document))
    uq_game_redo (uq_document_get_game (self->document));
  else
    uq_editor_redo (uq_window_editor (self));
}

/* Each press of Escape cancels one thing: a gesture, a paste, a job, the focus being away from the
 * canvas, or the selection, whichever applies first. */
static void
cancel (UqWindow *self)
{
  uq_game_cancel (uq_document_get_game (self->document));
  if (uq_editor_cancel (uq_window_editor (self)))
    return;
  if (uq_window_editor (self)->tool == &uq_tool_paste)
    uq_editor_choose_tool (uq_window_editor (self), uq_tool_select.id);
  else if (uq_document_is_busy (self->document))
    uq_document_cancel_job (self->document);
  else if (!gtk_widget_is_focus (GTK_WIDGET (self->canvas)))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  else
    uq_editor_select (uq_window_editor (self), (UqThing){ UQ_THING_NONE });
}

static void
generate (UqWindow *self)
{
  uq_generate_page_start (uq_sidebar_get (self->sidebar, UQ_PAGE_GENERATE), UQ_JOB_GENERATE);
}

static void
reroll (UqWindow *self)
{
  uq_generate_page_start (uq_sidebar_get (self->sidebar, UQ_PAGE_GENERATE), UQ_JOB_REROLL);
}

static void
run_rules (UqWindow *self)
{
  uq_generate_page_start (uq_sidebar_get (self->sidebar, UQ_PAGE_GENERATE), UQ_JOB_RUN_RULES);
}

static void
open_gallery (UqWindow *self)
{
  uq_generate_page_open_gallery (uq_sidebar_get (self->sidebar, UQ_PAGE_GENERATE));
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
  uq_editor_commit (uq_window_editor (self), map, (UqStep){ UQ_STEP_EDIT, _ ("Split Squares") });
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

static void
go_to_level_above (UqWindow *self)
{
  uq_editor_set_level (uq_window_editor (self), uq_window_editor (self)->level - 1);
}

static void
go_to_level_below (UqWindow *self)
{
  uq_editor_set_level (uq_window_editor (self), uq_window_editor (self)->level + 1);
}

static void
search_key (UqWindow *self)
{
  uq_key_page_focus_search (uq_window_show_page (self, UQ_PAGE_KEY));
}

static void
edit_properties (UqWindow *self)
{
  /* The focus must leave the sidebar first. Otherwise turning the page would focus its first field,
   * and the step forward would land on the second. */
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_child_focus (uq_window_show_page (self, UQ_PAGE_EDIT), GTK_DIR_TAB_FORWARD);
}

static void
go_to_next_warning (UqWindow *self)
{
  uq_check_button_go_to_next (self->checks);
}

static void
present_export_dialog (UqWindow *self, GtkWindow *dialog)
{
  g_signal_connect_object (dialog, "finished", G_CALLBACK (uq_window_toast), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
open_export_dialog (UqWindow *self, const UqFormat *format, UqExportPurpose purpose)
{
  present_export_dialog (self,
                         uq_export_dialog_new (GTK_WINDOW (self), self->document, format, purpose));
}

/* A handout that is in the list has been seen before, so one click is enough. */
static void
export_handout (UqWindow *self, UqId handout, UqExportPurpose purpose)
{
  GtkWindow *dialog =
      uq_export_dialog_new_for_handout (GTK_WINDOW (self), self->document, handout, purpose);

  uq_export_dialog_go_on (UQ_EXPORT_DIALOG (dialog));
  present_export_dialog (self, dialog);
}

static void
make_treasure_map (UqWindow *self)
{
  g_autoptr (GError) error = NULL;
  UqId handout = uq_editor_add_treasure_map (uq_window_editor (self), &error);

  if (handout == 0)
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Make a Treasure Map"), error->message);
  else
    present_export_dialog (self, uq_export_dialog_new_for_handout (
                                     GTK_WINDOW (self), self->document, handout, UQ_PURPOSE_PRINT));
}

static void
show_handouts (UqWindow *self)
{
  if (self->handouts == NULL)
    {
      g_set_weak_pointer (&self->handouts,
                          uq_handouts_window_new (GTK_WINDOW (self), self->document));
      g_signal_connect_object (self->handouts, "export", G_CALLBACK (export_handout), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_window_present (self->handouts);
}

static void
print (UqWindow *self)
{
  open_export_dialog (self, &uq_format_pdf, UQ_PURPOSE_PRINT);
}

static void
print_pack (UqWindow *self)
{
  open_export_dialog (self, &uq_format_pdf, UQ_PURPOSE_PRINT_PACK);
}

static void
print_selection (UqWindow *self)
{
  open_export_dialog (self, &uq_format_pdf, UQ_PURPOSE_PRINT_SELECTION);
}

static void
show_shortcuts (UqWindow *self)
{
  gtk_window_present (uq_shortcuts_new_window (GTK_WINDOW (self)));
}

static void
show_commands (UqWindow *self)
{
  gtk_window_present (uq_command_search_new (GTK_APPLICATION_WINDOW (self)));
}

static void
show_preferences (UqWindow *self)
{
  gtk_window_present (uq_preferences_new_window (GTK_WINDOW (self)));
}

static void
show_help (UqWindow *self)
{
  gtk_show_uri (GTK_WINDOW (self), "help:" GETTEXT_PACKAGE, GDK_CURRENT_TIME);
}

/* Steps through the tools that share a button. */
static void
choose_next_variant (UqWindow *self)
{
  const UqTool *current = uq_window_editor (self)->tool;
  const UqTool *group = uq_tool_group (current);
  const UqTool *next = group;

  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    if (*tool == current && tool[1] != NULL && tool[1]->group == group)
      next = tool[1];
  if (!uq_document_shows_player_view (self->document))
    uq_editor_choose_tool (uq_window_editor (self), next->id);
}

const char *
uq_window_undo_label (UqWindow *self)
{
  const UqGame *game = uq_document_get_game (self->document);

  return game->is_running ? uq_game_undo_label (game)
                          : uq_history_undo_label (game->editor->history);
}

const char *
uq_window_redo_label (UqWindow *self)
{
  const UqGame *game = uq_document_get_game (self->document);

  return game->is_running ? uq_game_redo_label (game)
                          : uq_history_redo_label (game->editor->history);
}

static gboolean
can_undo (UqWindow *self)
{
  return uq_window_undo_label (self) != NULL || uq_window_editor (self)->gesture.clicks->len > 0;
}

static gboolean
is_gm_looking (UqWindow *self)
{
  return !uq_document_shows_player_view (self->document);
}

static gboolean
can_redo (UqWindow *self)
{
  return uq_window_redo_label (self) != NULL;
}

static gboolean
can_reroll (UqWindow *self)
{
  return uq_document_can_reroll (self->document);
}

static gboolean
can_copy (UqWindow *self)
{
  return uq_command_applies (uq_command_find ("duplicate"), uq_window_editor (self));
}

static gboolean
can_print_selection (UqWindow *self)
{
  return !uq_document_shows_player_view (self->document)
         && uq_selection_has_floor (uq_window_editor (self)->selection);
}

static gboolean
can_follow_stairs (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  const UqSymbol *stairs = uq_editor_selected_stairs (editor);

  if (stairs == NULL)
    return FALSE;
  return uq_stairs_follow (uq_editor_map (editor), uq_editor_level (editor), stairs, NULL) != NULL;
}

/* The actions that have no parameter or state. Each of uq_commands becomes such an action too. */
static const struct
{
  const char *name;
  void (*run) (UqWindow *self);
  gboolean (*applies) (UqWindow *self); /* NULL if the action is always enabled */
} actions[] = {
  { "new-map", uq_window_ask_for_new_map },
  { "new", new_map },
  { "new-blank", new_blank_map },
  { "open", uq_window_ask_to_open },
  { "save", uq_window_save },
  { "save-as", uq_window_save_as },
  { "close", close_window },
  { "undo", undo, can_undo },
  { "redo", redo, can_redo },
  { "cut", uq_window_cut, can_copy },
  { "copy", uq_window_copy, can_copy },
  { "paste", uq_window_paste },
  { "add-picture", uq_window_ask_for_picture },
  { "copy-picture", uq_window_copy_picture },
  { "print", print },
  { "print-pack", print_pack, is_gm_looking },
  { "print-selection", print_selection, can_print_selection },
  { "handouts", show_handouts, is_gm_looking },
  { "treasure-map", make_treasure_map, is_gm_looking },
  { "cancel", cancel },
  { "next-tool", choose_next_variant },
  { "properties", edit_properties },
  { "generate", generate },
  { "reroll", reroll, can_reroll },
  { "run-rules", run_rules },
  { "restock", uq_window_ask_to_restock },
  { "restock-room", uq_window_restock_selection, uq_window_has_selected_room },
  { "clear-key", uq_window_ask_to_clear },
  { "edit-content", uq_window_edit_content, uq_window_has_selected_content },
  { "gallery", open_gallery },
  { "split-squares", split_squares },
  { "level-above", go_to_level_above },
  { "level-below", go_to_level_below },
  { "generate-below", uq_window_ask_for_level_below },
  { "generate-above", uq_window_ask_for_level_above },
  { "rename-level", uq_window_ask_level_name },
  { "resize-level", uq_window_ask_level_size },
  { "follow-stairs", uq_window_follow_stairs, can_follow_stairs },
  { "search", search_key },
  { "next-warning", go_to_next_warning },
  { "shortcuts", show_shortcuts },
  { "commands", show_commands },
  { "preferences", show_preferences },
  { "help", show_help },
  { "zoom-in", zoom_in },
  { "zoom-out", zoom_out },
  { "zoom-reset", zoom_reset },
  { "zoom-fit", zoom_to_fit },
  { "sidebar", toggle_sidebar },
};

static void
run_command (UqWindow *self, GVariant *parameter, GAction *action)
{
  const UqCommand *command = uq_command_find (g_action_get_name (action));

  uq_command_run (command, uq_window_editor (self));
  if (g_str_equal (command->id, "duplicate"))
    uq_document_reveal_selection (self->document);
}

static void
on_tool (GSimpleAction *action, GVariant *id, gpointer self)
{
  uq_editor_choose_tool (uq_window_editor (self), g_variant_get_string (id, NULL));
}

static void
on_level (GSimpleAction *action, GVariant *number, gpointer self)
{
  uq_editor_set_level (uq_window_editor (self), (guint) g_variant_get_int32 (number) - 1);
}

static void
on_view (GSimpleAction *action, GVariant *id, gpointer data)
{
  UqWindow *self = data;
  UqDisplay display = uq_document_get_display (self->document);
  int view = uq_find_id (uq_view_ids, g_variant_get_string (id, NULL));
  gboolean was_on_show = uq_document_shows_player_view (self->document);

  uq_editor_cancel (uq_window_editor (self));
  if (view >= 0)
    display.view = (UqView) view;
  uq_document_set_display (self->document, display);

  /* The sidebar has the game master's notes, so it is hidden while players may be looking. */
  if (!was_on_show && uq_document_shows_player_view (self->document))
    {
      self->had_sidebar = gtk_toggle_button_get_active (self->sidebar_button);
      gtk_toggle_button_set_active (self->sidebar_button, FALSE);
    }
  else if (was_on_show && !uq_document_shows_player_view (self->document) && self->had_sidebar)
    gtk_toggle_button_set_active (self->sidebar_button, TRUE);
}

static void
on_toggle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  UqWindow *self = data;
  UqDisplay display = uq_document_get_display (self->document);

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "ghost"))
    display.shows_ghost = !display.shows_ghost;
  else
    display.shows_sheets = !display.shows_sheets;
  uq_document_set_display (self->document, display);
}

static void
on_export (GSimpleAction *action, GVariant *id, gpointer self)
{
  const UqFormat *format = uq_format_find (g_variant_get_string (id, NULL));

  open_export_dialog (self, format, UQ_PURPOSE_EXPORT);
}

static void
on_open_recent (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autofree char *path = g_filename_from_uri (g_variant_get_string (uri, NULL), NULL, NULL);

  if (path != NULL)
    uq_window_open_path (self, path);
}

static void
on_open_example (GSimpleAction *action, GVariant *id, gpointer self)
{
  uq_window_open_example (self, g_variant_get_string (id, NULL));
}

static void
on_furnish (GSimpleAction *action, GVariant *use, gpointer self)
{
  uq_editor_furnish (uq_window_editor (self), g_variant_get_string (use, NULL));
}

static void
on_add_content (GSimpleAction *action, GVariant *kind, gpointer self)
{
  uq_window_add_content (self, g_variant_get_string (kind, NULL));
}

static void
add_action (UqWindow *self, const char *name, GCallback callback)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_swapped (action, "activate", callback, self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
uq_window_add_actions (UqWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "tool", .activate = on_tool, .parameter_type = "s", .state = "'select'" },
    { .name = "level", .activate = on_level, .parameter_type = "i", .state = "1" },
    { .name = "view", .activate = on_view, .parameter_type = "s", .state = "'gm'" },
    { .name = "ghost", .activate = on_toggle, .state = "false" },
    { .name = "sheets", .activate = on_toggle, .state = "false" },
    { .name = "export", .activate = on_export, .parameter_type = "s" },
    { .name = "open-recent", .activate = on_open_recent, .parameter_type = "s" },
    { .name = "furnish", .activate = on_furnish, .parameter_type = "s" },
    { .name = "add-content", .activate = on_add_content, .parameter_type = "s" },
    { .name = "open-example", .activate = on_open_example, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    add_action (self, actions[i].name, G_CALLBACK (actions[i].run));
  for (const UqCommand *command = uq_commands; command->id != NULL; command++)
    add_action (self, command->id, G_CALLBACK (run_command));
  uq_window_add_switches (self);
  uq_window_add_play_actions (self);
  gtk_widget_add_controller (GTK_WIDGET (self), uq_shortcuts_new_controller ());
}

static GSimpleAction *
find_action (UqWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
uq_window_update_actions (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  UqDisplay display = uq_document_get_display (self->document);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].applies != NULL)
      g_simple_action_set_enabled (find_action (self, actions[i].name), actions[i].applies (self));
  for (const UqCommand *command = uq_commands; command->id != NULL; command++)
    g_simple_action_set_enabled (find_action (self, command->id),
                                 uq_command_applies (command, editor));
  uq_window_update_switches (self);
  g_simple_action_set_enabled (find_action (self, "tool"),
                               !uq_document_shows_player_view (self->document));
  g_simple_action_set_enabled (find_action (self, "furnish"),
                               uq_editor_can_furnish (editor)
                                   && !uq_document_shows_player_view (self->document));
  g_simple_action_set_enabled (find_action (self, "ghost"),
                               uq_stairs_find_level_below (uq_editor_map (editor), editor->level)
                                   != NULL);
  g_simple_action_set_state (find_action (self, "tool"), g_variant_new_string (editor->tool->id));
  g_simple_action_set_state (find_action (self, "level"),
                             g_variant_new_int32 ((int) editor->level + 1));
  g_simple_action_set_state (find_action (self, "view"),
                             g_variant_new_string (uq_view_ids[display.view]));
  g_simple_action_set_state (find_action (self, "ghost"),
                             g_variant_new_boolean (display.shows_ghost));
  g_simple_action_set_state (find_action (self, "sheets"),
                             g_variant_new_boolean (display.shows_sheets));
  uq_window_update_play_actions (self);
}
