#include "support/uq-support.h"

static UqEdge
edge_at (const UqLevel *level, int x, int y, UqDirection direction)
{
  return uq_level_edge (level, (UqSide){ { x, y }, direction });
}

static void
every_door_type_becomes_a_door_stairs_or_nothing (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("watabou.json");
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  assert_int_equal (doors->len, 6);
  assert_true (edge_at (level, 6, 0, UQ_WEST).type == UQ_EDGE_DOOR
               && edge_at (level, 6, 0, UQ_WEST).flags == 0);
  assert_int_equal (edge_at (level, 3, 3, UQ_NORTH).flags, UQ_DOOR_SECRET);
  assert_int_equal (edge_at (level, 8, 3, UQ_NORTH).kind, UQ_DOOR_ARCHWAY);
  assert_int_equal (edge_at (level, 9, 3, UQ_NORTH).kind, UQ_DOOR_PORTCULLIS);
  assert_int_equal (edge_at (level, 11, 3, UQ_NORTH).flags, UQ_DOOR_LOCKED);
  assert_int_equal (edge_at (level, 13, 3, UQ_SOUTH).kind, UQ_DOOR_BARRED);
  assert_int_equal (edge_at (level, 8, 3, UQ_EAST).type, UQ_EDGE_WALL);
  assert_int_equal (count_symbols (level, "stairs") * count_symbols (level, "stairs-down")
                        * count_symbols (level, "stairs-short"),
                    1);
}

static void
rooms_water_and_words_come_across (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("watabou.json");
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  const UqArea *rotunda = uq_level_area_at (level, (UqPoint){ 3, 0 });

  assert_string_equal (map->title, "The Test Cellars");
  assert_true (rotunda->outline == UQ_OUTLINE_ROUND && rotunda->role == UQ_ROLE_ENTRANCE
               && rotunda->number == 2);
  assert_int_equal (uq_survey_area (survey, rotunda->id).cells, 21);
  assert_int_equal (survey->terrain_cells[UQ_TERRAIN_WATER], 2);
  assert_int_equal (uq_level_area_at (level, (UqPoint){ 8, 5 })->role, UQ_ROLE_BOSS);
  assert_string_equal (uq_level_area_at (level, (UqPoint){ 8, 0 })->notes, "Wine racks & <dust>.");
  assert_int_equal (uq_level_area_at (level, (UqPoint){ 3, 5 })->number, 3);
  assert_map_is_sound (map);
}

static void
only_rects_are_needed_and_bad_ones_are_named (void **state)
{
  static const char *const cases[][2] = {
    { "{\"rects\": []}", "no rooms" },
    { "{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 2}]}", "rects[0]: “h” is missing" },
    { "{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}, {\"x\": 9000, \"y\": 0, \"w\": 1, "
      "\"h\": 1}]}",
      "rects[1]: A level is at most" },
    { "{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}], \"doors\": [{\"x\": 0, \"y\": 0, "
      "\"dir\": {\"x\": 1, \"y\": 1}}]}",
      "doors[0].dir: Expected one step" },
  };
  g_autoptr (UqMap) bare =
      uq_map_parse ("{\"rects\": [{\"x\": -4, \"y\": 0, \"w\": 2, \"h\": 3}]}", NULL, NULL);

  assert_int_equal (count_rooms (uq_map_level (bare, 0)), 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (uq_map_parse (cases[i][0], NULL, &error));
      assert_error_says (error, cases[i][1]);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_door_type_becomes_a_door_stairs_or_nothing),
    cmocka_unit_test (rooms_water_and_words_come_across),
    cmocka_unit_test (only_rects_are_needed_and_bad_ones_are_named),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
