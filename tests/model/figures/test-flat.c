/* Walls and cells under heaps of figures that touch, cross and coincide. */

#include "formats/native/uq-native.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-walls.h"
#include "support/uq-random-edits.h"

static const UqRect heap = { 2, 2, 7, 7 };

static UqMap *
make_heap (int seed, UqRandom *random)
{
  g_autofree char *name = g_strdup_printf ("%d", seed);
  UqMap *map = uq_map_new ();
  UqLevel *level = uq_map_add_level (map, (UqRect){ -6, -6, 24, 24 });

  *random = uq_random_new (name, "figures");
  if (seed % 2 == 0)
    uq_draw_room (level, (UqRect){ 3, 3, 4, 4 },
                  seed % 4 == 0 ? UQ_OUTLINE_SQUARE : UQ_OUTLINE_ROUND, 0);
  for (int i = 0; i <= seed % 6; i++)
    put_random_figure (level, heap, random);
  return map;
}

static int
count_crossings (const UqPath *walls, UqVector from, UqVector to)
{
  g_autoptr (UqPath) flat = uq_path_flatten (walls, UQ_FLAT_ENOUGH);
  int count = 0;
  double share;

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    if (segment->verb != UQ_PATH_MOVE)
      count += uq_pieces_cross (from, to, segment[-1].to, segment->to, &share);
  return count;
}

static UqVector
random_point (UqRandom *random)
{
  double x = uq_random_real (random, 0, 11);

  return (UqVector){ x, uq_random_real (random, 0, 11) };
}

/* So no wall is missing, and none is there twice. */
static void
an_odd_number_of_walls_lies_between_floor_and_rock (void **state)
{
  for (int seed = 0; seed < 300; seed++)
    {
      UqRandom random;
      g_autoptr (UqMap) map = make_heap (seed, &random);
      const UqLevel *level = uq_map_level (map, 0);
      g_autoptr (UqGround) ground = uq_ground_new (level, level->bounds);
      g_auto (UqWalls) walls = uq_walls_trace_uncut (ground);

      for (int i = 0; i < 20; i++)
        {
          UqVector from = random_point (&random);
          UqVector to = random_point (&random);
          gboolean changes =
              uq_ground_at (ground, from).is_floor != uq_ground_at (ground, to).is_floor;

          if (count_crossings (walls.walls, from, to) % 2 != changes)
            fail_msg ("seed %d: from %g,%g to %g,%g", seed, from.x, from.y, to.x, to.y);
        }
    }
}

static void
the_floor_is_closed_in_any_window (void **state)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (UqMap) map = generate (seed % 2 == 0 ? "cave" : "delve", seed, "size=40x30");
      UqRandom random = uq_random_new (map->recipe.seed, "figures");
      UqLevel *level = uq_map_edit_level (map, 0);

      for (int i = 0; i < 8; i++)
        put_random_figure (level,
                           uq_rect_shift (heap, uq_random_cell (&random, (UqRect){ 0, 0, 28, 18 })),
                           &random);
      for (int i = 0; i < 10; i++)
        {
          UqRect window =
              uq_rect_grow (uq_rect_of_cell (uq_random_cell (&random, level->bounds)), 6);
          g_auto (UqWalls) walls =
              i % 2 == 0 ? uq_walls_trace (level, window) : uq_walls_trace_round (level, window);
          g_autoptr (GPtrArray) loops = uq_path_list_polylines (walls.floor);

          UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
            assert_near (uq_vector_distance (uq_polyline_at (loop, 0), uq_polyline_last (loop)), 0,
                         0.001);
        }
    }
}

static void
assert_same_cells (const UqLevel *a, const UqLevel *b)
{
  UQ_FOR_EACH_CELL (cell, a->bounds)
    {
      assert_int_equal (uq_level_terrain (a, cell), uq_level_terrain (b, cell));
      assert_int_equal (uq_level_area_id (a, cell), uq_level_area_id (b, cell));
      UQ_FOR_EACH_DIRECTION (direction)
        assert_int_equal (uq_level_edge (a, (UqSide){ cell, direction }).type,
                          uq_level_edge (b, (UqSide){ cell, direction }).type);
    }
}

static void
cells_that_follow_the_edits_equal_those_of_the_reopened_map (void **state)
{
  for (int seed = 0; seed < 30; seed++)
    {
      UqRandom random;
      g_autoptr (UqMap) map = make_heap (seed, &random);

      for (int step = 0; step < 4; step++)
        {
          g_autofree char *text = NULL;
          g_autoptr (UqMap) reopened = NULL;
          g_autoptr (UqLevel) followed = NULL;
          g_autoptr (UqLevel) fresh = NULL;
          UqLevel *level = uq_map_edit_level (map, 0);

          put_random_figure (
              level, uq_rect_shift (heap, uq_random_cell (&random, (UqRect){ -5, -5, 11, 11 })),
              &random);
          uq_store_remove (&level->figures, uq_random_int (&random, 1, 8));
          uq_draw_room (level, uq_rect_of_cell (uq_random_cell (&random, heap)), UQ_OUTLINE_SQUARE,
                        0);
          followed = uq_flat_new (level);
          reopened = uq_map_parse (text = saved_text (map), NULL, NULL);
          fresh = uq_flat_new (uq_map_level (reopened, 0));
          assert_same_cells (followed, fresh);
        }
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_odd_number_of_walls_lies_between_floor_and_rock),
    cmocka_unit_test (the_floor_is_closed_in_any_window),
    cmocka_unit_test (cells_that_follow_the_edits_equal_those_of_the_reopened_map),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
