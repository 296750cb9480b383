#include "support/uq-support.h"

static void
a_copy_and_its_original_part_ways (void **state)
{
  g_autoptr (UqMap) map = sketch ("11c22");
  g_autoptr (UqMap) copy = uq_map_copy (map);
  UqLevel *level = uq_map_edit_level (copy, 0);

  assert_true (uq_map_equal (map, copy));
  uq_level_clear_cell (level, (UqPoint){ 0, 0 });
  uq_level_put_area (level, &(UqArea){ 2, .name = "Vault" });
  assert_false (uq_map_equal (map, copy));
  assert_false (uq_level_is_solid (uq_map_level (map, 0), (UqPoint){ 0, 0 }));
  assert_null (uq_level_area (uq_map_level (map, 0), 2)->name);
}

static void
an_edit_copies_only_its_own_chunk (void **state)
{
  g_autoptr (UqMap) map = generate ("maze", 1, "size=100x100");
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (UqLevel) copy = uq_level_copy (level);
  int copied = 0;

  uq_level_set_cell (copy, (UqPoint){ 40, 40 }, UQ_TERRAIN_PIT, 0);
  UQ_FOR_EACH_CELL (chunk, level->chunk_bounds)
    copied += uq_level_chunk (level, chunk) != uq_level_chunk (copy, chunk);
  assert_int_equal (copied, 1);
}

static void
growing_north_and_west_moves_no_cell (void **state)
{
  g_autoptr (UqMap) map = sketch ("1~");
  UqLevel *level = uq_map_edit_level (map, 0);

  assert_true (uq_level_include (level, (UqRect){ -70, -33, 1, 1 }));
  assert_true (uq_rect_equal (level->bounds, (UqRect){ -70, -33, 72, 34 }));
  assert_int_equal (uq_level_terrain (level, (UqPoint){ 1, 0 }), UQ_TERRAIN_WATER);
  assert_false (uq_level_include (level, (UqRect){ UQ_MAX_LEVEL_SIDE, 0, 1, 1 }));
}

static void
walls_are_derived_underground_only (void **state)
{
  g_autoptr (UqMap) map = sketch ("1.# ");
  UqLevel *level = uq_map_edit_level (map, 0);

  uq_level_set_cell (level, (UqPoint){ 3, 0 }, UQ_TERRAIN_GRASS, 0);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 0, 0 }, UQ_WEST }).type, UQ_EDGE_WALL);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 0, 0 }, UQ_EAST }).type, UQ_EDGE_NONE);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 2, 0 }, UQ_WEST }).type, UQ_EDGE_WALL);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 3, 0 }, UQ_WEST }).type, UQ_EDGE_NONE);
  uq_level_set_edge (level, (UqSide){ { 1, 0 }, UQ_EAST }, (UqEdge){ .type = UQ_EDGE_OPENING });
  assert_int_equal (uq_level_edge (level, (UqSide){ { 2, 0 }, UQ_WEST }).type, UQ_EDGE_NONE);
}

static void
the_heart_of_an_l_shaped_room_is_inside_it (void **state)
{
  g_autoptr (UqMap) map = sketch ("1####\n1####\n1####\n1####\n11111");
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);

  assert_int_equal (uq_survey_area (survey, 1).cells, 9);
  assert_true (uq_level_is_solid (level, uq_vector_cell (uq_survey_center_of_mass (survey, 1))));
  assert_int_equal (uq_level_area_id (level, uq_survey_central_cell (survey, level, 1)), 1);
}

static void
a_scale_reads_with_either_decimal_mark (void **state)
{
  g_autoptr (UqMap) map = uq_map_new ();

  assert_true (uq_map_parse_scale (map, "1,5m", NULL));
  assert_true (map->scale == 1.5);
  assert_string_equal (map->unit, "m");
  assert_false (uq_map_parse_scale (map, "10", NULL));
  assert_false (uq_map_parse_scale (map, "0 ft", NULL));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_copy_and_its_original_part_ways),
    cmocka_unit_test (an_edit_copies_only_its_own_chunk),
    cmocka_unit_test (growing_north_and_west_moves_no_cell),
    cmocka_unit_test (walls_are_derived_underground_only),
    cmocka_unit_test (the_heart_of_an_l_shaped_room_is_inside_it),
    cmocka_unit_test (a_scale_reads_with_either_decimal_mark),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
