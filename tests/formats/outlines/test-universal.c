#include "base/uq-text-file.h"
#include "formats/uq-format.h"
#include "model/figures/uq-flat.h"
#include "model/views/uq-mask-picture.h"
#include "model/walls/uq-ground.h"
#include "model/walls/uq-sightlines.h"
#include "support/uq-table.h"

static void
it_has_the_picture_rooms_doors_and_lights (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("universal.dd2vtt");
  const UqLevel *level = uq_map_level (map, 0);
  g_auto (UqSightlines) lines = uq_sightlines_trace (level, level->bounds);

  assert_map_is_sound (map);
  assert_true (uq_rect_equal (level->bounds, (UqRect){ 0, 0, 12, 8 }));
  assert_true (uq_rect_equal (uq_picture_cells (uq_level_picture (level, 1)), level->bounds));
  assert_int_equal (count_rooms (level), 2);
  assert_int_equal (uq_level_portal (level, 1)->kind, UQ_DOOR_SINGLE);
  assert_int_equal (uq_level_portal (level, 2)->kind, UQ_DOOR_WINDOW);
  assert_near (g_array_index (lines.lamps, UqLamp, 0).range, 6, 0.02);
  assert_near (g_array_index (lines.lamps, UqLamp, 0).place.x, 3, 0);
}

static void
assert_lies_on (const GPtrArray *lines, const GPtrArray *others)
{
  UQ_FOR_EACH_FOUND (UqPolyline, line, lines)
    {
      g_autoptr (GArray) places = uq_polyline_sample (line, 0.25);

      UQ_FOR_EACH_IN (UqLinePlace, place, places)
        {
          double least = G_MAXDOUBLE;

          UQ_FOR_EACH_FOUND (UqPolyline, other, others)
            least = MIN (least, uq_vector_distance (uq_polyline_nearest (other, place->point).point,
                                                    place->point));
          assert_near (least, 0, 0.02);
        }
    }
}

static GPtrArray *
list_walls (const UqMap *map)
{
  GPtrArray *walls = uq_polylines_new ();

  UQ_FOR_EACH_FIGURE (figure, uq_map_level (map, 0))
    g_ptr_array_add (walls, uq_figure_course (figure));
  return walls;
}

static void
exporting_it_again_keeps_its_walls_in_place (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("universal.dd2vtt");
  g_autofree char *path = export_to (map, "again.df2vtt");
  g_autofree char *text = uq_text_file_read (path, NULL);
  g_autoptr (UqMap) again = uq_map_load (path, NULL, NULL);
  g_autoptr (GPtrArray) before = list_walls (map);
  g_autoptr (GPtrArray) after = list_walls (again);

  assert_contains (text, "\"baked_lighting\": true");
  assert_int_equal (before->len, 4);
  assert_lies_on (before, after);
  assert_lies_on (after, before);
  assert_int_equal (uq_map_level (again, 0)->portals.count, 2);
  assert_int_equal (count_symbols (uq_map_level (again, 0), "lantern"), 1);
}

static void
the_players_screen_shows_one_room_of_the_picture (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("universal.dd2vtt");
  g_autoptr (UqTable) table = table_new (map, (UqVector){ 640, 400 });
  const UqMap *shown = table->game->screen->map;
  const GdkPixbuf *pixels =
      uq_map_image (shown, uq_level_picture (uq_map_level (shown, 0), 1)->image)->pixels;
  const guint8 *row =
      gdk_pixbuf_read_pixels (pixels)
      + (gsize) gdk_pixbuf_get_height (pixels) / 2 * gdk_pixbuf_get_rowstride (pixels);
  gsize width = gdk_pixbuf_get_width (pixels);

  assert_true (screen_has (table, 2, 3));
  assert_false (screen_has (table, 7, 3));
  assert_int_equal (row[4 * (width / 4) + 3], 255);
  assert_int_equal (row[4 * (2 * width / 3) + 3], 0);
}

static void
a_pillar_is_no_room_and_leaves_no_hole (void **state)
{
  g_autoptr (UqMap) map =
      load_changed_fixture ("universal.dd2vtt", "\"portals\"",
                            "\"objects_line_of_sight\": [[{\"x\": 4, \"y\": 3}, {\"x\": 5, \"y\": "
                            "3}, {\"x\": 5, \"y\": 4}, "
                            "{\"x\": 4, \"y\": 4}, {\"x\": 4, \"y\": 3}]], \"portals\"",
                            NULL);
  g_autoptr (UqTable) table = table_new (map, (UqVector){ 640, 400 });

  assert_int_equal (count_rooms (uq_map_level (map, 0)), 2);
  assert_true (screen_has (table, 1, 1) && screen_has (table, 2, 2));
}

static void
a_thin_pillar_does_not_divide_its_room (void **state)
{
  for (int x = 35; x < 60; x += 3)
    {
      g_autofree char *pillar = g_strdup_printf (
          "\"objects_line_of_sight\": [[{\"x\": %de-1, \"y\": 4.2}, {\"x\": %de-1, \"y\": 4.2}, "
          "{\"x\": %de-1, \"y\": 4.9}, {\"x\": %de-1, \"y\": 4.2}]], \"portals\"",
          x, x + 8, x + 4, x);
      g_autoptr (UqMap) map =
          load_changed_fixture ("universal.dd2vtt", "\"portals\"", pillar, NULL);
      const UqLevel *level = uq_map_level (map, 0);
      UqRect room = { 1, 1, 4, 5 };

      UQ_FOR_EACH_CELL (cell, room)
        assert_ptr_equal (uq_level_room_at (level, cell),
                          uq_level_room_at (level, (UqPoint){ 1, 1 }));
    }
}

