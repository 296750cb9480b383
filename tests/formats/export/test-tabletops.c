#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "support/uq-support.h"

#include <math.h>

enum
{
  SIZE = 40
};

static json_t *
read_json (const char *path)
{
  g_autofree char *text = uq_text_file_read (path, NULL);

  return uq_json_parse (text, NULL);
}

static json_t *
export_json (UqExport export, const char *options)
{
  g_autofree char *path = export_with (export, "a.dd2vtt", options);

  return read_json (path);
}

static UqVector
point_of (const json_t *point)
{
  return (UqVector){ json_number_value (json_object_get (point, "x")),
                     json_number_value (json_object_get (point, "y")) };
}

static cairo_surface_t *
picture_of (const json_t *vtt)
{
  g_autofree char *path = scratch_path ("embedded.png");
  gsize size;
  g_autofree guchar *bytes =
      g_base64_decode (json_string_value (json_object_get (vtt, "image")), &size);

  g_file_set_contents (path, (const char *) bytes, (gssize) size, NULL);
  return cairo_image_surface_create_from_png (path);
}

static void
add_line (cairo_t *cr, const json_t *line)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < json_array_size (line); i++)
    cairo_line_to (cr, point_of (json_array_get (line, i)).x * SIZE,
                   point_of (json_array_get (line, i)).y * SIZE);
}

static gboolean
is_dark (UqSide side, gconstpointer image)
{
  UqPoint pixel = uq_side_beyond (side);

  return pixel.x >= 0 && pixel.y >= 0
         && pixel.x < cairo_image_surface_get_width ((cairo_surface_t *) image)
         && pixel.y < cairo_image_surface_get_height ((cairo_surface_t *) image)
         && pixel_at ((cairo_surface_t *) image, pixel.x, pixel.y) == 0;
}

/* Pours paint from the middle of each square of rock, and sees that it reaches no floor. */
static void
assert_walls_enclose_the_floor (const json_t *vtt, const UqLevel *level, UqRect frame)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, frame.width * SIZE, frame.height * SIZE);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (UqCells) outside =
      uq_cells_new ((UqRect){ 0, 0, frame.width * SIZE, frame.height * SIZE });
  const json_t *lines = json_object_get (vtt, "line_of_sight");

  for (gsize i = 0; i < json_array_size (lines); i++)
    add_line (cr, json_array_get (lines, i));
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_stroke (cr);
  cairo_surface_flush (image);
  for (int is_floor = 0; is_floor < 2; is_floor++)
    UQ_FOR_EACH_CELL (cell, frame)
      {
        UqPoint pixel = { (cell.x - frame.x) * SIZE + SIZE / 2,
                          (cell.y - frame.y) * SIZE + SIZE / 2 };
        const UqArea *area = uq_level_area_at (level, cell);
        gboolean is_near_curve = area != NULL && area->outline != UQ_OUTLINE_SQUARE;

        UQ_FOR_EACH_DIRECTION (direction)
          {
            area = uq_level_area_at (level, uq_point_step (cell, direction));
            is_near_curve |= !is_floor && area != NULL && area->outline != UQ_OUTLINE_SQUARE;
          }
        if (!is_floor && uq_level_is_solid (level, cell) && !is_near_curve)
          uq_cells_flood (outside, pixel, is_dark, image, G_MAXUINT);
        if (is_floor && !uq_level_is_solid (level, cell) && !is_near_curve)
          assert_false (uq_cells_has (outside, pixel));
      }
}

/* Of the four pixels that meet nearest to a point. */
static guint32
darkest_around (cairo_surface_t *picture, UqVector point)
{
  guint32 darkest = 0xff;

  for (int i = 0; i < 4; i++)
    darkest = MIN (darkest, pixel_at (picture,
                                      CLAMP ((int) (point.x * SIZE + 0.5) - i % 2, 0,
                                             cairo_image_surface_get_width (picture) - 1),
                                      CLAMP ((int) (point.y * SIZE + 0.5) - i / 2, 0,
                                             cairo_image_surface_get_height (picture) - 1))
                                & 0xff);
  return darkest;
}

