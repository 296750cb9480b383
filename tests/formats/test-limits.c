#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "support/uq-support.h"

static void
assert_refused (const char *text, const char *part)
{
  g_autoptr (GError) error = NULL;

  assert_null (uq_map_parse (text, NULL, &error));
  assert_error_says (error, part);
}

static void
json_is_measured_before_it_is_parsed (void **state)
{
  g_autofree char *brackets = g_strnfill (UQ_MAX_NESTING, '[');
  g_autofree char *commas = g_strnfill (UQ_MAX_JSON_VALUES, ',');
  g_autofree char *deep = g_strconcat ("{\"a\\\"\\\\\":\n", brackets, NULL);
  g_autofree char *wide = g_strconcat ("{", commas, NULL);
  g_autoptr (UqMap) map = sketch ("1");

  assert_refused (deep, "line 2: Lists and objects can be nested at most 32 deep");
  assert_refused (wide, "at most 16000000 values");
  uq_set_text (&map->story, deep);
  assert_map_is_sound (map);
}

static void
too_many_squares_are_refused_before_a_level_is_built (void **state)
{
  g_autoptr (GString) text =
      g_string_new ("{\"format\": \"underquill-map\", \"version\": 1, \"levels\": [");

  for (int i = 0; i < 17; i++)
    g_string_append_printf (text, "{\"x\": 0, \"y\": 0, \"width\": 2048, \"height\": 2048}%s",
                            i < 16 ? "," : "]}");
  assert_refused (text->str, "levels: A map can have at most 67108864 squares");
}

static void
the_longest_text_is_kept_and_a_longer_one_refused (void **state)
{
  g_autofree char *text = g_strnfill (UQ_MAX_TEXT_BYTES + 1, 'a');
  g_autoptr (UqMap) map = sketch ("1");
  g_autofree char *saved = NULL;

  uq_set_text (&map->story, text + 1);
  assert_map_is_sound (map);
  uq_set_text (&map->story, text);
  saved = saved_text (map);
  assert_refused (saved, "at most 256 KiB");
}

static void
an_edit_that_could_not_be_opened_again_is_not_made (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1122");
  g_autofree char *notes = g_strnfill (UQ_MAX_TEXT_BYTES, 'a');
  const UqMap *before;

  for (int room = 0; room < 2; room++)
    {
      notes[0] = (char) ('b' + room);
      click (editor, "select", 2 * room + 0.5, 0.5, FALSE);
      set_property (editor, "notes", notes);
    }
  before = uq_editor_map (editor);
  run (editor, "select-all");
  run (editor, "merge-rooms");
  assert_ptr_equal (uq_editor_map (editor), before);
  assert_error_says (editor->refusal, "at most 256 KiB");
}

static void
the_texts_of_a_map_are_limited_together (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1");
  g_autofree char *notes = g_strnfill (UQ_MAX_TEXT_BYTES, 'a');

  click (editor, "select", 0.5, 0.5, FALSE);
  set_property (editor, "notes", notes);
  while (editor->refusal == NULL)
    run (editor, "duplicate-level");
  assert_error_says (editor->refusal, "at most 40 MiB");
  assert_map_is_sound (uq_editor_map (editor));
}

static void
sixty_four_levels_of_1024_squares_a_side_fit_and_one_more_does_not (void **state)
{
  g_autoptr (UqEditor) editor = edit ("1");

  uq_editor_resize_level (editor, (UqRect){ 0, 0, 1024, 1024 });
  for (int i = 0; i < 64; i++)
    run (editor, "duplicate-level");
  assert_int_equal (uq_editor_map (editor)->levels->len, 64);
  assert_true (g_error_matches (editor->refusal, UQ_ERROR, UQ_ERROR_LIMIT));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (json_is_measured_before_it_is_parsed),
    cmocka_unit_test (too_many_squares_are_refused_before_a_level_is_built),
    cmocka_unit_test (the_longest_text_is_kept_and_a_longer_one_refused),
    cmocka_unit_test (an_edit_that_could_not_be_opened_again_is_not_made),
    cmocka_unit_test (the_texts_of_a_map_are_limited_together),
    cmocka_unit_test (sixty_four_levels_of_1024_squares_a_side_fit_and_one_more_does_not),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
