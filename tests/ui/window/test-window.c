/* The window in this process, which also proves that every template loads. */

#include "model/adventure/uq-target.h"
#include "support/uq-ui-support.h"
#include "ui/canvas/uq-viewport.h"
#include "ui/sidebar/uq-gallery.h"
#include "ui/uq-party-settings.h"
#include "ui/uq-preferences.h"
#include "ui/widgets/uq-notation-dialog.h"
#include "ui/widgets/uq-option-control.h"
#include "ui/window/uq-menus.h"

static void
unfold_options (void)
{
  adw_expander_row_set_expanded (find (page (UQ_PAGE_GENERATE), ADW_TYPE_EXPANDER_ROW, NULL), TRUE);
}

static void
an_untouched_map_regenerates_live_and_an_edited_one_waits (void **state)
{
  g_autoptr (UqMap) edited = NULL;

  type_into ("rooms", "5");
  assert_int_equal (count_rooms (uq_editor_level (editor ())), 5);
  drag (editor (), "floor", (UqVector){ -5, -5 }, (UqVector){ -5, -5 }, FALSE);
  edited = uq_map_ref (uq_editor_map (editor ()));
  type_into ("rooms", "7");
  assert_ptr_equal (uq_editor_map (editor ()), edited);
  activate ("generate", NULL);
  assert_int_equal (count_rooms (uq_editor_level (editor ())), 7);
  activate ("undo", NULL);
  assert_ptr_equal (uq_editor_map (editor ()), edited);
  assert_string_equal (gtk_editable_get_text (control (page (UQ_PAGE_GENERATE), "rooms")), "5");
}

static void
a_backwards_range_is_never_applied (void **state)
{
  const UqMap *before;

  unfold_options ();
  type_into ("room-size", "4-6");
  before = uq_editor_map (editor ());
  gtk_entry_buffer_set_text (gtk_entry_get_buffer (control (page (UQ_PAGE_GENERATE), "room-size")),
                             "6-4", -1);
  activate ("generate", NULL);
  assert_ptr_equal (uq_editor_map (editor ()), before);
  assert_contains (uq_option_control_get_problem (
                       find (page (UQ_PAGE_GENERATE), UQ_TYPE_OPTION_CONTROL, "room-size")),
                   "above the maximum");
}

static void
the_range_popover_pushes_the_maximum_along (void **state)
{
  GtkEntry *entry;

  unfold_options ();
  entry = control (page (UQ_PAGE_GENERATE), "room-size");
  type_into ("room-size", "4-6");
  g_signal_emit_by_name (entry, "icon-release", GTK_ENTRY_ICON_SECONDARY);
  gtk_spin_button_set_value (find (entry, GTK_TYPE_SPIN_BUTTON, NULL), 8);
  settle ();
  assert_string_equal (uq_values_get (uq_editor_map (editor ())->recipe.options, "room-size"), "8");
}

static void
cell_size_and_style_never_change_the_layout (void **state)
{
  const UqLevel *level = uq_editor_level (editor ());

  gtk_spin_button_set_value (control (page (UQ_PAGE_GENERATE), "cell-size"), 50);

  gtk_switch_set_active (control (page (UQ_PAGE_STYLE), "hatching"), FALSE);
  settle ();
  assert_ptr_equal (uq_editor_level (editor ()), level);
  activate ("generate", NULL);
  assert_ptr_not_equal (uq_editor_level (editor ()), level);
  assert_int_equal (uq_editor_map (editor ())->cell_size, 50);
  assert_string_equal (uq_values_get (uq_editor_map (editor ())->style_overrides, "hatching"),
                       "off");
}

static void
every_generator_and_tool_has_its_controls (void **state)
{
  for (guint i = 0; uq_generators[i] != NULL; i++)
    {
      gtk_drop_down_set_selected (find (page (UQ_PAGE_GENERATE), GTK_TYPE_DROP_DOWN, NULL), i);
      settle ();
      assert_string_equal (uq_editor_map (editor ())->recipe.generator, uq_generators[i]->id);
      g_object_set (find (page (UQ_PAGE_GENERATE), ADW_TYPE_EXPANDER_ROW, NULL), "expanded", TRUE,
                    NULL);
      for (UqOptionTable option = uq_generators[i]->options; *option != NULL; option++)
        assert_non_null (find (page (UQ_PAGE_GENERATE), UQ_TYPE_OPTION_CONTROL, (*option)->key));
    }
  g_signal_emit_by_name (control (page (UQ_PAGE_GENERATE), "rules"), "clicked");
  assert_non_null (find_dialog (UQ_TYPE_NOTATION_DIALOG));
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    {
      activate ("tool", (*tool)->id);
      assert_string_equal (gtk_label_get_text (window->hint), (*tool)->hint);
    }
}

