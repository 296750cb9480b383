/* The actions that run a map on the players' screen. */

#include "edit/play/uq-game-view.h"
#include "ui/play/uq-measure-dialog.h"
#include "ui/play/uq-monitors.h"
#include "ui/play/uq-players-window.h"
#include "ui/window/uq-window-private.h"

/* While a map is played, only these and the actions of this file are enabled. None of them edits it
 * without asking. */
static const char *const harmless_actions[] = {
  "new-map",     "new",        "new-blank",  "open",     "open-recent", "open-example",
  "save",        "save-as",    "close",      "undo",     "redo",        "export",
  "print",       "print-pack", "handouts",   "cancel",   "level",       "level-above",
  "level-below", "search",     "shortcuts",  "commands", "preferences", "help",
  "zoom-in",     "zoom-out",   "zoom-reset", "zoom-fit", "sidebar",     NULL
};

static UqGame *
game_of (UqWindow *self)
{
  return uq_document_get_game (self->document);
}

static void
set_enabled (UqWindow *self, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), is_enabled);
}

static void
set_state (UqWindow *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), state);
}

void
uq_window_stop_playing (UqWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  if (self->players == NULL)
    return;
  gtk_window_destroy (g_steal_pointer (&self->players));
  /* Those that do not apply are disabled again when the game says that it has stopped. */
  for (char **name = names; *name != NULL; name++)
    set_enabled (self, *name, TRUE);
  uq_sidebar_set_playing (self->sidebar, FALSE);
  uq_game_set_running (game_of (self), FALSE);
}

static gboolean
on_players_close_request (UqWindow *self)
{
  uq_window_stop_playing (self);
  return GDK_EVENT_STOP;
}

static void
start_playing (UqWindow *self)
{
  uq_document_cancel_job (self->document);
  g_action_group_activate_action (G_ACTION_GROUP (self), "view",
                                  g_variant_new_string (uq_view_ids[UQ_VIEW_GM]));
  uq_game_set_running (game_of (self), TRUE);
  uq_sidebar_set_playing (self->sidebar, TRUE);
  uq_window_show_page (self, UQ_PAGE_PLAY);
  self->players = uq_players_window_new (GTK_WINDOW (self), self->document);
  g_signal_connect_object (self->players, "close-request", G_CALLBACK (on_players_close_request),
                           self, G_CONNECT_SWAPPED);
  gtk_window_present (self->players);
  UQ_FOR_EACH_PICTURE (picture, uq_editor_level (uq_window_editor (self)))
    if (picture->role == UQ_PICTURE_TRACING)
      uq_window_notify_with_details (
          self, _ ("Players see your tracing, not the picture"),
          _ ("To show them the picture, close their screen and select it. On the Edit page, set "
             "its use to “The map itself”. They then see it room by room, with any secrets that "
             "are drawn on it."));
}

static void
on_present (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (!g_variant_get_boolean (state))
    uq_window_stop_playing (self);
  else if (!game_of (self)->is_running)
    start_playing (self);
}

static void
on_reveal (GSimpleAction *action, GVariant *number, gpointer self)
{
  uq_game_toggle_room (game_of (self), g_variant_get_int32 (number));
}

static void
on_blackout (GSimpleAction *action, GVariant *state, gpointer self)
{
  uq_game_set_blackout (game_of (self), g_variant_get_boolean (state));
}

static void
on_mode (GSimpleAction *action, GVariant *id, gpointer self)
{
  int mode = uq_find_id (uq_play_mode_ids, g_variant_get_string (id, NULL));

  if (mode >= 0)
    uq_game_set_mode (game_of (self), mode);
}

static void
on_overview (GSimpleAction *action, GVariant *state, gpointer self)
{
  uq_game_set_overview (game_of (self), g_variant_get_boolean (state));
}

static void
on_turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  uq_game_turn_view (game_of (self));
}

static void
on_zoom (GSimpleAction *action, GVariant *steps, gpointer self)
{
  uq_game_zoom (game_of (self), g_variant_get_int32 (steps));
}

static void
on_measure (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  UqWindow *self = data;
  GdkMonitor *monitor = uq_monitor_of (self->players);

  if (monitor != NULL)
    uq_measure_dialog_open (GTK_WINDOW (self), self->document, monitor);
}

