/* What exports make of figures, portals and pictures. */

#include "base/uq-json.h"
#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "support/uq-script.h"

#define HALL "tool room; drag 2.5,2.5 11.5,11.5;"
#define RED 0xff0000

static char *
export_text (const UqEditor *editor, const char *name, const char *options)
{
  g_autofree char *path = export_with ((UqExport){ uq_editor_map (editor) }, name, options);

  return uq_text_file_read (path, NULL);
}

static int
count_pixels (const UqEditor *editor, const char *options, guint32 color)
{
  g_autofree char *path = export_with ((UqExport){ uq_editor_map (editor) }, "a.png", options);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png (path);
  UqRect pixels = { 0, 0, cairo_image_surface_get_width (image),
                    cairo_image_surface_get_height (image) };
  int count = 0;

  UQ_FOR_EACH_CELL (pixel, pixels)
    count += pixel_at (image, pixel.x, pixel.y) == color;
  return count;
}

static UqVector
point_of (const json_t *point)
{
  return (UqVector){ json_number_value (json_object_get (point, "x")),
                     json_number_value (json_object_get (point, "y")) };
}

static void
tabletop_walls_lie_on_the_drawn_circle (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool circle; drag 10,10 15,10; tool door; click 13.5,13.5");
  g_autofree char *text = export_text (editor, "a.dd2vtt", "");
  g_autoptr (json_t) vtt = uq_json_parse (text, NULL);
  const json_t *wall = json_array_get (json_object_get (vtt, "line_of_sight"), 0);
  const json_t *doors = json_object_get (vtt, "portals");
  const UqVector center = { 6, 6 };

  assert_true (json_array_size (wall) > 16);
  for (gsize i = 0; i < json_array_size (wall); i++)
    assert_near (uq_vector_distance (point_of (json_array_get (wall, i)), center), 5, 0.05);
  assert_int_equal (json_array_size (doors), 1);
  assert_near (uq_vector_distance (
                   point_of (json_object_get (json_array_get (doors, 0), "position")), center),
               5, 0.1);
}

static void
svg_has_an_object_for_each_room_and_door (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool circle; drag 5,5 8,5; set name Lamp & <Oil>; drag "
                                      "15,15 18,15; tool passage; drag 5,5 15,15");
  g_autofree char *svg = export_text (editor, "a.svg", "");
  g_autofree char *handout = export_text (editor, "a.svg", "view=player");

  assert_contains (svg, "Room 1: Lamp &amp; &lt;Oil&gt;");
  assert_contains (svg, "label=\"Room 2\"");
  assert_contains (svg, "label=\"Door");
  assert_null (strstr (handout, "Lamp"));
}

static void
the_pen_reaches_players_only_if_it_is_for_everyone (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALL);
  g_autofree char *plain = export_text (editor, "a.svg", "view=player");
  g_autofree char *noted = NULL;
  g_autofree char *shared = NULL;

  play (editor, "tool pen; option tip arrow; drag 4,4 6,5 20,4");
  assert_string_equal (noted = export_text (editor, "a.svg", "view=player"), plain);
  play (editor, "option pen-audience everyone; drag 4,8 6,9 9,8");
  assert_string_not_equal (shared = export_text (editor, "a.svg", "view=player"), plain);
}

static void
a_picture_is_exported_unless_it_is_only_traced (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALL);
  g_autoptr (UqImage) image = make_image (64);
  g_autofree char *traced = NULL;
  g_autofree char *svg = NULL;

  uq_editor_add_picture (editor, image, (UqVector){ 7, 7 });
  set_property (editor, "width", "4");
  assert_int_equal (count_pixels (editor, "", RED), 0);
  assert_null (strstr (traced = export_text (editor, "a.uqmap", "view=player"), "base64"));
  set_property (editor, "picture-role", "map");
  assert_true (count_pixels (editor, "view=player", RED) > 5000);
  assert_contains (svg = export_text (editor, "a.svg", ""), "data:image/png;base64,");
  play (editor, "set picture-role token; set audience gm");
  assert_true (count_pixels (editor, "", RED) > 0);
  assert_int_equal (count_pixels (editor, "view=player", RED), 0);
}

static void
the_picture_of_a_hidden_room_is_in_no_handout (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 2.5,2.5 5.5,9.5; set handout hidden; drag 8.5,2.5 11.5,9.5");
  g_autoptr (UqImage) image = make_image (200);
  g_autofree char *text = NULL;
  g_autoptr (UqMap) handout = NULL;

  uq_editor_add_picture (editor, image, (UqVector){ 7, 6 });
  play (editor, "set width 10; set picture-role map");
  assert_true (count_pixels (editor, "", RED) > 5000);
  handout = uq_map_parse (text = export_text (editor, "a.uqmap", "view=player"), NULL, NULL);
  uq_editor_load (editor, handout, FALSE);
  assert_int_equal (count_pixels (editor, "margin=10", RED), 0);
  assert_true (count_pixels (editor, "", 0x0000ff) > 5000);
}

static void
every_format_is_written_for_a_map_with_every_feature (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("version-2.uqmap");

  map->cell_size = 20;
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    for (UqView view = 0; (*format)->write != NULL && view < 3; view++)
      {
        g_autofree char *path = scratch_path ("every");
        g_autoptr (UqValues) options = uq_values_new ();
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) bytes = NULL;

        uq_values_set (options, "view", uq_view_ids[view]);
        assert_ok (uq_export (&(UqExport){ map, .options = options }, *format, path, &error),
                   error);
        assert_true (g_bytes_get_size (bytes = read_bytes (path)) > 0);
      }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (tabletop_walls_lie_on_the_drawn_circle),
    cmocka_unit_test (svg_has_an_object_for_each_room_and_door),
    cmocka_unit_test (the_pen_reaches_players_only_if_it_is_for_everyone),
    cmocka_unit_test (a_picture_is_exported_unless_it_is_only_traced),
    cmocka_unit_test (the_picture_of_a_hidden_room_is_in_no_handout),
    cmocka_unit_test (every_format_is_written_for_a_map_with_every_feature),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