static void
a_map_picked_in_the_gallery_is_one_step (void **state)
{
  const UqMap *before = uq_editor_map (editor ());
  GtkWidget *button;

  activate ("gallery", NULL);
  button = gtk_grid_get_child_at (find (find_dialog (UQ_TYPE_GALLERY), GTK_TYPE_GRID, NULL), 2, 2);
  while (!gtk_widget_get_sensitive (button))
    g_main_context_iteration (NULL, TRUE);
  g_signal_emit_by_name (button, "clicked");
  assert_ptr_not_equal (uq_editor_map (editor ()), before);
  activate ("undo", NULL);
  assert_ptr_equal (uq_editor_map (editor ()), before);
}

static void
a_damaged_file_and_a_cancelled_prompt_leave_the_map_alone (void **state)
{
  g_autofree char *damaged = scratch_path ("damaged.uqmap");
  g_autofree char *good = fixture_path ("watabou.json");
  const UqMap *edited;

  drag (editor (), "floor", (UqVector){ -5, -5 }, (UqVector){ -5, -5 }, FALSE);
  edited = uq_editor_map (editor ());
  assert_true (g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (window)), "•"));
  g_file_set_contents (damaged, "{\"format\": \"underquill-map\", ", -1, NULL);
  uq_window_open_path (window, damaged);
  settle ();
  assert_contains (
      adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (find_dialog (ADW_TYPE_MESSAGE_DIALOG))),
      "damaged.uqmap: line 1");
  gtk_window_destroy (find_dialog (ADW_TYPE_MESSAGE_DIALOG));

  for (int discards = 0; discards < 2; discards++)
    {
      assert_ptr_equal (uq_editor_map (editor ()), edited);
      uq_window_open_path (window, good);
      settle ();
      adw_message_dialog_response (ADW_MESSAGE_DIALOG (find_dialog (ADW_TYPE_MESSAGE_DIALOG)),
                                   discards ? "discard" : "cancel");
      gtk_window_destroy (find_dialog (ADW_TYPE_MESSAGE_DIALOG));
    }
  assert_string_equal (uq_editor_map (editor ())->title, "The Test Cellars");
  assert_null (uq_document_get_path (window->document));
}

static gboolean
row_says (GListModel *rows, guint row, const char *text)
{
  g_autoptr (GtkStringObject) item = g_list_model_get_item (rows, row);

  return item != NULL && strstr (gtk_string_object_get_string (item), text) != NULL;
}

static void
the_key_follows_edits_and_selection_both_ways (void **state)
{
  GtkSingleSelection *rows;

  load_sketch (window, "1c2");
  rows = GTK_SINGLE_SELECTION (
      gtk_list_view_get_model (find (page (UQ_PAGE_KEY), GTK_TYPE_LIST_VIEW, NULL)));
  WAIT_UNTIL (row_says (G_LIST_MODEL (rows), 0, "east: passage to 2"));
  gtk_single_selection_set_selected (rows, 1);
  assert_int_equal (uq_selection_only (editor ()->selection).id, 2);
  gtk_editable_set_text (control (page (UQ_PAGE_KEY), "name"), "Rats & <b>");
  WAIT_UNTIL (row_says (G_LIST_MODEL (rows), 1, "2. Rats &amp; &lt;b&gt;"));
  click (editor (), "select", 0.5, 0.5, FALSE);
  assert_int_equal (gtk_single_selection_get_selected (rows), 0);
  click (editor (), "door", 1, 0.5, FALSE);
  gtk_editable_set_text (find (page (UQ_PAGE_KEY), GTK_TYPE_SEARCH_ENTRY, NULL), "RATS");
  WAIT_UNTIL (row_says (G_LIST_MODEL (rows), 0, "west: door to 1"));
  assert_int_equal (g_list_model_get_n_items (G_LIST_MODEL (rows)), 1);
}

