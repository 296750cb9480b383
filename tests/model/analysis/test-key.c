#include "model/analysis/uq-numbering.h"
#include "model/key/uq-key.h"
#include "support/uq-support.h"

static void
assert_exits (const UqMap *map, guint entry, const char *expected)
{
  g_autoptr (GArray) entries = uq_key_list (map, 0);
  g_autofree char *exits = g_strjoinv ("; ", g_array_index (entries, UqKeyEntry, entry).exits);

  assert_string_equal (exits, expected);
}

static void
exits_lead_through_corridors (void **state)
{
  g_autoptr (UqMap) map = sketch ("#4###\n#c###\nc1cc2\n###3#");
  UqLevel *level = uq_map_edit_level (map, 0);

  put_door (level, 1, 1, UQ_NORTH, UQ_DOOR_LOCKED);
  put_door (level, 1, 2, UQ_EAST, UQ_DOOR_SECRET | UQ_DOOR_TRAPPED);
  assert_exits (
      map, 0,
      "north: locked door to 4; east: secret, trapped door to 2, 3; west: passage to a dead end");
  assert_exits (map, 3, "south: locked door to 1");
}

static void
stairs_name_their_level (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("version-1.uqmap");

  assert_exits (map, 0, "east: locked, trapped door to 2 (stuck double door); Stairs up to Garden");
}

static void
renumbering_starts_at_the_entrance_and_notes_follow (void **state)
{
  g_autoptr (UqMap) map = sketch ("1c2c9");
  UqLevel *level = uq_map_edit_level (map, 0);

  uq_level_put_area (level,
                     &(UqArea){ 9, .role = UQ_ROLE_ENTRANCE, .number = 9, .notes = "Gate." });
  uq_numbering_start_afresh (level);
  assert_int_equal (uq_level_room_at (level, (UqPoint){ 4, 0 })->number, 1);
  assert_string_equal (uq_level_room_at (level, (UqPoint){ 4, 0 })->notes, "Gate.");
  assert_int_equal (uq_level_room_at (level, (UqPoint){ 0, 0 })->number, 3);
}

static void
markdown_has_it_all_and_text_stays_text (void **state)
{
  g_autoptr (UqMap) map = sketch ("11c2");
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  uq_set_text (&map->title, "A <b>\n& B");
  uq_level_put_area (uq_map_edit_level (map, 0),
                     &(UqArea){ 1, .role = UQ_ROLE_BOSS, .number = 1, .name = "*Hall*",
                                .read_aloud = "Cold.\r\nDark.",
                                .notes = "1. Rats\n  - two\n# [x](y)" });
  g_file_get_contents (path = export_to (map, "key.md"), &text, NULL, NULL);
  assert_string_equal (
      text,
      "# A \\<b\\> \\& B\n\n## 1. \\*Hall\\*\n\n*20 × 10 ft, boss*\n\n> Cold.\n>\n> Dark.\n\n"
      "1. Rats\n\n- two\n\n\\# \\[x\\](y)\n\nExits:\n\n- east: passage to 2\n\n## 2. Room\n\n*10 × "
      "10 ft*\n\n- west: passage to 1\n");
}

static void
a_ladder_and_an_outside_door_are_called_that (void **state)
{
  g_autoptr (UqMap) map = sketch ("1c");

  put_symbol (uq_map_edit_level (map, 0), "ladder", 1, 0);
  put_door (uq_map_edit_level (map, 0), 0, 0, UQ_WEST, 0);
  assert_exits (map, 0, "east: passage to a ladder; west: door to the outside");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (exits_lead_through_corridors),
    cmocka_unit_test (stairs_name_their_level),
    cmocka_unit_test (renumbering_starts_at_the_entrance_and_notes_follow),
    cmocka_unit_test (markdown_has_it_all_and_text_stays_text),
    cmocka_unit_test (a_ladder_and_an_outside_door_are_called_that),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
