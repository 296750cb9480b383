/* The window in this process, which also proves that every template loads. */

#include "formats/export/uq-export-form.h"
#include "formats/export/uq-exporter.h"
#include "formats/export/uq-pdf.h"
#include "model/adventure/uq-target.h"
#include "support/uq-ui-support.h"
#include "ui/canvas/uq-viewport.h"
#include "ui/export/uq-export-dialog.h"
#include "ui/export/uq-export-settings.h"
#include "ui/export/uq-print.h"
#include "ui/sidebar/uq-gallery.h"
#include "ui/uq-party-settings.h"
#include "ui/uq-preferences.h"
#include "ui/widgets/uq-map-view.h"
#include "ui/widgets/uq-notation-dialog.h"
#include "ui/widgets/uq-option-control.h"
#include "ui/widgets/uq-option-list.h"
#include "ui/window/uq-menus.h"

static void
type_into (const char *key, const char *text)
{
  gtk_editable_set_text (control (page (UQ_PAGE_GENERATE), key), text);
  settle ();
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
  GtkEntry *entry = control (page (UQ_PAGE_GENERATE), "room-size");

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

static void
load_sketch (UqWindow *target, const char *rows)
{
  g_autoptr (UqMap) map = sketch (rows);

  uq_document_load (target->document, map, NULL);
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

static UqExportDialog *
open_export (const char *format)
{
  activate ("export", format);
  return UQ_EXPORT_DIALOG (find_dialog (UQ_TYPE_EXPORT_DIALOG));
}

static void
choose (gpointer parent, const char *key, const char *choice)
{
  UqOptionControl *row = find (parent, UQ_TYPE_OPTION_CONTROL, key);

  assert_true (gtk_widget_is_visible (GTK_WIDGET (row)));
  gtk_drop_down_set_selected (control (parent, key),
                              uq_find_id (uq_option_control_get_option (row)->choices, choice));
}

static void
the_export_dialog_writes_what_is_chosen_and_remembers_it (void **state)
{
  g_autofree char *path = scratch_path ("handout.png");
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (UqValues) recalled = NULL;
  UqExportDialog *dialog;

  load_sketch (window, "11#2");
  uq_editor_select (editor (), (UqThing){ UQ_THING_AREA, 1 });
  dialog = open_export ("png");
  choose (dialog, "view", "player");
  choose (dialog, "resolution", "70");
  choose (dialog, "extent", "selection");
  WAIT_UNTIL (uq_map_view_is_sharp (find (dialog, UQ_TYPE_MAP_VIEW, NULL)));
  uq_export_dialog_write (dialog, path);
  WAIT_UNTIL (find_dialog (UQ_TYPE_EXPORT_DIALOG) == NULL);
  image = cairo_image_surface_create_from_png (path);
  assert_int_equal (cairo_image_surface_get_width (image), 4 * 70);
  recalled = uq_export_settings_recall (window->document, NULL);
  assert_string_equal (uq_values_get (recalled, "view"), "player");
  assert_string_equal (uq_values_get (recalled, "resolution"), "70");
}

static void
each_format_has_its_own_settings_and_a_cancelled_dialog_leaves_none (void **state)
{
  g_autoptr (UqValues) earlier =
      parse_options (uq_export_form_table (FALSE), "format=png view=player");
  UqExportDialog *dialog;

  uq_export_settings_remember (earlier);
  dialog = open_export ("png");
  assert_int_equal (gtk_drop_down_get_selected (control (dialog, "view")), UQ_VIEW_PLAYER);
  choose (dialog, "format", "svg");
  assert_int_equal (gtk_drop_down_get_selected (control (dialog, "view")), UQ_VIEW_PLAYER);
  choose (dialog, "format", "uvtt");
  assert_int_equal (gtk_drop_down_get_selected (control (dialog, "view")), UQ_VIEW_TABLETOP);
  choose (dialog, "view", "player");
  choose (dialog, "format", "svg");
  assert_int_equal (gtk_drop_down_get_selected (control (dialog, "view")), UQ_VIEW_PLAYER);
  gtk_window_close (GTK_WINDOW (dialog));
  assert_int_equal (gtk_drop_down_get_selected (control (open_export ("svg"), "view")), UQ_VIEW_GM);
}

static void
a_battle_map_is_not_the_game_masters_by_oversight (void **state)
{
  UqExportDialog *dialog = open_export ("pdf");

  choose (dialog, "view", "gm");
  choose (dialog, "layout", "battle");
  assert_int_equal (gtk_drop_down_get_selected (control (dialog, "view")), UQ_VIEW_TABLETOP);
}

static void
closing_the_dialog_cancels_an_export_and_leaves_no_file (void **state)
{
  g_autofree char *path = scratch_path ("cancelled.png");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) files = NULL;
  UqExportDialog *dialog;
  const char *name;

  type_into ("size", "200x200");
  dialog = open_export ("png");
  choose (dialog, "extent", "level");
  choose (dialog, "resolution", "300");
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  uq_export_dialog_write (dialog, path);
  gtk_window_close (GTK_WINDOW (dialog));
  WAIT_UNTIL (dialog == NULL);
  files = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (files)) != NULL)
    assert_false (*name == '.' || g_str_equal (name, "cancelled.png"));
}

