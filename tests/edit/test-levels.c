#include "model/analysis/uq-check.h"
#include "support/uq-support.h"

static guint
count_problems (const UqEditor *editor)
{
  g_autoptr (GArray) problems = uq_check_map (uq_editor_map (editor), NULL);

  return problems->len;
}

/* Two levels, with the stairs on the first selected. */
static UqEditor *
edit_linked_levels (void)
{
  UqEditor *editor = edit ("111");

  run (editor, "add-level");
  uq_editor_set_level (editor, 0);
  uq_values_set (editor->tool_options, "symbol", "stairs-down");
  click (editor, "symbol", 1.5, 0.5, FALSE);
  uq_editor_link_stairs (editor, 1);
  return editor;
}

static void
linked_stairs_get_a_far_end_and_survive_reordering (void **state)
{
  g_autoptr (UqEditor) editor = edit_linked_levels ();

  assert_true (uq_editor_follow_stairs (editor));
  assert_looks_like (editor, "  #-#  \n  |<|  \n  #-#  \n");
  run (editor, "raise-level");
  assert_true (editor->level == 0 && uq_editor_follow_stairs (editor) && editor->level == 1);
  assert_string_equal (uq_editor_level (editor)->name, "Level 1");
  run (editor, "duplicate-level");
  assert_string_equal (uq_editor_level (editor)->name, "Level 1 (copy)");
  /* The copy's stairs lead nowhere, so it cannot be reached. */
  assert_int_equal (count_problems (editor), 1);
}

static void
deleting_a_linked_level_is_reported_and_a_new_level_does_not_mend_it (void **state)
{
  g_autoptr (UqEditor) editor = edit_linked_levels ();

  uq_editor_set_level (editor, 1);
  run (editor, "delete-level");
  assert_int_equal (count_problems (editor), 1);
  assert_false (uq_command_applies (uq_command_find ("delete-level"), editor));
  run (editor, "add-level");
  click (editor, "symbol", 0.5, 0.5, FALSE);
  assert_int_equal (count_problems (editor), 1);
}

static void
undo_goes_to_the_level_that_it_changes (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1#");

  run (editor, "add-level");
  click (editor, "floor", 1.5, 0.5, FALSE);
  uq_editor_set_level (editor, 0);
  uq_editor_undo (editor);
  assert_int_equal (editor->level, 1);
  uq_editor_undo (editor);
  assert_int_equal (editor->level, 0);
}

static void
resizing_through_a_room_cuts_it_and_drops_what_is_outside (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1112");

  click (editor, "symbol", 2.5, 0.5, FALSE);
  uq_editor_resize_level (editor, (UqRect){ -1, 0, 3, 1 });
  assert_looks_like (editor, "  #---#\n  |. .|\n  #---#\n");
  assert_true (count_rooms (uq_editor_level (editor)) == 1
               && count_symbols (uq_editor_level (editor), "column") == 0);
  run (editor, "crop-floor");
  assert_looks_like (editor, "#---#\n|. .|\n#---#\n");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (linked_stairs_get_a_far_end_and_survive_reordering),
    cmocka_unit_test (deleting_a_linked_level_is_reported_and_a_new_level_does_not_mend_it),
    cmocka_unit_test (undo_goes_to_the_level_that_it_changes),
    cmocka_unit_test (resizing_through_a_room_cuts_it_and_drops_what_is_outside),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