static void
the_rules_are_remembered_and_a_creature_is_added_and_restocked (void **state)
{
  GtkDropDown *rules = control (page (UQ_PAGE_GENERATE), "system");
  GtkWindow *dialog;

  load_sketch (window, "111c222\n111 222");
  gtk_drop_down_set_selected (rules, 1);
  settle ();
  assert_string_equal (uq_party_settings_get ().system, "5e");

  load_sketch (window, "111c222\n111 222");
  uq_editor_select (editor (), (UqThing){ UQ_THING_AREA, 1 });
  activate ("add-content", "creature");
  dialog = find_dialog (ADW_TYPE_MESSAGE_DIALOG);
  gtk_drop_down_set_selected (control (dialog, "creature"), 1);
  assert_string_equal (gtk_editable_get_text (control (dialog, "name")), "Aboleth");
  gtk_spin_button_set_value (control (dialog, "count"), 2);
  answer ("Creature", "accept");
  assert_int_equal (count_symbols (uq_editor_level (editor ()), "enemy"), 2);
  assert_non_null (uq_editor_map (editor ())->adventure.notice);

  activate ("restock", NULL);
  answer ("Restock", "accept");
  settle ();
  assert_non_null (uq_map_find_flagged (uq_editor_map (editor ()), UQ_CONTENT_GOAL, NULL));
  assert_string_equal (uq_level_content (uq_editor_level (editor ()), 1)->name, "Aboleth");
  gtk_drop_down_set_selected (rules, 0);
  settle ();
}

static void
a_warning_leads_to_its_place (void **state)
{
  load_sketch (window, "1#2");
  WAIT_UNTIL (find (window->checks, GTK_TYPE_MENU_BUTTON, NULL) != NULL
              && gtk_widget_get_sensitive (GTK_WIDGET (window->checks)));
  activate ("add-level", NULL);
  activate ("next-warning", NULL);
  assert_int_equal (editor ()->level, 0);
  assert_int_equal (uq_selection_only (editor ()->selection).id, 2);
}

static void
a_room_is_cut_from_one_window_and_pasted_into_another (void **state)
{
  UqWindow *other = uq_window_open_generated (GTK_APPLICATION (g_application_get_default ()), NULL);

  load_sketch (other, "1#77");
  load_sketch (window, "####");
  uq_editor_select (uq_window_editor (other), (UqThing){ UQ_THING_AREA, 7 });
  g_action_group_activate_action (G_ACTION_GROUP (other), "cut", NULL);
  assert_int_equal (count_rooms (uq_editor_level (uq_window_editor (other))), 1);
  activate ("paste", NULL);
  WAIT_UNTIL (count_rooms (uq_editor_level (editor ())) == 1);
  assert_looks_like (editor (), "    #---#\n    |. .|\n    #---#\n");
  gtk_window_destroy (GTK_WINDOW (other));
}

static void
drop_fixture (const char *name)
{
  g_autofree char *path = fixture_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array (&file, 1));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &files, 0.0, 0.0, &is_taken);
    }
  settle ();
  assert_true (is_taken);
}

static void
a_dropped_picture_is_put_on_the_map_to_be_aligned (void **state)
{
  drop_fixture ("picture.webp");
  WAIT_UNTIL (uq_editor_level (editor ())->pictures.count == 1);
  assert_string_equal (editor ()->tool->id, "align");
}

static void
a_dropped_file_is_imported_and_never_saved_over (void **state)
{
  drop_fixture ("mapgen.xml");
  assert_true (uq_editor_map (editor ())->scale == 5);
  assert_null (uq_document_get_path (window->document));
}

static void
every_menu_item_has_its_action (void **state)
{
  static const char *const ids[] = { "main_menu", "level_menu", "context_menu" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (GMenuModel) menu = G_MENU_MODEL (uq_load_menu (ids[i]));

      for (int j = 0; j < g_menu_model_get_n_items (menu); j++)
        {
          g_autoptr (GMenuModel) section =
              g_menu_model_get_item_link (menu, j, G_MENU_LINK_SECTION);

          for (int k = 0; k < g_menu_model_get_n_items (section); k++)
            {
              g_autofree char *action = NULL;

              g_menu_model_get_item_attribute (section, k, G_MENU_ATTRIBUTE_ACTION, "s", &action);
              assert_true (g_action_group_has_action (
                  *action == 'w' ? G_ACTION_GROUP (window)
                                 : G_ACTION_GROUP (g_application_get_default ()),
                  action + strlen ("win.")));
            }
        }
    }
  activate ("shortcuts", NULL);
  assert_non_null (find_dialog (GTK_TYPE_SHORTCUTS_WINDOW));
}

