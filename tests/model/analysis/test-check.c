#include "model/analysis/uq-check.h"
#include "model/uq-stairs.h"
#include "support/uq-support.h"

static UqMap *
sketch_with_roles (const char *rows)
{
  UqMap *map = sketch (rows);

  uq_level_put_area (uq_map_edit_level (map, 0),
                     &(UqArea){ 1, .role = UQ_ROLE_ENTRANCE, .number = 1 });
  uq_level_put_area (uq_map_edit_level (map, 0), &(UqArea){ 3, .role = UQ_ROLE_BOSS, .number = 3 });
  return map;
}

static void
assert_finds (const UqMap *map, const char *expected)
{
  g_autoptr (GArray) problems = uq_check_map (map, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  UQ_FOR_EACH_IN (UqProblem, problem, problems)
    g_string_append_printf (text, "%d: %s.", problem->cell.x, problem->message);
  assert_string_equal (text->str, expected);
}

static void
put_key (UqLevel *level, int x, UqId opens)
{
  UqSymbol key = *uq_level_symbol (level, put_symbol (level, "key", x, 0));

  key.opens = opens;
  uq_level_put_symbol (level, &key);
}

static void
a_room_cut_off_and_a_door_into_rock_are_found (void **state)
{
  g_autoptr (UqMap) map = sketch_with_roles ("13#2");

  put_door (uq_map_edit_level (map, 0), 1, 0, UQ_EAST, 0);
  assert_finds (map, "3: Room 2 cannot be reached.1: A door opens into solid rock.");
}

static void
a_boss_behind_a_secret_door_is_found_unless_there_is_another_way (void **state)
{
  g_autoptr (UqMap) one_way = sketch_with_roles ("123");
  g_autoptr (UqMap) two_ways = sketch_with_roles ("123\nccc");

  put_door (uq_map_edit_level (one_way, 0), 1, 0, UQ_WEST, UQ_DOOR_SECRET);
  put_door (uq_map_edit_level (two_ways, 0), 1, 0, UQ_WEST, UQ_DOOR_SECRET);
  assert_finds (one_way, "2: Room 3, the boss’s, can be reached only by a secret door.");
  assert_finds (two_ways, "");
}

static void
keys_are_picked_up_one_after_another (void **state)
{
  g_autoptr (UqMap) map = sketch_with_roles ("1c2c3");
  UqLevel *level = uq_map_edit_level (map, 0);

  put_door (level, 2, 0, UQ_WEST, UQ_DOOR_LOCKED);
  put_door (level, 4, 0, UQ_WEST, UQ_DOOR_LOCKED);
  put_key (level, 2, 3);
  assert_finds (map, "");
  put_key (level, 4, 2);
  assert_finds (map, "2: A key lies behind its own lock.4: A key lies behind its own lock.");
  put_key (level, 0, 2);
  assert_finds (map, "");
}

static void
generated_maps_have_no_problems (void **state)
{
  for (int seed = 0; seed < 140; seed++)
    {
      g_autoptr (UqMap) map = generate (nth_generator (seed), seed, "levels=1-3");

      assert_finds (map, "");
    }
}

static void
a_pit_or_a_hole_across_the_way_is_found_until_it_is_bridged (void **state)
{
  for (int is_hole = 0; is_hole < 2; is_hole++)
    {
      g_autoptr (UqMap) map = sketch_with_roles ("1ccc3");
      UqLevel *level = uq_map_edit_level (map, 0);

      if (is_hole)
        put_symbol (level, "hole", 2, 0);
      else
        uq_level_set_cell (level, (UqPoint){ 2, 0 }, UQ_TERRAIN_PIT,
                           uq_level_area_id (level, (UqPoint){ 2, 0 }));
      assert_finds (map, "4: Room 3 is cut off by a pit, a barrier or a one-way door.");
      put_symbol (level, "bridge", 2, 0);
      assert_finds (map, "");
    }
}

static void
a_number_that_is_used_twice_is_found (void **state)
{
  g_autoptr (UqMap) map = sketch_with_roles ("123");

  uq_level_put_area (uq_map_edit_level (map, 0), &(UqArea){ 2, .number = 1 });
  assert_finds (map, "1: The number 1 is used more than once.");
}

static void
a_level_with_rooms_needs_stairs (void **state)
{
  g_autoptr (UqMap) map = sketch_with_roles ("123");
  g_autoptr (UqMap) other = sketch ("#1");

  uq_map_add_level (map, (UqRect){ 0, 0, 3, 3 });
  assert_finds (map, "");
  uq_map_insert_level (map, 0, uq_level_copy (uq_map_level (other, 0)));
  assert_finds (map, "1: No stairs lead to this level.");
  uq_stairs_link (map, 1, put_symbol (uq_map_edit_level (map, 1), "stairs", 1, 0), 0);
  assert_finds (map, "");
}

static void
a_door_to_the_outside_is_no_problem (void **state)
{
  g_autoptr (UqMap) map = sketch_with_roles ("123\n1#3");

  put_door (uq_map_edit_level (map, 0), 0, 0, UQ_WEST, 0);
  put_door (uq_map_edit_level (map, 0), 1, 0, UQ_NORTH, 0);
  assert_finds (map, "");
  put_door (uq_map_edit_level (map, 0), 1, 0, UQ_SOUTH, 0);
  assert_finds (map, "1: A door opens into solid rock.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_room_cut_off_and_a_door_into_rock_are_found),
    cmocka_unit_test (a_boss_behind_a_secret_door_is_found_unless_there_is_another_way),
    cmocka_unit_test (keys_are_picked_up_one_after_another),
    cmocka_unit_test (generated_maps_have_no_problems),
    cmocka_unit_test (a_pit_or_a_hole_across_the_way_is_found_until_it_is_bridged),
    cmocka_unit_test (a_number_that_is_used_twice_is_found),
    cmocka_unit_test (a_level_with_rooms_needs_stairs),
    cmocka_unit_test (a_door_to_the_outside_is_no_problem),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
