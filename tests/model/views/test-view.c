#include "support/uq-support.h"

static UqLevel *
with_entrance (UqMap *map)
{
  uq_level_put_area (uq_map_edit_level (map, 0),
                     &(UqArea){ 1, .role = UQ_ROLE_ENTRANCE, .number = 1 });
  return uq_map_edit_level (map, 0);
}

static void
assert_shows (const UqMap *map, UqViewRequest request, const char *expected)
{
  g_auto (UqViewResult) viewing = uq_view_level (map, 0, request);

  assert_level_looks_like (uq_map_level (viewing.map, viewing.level), expected);
  assert_map_is_sound (viewing.map);
}

static void
a_secret_room_goes_with_the_stub_and_the_door_that_lead_to_it (void **state)
{
  g_autoptr (UqMap) map = sketch ("2cc1c3\n####c#");
  UqLevel *level = with_entrance (map);

  put_door (level, 1, 0, UQ_WEST, UQ_DOOR_SECRET);
  put_door (level, 3, 0, UQ_WEST, 0);
  put_door (level, 5, 0, UQ_WEST, UQ_DOOR_LOCKED | UQ_DOOR_TRAPPED);
  put_symbol (level, "enemy", 5, 0);
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER },
                "#---#-#\n|. .+.|\n#-# #-#\n  |.|  \n  #-#  \n");
  assert_shows (map, (UqViewRequest){ UQ_VIEW_TABLETOP },
                "#-#---#---#-#\n|.|. .+. .+.|\n#-#---#-# #-#\n        |.|  \n        #-#  \n");
}

static void
a_wide_stub_goes_round_its_bend_and_stairs_keep_theirs (void **state)
{
  g_autoptr (UqMap) map = sketch ("11cccc\n11cccc\n####cc\n####22");
  UqLevel *level = with_entrance (map);

  put_door (level, 4, 3, UQ_NORTH, UQ_DOOR_SECRET);
  uq_level_set_edge (level, (UqSide){ { 5, 3 }, UQ_NORTH }, UQ_WALL_EDGE);
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER }, "#---#\n|. .|\n|   |\n|. .|\n#---#\n");
  put_symbol (level, "stairs", 2, 0);
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER },
                "#-----#\n|. . <|\n|     |\n|. . .|\n#-----#\n");
}

static void
the_game_master_hides_shows_and_marks_as_found (void **state)
{
  g_autoptr (UqMap) map = sketch ("312");
  UqLevel *level = with_entrance (map);

  put_door (level, 1, 0, UQ_WEST, 0);
  put_door (level, 2, 0, UQ_WEST, UQ_DOOR_SECRET);
  uq_level_put_area (level, &(UqArea){ 3, .reveal = UQ_REVEAL_NEVER });
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER }, "#-#\n|.|\n#-#\n");
  uq_level_put_area (level, &(UqArea){ 2, .reveal = UQ_REVEAL_ALWAYS });
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER }, "#-#-#\n|.|.|\n#-#-#\n");
  uq_level_put_area (level, &(UqArea){ 2 });
  put_door (level, 2, 0, UQ_WEST, UQ_DOOR_SECRET | UQ_DOOR_FOUND);
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER }, "#-#-#\n|.+.|\n#-#-#\n");
}

static void
explored_rooms_keep_their_doorways_and_the_corridor_between_them (void **state)
{
  g_autoptr (UqMap) map = sketch ("4c1c23");
  UqLevel *level = uq_map_edit_level (map, 0);

  uq_level_put_area (level, &(UqArea){ 1, .explored = TRUE });
  uq_level_put_area (level, &(UqArea){ 2, .explored = TRUE });
  put_door (level, 5, 0, UQ_WEST, 0);
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER, .explored_only = TRUE },
                "------#\n . . .+\n------#\n");
}

static void
without_an_entrance_it_says_so_and_starts_from_stairs_or_the_largest_part (void **state)
{
  g_autoptr (UqMap) map = sketch ("122");
  g_auto (UqViewResult) viewing = { 0 };

  put_door (uq_map_edit_level (map, 0), 1, 0, UQ_WEST, UQ_DOOR_SECRET);
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER }, "#---#\n|. .|\n#---#\n");
  put_symbol (uq_map_edit_level (map, 0), "stairs", 0, 0);
  assert_shows (map, (UqViewRequest){ UQ_VIEW_PLAYER }, "#-#\n|<|\n#-#\n");
  viewing = uq_view_level (map, 0, (UqViewRequest){ UQ_VIEW_PLAYER });
  assert_contains (viewing.notice, "No room is set as the entrance");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_secret_room_goes_with_the_stub_and_the_door_that_lead_to_it),
    cmocka_unit_test (a_wide_stub_goes_round_its_bend_and_stairs_keep_theirs),
    cmocka_unit_test (the_game_master_hides_shows_and_marks_as_found),
    cmocka_unit_test (explored_rooms_keep_their_doorways_and_the_corridor_between_them),
    cmocka_unit_test (without_an_entrance_it_says_so_and_starts_from_stairs_or_the_largest_part),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