static void
assert_fits_1024_by_600 (gpointer widget)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (widget, &least, NULL);
  assert_in_range (least.width, 1, 1024);
  assert_in_range (least.height, 1, 600);
}

static void
the_window_fits_1024_by_600 (void **state)
{
  for (UqSidebarPage which = UQ_PAGE_GENERATE; which <= UQ_PAGE_KEY; which++)
    page (which);
  uq_editor_select (editor (), (UqThing){ UQ_THING_AREA, 1 });

  activate ("tool", "terrain");
  assert_fits_1024_by_600 (window);

  activate ("present", NULL);
  assert_fits_1024_by_600 (window);
}

static void
its_dialogs_fit_too (void **state)
{
  static const char *const actions[] = { "commands",       "gallery",    "generate-above",
                                         "generate-below", "handouts",   "preferences",
                                         "print",          "print-pack", "rename-level",
                                         "resize-level",   "restock",    "shortcuts" };
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkWindow) dialog = NULL;

      activate (actions[i], NULL);
      dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
      assert_ptr_equal (gtk_window_get_transient_for (dialog), window);
      assert_fits_1024_by_600 (dialog);
      gtk_window_destroy (dialog);
    }
}

static void
zooming_keeps_the_place_under_the_pointer (void **state)
{
  UqViewport viewport = { 800, 600, 20, { -130, 75 } };
  UqVector pointer = { 610, 140 };
  UqVector before = uq_viewport_to_map (&viewport, pointer);
  UqVector moved;

  uq_viewport_zoom_by (&viewport, 3, pointer);
  moved = uq_vector_sub (uq_viewport_to_map (&viewport, pointer), before);
  assert_int_equal (viewport.cell_size, 60);
  assert_true (ABS (moved.x) < 0.02 && ABS (moved.y) < 0.02);
}

static void
a_large_maps_player_view_is_blank_until_it_is_ready (void **state)
{
  g_autoptr (UqMap) map = generate ("scatter", 1, "size=250x250 rooms=20");
  UqDisplay display = { .view = UQ_VIEW_PLAYER };

  uq_document_load (window->document, map, NULL);
  uq_document_set_display (window->document, display);
  assert_int_equal (uq_document_get_shown_context (window->document)->survey->floor_cells, 0);
  settle ();
  assert_true (uq_document_get_shown_context (window->document)->survey->floor_cells > 0);
}

static void
a_hidden_room_does_not_draw_the_players_view_towards_it (void **state)
{
  void (*const aims[]) (UqCanvas *) = { uq_canvas_fit, uq_canvas_zoom_reset };

  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window->canvas)) > 0);
  for (guint i = 0; i < G_N_ELEMENTS (aims); i++)
    {
      uq_document_set_display (window->document, (UqDisplay){ .view = UQ_VIEW_GM });
      load_sketch (window, "1112222222\n111#######\n111#######");
      put_door (uq_editor_begin (editor (), "Door")->level, 3, 0, UQ_WEST, UQ_DOOR_SECRET);
      uq_editor_finish (editor (), NULL);
      uq_document_set_display (window->document, (UqDisplay){ .view = UQ_VIEW_PLAYER });
      settle ();
      aims[i](window->canvas);
      assert_float_equal (uq_canvas_get_middle (window->canvas).x, 1.5, 0.1);
    }
}

