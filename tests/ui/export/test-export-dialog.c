/* Exporting, printing and copying from a window in this process. */

#include "formats/export/uq-export-form.h"
#include "formats/export/uq-exporter.h"
#include "formats/export/uq-pdf.h"
#include "support/uq-ui-support.h"
#include "ui/export/uq-export-dialog.h"
#include "ui/export/uq-export-settings.h"
#include "ui/export/uq-print.h"
#include "ui/widgets/uq-map-view.h"
#include "ui/widgets/uq-option-control.h"
#include "ui/widgets/uq-option-list.h"

static UqExportDialog *
open_export (const char *format)
{
  activate ("export", format);
  return UQ_EXPORT_DIALOG (find_dialog (UQ_TYPE_EXPORT_DIALOG));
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

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test_setup_teardown (the_export_dialog_writes_what_is_chosen_and_remembers_it,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (
        each_format_has_its_own_settings_and_a_cancelled_dialog_leaves_none, open_window,
        close_window),
    cmocka_unit_test_setup_teardown (a_battle_map_is_not_the_game_masters_by_oversight, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (closing_the_dialog_cancels_an_export_and_leaves_no_file,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (printing_gives_every_page_of_the_layout, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (the_canvas_shows_the_players_view_and_the_sheets, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (in_player_view_the_clipboard_and_the_printer_get_no_secret,
                                     open_window, close_window),
  };
  g_autoptr (GApplication) application = start_application ();

  return cmocka_run_group_tests (tests, NULL, NULL);
}
