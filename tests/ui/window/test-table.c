/* The window at the table: play, handouts, the pack, and finding commands. */

#include "edit/play/uq-game-view.h"
#include "edit/play/uq-handout-edits.h"
#include "support/uq-ui-support.h"
#include "ui/export/uq-export-dialog.h"
#include "ui/export/uq-export-settings.h"
#include "ui/widgets/uq-map-view.h"
#include "ui/widgets/uq-option-list.h"
#include "ui/window/uq-command-list.h"
#include "ui/window/uq-command-search.h"

static gboolean
is_enabled (const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), action);
}

static void
nothing_edits_the_map_until_the_screen_is_closed (void **state)
{
  static const char *const edits[] = { "tool",    "paste",         "generate",   "add-level",
                                       "restock", "split-squares", "add-picture" };

  activate ("present", NULL);
  assert_string_equal (gtk_window_get_title (window->players), "Players");
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    assert_false (is_enabled (edits[i]));
  gtk_window_close (window->players);
  WAIT_UNTIL (window->players == NULL);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    assert_true (is_enabled (edits[i]));
  assert_false (is_enabled ("delete") || is_enabled ("overview"));
}

/* 40.4 pixels would be drawn as 40, which is 1% short, so the picture has to be stretched. */
static void
true_scale_is_drawn_within_half_a_percent (void **state)
{
  UqGame *game = uq_document_get_game (window->document);
  GtkWidget *view;
  graphene_rect_t bounds;

  activate ("present", NULL);
  view = find (window->players, UQ_TYPE_MAP_VIEW, NULL);
  WAIT_UNTIL (game->screen_size.x > 0);
  uq_game_set_density (game,
                       40.4 / uq_inches_for_miniatures (uq_map_feet_per_cell (uq_game_map (game))));
  WAIT_UNTIL (gtk_widget_get_width (view) < game->screen_size.x);
  assert_true (gtk_widget_compute_bounds (view, GTK_WIDGET (window->players), &bounds));
  assert_near (40 * bounds.size.width / (float) gtk_widget_get_width (view), 40.4, 0.005 * 40.4);
}

static void
a_handout_is_exported_with_its_own_rooms (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("version-2-play.uqmap");
  g_autofree char *path = scratch_path ("torn.png");
  g_autoptr (GdkPixbuf) picture = NULL;
  GtkWindow *dialog;

  uq_document_load (window->document, map, NULL);
  activate ("handouts", NULL);
  assert_string_equal (
      adw_preferences_row_get_title (find (window->handouts, ADW_TYPE_ACTION_ROW, NULL)),
      "Torn Map");
  gtk_widget_activate_action (GTK_WIDGET (window->handouts), "handout.export", "i", 1);
  dialog = find_dialog (UQ_TYPE_EXPORT_DIALOG);
  assert_false (gtk_widget_is_visible (control (dialog, "with-grid")));
  uq_export_dialog_write (UQ_EXPORT_DIALOG (dialog), path);
  WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  picture = gdk_pixbuf_new_from_file (path, NULL);
  assert_int_equal (gdk_pixbuf_get_width (picture), 500);
}

static void
one_kind_of_print_does_not_change_another (void **state)
{
  g_autoptr (UqValues) battle =
      uq_export_settings_recall_layout (window->document, UQ_LAYOUT_BATTLE);
  g_autoptr (UqValues) pack = NULL;

  uq_values_set (battle, "style", "economy");
  uq_values_set (battle, uq_option_miniatures.key, "off");
  uq_export_settings_remember (battle);
  uq_export_settings_remember_paper (battle);
  pack = uq_export_settings_recall_layout (window->document, UQ_LAYOUT_PACK);
  uq_export_form_compose_pack (pack);
  assert_null (uq_values_get (pack, "style"));
  assert_true (uq_option_switch (&uq_option_miniatures, pack));
  assert_string_equal (uq_option_text (&uq_option_battle_rooms, pack), "fights");
}

static void
chosen_rooms_do_not_carry_into_the_next_pack (void **state)
{
  g_autoptr (UqValues) first = uq_export_settings_recall_layout (window->document, UQ_LAYOUT_PACK);
  g_autoptr (UqValues) next = NULL;

  uq_values_set (first, uq_option_battle_maps.key, "chosen");
  uq_export_settings_remember (first);
  next = uq_export_settings_recall_layout (window->document, UQ_LAYOUT_PACK);
  assert_string_equal (uq_option_text (&uq_option_battle_maps, next), "fights");
}

static gboolean
is_listed (const GArray *commands, const char *name)
{
  UQ_FOR_EACH_IN (UqListedCommand, command, commands)
    if (g_str_has_prefix (command->action, "win.")
        && g_str_equal (command->action + strlen ("win."), name))
      return TRUE;
  return FALSE;
}

static void
every_plain_action_is_a_command_that_can_be_found (void **state)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (window));
  g_autoptr (GArray) commands = uq_command_list_new ();
  GtkWidget *search;

  for (char **name = names; *name != NULL; name++)
    if (g_action_group_get_action_parameter_type (G_ACTION_GROUP (window), *name) == NULL
        && !is_listed (commands, *name))
      fail_msg ("%s is not listed", *name);
  activate ("commands", NULL);
  search = find (find_dialog (UQ_TYPE_COMMAND_SEARCH), GTK_TYPE_SEARCH_ENTRY, NULL);
  gtk_editable_set_text (GTK_EDITABLE (search), "lev add");
  g_signal_emit_by_name (search, "activate");
  assert_int_equal (uq_editor_map (editor ())->levels->len, 2);
}

static void
a_search_puts_the_likeliest_command_first (void **state)
{
  static const char *const cases[][2] = {
    { "print", "Print" },        { "room", "Tool: Room" },
    { "import", "Open" },        { "secret door", "Tool: Door" },
    { "light", "Tool: Symbol" }, { "fog", "Open or close the players’ screen" }
  };
  GtkWindow *dialog;

  activate ("commands", NULL);
  dialog = find_dialog (UQ_TYPE_COMMAND_SEARCH);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GtkWidget *search = find (dialog, GTK_TYPE_SEARCH_ENTRY, NULL);
      GtkListBoxRow *first;

      gtk_editable_set_text (GTK_EDITABLE (search), cases[i][0]);
      g_signal_emit_by_name (search, "search-changed");
      first = gtk_list_box_get_selected_row (find (dialog, GTK_TYPE_LIST_BOX, NULL));
      assert_non_null (first);
      assert_string_equal (gtk_label_get_text (find (first, GTK_TYPE_LABEL, NULL)), cases[i][1]);
    }
  gtk_window_destroy (dialog);
}

int
main (void)
{
  G_GNUC_UNUSED g_autoptr (GApplication) application = start_application ();
  const struct CMUnitTest tests[] = {
    cmocka_unit_test_setup_teardown (nothing_edits_the_map_until_the_screen_is_closed, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (true_scale_is_drawn_within_half_a_percent, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (one_kind_of_print_does_not_change_another, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (chosen_rooms_do_not_carry_into_the_next_pack, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (every_plain_action_is_a_command_that_can_be_found, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_search_puts_the_likeliest_command_first, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_handout_is_exported_with_its_own_rooms, open_window,
                                     close_window),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