/* The second room's wall runs from (9, 1) to (10.5, 3.25). */
static void
a_revealed_room_ends_at_its_slanted_wall (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("universal.dd2vtt");
  g_autoptr (UqTable) table = table_new (map, (UqVector){ 640, 400 });
  const UqLevel *shown;

  tap (table, 7.5, 3.5);
  shown = uq_map_level (table->game->screen->map, 0);
  for (int tenths = 1; tenths < 10; tenths++)
    {
      UqVector wall = uq_vector_mix ((UqVector){ 9, 1 }, (UqVector){ 10.5, 3.25 }, tenths / 10.0);

      assert_true (uq_ground_probe (shown, (UqVector){ wall.x - 0.08, wall.y }).is_floor);
      assert_false (uq_ground_probe (shown, (UqVector){ wall.x + 0.08, wall.y }).is_floor);
    }
}

static void
a_symbol_just_behind_a_slanted_wall_stays_hidden (void **state)
{
  for (int tenths = 1; tenths < 10; tenths++)
    {
      g_autoptr (UqMap) map = load_fixture ("universal.dd2vtt");
      UqVector wall = uq_vector_mix ((UqVector){ 9, 1 }, (UqVector){ 10.5, 3.25 }, tenths / 10.0);
      UqSymbol barrel = uq_symbol_in_cell ("barrel", (UqPoint){ 0, 0 }, UQ_NORTH);
      g_autoptr (UqTable) table = NULL;

      barrel.position = uq_vector_position ((UqVector){ wall.x + 0.2, wall.y });
      uq_level_put_symbol (uq_map_edit_level (map, 0), &barrel);
      table = table_new (map, (UqVector){ 640, 400 });
      tap (table, 7.5, 3.5);
      assert_int_equal (count_symbols (uq_map_level (table->game->screen->map, 0), "barrel"), 0);
    }
}

static void
open_ground_shows_no_corner_of_a_hidden_room (void **state)
{
  enum
  {
    CELL = 20
  };

  g_autoptr (UqMap) map = load_fixture ("universal.dd2vtt");
  g_autoptr (UqTable) table = table_new (map, (UqVector){ 640, 400 });
  g_autoptr (GdkPixbuf) fine = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 12 * CELL, 8 * CELL);
  g_autoptr (UqImage) image = NULL;
  g_autoptr (GdkPixbuf) masked = NULL;
  const UqLevel *shown;

  gdk_pixbuf_fill (fine, 0);
  image = uq_image_new_from_pixels (fine);
  tap (table, 11.5, 0.5);
  shown = uq_map_level (table->game->screen->map, 0);
  masked = uq_mask_picture (image, uq_level_picture (shown, 1), shown);
  for (int tenths = 1; tenths < 10; tenths++)
    {
      UqVector wall = uq_vector_mix ((UqVector){ 9, 1 }, (UqVector){ 10.5, 3.25 }, tenths / 10.0);
      const guint8 *row = gdk_pixbuf_read_pixels (masked)
                          + (gsize) (wall.y * CELL) * gdk_pixbuf_get_rowstride (masked);

      assert_int_equal (row[4 * (gsize) ((wall.x - 0.25) * CELL) + 3], 0);
      assert_int_equal (row[4 * (gsize) ((wall.x + 1) * CELL) + 3], 255);
    }
}

static void
a_file_without_walls_says_that_players_see_it_all (void **state)
{
  static const char text[] = "{\"resolution\": {\"map_size\": {\"x\": 5, \"y\": 5}}}";
  g_autoptr (GBytes) file = g_bytes_new_static (text, sizeof text - 1);
  g_auto (UqImport) import = { 0 };
  g_autoptr (UqMap) map = uq_map_read (file, &import, NULL);

  assert_non_null (map);
  assert_contains (import.notices->pdata[import.notices->len - 1], "whole picture showing");
}

static void
damage_is_refused_with_its_place (void **state)
{
  static const char *const cases[][3] = {
    { "\"image\": \"iVBOR", "\"image\": \"AAAAA", "image: " },
    { "{\"x\": 12, \"y\": 8}, \"pixels", "{\"x\": 12}, \"pixels", "resolution.map_size" },
    { "{\"x\": 90,", "{\"x\": \"far\",", "line_of_sight[3][1].x" },
    { "{\"bounds\": [{\"x\": 7, \"y\": 5}, ", "{\"bounds\": [", "portals[0].bounds[1]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (load_changed_fixture ("universal.dd2vtt", cases[i][0], cases[i][1], &error));
      assert_error_says (error, cases[i][2]);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_has_the_picture_rooms_doors_and_lights),
    cmocka_unit_test (exporting_it_again_keeps_its_walls_in_place),
    cmocka_unit_test (the_players_screen_shows_one_room_of_the_picture),
    cmocka_unit_test (a_pillar_is_no_room_and_leaves_no_hole),
    cmocka_unit_test (a_thin_pillar_does_not_divide_its_room),
    cmocka_unit_test (a_revealed_room_ends_at_its_slanted_wall),
    cmocka_unit_test (a_symbol_just_behind_a_slanted_wall_stays_hidden),
    cmocka_unit_test (open_ground_shows_no_corner_of_a_hidden_room),
    cmocka_unit_test (a_file_without_walls_says_that_players_see_it_all),
    cmocka_unit_test (damage_is_refused_with_its_place),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