static void
on_true_scale (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (game_of (self)->density > 0)
    uq_game_set_true_scale (game_of (self), g_variant_get_boolean (state));
  else
    on_measure (NULL, NULL, self);
}

static void
on_sight (GSimpleAction *action, GVariant *state, gpointer self)
{
  uq_game_set_sight (game_of (self), g_variant_get_boolean (state));
}

static void
on_show_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  uq_game_show_level (game_of (self));
}

static void
on_show_handout (GSimpleAction *action, GVariant *id, gpointer self)
{
  uq_game_show_handout (game_of (self), g_variant_get_int32 (id));
}

static void
on_start_over (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  uq_game_start_over (game_of (self));
}

static const GActionEntry constant_entries[] = {
  { .name = "present", .state = "false", .change_state = on_present },
  { .name = "reveal", .activate = on_reveal, .parameter_type = "i" },
  { .name = "blackout", .state = "false", .change_state = on_blackout },
};

/* These need the players' screen. */
static const GActionEntry screen_entries[] = {
  { .name = "play-mode", .parameter_type = "s", .state = "'reveal'", .change_state = on_mode },
  { .name = "overview", .state = "false", .change_state = on_overview },
  { .name = "turn-screen", .activate = on_turn },
  { .name = "zoom-screen", .activate = on_zoom, .parameter_type = "i" },
  { .name = "measure-screen", .activate = on_measure },
  { .name = "true-scale", .state = "false", .change_state = on_true_scale },
  { .name = "party-sees", .state = "false", .change_state = on_sight },
  { .name = "show-level", .activate = on_show_level },
  { .name = "show-handout", .parameter_type = "i", .state = "0", .change_state = on_show_handout },
  { .name = "start-over", .activate = on_start_over },
};

void
uq_window_add_play_actions (UqWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), constant_entries,
                                   G_N_ELEMENTS (constant_entries), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), screen_entries,
                                   G_N_ELEMENTS (screen_entries), self);
}

static gboolean
is_among (const GActionEntry *entries, guint count, const char *name)
{
  for (guint i = 0; i < count; i++)
    if (g_str_equal (entries[i].name, name))
      return TRUE;
  return FALSE;
}

static void
disable_editing (UqWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (char **name = names; *name != NULL; name++)
    if (!g_strv_contains (harmless_actions, *name)
        && !is_among (constant_entries, G_N_ELEMENTS (constant_entries), *name)
        && !is_among (screen_entries, G_N_ELEMENTS (screen_entries), *name))
      set_enabled (self, *name, FALSE);
}

void
uq_window_update_play_actions (UqWindow *self)
{
  const UqGame *game = game_of (self);
  gboolean can_zoom = game->is_running && !game->is_true_scale && !game->is_overview;

  for (guint i = 0; i < G_N_ELEMENTS (screen_entries); i++)
    set_enabled (self, screen_entries[i].name,
                 g_str_equal (screen_entries[i].name, "zoom-screen") ? can_zoom : game->is_running);
  set_state (self, "present", g_variant_new_boolean (game->is_running));
  set_state (self, "blackout", g_variant_new_boolean (game->is_blacked_out));
  if (!game->is_running)
    return;
  set_state (self, "play-mode", g_variant_new_string (uq_play_mode_ids[game->mode]));
  set_state (self, "overview", g_variant_new_boolean (game->is_overview));
  set_state (self, "true-scale", g_variant_new_boolean (game->is_true_scale));
  set_state (self, "party-sees", g_variant_new_boolean (game->screen->sight != NULL));
  set_state (self, "show-handout", g_variant_new_int32 ((int) game->handout));
  disable_editing (self);
}

const char *
uq_window_get_play_hint (UqWindow *self)
{
  static const char *const hints[] = {
    [UQ_PLAY_REVEAL] = N_ ("Click a room or door to show or hide it. Right-click to read. Drag "
                           "tokens and the orange frame."),
    [UQ_PLAY_BRUSH] = N_ ("Drag to show part of the floor. Right-drag to hide it."),
    [UQ_PLAY_STEER] = N_ ("Click or drag to move the players’ view, or use the arrow keys."),
    [UQ_PLAY_PING] = N_ ("Click to point at a place on the players’ screen."),
  };

  if (game_of (self)->is_blacked_out)
    return _ ("The players’ screen is blacked out. Press Ctrl+B to show it again.");
  return _ (hints[game_of (self)->mode]);
}
