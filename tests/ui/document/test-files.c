/* What the window does so that no work is lost. */

#include "formats/storage/uq-save.h"
#include "support/uq-ui-support.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
dig (int x)
{
  click (editor (), "floor", x, -5, FALSE);
}

static gboolean
is_modified (void)
{
  return uq_history_is_modified (editor ()->history);
}

static void
wait_for_save (void)
{
  WAIT_UNTIL (!uq_document_is_saving (window->document));
}

static char *
save_to (const char *name)
{
  char *path = scratch_path (name);

  uq_document_save (window->document, path);
  wait_for_save ();
  return path;
}

static gboolean
file_holds_the_map (const char *path)
{
  g_autoptr (UqMap) map = uq_map_load (path, NULL, NULL);
  g_autofree char *theirs = saved_text (map);
  g_autofree char *ours = saved_text (uq_editor_map (editor ()));

  return g_str_equal (ours, theirs);
}

static void
an_edit_made_while_a_save_runs_stays_modified (void **state)
{
  g_autofree char *path = save_to ("running.uqmap");

  dig (0);
  uq_window_save (window);
  dig (2);
  wait_for_save ();
  assert_true (is_modified ());
  activate ("undo", NULL);
  assert_false (is_modified ());
  assert_true (file_holds_the_map (path));
}

static void
a_newly_generated_map_is_not_saved_over_the_open_one (void **state)
{
  g_autofree char *path = NULL;

  dig (0);
  path = save_to ("adventure.uqmap");
  activate ("generate", NULL);
  settle ();
  assert_null (uq_document_get_path (window->document));
  uq_window_save (window);
  g_signal_emit_by_name (g_object_get_data (G_OBJECT (window), "file-chooser"), "response",
                         GTK_RESPONSE_CANCEL);
  activate ("undo", NULL);
  assert_string_equal (uq_document_get_path (window->document), path);
  assert_false (is_modified ());
  assert_true (file_holds_the_map (path));
}

static void
every_map_that_generating_replaced_is_asked_about (void **state)
{
  g_autofree char *path = save_to ("opened.uqmap");
  g_autoptr (UqMap) edited = NULL;
  g_autoptr (UqMap) saved = NULL;

  dig (0);
  edited = uq_map_ref (uq_editor_map (editor ()));
  for (int i = 0; i < 2; i++)
    {
      activate ("generate", NULL);
      dig (0);
    }
  activate ("new-blank", NULL);
  answer ("Save the Earlier Map?", "save");
  answer ("Save the Earlier Map?", "discard");
  answer ("Save Changes?", "discard");
  assert_int_equal (count_rooms (uq_editor_level (editor ())), 0);
  saved = uq_map_load (path, NULL, NULL);
  assert_true (uq_map_equal (saved, edited));
}

static void
an_earlier_map_remembers_its_file_until_that_is_written_over (void **state)
{
  g_autofree char *path = NULL;

  dig (0);
  path = save_to ("first.uqmap");
  activate ("generate", NULL);
  g_free (save_to ("second.uqmap"));
  activate ("undo", NULL);
  assert_string_equal (uq_document_get_path (window->document), path);
  assert_false (is_modified ());
  activate ("redo", NULL);
  g_free (save_to ("first.uqmap"));
  activate ("undo", NULL);
  assert_null (uq_document_get_path (window->document));
  assert_true (is_modified ());
}

static void
a_second_save_waits_for_the_first (void **state)
{
  g_autofree char *path = save_to ("twice.uqmap");

  for (int i = 0; i < 3; i++)
    {
      dig (2 * i);
      uq_window_save (window);
    }
  wait_for_save ();
  assert_false (is_modified ());
  assert_true (file_holds_the_map (path));
}

static void
a_file_that_changed_on_disk_is_overwritten_only_on_request (void **state)
{
  g_autofree char *path = save_to ("shared.uqmap");
  g_autoptr (UqMap) other = sketch ("1");

  assert_true (uq_save_map (other, path, NULL, NULL));
  dig (0);
  for (int overwrites = 0; overwrites < 2; overwrites++)
    {
      uq_window_save (window);
      answer ("The File Has Changed", overwrites ? "overwrite" : "cancel");
      wait_for_save ();
      assert_int_equal (file_holds_the_map (path), overwrites);
    }
}

static void
a_failed_or_cancelled_save_during_quit_keeps_the_map_open (void **state)
{
  g_autofree char *folder = scratch_path ("vanishing");
  g_autofree char *path = g_mkdir (folder, 0700) == 0 ? save_to ("vanishing/map.uqmap") : NULL;

  dig (0);
  g_unlink (path);
  g_rmdir (folder);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  answer ("Save Changes?", "save");
  wait_for_save ();
  answer ("Could Not Save the Map", "close");

  uq_document_load_blank (window->document);
  dig (0);
  gtk_window_close (GTK_WINDOW (window));
  answer ("Save Changes?", "save");
  g_signal_emit_by_name (g_object_get_data (G_OBJECT (window), "file-chooser"), "response",
                         GTK_RESPONSE_CANCEL);
  assert_true (gtk_widget_get_visible (GTK_WIDGET (window)) && is_modified ());

  /* The next save is not taken for the answer to that. */
  g_free (save_to ("later.uqmap"));
  assert_true (gtk_widget_get_visible (GTK_WIDGET (window)));
}

static void
a_damaged_file_offers_its_backup (void **state)
{
  g_autofree char *path = save_to ("broken.uqmap");
  g_autofree char *backup = uq_backup_path (path);

  dig (0);
  g_free (save_to ("broken.uqmap"));
  assert_int_equal (truncate (path, 100), 0);
  uq_window_open_path (window, path);
  answer ("Could Not Open the Map", "backup");
  assert_true (file_holds_the_map (backup));
  assert_null (uq_document_get_path (window->document));
}

static void
a_warning_is_not_pushed_aside_by_a_plain_toast (void **state)
{
  uq_window_toast (window, "Exported");
  uq_window_notify_with_details (window, "Imported", "Details");
  uq_window_toast (window, "Saved");
  g_signal_emit_by_name (find (window->toast, GTK_TYPE_BUTTON, NULL), "clicked");
  answer ("Imported", "close");
  assert_string_equal (gtk_label_get_text (find (window->toast, GTK_TYPE_LABEL, NULL)), "Saved");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test_setup_teardown (a_warning_is_not_pushed_aside_by_a_plain_toast, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (an_edit_made_while_a_save_runs_stays_modified, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (a_second_save_waits_for_the_first, open_window, close_window),
    cmocka_unit_test_setup_teardown (a_file_that_changed_on_disk_is_overwritten_only_on_request,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_failed_or_cancelled_save_during_quit_keeps_the_map_open,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_damaged_file_offers_its_backup, open_window, close_window),
    cmocka_unit_test_setup_teardown (an_earlier_map_remembers_its_file_until_that_is_written_over,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (a_newly_generated_map_is_not_saved_over_the_open_one,
                                     open_window, close_window),
    cmocka_unit_test_setup_teardown (every_map_that_generating_replaced_is_asked_about, open_window,
                                     close_window),
  };
  g_autoptr (GApplication) application = start_application ();

  return cmocka_run_group_tests (tests, NULL, NULL);
}
