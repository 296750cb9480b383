#include "model/uq-split.h"
#include "support/uq-support.h"

#include <math.h>

/* A round room of 7 at the origin, with a door to a corridor in the middle of its east side. */
static UqMap *
round_room (void)
{
  UqMap *map = sketch ("#######ccc");
  UqLevel *level = uq_map_edit_level (map, 0);

  uq_draw_room (level, (UqRect){ 0, -3, 7, 7 }, UQ_OUTLINE_ROUND, 0);
  uq_draw_door (level, (UqSide){ { 6, 0 }, UQ_EAST }, UQ_DOOR_SINGLE);
  return map;
}

static UqPath *
flat_walls (const UqMap *map)
{
  const UqLevel *level = uq_map_level (map, 0);
  g_auto (UqWalls) walls = uq_walls_trace (level, uq_rect_grow (level->bounds, 1));

  return uq_path_flatten (walls.walls, 64);
}

static gboolean
passes_through (const UqPath *path, double x, double y)
{
  UQ_FOR_EACH_IN (UqSegment, segment, path->segments)
    if (hypot (segment->to.x - x, segment->to.y - y) < 1e-6)
      return TRUE;
  return FALSE;
}

static void
a_round_room_is_a_circle_that_meets_its_door (void **state)
{
  g_autoptr (UqMap) map = round_room ();
  g_autoptr (UqPath) walls = flat_walls (map);

  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    if (segment->to.x < 7.5)
      assert_true (fabs (hypot (segment->to.x - 3.5, segment->to.y - 0.5) - sqrt (50) / 2) < 0.002);
  assert_true (passes_through (walls, 7, 0));
  assert_true (passes_through (walls, 7, 1));
}

static void
a_round_room_stays_round_when_its_squares_are_split (void **state)
{
  g_autoptr (UqMap) map = round_room ();
  g_autoptr (UqPath) walls = NULL;

  assert_true (uq_split_squares (map, NULL));
  walls = flat_walls (map);
  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    if (segment->to.x < 13.5)
      assert_true (fabs (hypot (segment->to.x - 7, segment->to.y - 1) - 7.02) < 0.02);
}

static void
a_hole_dug_in_a_round_room_is_square (void **state)
{
  g_autoptr (UqMap) map = round_room ();
  g_autoptr (UqPath) walls = NULL;

  uq_level_clear_cell (uq_map_edit_level (map, 0), (UqPoint){ 3, 0 });
  walls = flat_walls (map);
  assert_true (passes_through (walls, 3, 0));
  assert_true (passes_through (walls, 4, 1));
}

static void
a_cave_has_no_steps (void **state)
{
  g_autoptr (UqMap) map = generate ("cave", 3, "");
  g_autoptr (UqPath) walls = flat_walls (map);
  int on_corners = 0;

  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    on_corners += segment->to.x == floor (segment->to.x) && segment->to.y == floor (segment->to.y);
  /* Only the niche of the stairs is square. */
  assert_in_range (on_corners, 0, 6);
  assert_true (walls->segments->len > 1000);
}

static void
thin_walls_in_a_row_are_one_line (void **state)
{
  g_autoptr (UqMap) map = sketch ("111\n222");
  UqLevel *level = uq_map_edit_level (map, 0);
  g_auto (UqWalls) walls = { 0 };

  for (int x = 0; x < 3; x++)
    uq_draw_wall (level, (UqSide){ { x, 0 }, UQ_SOUTH });
  walls = uq_walls_trace (level, level->bounds);
  assert_int_equal (walls.thin_walls->segments->len, 2);
  assert_true (passes_through (walls.thin_walls, 0, 1) && passes_through (walls.thin_walls, 3, 1));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_round_room_is_a_circle_that_meets_its_door),
    cmocka_unit_test (a_round_room_stays_round_when_its_squares_are_split),
    cmocka_unit_test (a_hole_dug_in_a_round_room_is_square),
    cmocka_unit_test (a_cave_has_no_steps),
    cmocka_unit_test (thin_walls_in_a_row_are_one_line),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
