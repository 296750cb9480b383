#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "support/uq-support.h"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>

static cairo_surface_t *
export_png (const UqMap *map)
{
  g_autofree char *path = export_to (map, "map.png");

  return cairo_image_surface_create_from_png (path);
}

static cairo_surface_t *
render_svg (const UqMap *map)
{
  g_autofree char *path = export_to (map, "map.svg");
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle = rsvg_handle_new_from_file (path, &error);
  RsvgRectangle viewport = { 0 };
  cairo_surface_t *image;
  g_autoptr (cairo_t) cr = NULL;

  assert_ok (
      handle != NULL
          && rsvg_handle_get_intrinsic_size_in_pixels (handle, &viewport.width, &viewport.height),
      error);
  image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) viewport.width, (int) viewport.height);
  cr = cairo_create (image);
  assert_ok (rsvg_handle_render_document (handle, cr, &viewport, &error), error);
  g_object_unref (handle);
  cairo_surface_flush (image);
  return image;
}

static void
the_png_is_whole_squares_and_its_bands_leave_no_seam (void **state)
{
  g_autoptr (UqMap) map = generate ("delve", 4, "water=20");
  g_autoptr (UqSurvey) survey = uq_survey_new (uq_map_level (map, 0));

  map->cell_size = 37;
  for (int colored = 0; colored < 2; colored++)
    {
      g_autoptr (cairo_surface_t) png = export_png (map);
      g_autoptr (cairo_surface_t) whole = paint (map, 37);

      assert_int_equal (cairo_image_surface_get_width (png), (survey->floor_extent.width + 2) * 37);
      assert_int_equal (cairo_image_surface_get_height (png),
                        (survey->floor_extent.height + 2) * 37);
      assert_int_equal (count_differences (png, whole, 0), 0);
      uq_set_text (&map->style, "colour");
    }
}

static void
the_svg_through_librsvg_looks_like_the_png (void **state)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) map = seed < 9
                                  ? generate (uq_generators[seed]->id, seed,
                                              seed == 0 ? "preset=temple water=20 rooms=8" : "")
                                  : load_fixture ("version-1.uqmap");
      g_autoptr (cairo_surface_t) png = NULL;
      g_autoptr (cairo_surface_t) svg = NULL;

      uq_style_choose (map, uq_styles ()->pdata[seed % 6]);
      png = export_png (map);
      svg = render_svg (map);
      /* Only the rims of letters may differ, which the two place a little differently. */
      assert_in_range (count_differences (png, svg, 96), 0,
                       cairo_image_surface_get_width (png) * cairo_image_surface_get_height (png)
                           / 400);
    }
}

/* The picture as a PDF's pages draw it. */
static cairo_surface_t *
paint_in_vectors (const UqMap *map)
{
  g_autoptr (UqRenderContext) context =
      uq_render_context_new_framed (map, 0, (UqFraming){ .margin = UQ_DEFAULT_MARGIN });
  g_autoptr (UqScene) scene = uq_scene_new (context, context->frame, map->cell_size);
  g_autoptr (UqPainter) painter = uq_painter_new ();
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, context->frame.width * map->cell_size,
                                  context->frame.height * map->cell_size);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, map->cell_size, map->cell_size);
  cairo_translate (cr, -context->frame.x, -context->frame.y);
  uq_painter_paint (painter, scene, cr);
  cairo_surface_flush (image);
  return image;
}

static void
set_materials (UqMap *map, UqMaterial material)
{
  UqLevel *level = uq_map_edit_level (map, 0);

  UQ_FOR_EACH_AREA (area, level)
    {
      UqArea changed = *area;

      changed.material = material;
      uq_level_put_area (level, &changed);
    }
}