/* Prints a battle map that is laid out for Letter on @paper, and returns what pdfinfo says. */
static char *
print_on (const char *paper)
{
  g_autoptr (UqValues) values = parse_options (
      uq_export_form_table (FALSE), "format=pdf view=tabletop layout=battle paper=letter");
  UqExportJob *job = uq_export_job_new (window->document, values, NULL);
  g_autoptr (GtkPrintOperation) operation =
      uq_print_operation_new (job, uq_export_lay_out (&job->export, NULL), "map.pdf");
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (paper);
  g_autofree char *path = scratch_path ("printed.pdf");
  g_autofree char *command = g_strdup_printf ("pdfinfo -l 9 '%s'", path);
  char *info = NULL;

  assert_string_equal (gtk_print_settings_get (gtk_print_operation_get_print_settings (operation),
                                               "cups-print-scaling"),
                       "none");
  gtk_page_setup_set_paper_size (gtk_print_operation_get_default_page_setup (operation), size);
  gtk_print_operation_set_export_filename (operation, path);
  assert_int_equal (
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL),
      GTK_PRINT_OPERATION_RESULT_APPLY);
  assert_true (g_spawn_command_line_sync (command, &info, NULL, NULL, NULL));
  return info;
}

static void
printing_gives_every_page_of_the_layout (void **state)
{
  g_autofree char *on_letter = NULL;
  g_autofree char *on_tabloid = NULL;

  load_sketch (window, "1111111111111111111");
  on_letter = print_on (GTK_PAPER_NAME_LETTER);
  assert_contains (on_letter, "Page    3 size:  792 x 612");
  assert_null (strstr (on_letter, "Page    4"));

  on_tabloid = print_on ("na_ledger");
  assert_contains (on_tabloid, "1224 x 792");
  assert_null (strstr (on_tabloid, "612"));
}

static void
the_canvas_shows_the_players_view_and_the_sheets (void **state)
{
  load_sketch (window, "11c2");
  put_door (uq_editor_begin (editor (), "Door")->level, 3, 0, UQ_WEST, UQ_DOOR_SECRET);
  uq_editor_finish (editor (), NULL);
  activate ("view", "player");
  assert_int_equal (uq_document_get_shown_context (window->document)->survey->floor_cells, 2);
  assert_contains (gtk_label_get_text (window->notice), "No room is set as the entrance");
  assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "tool"));
  activate ("copy-picture", NULL);
  WAIT_UNTIL (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (window))), "image/png"));
  activate ("sheets", NULL);
  assert_string_equal (gtk_label_get_text (window->notice), "Battle map: 1 sheet");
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
the_window_fits_1024_by_600 (void **state)
{
  GtkRequisition least;

  for (UqSidebarPage which = UQ_PAGE_GENERATE; which <= UQ_PAGE_KEY; which++)
    page (which);
  uq_editor_select (editor (), (UqThing){ UQ_THING_AREA, 1 });

  activate ("tool", "terrain");
  gtk_widget_get_preferred_size (GTK_WIDGET (window), &least, NULL);
  assert_true (least.width <= 1024 && least.height <= 600);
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

static GBytes *
copy_picture (void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  gdk_clipboard_set_content (clipboard, NULL);
  activate ("copy-picture", NULL);
  WAIT_UNTIL (gdk_clipboard_get_content (clipboard) != NULL);
  gdk_content_provider_write_mime_type_async (gdk_clipboard_get_content (clipboard), "image/png",
                                              stream, G_PRIORITY_DEFAULT, NULL, NULL, NULL);
  WAIT_UNTIL (g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream)) > 0
              && !g_output_stream_has_pending (stream));
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

