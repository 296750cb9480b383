#include "model/figures/uq-flat.h"
#include "render/uq-style.h"
#include "render/uq-veils.h"
#include "support/uq-seeds.h"
#include "support/uq-table.h"

enum
{
  CELL = 14,
  CLICKS = 3
};

static const UqVector screen = { 768, 512 };

static UqTable *
play_lair (int seed, const char *style)
{
  g_autoptr (UqMap) map = generate ("lair", seed, "rooms=5");
  UqTable *table;

  uq_style_choose (map, uq_style_find (style));
  table = table_new (map, screen);
  table->game->camera.cell_size = CELL;
  uq_game_pan_towards (table->game,
                       uq_point_vector (uq_rect_center (uq_map_level (map, 0)->bounds)));
  return table;
}

static UqRect
find_view (const UqGame *game)
{
  return (UqRect){ (int) (game->camera.center.x * CELL) - (int) screen.x / 2,
                   (int) (game->camera.center.y * CELL) - (int) screen.y / 2, (int) screen.x,
                   (int) screen.y };
}

/* Returns NULL if the frame is not final within @time_limit. */
static cairo_surface_t *
show (const UqGame *game, UqTileCache *tiles, const UqReadyTiles *ready, gint64 time_limit)
{
  UqRect view = find_view (game);
  g_autoptr (UqRenderContext) context = uq_veils_make_context (game->screen);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  uq_tile_cache_set_context (tiles, context);
  if (ready != NULL)
    uq_tile_cache_take_ready (tiles, ready);
  return paint_tiles (tiles, cr, view, CELL, time_limit) ? g_steal_pointer (&image) : NULL;
}

static void
assert_true_picture (const UqGame *game, cairo_surface_t *shown)
{
  g_autoptr (UqTileCache) tiles = uq_tile_cache_new (NULL, NULL);
  g_autoptr (cairo_surface_t) fresh = show (game, tiles, NULL, G_TIME_SPAN_MINUTE);

  assert_non_null (shown);
  assert_int_equal (count_differences (shown, fresh, 0), 0);
}

static void
open_door_at_edge (UqTable *table)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_editor_level (table->editor));
  g_autoptr (GArray) doorways = uq_doorway_list (flat);

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    if (uq_cells_has (table->game->revealed, doorway->side.cell)
            != uq_cells_has (table->game->revealed, uq_side_beyond (doorway->side))
        && !uq_edge_is_concealed (doorway->door))
      {
        UqVector middle = uq_vector_mix (doorway->ends[0], doorway->ends[1], 0.5);

        tap (table, middle.x, middle.y);
        return;
      }
}

static void
a_reveal_that_was_drawn_ahead_needs_no_drawing (void **state)
{
  for (int seed = 0; seed < SCALED (4); seed++)
    {
      g_autoptr (UqTable) table = play_lair (seed, seed % 2 == 0 ? "painted" : "ink");
      g_autoptr (UqTileCache) tiles = uq_tile_cache_new (NULL, NULL);
      g_autoptr (UqReadyTiles) ready = NULL;

      cairo_surface_destroy (show (table->game, tiles, NULL, G_TIME_SPAN_MINUTE));
      for (int click = 0; click < CLICKS; click++)
        {
          g_autoptr (UqReadyTiles) earlier = ready;
          g_autoptr (cairo_surface_t) shown = NULL;
          guint before = table->game->revealed->list->len;

          ready = draw_reveals_ahead (table->game, find_view (table->game), earlier);
          if (click == 0)
            open_door_at_edge (table);
          if (table->game->revealed->list->len == before)
            uq_game_toggle_room (table->game, 5 - click);
          assert_true (table->game->revealed->list->len > before);
          shown = show (table->game, tiles, ready, 0);
          assert_true_picture (table->game, shown);
        }
    }
}

/* Twin rooms have the same amount of floor, so only comparing the pictures tells them apart. */
static void
tiles_of_another_reveal_never_show (void **state)
{
  g_autoptr (UqMap) map = generate ("chain", 1, "room-size=4 corridor-length=2 secret=0");
  g_autoptr (UqTable) table = table_new (map, screen);
  g_autoptr (UqTileCache) tiles = uq_tile_cache_new (NULL, NULL);
  g_autoptr (UqReadyTiles) ready = NULL;

  table->game->camera.cell_size = CELL;
  ready = draw_reveals_ahead (table->game, find_view (table->game), NULL);
  for (int number = 1; number <= 5; number++)
    {
      g_autoptr (cairo_surface_t) shown = NULL;

      uq_game_toggle_room (table->game, number);
      shown = show (table->game, tiles, ready, G_TIME_SPAN_MINUTE);
      assert_true_picture (table->game, shown);
      uq_game_undo (table->game);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_reveal_that_was_drawn_ahead_needs_no_drawing),
    cmocka_unit_test (tiles_of_another_reveal_never_show),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
