#include "formats/uq-format.h"
#include "model/figures/uq-flat.h"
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
  g_autoptr (UqMap) again = uq_map_load (path, NULL, NULL);
  g_autoptr (GPtrArray) before = list_walls (map);
  g_autoptr (GPtrArray) after = list_walls (again);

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
    cmocka_unit_test (damage_is_refused_with_its_place),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