/* Returns the pixels that the hints of a material change in the picture that @draw makes. */
static UqCells *
find_hints (UqMap *map, cairo_surface_t *(*draw) (const UqMap *), int least_change)
{
  g_autoptr (cairo_surface_t) plain = NULL;
  g_autoptr (cairo_surface_t) hinted = NULL;
  UqRect pixels = { 0 };
  UqCells *hints;

  set_materials (map, UQ_MATERIAL_AUTO);
  plain = draw (map);
  set_materials (map, UQ_MATERIAL_PLANKS);
  hinted = draw (map);
  pixels.width = cairo_image_surface_get_width (plain);
  pixels.height = cairo_image_surface_get_height (plain);
  hints = uq_cells_new (pixels);
  UQ_FOR_EACH_CELL (pixel, pixels)
    {
      int before = (int) pixel_at (plain, pixel.x, pixel.y) & 0xff;
      int after = (int) pixel_at (hinted, pixel.x, pixel.y) & 0xff;

      if (ABS (before - after) >= least_change)
        uq_cells_add (hints, pixel);
    }
  return hints;
}

static void
assert_nearly_within (const UqCells *part, const UqCells *whole)
{
  int inside = 0;
  int outside = 0;

  UQ_FOR_EACH_CELL (pixel, part->bounds)
    if (uq_cells_has (part, pixel))
      {
        inside += uq_cells_has (whole, pixel);
        outside += !uq_cells_has (whole, pixel);
      }
  assert_true (inside > 0);
  assert_in_range (outside, 0, inside / 1000);
}

static void
hints_of_a_material_show_and_stop_at_a_curved_wall_in_every_format (void **state)
{
  enum
  {
    FAINT = 1,
    PLAIN = 40
  };

  cairo_surface_t *(*const others[]) (const UqMap *) = { render_svg, paint_in_vectors };
  g_autoptr (UqMap) map = generate ("lair", 3, "rooms=16");
  g_autoptr (UqCells) faint_in_png = NULL;
  g_autoptr (UqCells) plain_in_png = NULL;

  map->cell_size = 30;
  faint_in_png = find_hints (map, export_png, FAINT);
  plain_in_png = find_hints (map, export_png, PLAIN);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (UqCells) faint = find_hints (map, others[i], FAINT);
      g_autoptr (UqCells) plain = find_hints (map, others[i], PLAIN);

      assert_nearly_within (plain, faint_in_png);
      assert_nearly_within (plain_in_png, faint);
    }
}

static void
the_svg_has_named_layers_real_text_and_no_bitmap (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("version-1.uqmap");
  g_autofree char *path = export_to (map, "map.svg");
  g_autofree char *svg = uq_text_file_read (path, NULL);

  assert_contains (svg, "<g id=\"walls\" inkscape:groupmode=\"layer\" inkscape:label=\"Walls\">");
  assert_contains (svg, ">2</text>");
  assert_contains (svg, ">A &amp; B &lt;i&gt;</text>");
  assert_contains (svg, "<title>Rats &amp; &lt;Ruins&gt; &quot;地下&quot;</title>");
  assert_null (strstr (svg, "<image"));
  uq_set_text (&map->title, "bell \a");
  cairo_surface_destroy (render_svg (map));
}

static void
symbols_stay_vectors_on_a_pdf_surface (void **state)
{
  g_autoptr (UqMap) map = generate ("delve", 1, "water=20");
  g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, 1);
  g_autoptr (UqScene) scene = uq_scene_new (context, context->frame, 72);
  g_autoptr (UqPainter) painter = uq_painter_new ();
  g_autofree char *path = scratch_path ("map.pdf");
  g_autoptr (cairo_surface_t) page = cairo_pdf_surface_create (path, 900, 900);
  g_autoptr (cairo_t) cr = cairo_create (page);
  g_autofree char *pdf = NULL;
  g_autofree char *text = NULL;
  gsize size;

  cairo_scale (cr, 10, 10);
  uq_painter_paint (painter, scene, cr);
  cairo_surface_finish (page);
  assert_ok (g_file_get_contents (path, &pdf, &size, NULL), NULL);
  assert_true (size > 50000);
  text = g_utf8_make_valid (pdf, (gssize) size);
  assert_false (
      g_regex_match_simple ("/Subtype */Image", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT));
}