/* The middle of every segment is on ink, and no line ends where another does. */
static void
assert_walls_are_on_the_drawn_lines (const json_t *vtt)
{
  g_autoptr (cairo_surface_t) picture = picture_of (vtt);
  g_autoptr (GHashTable) ends = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  UqVector squares = point_of (json_object_get (json_object_get (vtt, "resolution"), "map_size"));
  const json_t *lines = json_object_get (vtt, "line_of_sight");

  assert_true (cairo_image_surface_get_width (picture) == squares.x * SIZE
               && cairo_image_surface_get_height (picture) == squares.y * SIZE);
  for (gsize i = 0; i < json_array_size (lines); i++)
    {
      const json_t *line = json_array_get (lines, i);
      UqVector first = point_of (json_array_get (line, 0));
      UqVector last = first;

      for (gsize j = 1; j < json_array_size (line); j++)
        {
          UqVector middle = uq_vector_mix (last, point_of (json_array_get (line, j)), 0.5);

          last = point_of (json_array_get (line, j));
          assert_true (last.x >= 0 && last.y >= 0 && last.x <= squares.x && last.y <= squares.y);
          assert_in_range (darkest_around (picture, middle), 0, 0x70);
        }
      assert_true (g_hash_table_add (ends, g_strdup_printf ("%g %g", first.x, first.y)));
      assert_true (g_hash_table_add (ends, g_strdup_printf ("%g %g", last.x, last.y))
                   || (first.x == last.x && first.y == last.y));
    }
}

static void
walls_enclose_the_floor_and_follow_the_picture_also_when_cropped (void **state)
{
  static const char *const generators[] = { "delve", "cave", "maze", "delve", "scatter" };

  for (int seed = 0; seed < 15; seed++)
    {
      g_autoptr (UqMap) map = generate (generators[seed % 5], seed, "stock=off");
      g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
      UqRect frame = seed % 2 == 0 ? context->frame : uq_rect_grow (context->frame, -4);
      g_autoptr (UqMap) wall_only = uq_map_copy (map);
      g_autoptr (json_t) vtt = NULL;

      /* Without what would hide the walls, or pass for them. */
      wall_only->cell_size = SIZE;
      uq_values_set (wall_only->style_overrides, "hatching", "off");
      UQ_FOR_EACH_SYMBOL (symbol, context->level)
        uq_store_remove (&uq_map_edit_level (wall_only, 0)->symbols, symbol->id);
      vtt = export_json ((UqExport){ wall_only, .region = frame }, "");
      assert_walls_enclose_the_floor (vtt, context->level, frame);
      assert_walls_are_on_the_drawn_lines (vtt);
    }
}

static void
a_room_is_one_line_and_a_round_one_has_few_segments (void **state)
{
  g_autoptr (UqMap) map = sketch ("111\n111");
  g_autoptr (json_t) vtt = NULL;
  const json_t *lines;

  uq_draw_room (uq_map_edit_level (map, 0), (UqRect){ 5, 0, 7, 7 }, UQ_OUTLINE_ROUND, 0);
  vtt = export_json ((UqExport){ map }, "");
  lines = json_object_get (vtt, "line_of_sight");
  assert_int_equal (json_array_size (lines), 2);
  assert_int_equal (json_array_size (json_array_get (lines, 0)), 5);
  assert_in_range (json_array_size (json_array_get (lines, 1)), 16, 36);
}

/* A locked door, an archway, a portcullis and a secret door in a row, with a column and a brazier.
 */
static UqMap *
sketch_doors (void)
{
  UqMap *map = sketch ("12345");
  UqLevel *level = uq_map_edit_level (map, 0);

  put_door (level, 1, 0, UQ_WEST, UQ_DOOR_LOCKED);
  uq_draw_door (level, (UqSide){ { 2, 0 }, UQ_WEST }, UQ_DOOR_ARCHWAY);
  uq_draw_door (level, (UqSide){ { 3, 0 }, UQ_WEST }, UQ_DOOR_PORTCULLIS);
  put_door (level, 4, 0, UQ_WEST, UQ_DOOR_SECRET);
  put_symbol (level, "column", 0, 0);
  put_symbol (level, "brazier", 1, 0);
  map->cell_size = SIZE;
  return map;
}

