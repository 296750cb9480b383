#include "render/raster/uq-tile-cache.h"
#include "support/uq-random-edits.h"
#include "support/uq-script.h"
#include "support/uq-seeds.h"
#include "support/uq-support.h"

enum
{
  CELL = 20
};

static void
count_call (gpointer calls)
{
  ++*(int *) calls;
}

static cairo_surface_t *
show (UqTileCache *tiles, const UqMap *map, UqRect view, gint64 time_limit)
{
  g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  uq_tile_cache_set_context (tiles, context);
  while (!paint_tiles (tiles, cr, view, CELL, time_limit))
    g_main_context_iteration (NULL, TRUE);
  cairo_surface_flush (image);
  return image;
}

static UqRect
view_of (const UqMap *map)
{
  g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);

  return (UqRect){ context->frame.x * CELL, context->frame.y * CELL, context->frame.width * CELL,
                   context->frame.height * CELL };
}

static void
tiles_drawn_in_the_background_show_no_seams (void **state)
{
  for (int seed = 0; uq_generators[seed] != NULL; seed++)
    {
      g_autoptr (UqMap) map =
          generate (uq_generators[seed]->id, seed, seed == 0 ? "preset=temple water=30" : "");
      int calls = 0;
      g_autoptr (UqTileCache) tiles = uq_tile_cache_new (count_call, &calls);
      g_autoptr (cairo_surface_t) tiled = show (tiles, map, view_of (map), 0);
      g_autoptr (cairo_surface_t) whole = paint (map, CELL);

      assert_true (calls > 0);
      assert_int_equal (count_differences (tiled, whole, 0), 0);
    }
}

static void
figures_show_no_seams (void **state)
{
  for (int seed = 0; seed < SCALED (12); seed++)
    {
      g_autoptr (UqMap) map =
          seed == 0 ? load_fixture ("version-2.uqmap")
                    : generate (seed % 3 == 0 ? "wilds" : "delve", seed, "size=40x30");
      UqRandom random = uq_random_new (seed == 0 ? "" : map->recipe.seed, "figures");
      int calls = 0;
      g_autoptr (UqTileCache) tiles = uq_tile_cache_new (count_call, &calls);
      g_autoptr (cairo_surface_t) tiled = NULL;
      g_autoptr (cairo_surface_t) whole = NULL;

      for (int i = 0; seed > 0 && i < 20; i++)
        {
          UqPoint corner = uq_random_cell (&random, (UqRect){ 0, 0, 28, 18 });

          put_random_figure (uq_map_edit_level (map, 0), (UqRect){ corner.x, corner.y, 12, 12 },
                             &random);
        }

      tiled = show (tiles, map, view_of (map), G_USEC_PER_SEC);
      whole = paint (map, CELL);

      /* The first map has pictures, whose resampling rounds a little differently in each tile. */
      assert_int_equal (count_differences (tiled, whole, seed == 0 ? 2 : 0), 0);
    }
}

static void
after_any_edit_a_cached_frame_equals_an_uncached_one (void **state)
{
  for (int seed = 0; seed < SCALED (5); seed++)
    {
      g_autoptr (UqMap) map =
          generate ((const char *[]){ "delve", "delve", "cave", "maze", "wilds" }[seed], seed,
                    seed < 3 ? "rooms=6 water=25" : "");
      g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
      UqRandom random = uq_random_new (map->recipe.seed, "edits");
      int calls = 0;
      g_autoptr (UqTileCache) cache = uq_tile_cache_new (count_call, &calls);
      guint n_tools = 0;

      while (uq_tools[n_tools] != NULL)
        n_tools++;
      for (guint i = 0; i < (seed < 2 ? 2 : 1) * n_tools; i++)
        {
          UqVector from = uq_vector_add_scaled (
              uq_cell_middle (uq_random_cell (&random, uq_map_level (map, 0)->bounds)),
              (UqVector){ 0.4, 0 }, i % 2);
          g_autoptr (UqTileCache) fresh = uq_tile_cache_new (count_call, &calls);
          g_autoptr (cairo_surface_t) cached = NULL;
          g_autoptr (cairo_surface_t) uncached = NULL;

          use_tool_near (editor, uq_tools[i % n_tools], from, &random);
          if (i % 5 == 0)
            uq_editor_undo (editor);
          cached = show (cache, uq_editor_map (editor), view_of (map), G_USEC_PER_SEC);
          uncached = show (fresh, uq_editor_map (editor), view_of (map), G_USEC_PER_SEC);

          if (count_differences (cached, uncached, 0) > 0)
            fail_msg ("seed %d, edit %u: %s", seed, i, uq_tools[i % n_tools]->id);
        }
    }
}

static void
an_edit_changes_no_pixel_far_from_it (void **state)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (UqMap) map = generate (seed < 3 ? "delve" : seed < 5 ? "cave" : "wilds", seed, "");
      g_autoptr (UqMap) edited = uq_map_copy (map);
      UqLevel *level = uq_map_edit_level (edited, 0);
      UqPoint cell = { 0, level->bounds.y + level->bounds.height / 2 };
      UqRect view = view_of (map);
      int calls = 0;
      g_autoptr (UqTileCache) first = uq_tile_cache_new (count_call, &calls);
      g_autoptr (UqTileCache) second = uq_tile_cache_new (count_call, &calls);
      g_autoptr (cairo_surface_t) before = show (first, map, view, G_USEC_PER_SEC);
      g_autoptr (cairo_surface_t) after = NULL;

      for (cell.x = level->bounds.x; uq_level_is_solid (level, cell);)
        cell.x++;
      uq_level_clear_cell (level, cell);
      after = show (second, edited, view, G_USEC_PER_SEC);
      assert_true (count_differences (before, after, 0) > 0);
      UQ_FOR_EACH_CELL (pixel, view)
        if (uq_point_distance (cell,
                               uq_rect_center (uq_rect_coarsen (uq_rect_of_cell (pixel), CELL)))
            > 10)
          assert_int_equal (pixel_at (before, pixel.x - view.x, pixel.y - view.y),
                            pixel_at (after, pixel.x - view.x, pixel.y - view.y));
    }
}

static void
dragging_a_corner_changes_no_pixel_far_from_its_edges (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool polygon; click 2,2 9,1 16,3 23,1 28,4 27,18 3,17 2,2; "
                                      "tool passage; drag 1,19 29,1; tool reshape; click 6,6");
  g_autoptr (cairo_surface_t) before = paint (uq_editor_map (editor), CELL);
  g_autoptr (cairo_surface_t) after = NULL;
  UqRect view = view_of (uq_editor_map (editor));
  UqRect near = { 0, 0, 20 * CELL, 14 * CELL };

  play (editor, "drag 9,1 9.5,2.5");
  after = paint (uq_editor_map (editor), CELL);
  assert_true (count_differences (before, after, 0) > 0);
  UQ_FOR_EACH_CELL (pixel, view)
    if (pixel.x >= near.width || pixel.y >= near.height)
      assert_int_equal (pixel_at (before, pixel.x - view.x, pixel.y - view.y),
                        pixel_at (after, pixel.x - view.x, pixel.y - view.y));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (tiles_drawn_in_the_background_show_no_seams),
    cmocka_unit_test (after_any_edit_a_cached_frame_equals_an_uncached_one),
    cmocka_unit_test (an_edit_changes_no_pixel_far_from_it),
    cmocka_unit_test (figures_show_no_seams),
    cmocka_unit_test (dragging_a_corner_changes_no_pixel_far_from_its_edges),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