/* The pages that the dialog's choices would print, as their text and a coarse picture. */
static char *
print_as_offered (void)
{
  UqExportDialog *dialog = open_export ("pdf");
  UqExportJob *job = uq_export_job_new (
      window->document, uq_option_list_get_values (find (dialog, UQ_TYPE_OPTION_LIST, NULL)), NULL);
  g_autofree char *name = uq_suggest_file_name (job->map, job->format, &job->export, NULL);
  g_autoptr (GtkPrintOperation) operation =
      uq_print_operation_new (job, uq_export_lay_out (&job->export, NULL), name);
  g_autofree char *path = scratch_path ("offered.pdf");
  g_autofree char *command = g_strdup_printf (
      "sh -c 'echo $1; pdftotext $0 -; pdftoppm -r 30 $0 | sha1sum' '%s' '%s'", path, name);
  char *pages = NULL;

  gtk_window_destroy (GTK_WINDOW (dialog));
  gtk_print_operation_set_export_filename (operation, path);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL);
  assert_true (g_spawn_command_line_sync (command, &pages, NULL, NULL, NULL));
  return pages;
}

static void
in_player_view_the_clipboard_and_the_printer_get_no_secret (void **state)
{
  static const char *const files[] = { "no-cellar.uqmap", "secret-cellar.uqmap" };
  g_autoptr (UqValues) pack = parse_options (uq_export_form_table (FALSE),
                                             "format=pdf view=gm layout=pack extent=selection");
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) prints = g_ptr_array_new_with_free_func (g_free);

  uq_export_settings_remember (pack);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (UqMap) map = load_fixture (files[i]);
      UqId vault = i == 0 ? 1
                          : uq_draw_room (uq_map_edit_level (map, 0), (UqRect){ 3, 0, 4, 3 },
                                          UQ_OUTLINE_SQUARE, 0);

      if (i > 0)
        put_door (uq_map_edit_level (map, 0), 3, 1, UQ_WEST, UQ_DOOR_SECRET);
      activate ("view", "gm");
      uq_document_load (window->document, map, NULL);
      uq_editor_select (editor (), (UqThing){ UQ_THING_AREA, vault });
      assert_true (gtk_toggle_button_get_active (window->sidebar_button));
      activate ("view", "player");
      assert_false (gtk_toggle_button_get_active (window->sidebar_button));
      g_ptr_array_add (pictures, copy_picture ());
      g_ptr_array_add (prints, print_as_offered ());
    }
  assert_true (g_bytes_equal (pictures->pdata[0], pictures->pdata[1]));
  assert_string_equal (prints->pdata[0], prints->pdata[1]);
  assert_null (find (open_export ("md"), UQ_TYPE_OPTION_CONTROL, "view"));
  uq_values_set (pack, "layout", "sheet");
  uq_export_settings_remember (pack);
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
    cmocka_unit_test_setup_teardown (in_player_view_the_clipboard_and_the_printer_get_no_secret,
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
    cmocka_unit_test_setup_teardown (the_export_dialog_writes_what_is_chosen_and_remembers_it,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_battle_map_is_not_the_game_masters_by_oversight, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (closing_the_dialog_cancels_an_export_and_leaves_no_file,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (printing_gives_every_page_of_the_layout, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (the_canvas_shows_the_players_view_and_the_sheets, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_dropped_file_is_imported_and_never_saved_over, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_dropped_picture_is_put_on_the_map_to_be_aligned, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (
        each_format_has_its_own_settings_and_a_cancelled_dialog_leaves_none, open_window,
        close_window),
  };
  g_autoptr (GApplication) application = start_application ();

  return cmocka_run_group_tests (tests, NULL, NULL);
}