static void
doors_are_closed_portals_and_secret_ones_are_as_chosen (void **state)
{
  g_autoptr (UqMap) map = sketch_doors ();
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (json_t) walled = export_json ((UqExport){ map, .notices = notices }, "");
  g_autoptr (json_t) open = export_json ((UqExport){ map }, "secret-doors=door");
  g_autoptr (json_t) portal =
      uq_json_parse ("{\"position\": {\"x\": 2, \"y\": 1.5}, \"bounds\": [{\"x\": 2, \"y\": 1}, "
                     "{\"x\": 2, \"y\": 2}],"
                     " \"rotation\": 1.570796, \"closed\": true, \"freestanding\": false}",
                     NULL);

  assert_int_equal (json_array_size (json_object_get (walled, "portals")), 2);
  assert_int_equal (json_array_size (json_object_get (open, "portals")), 3);
  assert_true (json_equal (json_array_get (json_object_get (walled, "portals"), 0), portal));
  assert_true (json_equal (json_object_get (walled, "image"), json_object_get (open, "image")));
  assert_int_equal (json_array_size (json_object_get (walled, "objects_line_of_sight")), 0);
  assert_int_equal (json_object_size (json_array_get (json_object_get (walled, "lights"), 0)), 5);
  assert_contains (notices->pdata[0], "squares of 10 ft arrive as 5 ft");
  assert_contains (notices->pdata[1], "no secret doors, so 1 became wall");
}

static void
a_foundry_scene_keeps_locks_secrets_and_portcullises (void **state)
{
  g_autoptr (UqMap) map = sketch_doors ();
  g_autofree char *path = scratch_path ("a.json");
  g_autofree char *picture = scratch_path ("a-scene.png");
  g_autofree char *plain = export_with ((UqExport){ map }, "plain.png", "view=tabletop");
  g_autoptr (GString) doors = g_string_new (NULL);
  g_autoptr (json_t) scene = NULL;
  g_autoptr (GBytes) expected = read_bytes (plain);
  g_autoptr (GBytes) written = NULL;
  json_t *wall;
  size_t index;

  uq_set_text (&map->title, "\"A\" & <地下>");
  assert_true (uq_export (&(UqExport){ map }, &uq_format_foundry, path, NULL));
  scene = read_json (path);
  json_array_foreach (json_object_get (scene, "walls"), index, wall)
    if (json_integer_value (json_object_get (wall, "door")) != 0)
      g_string_append_printf (
          doors, "%d:%d%d%d ",
          (int) json_integer_value (json_array_get (json_object_get (wall, "c"), 0)),
          (int) json_integer_value (json_object_get (wall, "door")),
          (int) json_integer_value (json_object_get (wall, "ds")),
          json_integer_value (json_object_get (wall, "sight")) > 0);
  assert_string_equal (doors->str, "80:121 160:100 200:201 ");
  assert_string_equal (json_string_value (json_object_get (scene, "name")), map->title);
  assert_string_equal (
      json_string_value (json_object_get (json_object_get (scene, "background"), "src")),
      "a-scene.png");
  assert_true (g_bytes_equal (written = read_bytes (picture), expected));
}

static json_t *
export_scene (const UqMap *map, const char *options)
{
  g_autoptr (UqValues) values = parse_options (uq_export_options, options);
  g_autofree char *path = scratch_path ("scene.json");

  assert_true (uq_export (&(UqExport){ map, .options = values }, &uq_format_foundry, path, NULL));
  return read_json (path);
}

static double
number_in_first (json_t *root, const char *list, const char *inner, const char *key)
{
  json_t *first = json_array_get (json_object_get (root, list), 0);

  return json_number_value (
      json_object_get (inner != NULL ? json_object_get (first, inner) : first, key));
}

