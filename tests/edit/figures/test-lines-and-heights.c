/* What lines, heights, bridges and pins do to walking, sight and the key. */

#include "model/analysis/uq-check.h"
#include "model/key/uq-key.h"
#include "support/uq-script.h"

#define HALL "tool room; drag 2.5,2.5 17.5,7.5;"

static const UqPoint west = { 3, 4 };
static const UqPoint east = { 16, 4 };

static void
each_line_blocks_walking_and_sight_as_it_should (void **state)
{
  static const struct
  {
    const char *kind;
    gboolean can_walk, can_see;
  } lines[] = {
    { "wall", FALSE, FALSE },      { "low-wall", FALSE, TRUE }, { "fence", FALSE, TRUE },
    { "bars", FALSE, TRUE },       { "curtain", TRUE, FALSE },  { "ledge", FALSE, TRUE },
    { "broken-wall", TRUE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *script =
          g_strdup_printf (HALL "tool barrier; option line-kind %s; drag 8,2 11,8", lines[i].kind);
      g_autoptr (UqEditor) editor = draw (script);

      if ((steps_between (editor, west, east) > 0) != lines[i].can_walk)
        fail_msg ("%s: walking", lines[i].kind);
      if (can_see (editor, uq_cell_middle (west), uq_cell_middle (east)) != lines[i].can_see)
        fail_msg ("%s: sight", lines[i].kind);
    }
}

static void
a_chasm_is_crossed_by_a_bridge_of_any_span (void **state)
{
  for (int width = 1; width <= 7; width += 2)
    {
      g_autofree char *script =
          g_strdup_printf (HALL "tool chasm; option chasm-width %d; drag 10,0 10.5,10", width);
      g_autoptr (UqEditor) editor = draw (script);

      assert_int_equal (steps_between (editor, west, east), -1);
      assert_true (can_see (editor, uq_cell_middle (west), uq_cell_middle (east)));
      play (editor, "tool bridge; drag 5,3.5 15.5,6");
      assert_true (steps_between (editor, west, east) > 0);
    }
}

static void
a_gallery_is_reached_by_its_steps (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALL "tool height; option height gallery; drag 13,1 19,9");

  assert_int_equal (steps_between (editor, west, east), -1);
  play (editor, "tool stairs; option stairs steps; option stairs-width 2; drag 11,5 13,5");
  assert_true (steps_between (editor, west, east) > 0);
}

static void
long_stairs_link_levels (void **state)
{
  g_autoptr (UqEditor) editor =
      draw (HALL "do add-level;" HALL "tool stairs; option stairs-width 2; drag 4,5 10,5; link 1");
  const UqSymbol *stairs = uq_editor_selected_stairs (editor);
  UqVector extent = uq_symbol_extent (stairs);

  assert_true (MIN (extent.x, extent.y) == 2 && MAX (extent.x, extent.y) == 6);
  assert_true (uq_editor_follow_stairs (editor));
  assert_int_equal (editor->level, 0);
}

static void
an_underpass_joins_its_ends_and_not_what_it_crosses (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 1.5,8.5 3.5,10.5; drag 17.5,8.5 19.5,10.5; drag 9.5,2.5 11.5,16.5; "
            "tool underpass; drag 3.5,9.5 17.5,9.5");
  g_autofree char *exits = exits_of (editor, 1);
  g_autofree char *crossed = exits_of (editor, 3);

  assert_contains (exits, "to 2");
  assert_string_equal (crossed, "");
  assert_true (steps_between (editor, (UqPoint){ 2, 9 }, (UqPoint){ 18, 9 }) > 0);
  assert_int_equal (steps_between (editor, (UqPoint){ 2, 9 }, (UqPoint){ 10, 9 }), -1);
}

static void
a_pin_puts_a_spot_into_the_key (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALL "tool spot; click 22,12; set name Old Oak");
  g_autoptr (GArray) key = uq_key_list (uq_editor_map (editor), 0);

  assert_int_equal (key->len, 2);
  assert_string_equal (g_array_index (key, UqKeyEntry, 1).heading, "2. Old Oak");
  play (editor, "right 22,12");
  assert_int_equal (uq_editor_level (editor)->areas.count, 1);
}

static void
the_checks_find_a_room_behind_bars (void **state)
{
  g_autoptr (UqEditor) editor = draw (
      "tool circle; drag 5,5 8,5; do set-entrance; drag 15,15 18,15; tool passage; drag 5,5 15,15");
  g_autoptr (GArray) none = uq_check_map (uq_editor_map (editor), NULL);
  g_autoptr (GArray) problems = NULL;

  assert_int_equal (none->len, 0);
  play (editor, "tool barrier; option line-kind bars; drag 9,11 11,9");
  problems = uq_check_map (uq_editor_map (editor), NULL);
  assert_int_equal (problems->len, 1);
  assert_contains (g_array_index (problems, UqProblem, 0).message, "Room 2");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_line_blocks_walking_and_sight_as_it_should),
    cmocka_unit_test (a_chasm_is_crossed_by_a_bridge_of_any_span),
    cmocka_unit_test (a_gallery_is_reached_by_its_steps),
    cmocka_unit_test (long_stairs_link_levels),
    cmocka_unit_test (an_underpass_joins_its_ends_and_not_what_it_crosses),
    cmocka_unit_test (a_pin_puts_a_spot_into_the_key),
    cmocka_unit_test (the_checks_find_a_room_behind_bars),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