static void
far_from_the_origin_a_map_looks_the_same (void **state)
{
  g_autoptr (UqMap) near = sketch ("#");
  g_autoptr (UqMap) far = uq_map_new ();
  g_autoptr (cairo_surface_t) first = NULL;
  g_autoptr (cairo_surface_t) second = NULL;

  /* A multiple of the three cells after which the dashes repeat. */
  uq_draw_room (uq_map_add_level (far, (UqRect){ 99000, -99000, 1, 1 }),
                (UqRect){ 99000, -99000, 3, 3 }, UQ_OUTLINE_SQUARE, 0);
  uq_draw_room (uq_map_edit_level (near, 0), (UqRect){ 0, 0, 3, 3 }, UQ_OUTLINE_SQUARE, 0);
  uq_set_text (&near->style, "classic");
  near->cell_size = 400;
  uq_map_copy_settings (far, near);
  first = export_png (near);
  second = export_png (far);
  assert_int_equal (count_differences (first, second, 24), 0);
}

static void
a_picture_past_the_limit_or_cancelled_leaves_no_file (void **state)
{
  g_autoptr (UqMap) map = generate ("chain", 1, "size=400x20");
  g_autofree char *path = scratch_path ("never.png");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  assert_false (uq_export (&(UqExport){ map, .cancellable = cancellable },
                           uq_format_for_path (path), path, NULL));
  map->cell_size = UQ_MAX_CELL_SIZE;
  assert_false (uq_export (&(UqExport){ map }, uq_format_for_path (path), path, &error));
  assert_error_says (error, "never.png: The picture would be");
  assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
a_text_map_shows_every_kind_of_edge (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("version-1.uqmap");
  g_autofree char *path = export_to (map, "map.txt");
  g_autofree char *text = uq_text_file_read (path, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  assert_int_equal (g_strv_length (lines), 2 * 5 + 1 + 1);
  assert_string_equal (lines[3], "|. . @ . .|   |. ~ X| |.|");
  assert_string_equal (lines[5], "|< . . . .L.'.+. . .+. .|");
  assert_string_equal (lines[6], "|         #-#-#-#-#S#-# |");
}

static gboolean
has_ink_on_border (cairo_surface_t *image)
{
  UqRect pixels = { 0, 0, cairo_image_surface_get_width (image),
                    cairo_image_surface_get_height (image) };

  UQ_FOR_EACH_CELL (pixel, pixels)
    if (!uq_rect_contains (uq_rect_grow (pixels, -1), pixel)
        && pixel_at (image, pixel.x, pixel.y) != 0xffffff)
      return TRUE;
  return FALSE;
}

static void
a_picture_grows_to_hold_its_labels_or_says_that_it_cannot (void **state)
{
  static const UqLabel labels[] = {
    { .position = { 900, 50 }, .size = 70, .text = "Beside" },
    { .position = { 50, 50 }, .size = 70, .text = "A very long name for so small a room" },
    { .position = { 50, 50 },
      .size = 100,
      .rotation = 60,
      .text = "Turned, and on\ntwo long lines of text" },
    { .position = { 20000, 50 }, .size = 70, .text = "Far away" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      g_autoptr (UqMap) map = sketch ("1");
      g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
      g_autofree char *path = NULL;
      g_autoptr (cairo_surface_t) image = NULL;

      uq_values_set (map->style_overrides, "hatching", "off");
      uq_level_put_label (uq_map_edit_level (map, 0), &labels[i]);
      path = export_with ((UqExport){ map, .notices = notices }, "label.png", "");
      image = cairo_image_surface_create_from_png (path);
      assert_int_equal (notices->len, i == 3);
      assert_true (i == 3 || cairo_image_surface_get_width (image) > 5 * map->cell_size);
      assert_false (has_ink_on_border (image));
    }
}

/* A label of one wide letter, in the middle of a pool. */
static UqMap *
label_a_pool (const char *const *properties)
{
  g_autoptr (UqEditor) editor = edit ("~~~\n~~~\n~~~");

  click (editor, "label", 1.5, 1.5, FALSE);
  set_property (editor, "text", "M");
  set_property (editor, "size", "200");
  for (; *properties != NULL; properties += 2)
    set_property (editor, properties[0], properties[1]);
  assert_map_is_sound (uq_editor_map (editor));
  return uq_map_copy (uq_editor_map (editor));
}

static int
count_red_pixels (cairo_surface_t *image)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      {
        guint32 pixel = pixel_at (image, x, y);
        guint32 red = pixel >> 16;
        guint32 blue = pixel & 0xff;

        if (red > 2 * blue)
          count++;
      }
  return count;
}

static void
a_label_keeps_its_colour_weight_and_halo_in_png_and_svg (void **state)
{
  static const char *const cases[][3] = { { "color", "red" }, { "bold", "on" }, { "halo", "on" } };
  g_autoptr (UqMap) plain = label_a_pool ((const char *const[]){ NULL });
  g_autoptr (cairo_surface_t) plain_png = export_png (plain);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (UqMap) map = label_a_pool (cases[i]);
      g_autoptr (cairo_surface_t) png = export_png (map);
      g_autoptr (cairo_surface_t) svg = render_svg (map);
      g_autofree char *text = saved_text (map);
      int changed = count_differences (png, plain_png, 16);

      assert_true (changed > 200);
      assert_true (count_differences (png, svg, 96) < changed / 4);
      /* The default style is grey, and its PNGs usually are too. */
      assert_int_equal (count_red_pixels (png) > 0, i == 0);
      assert_contains (text, "\"version\": 2,");
    }
}

/* The painter keeps a picture of each text that it has drawn. */
static void
the_same_words_in_two_colours_are_drawn_in_each (void **state)
{
  g_autoptr (UqMap) map = sketch ("111111\n111111");
  UqLabel label = { .position = { 100, 100 }, .size = UQ_UNITS, .text = "M" };
  g_autoptr (cairo_surface_t) image = NULL;

  uq_level_put_label (uq_map_edit_level (map, 0), &label);
  label.position.x = 500;
  label.ink = UQ_INK_RED;
  uq_level_put_label (uq_map_edit_level (map, 0), &label);
  image = paint (map, 32);
  assert_true (count_red_pixels (image) > 0);
}

static void
a_noncharacter_prints (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("noncharacter.uqmap");
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = NULL;

  uq_set_text (&map->title, "A\xef\xbf\xbf \xf0\x9f\xbf\xbe \xef\xb7\x90");
  path = export_with ((UqExport){ map }, "odd.pdf", "layout=pack");
  bytes = read_bytes (path);
  assert_memory_equal (g_bytes_get_data (bytes, NULL), "%PDF", 4);
}

static void
an_svg_in_bands_has_each_number_once_and_each_layer_once (void **state)
{
  g_autoptr (UqMap) map = generate ("scatter", 1, "size=400x200 stock=off");
  g_autofree char *path = export_to (map, "bands.svg");
  g_autofree char *svg = uq_text_file_read (path, NULL);
  g_auto (GStrv) texts = g_strsplit (svg, "<text ", -1);
  g_auto (GStrv) walls = g_strsplit (svg, "<g id=\"walls\"", -1);

  assert_contains (svg, "<rect y=\"0\"");
  assert_int_equal (g_strv_length (texts) - 1, count_rooms (uq_map_level (map, 0)));
  assert_int_equal (g_strv_length (walls) - 1, 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_png_is_whole_squares_and_its_bands_leave_no_seam),
    cmocka_unit_test (the_svg_through_librsvg_looks_like_the_png),
    cmocka_unit_test (hints_of_a_material_show_and_stop_at_a_curved_wall_in_every_format),
    cmocka_unit_test (the_svg_has_named_layers_real_text_and_no_bitmap),
    cmocka_unit_test (symbols_stay_vectors_on_a_pdf_surface),
    cmocka_unit_test (far_from_the_origin_a_map_looks_the_same),
    cmocka_unit_test (a_picture_past_the_limit_or_cancelled_leaves_no_file),
    cmocka_unit_test (a_text_map_shows_every_kind_of_edge),
    cmocka_unit_test (a_picture_grows_to_hold_its_labels_or_says_that_it_cannot),
    cmocka_unit_test (a_noncharacter_prints),
    cmocka_unit_test (an_svg_in_bands_has_each_number_once_and_each_layer_once),
    cmocka_unit_test (a_label_keeps_its_colour_weight_and_halo_in_png_and_svg),
    cmocka_unit_test (the_same_words_in_two_colours_are_drawn_in_each),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