static void
mixed_values_show_as_mixed_and_can_be_set (void **state)
{
  UqLevel *level;
  GtkDropDown *kind;

  load_sketch (window, "123");
  level = uq_editor_begin (editor (), "Doors")->level;
  uq_draw_door (level, (UqSide){ { 1, 0 }, UQ_WEST }, UQ_DOOR_PORTCULLIS);
  put_door (level, 2, 0, UQ_WEST, 0);
  uq_editor_finish (editor (), NULL);
  activate ("select-all", NULL);
  WAIT_UNTIL (find (page (UQ_PAGE_EDIT), UQ_TYPE_OPTION_CONTROL, "kind") != NULL);
  kind = control (page (UQ_PAGE_EDIT), "kind");
  assert_string_equal (gtk_string_object_get_string (gtk_drop_down_get_selected_item (kind)),
                       "Mixed");
  gtk_drop_down_set_selected (kind, UQ_DOOR_SINGLE);
  assert_int_equal (uq_level_edge (uq_editor_level (editor ()), (UqSide){ { 1, 0 }, UQ_WEST }).kind,
                    UQ_DOOR_SINGLE);
  assert_int_equal (g_list_model_get_n_items (gtk_drop_down_get_model (kind)), UQ_N_DOOR_KINDS);
}

static void
the_context_menu_makes_a_door_secret_and_a_room_explored (void **state)
{
  UqSide door = { { 1, 0 }, UQ_WEST };

  load_sketch (window, "12");
  put_door (uq_editor_begin (editor (), "Door")->level, 1, 0, UQ_WEST, 0);
  uq_editor_finish (editor (), NULL);
  uq_editor_select (editor (), uq_thing_of_door (door));
  assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "explored"));
  activate ("secret", NULL);
  uq_editor_select (editor (), (UqThing){ UQ_THING_AREA, 2 });
  activate ("explored", NULL);
  assert_true (uq_edge_is_secret (uq_level_edge (uq_editor_level (editor ()), door)));
  assert_true (uq_level_area (uq_editor_level (editor ()), 2)->explored);
}

static void
the_view_stays_still_when_a_drawing_has_outgrown_it (void **state)
{
  double zoom;

  activate ("new-blank", NULL);
  zoom = uq_canvas_get_zoom (window->canvas);
  drag (editor (), "floor", (UqVector){ 5, 5 }, (UqVector){ 200, 5 }, FALSE);
  click (editor (), "symbol", 5.5, 5.5, FALSE);
  activate ("undo", NULL);
  assert_float_equal (uq_canvas_get_zoom (window->canvas), zoom, 0);
}

static void
a_new_map_is_blank_and_has_the_chosen_scale (void **state)
{
  activate ("new-map", NULL);
  choose (find_dialog (ADW_TYPE_MESSAGE_DIALOG), "scale", "5 ft");
  answer ("New Map", "accept");
  assert_int_equal (count_rooms (uq_editor_level (editor ())), 0);
  assert_float_equal (uq_editor_map (editor ())->scale, 5, 0);
  uq_preferences_set_scale ("10 ft");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test_setup_teardown (an_untouched_map_regenerates_live_and_an_edited_one_waits,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_backwards_range_is_never_applied, open_window, close_window),
    cmocka_unit_test_setup_teardown (the_range_popover_pushes_the_maximum_along, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (cell_size_and_style_never_change_the_layout, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (every_generator_and_tool_has_its_controls, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_map_picked_in_the_gallery_is_one_step, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_damaged_file_and_a_cancelled_prompt_leave_the_map_alone,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (the_key_follows_edits_and_selection_both_ways, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (the_rules_are_remembered_and_a_creature_is_added_and_restocked,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_warning_leads_to_its_place, open_window, close_window),
    cmocka_unit_test_setup_teardown (a_room_is_cut_from_one_window_and_pasted_into_another,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (every_menu_item_has_its_action, open_window, close_window),
    cmocka_unit_test_setup_teardown (the_window_fits_1024_by_600, open_window, close_window),
    cmocka_unit_test_setup_teardown (its_dialogs_fit_too, open_window, close_window),
    cmocka_unit_test_setup_teardown (a_hidden_room_does_not_draw_the_players_view_towards_it,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_large_maps_player_view_is_blank_until_it_is_ready,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (mixed_values_show_as_mixed_and_can_be_set, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (the_context_menu_makes_a_door_secret_and_a_room_explored,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (the_view_stays_still_when_a_drawing_has_outgrown_it,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_new_map_is_blank_and_has_the_chosen_scale, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (zooming_keeps_the_place_under_the_pointer, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_dropped_file_is_imported_and_never_saved_over, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_dropped_picture_is_put_on_the_map_to_be_aligned, open_window,
                                     close_window),
  };
  g_autoptr (GApplication) application = start_application ();

  return cmocka_run_group_tests (tests, NULL, NULL);
}
