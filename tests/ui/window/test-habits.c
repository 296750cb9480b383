/* What is expected of any GNOME application. */

#include "support/uq-ui-support.h"
#include "ui/uq-settings.h"
#include "ui/widgets/uq-option-list.h"

static GMenuModel *
find_submenu (const char *wanted)
{
  g_autoptr (GMenuModel) section = NULL;

  uq_window_build_main_menu (window->menu_button, window);
  section = g_menu_model_get_item_link (gtk_menu_button_get_menu_model (window->menu_button), 0,
                                        G_MENU_LINK_SECTION);
  for (int i = 0; i < g_menu_model_get_n_items (section); i++)
    {
      g_autofree char *label = NULL;

      g_menu_model_get_item_attribute (section, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
      if (g_str_equal (label, wanted))
        return g_menu_model_get_item_link (section, i, G_MENU_LINK_SUBMENU);
    }
  return NULL;
}

static void
choose_item (GMenuModel *menu, int index)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);

  g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  gtk_widget_activate_action_variant (GTK_WIDGET (window), action, target);
}

static void
every_example_opens_without_a_file (void **state)
{
  g_autoptr (GMenuModel) menu = find_submenu ("E_xamples");

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (UqMap) before = uq_map_ref (uq_editor_map (editor ()));

      choose_item (menu, i);
      assert_false (uq_map_equal (uq_editor_map (editor ()), before));
      assert_null (uq_document_get_path (window->document));
    }
}

static void
a_saved_map_is_among_the_recent_files (void **state)
{
  g_autofree char *path = scratch_path ("my_map & more.uqmap");
  g_autoptr (GMenuModel) menu = NULL;
  g_autofree char *label = NULL;

  uq_document_save (window->document, path);
  WAIT_UNTIL (!uq_document_is_saving (window->document));
  activate ("new", NULL);
  menu = find_submenu ("Open _Recent");
  g_menu_model_get_item_attribute (menu, 0, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  assert_string_equal (label, "my__map & more.uqmap");
  choose_item (menu, 0);
  settle ();
  assert_string_equal (uq_document_get_path (window->document), path);
}

static void
preferences_shape_new_maps_only (void **state)
{
  g_autoptr (UqMap) before = uq_map_ref (uq_editor_map (editor ()));
  GtkWindow *dialog;

  activate ("preferences", NULL);
  dialog = find_dialog (ADW_TYPE_PREFERENCES_WINDOW);
  gtk_drop_down_set_selected (control (dialog, "scale"), 4);
  gtk_drop_down_set_selected (control (dialog, "style"), 2);
  gtk_window_destroy (dialog);
  assert_ptr_equal (uq_editor_map (editor ()), before);
  for (int is_blank = 0; is_blank < 2; is_blank++)
    {
      activate (is_blank ? "new-blank" : "new", NULL);
      assert_true (uq_editor_map (editor ())->scale == 1.5);
      assert_string_equal (uq_editor_map (editor ())->unit, "m");
      assert_string_equal (uq_editor_map (editor ())->style,
                           ((const UqStyle *) uq_styles ()->pdata[2])->id);
    }
}

static void
a_tooltip_gives_the_shortcut (void **state)
{
  assert_string_equal (gtk_widget_get_tooltip_text (window->undo_button), "Undo (Ctrl+Z)");
  assert_string_equal (
      gtk_widget_get_tooltip_text (gtk_widget_get_first_child (GTK_WIDGET (window->tools))),
      "Select (V)");
}

static void
the_next_window_is_as_the_last_was_left (void **state)
{
  int width = 0, height = 0;

  gtk_window_set_default_size (GTK_WINDOW (window), 1100, 700);
  page (UQ_PAGE_KEY);
  activate ("sidebar", NULL);
  gtk_window_close (GTK_WINDOW (window));
  open_window (NULL);
  gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  assert_int_equal (width, 1100);
  assert_int_equal (uq_sidebar_get_shown (window->sidebar), UQ_PAGE_KEY);
  assert_false (gtk_widget_is_visible (GTK_WIDGET (window->sidebar)));
}

static void
the_key_file_of_earlier_releases_is_taken_over_once (void **state)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "underquill", NULL);
  g_autofree char *path = g_build_filename (folder, "settings.ini", NULL);
  GSettings *settings = uq_settings_get ();
  g_autoptr (UqValues) pdf = NULL;
  g_autofree char *scale = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (
      path, "[window]\nwidth=1111\nsidebar=0\n[new-maps]\nscale=3 m\n[pdf]\npaper=a3\n", -1, NULL);
  uq_settings_import_key_file ();
  pdf = uq_settings_load ("pdf", uq_export_options);
  scale = g_settings_get_string (settings, "new-maps-scale");
  assert_string_equal (uq_values_get (pdf, "paper"), "a3");
  assert_string_equal (scale, "3 m");
  assert_int_equal (g_settings_get_int (settings, "window-width"), 1111);
  assert_false (g_settings_get_boolean (settings, "window-sidebar"));

  g_settings_set_int (settings, "window-width", 1200);
  uq_settings_import_key_file ();
  assert_int_equal (g_settings_get_int (settings, "window-width"), 1200);
  g_settings_reset (settings, "window-sidebar");
  g_settings_reset (settings, "new-maps-scale");
}

static void
generating_on_an_empty_level_fills_it_anew_each_time (void **state)
{
  g_autoptr (UqMap) first = NULL;

  activate ("add-level", NULL);
  first = uq_map_ref (uq_editor_map (editor ()));
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (UqLevel) before = uq_level_copy (uq_map_level (uq_editor_map (editor ()), i));
      g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

      activate ("generate", NULL);
      settle ();
      assert_ptr_equal (uq_map_level (uq_editor_map (editor ()), 0), uq_map_level (first, 0));
      assert_int_equal (count_rooms (uq_editor_level (editor ())), 12);
      uq_level_diff_cells (before, uq_editor_level (editor ()), changes);
      assert_int_not_equal (changes->len, 0);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test_setup_teardown (every_example_opens_without_a_file, open_window, close_window),
    cmocka_unit_test_setup_teardown (a_saved_map_is_among_the_recent_files, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (generating_on_an_empty_level_fills_it_anew_each_time,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (preferences_shape_new_maps_only, open_window, close_window),
    cmocka_unit_test_setup_teardown (a_tooltip_gives_the_shortcut, open_window, close_window),
    cmocka_unit_test_setup_teardown (the_key_file_of_earlier_releases_is_taken_over_once,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (the_next_window_is_as_the_last_was_left, open_window,
                                     close_window),
  };
  g_autoptr (GApplication) application = start_application ();

  return cmocka_run_group_tests (tests, NULL, NULL);
}