static void
a_light_reaches_as_far_in_split_squares (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("brazier.uqmap");
  g_autoptr (json_t) scene = export_scene (map, "split-squares=on");
  g_autoptr (json_t) universal = export_json ((UqExport){ map }, "split-squares=on");

  assert_float_equal (number_in_first (scene, "lights", "config", "dim"), 40, 0);
  assert_float_equal (number_in_first (universal, "lights", NULL, "range"), 8, 0);
}

static gboolean
says_light_is_baked (const UqMap *map)
{
  g_autoptr (json_t) file = export_json ((UqExport){ map }, "");

  return json_is_true (json_object_get (json_object_get (file, "environment"), "baked_lighting"));
}

static void
a_picture_that_shows_its_lights_says_so (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("brazier.uqmap");

  assert_false (says_light_is_baked (map));
  uq_set_text (&map->style, "painted");
  assert_true (says_light_is_baked (map));
}

static void
a_column_blocks_sight_as_a_wall_does (void **state)
{
  g_autoptr (UqMap) map = sketch ("111\n111\n111");
  g_autoptr (json_t) root = NULL;

  put_symbol (uq_map_edit_level (map, 0), "column", 1, 1);
  root = export_json ((UqExport){ map }, "");
  assert_int_equal (json_array_size (json_object_get (root, "line_of_sight")), 2);
}

static void
barred_and_stuck_doors_are_locked_and_the_outdoors_is_lit (void **state)
{
  g_autoptr (UqMap) map = sketch ("123");
  g_autoptr (UqMap) wilds = generate ("wilds", 1, "size=8x8");
  g_autoptr (json_t) meadow = export_scene (wilds, "");
  g_autoptr (json_t) scene = NULL;
  json_t *wall;
  size_t index;
  int locked = 0;

  put_door (uq_map_edit_level (map, 0), 1, 0, UQ_WEST, UQ_DOOR_STUCK);
  uq_draw_door (uq_map_edit_level (map, 0), (UqSide){ { 2, 0 }, UQ_WEST }, UQ_DOOR_BARRED);
  scene = export_scene (map, "");
  json_array_foreach (json_object_get (scene, "walls"), index, wall)
    locked += json_integer_value (json_object_get (wall, "ds")) == 2;
  assert_int_equal (locked, 2);
  assert_true (json_is_false (json_object_get (scene, "globalLight")));
  assert_true (json_is_true (json_object_get (meadow, "globalLight")));
  assert_string_equal (
      json_string_value (json_object_get (json_object_get (scene, "_stats"), "coreVersion")),
      "11.315");
}

static void
too_large_a_picture_gets_a_size_that_works (void **state)
{
  static const struct
  {
    int squares;
    const char *notice;
  } cases[] = { { 82, NULL },
                { 83, "shrink it off its walls. 98 pixels a square" },
                { 166, "fails on it" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *row = g_strnfill (cases[i].squares, '1');
      g_autoptr (UqMap) map = sketch (row);
      g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);

      map->cell_size = 100;
      map->scale = 5;
      json_decref (export_json ((UqExport){ map, .notices = notices }, ""));
      assert_int_equal (notices->len, cases[i].notice != NULL);
      if (cases[i].notice != NULL)
        assert_contains (notices->pdata[0], cases[i].notice);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (walls_enclose_the_floor_and_follow_the_picture_also_when_cropped),
    cmocka_unit_test (a_room_is_one_line_and_a_round_one_has_few_segments),
    cmocka_unit_test (doors_are_closed_portals_and_secret_ones_are_as_chosen),
    cmocka_unit_test (a_foundry_scene_keeps_locks_secrets_and_portcullises),
    cmocka_unit_test (a_light_reaches_as_far_in_split_squares),
    cmocka_unit_test (a_picture_that_shows_its_lights_says_so),
    cmocka_unit_test (a_column_blocks_sight_as_a_wall_does),
    cmocka_unit_test (barred_and_stuck_doors_are_locked_and_the_outdoors_is_lit),
    cmocka_unit_test (too_large_a_picture_gets_a_size_that_works),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
