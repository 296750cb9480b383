/* The painted and the sketched style, light, hexagons and drawings of furniture. */

#include "base/uq-text-file.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/raster/uq-tile-cache.h"
#include "render/uq-drawings.h"
#include "support/uq-random-edits.h"
#include "support/uq-script.h"

enum
{
  CELL = 20
};

#define TWO_ROOMS "tool room; drag 1.5,1.5 4.5,4.5; drag 5.5,1.5 8.5,4.5;"

/* @overrides are such as "lights=off". */
static UqMap *
restyle (const UqMap *map, const char *style, const char *overrides)
{
  g_autoptr (UqValues) values = parse_options (uq_style_options, overrides);
  UqMap *copy = uq_map_copy (map);

  uq_style_choose (copy, uq_style_find (style));
  uq_options_adopt (uq_style_options, copy->style_overrides, values);
  return copy;
}

static cairo_surface_t *
paint_as (const UqEditor *editor, const char *style, const char *overrides)
{
  g_autoptr (UqMap) map = restyle (uq_editor_map (editor), style, overrides);

  return paint (map, CELL);
}

static int
count_changes (const char *before, const char *after, const char *style)
{
  g_autoptr (UqEditor) editor = draw (before);
  g_autoptr (cairo_surface_t) first = paint_as (editor, style, "numbers=off");
  g_autoptr (cairo_surface_t) second = NULL;

  play (editor, after);
  return count_differences (first, second = paint_as (editor, style, "numbers=off"), 0);
}

/* The pictures start at the level's cell 0,0. */
static int
red_at (const char *script, const char *overrides, UqVector place)
{
  g_autoptr (UqEditor) editor = draw (script);
  g_autoptr (cairo_surface_t) image = paint_as (editor, "painted", overrides);

  return (int) (pixel_at (image, (int) (place.x * CELL), (int) (place.y * CELL)) >> 16);
}

static void
a_fire_lights_its_room_and_passes_an_archway_but_no_wall_or_door (void **state)
{
#define FIRE TWO_ROOMS "tool symbol; option symbol fire-bowl; click 3.5,2.5;"
  const UqVector near = { 4.3, 3.3 };
  const UqVector beyond = { 5.8, 2.5 };

  assert_true (red_at (FIRE, "", near) > red_at (TWO_ROOMS, "", near) + 20);
  assert_int_equal (red_at (FIRE, "lights=off", near), red_at (TWO_ROOMS, "lights=off", near));
  assert_int_equal (red_at (FIRE, "", beyond), red_at (TWO_ROOMS, "", beyond));
  assert_int_equal (red_at (FIRE "tool door; click 5,2.5", "", beyond),
                    red_at (TWO_ROOMS "tool door; click 5,2.5", "", beyond));
  assert_true (red_at (FIRE "tool door; option door archway; click 5,2.5", "", beyond)
               > red_at (TWO_ROOMS, "", beyond) + 10);
}

static void
each_material_looks_different (void **state)
{
  for (UqMaterial material = UQ_MATERIAL_BRICK; material < UQ_N_MATERIALS; material++)
    {
      g_autofree char *change = g_strdup_printf ("set floor %s", uq_material_ids[material]);

      assert_true (count_changes (TWO_ROOMS, change, "painted") > 8 * CELL * CELL);
      assert_true (count_changes (TWO_ROOMS, change, "ink") > 0);
      assert_int_equal (count_changes (TWO_ROOMS, change, "classic"), 0);
    }
}

static void
furniture_shows_at_every_turn_but_not_on_a_sketch (void **state)
{
  static const char *const drags[] = { "3,3 3,5", "3,3 5,3", "3,3 3,1", "3,3 1,3" };

  for (guint i = 0; i < G_N_ELEMENTS (drags); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("tool symbol; option symbol long-table; drag %s", drags[i]);

      assert_true (count_changes (TWO_ROOMS, script, "painted") > CELL * CELL / 2);
      assert_int_equal (count_changes (TWO_ROOMS, script, "sketch"), 0);
    }
}

static void
a_sketch_keeps_the_landmarks_of_open_country (void **state)
{
  g_autoptr (UqMap) map = generate ("wilds", 1, "road=on stock=off");
  g_autoptr (cairo_surface_t) sketch = NULL;
  g_autoptr (cairo_surface_t) bare = NULL;

  uq_style_choose (map, uq_style_find ("sketch"));
  sketch = paint (map, 12);
  uq_values_set (map->style_overrides, "furniture", "none");
  bare = paint (map, 12);
  assert_true (count_differences (sketch, bare, 0) > 100);
}

static void
painted_country_has_no_border_of_rock (void **state)
{
  g_autoptr (UqMap) map = generate ("wilds", 1, "road=on");
  g_autoptr (UqRenderContext) context = NULL;

  uq_style_choose (map, uq_style_find ("painted"));
  context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
  assert_true (uq_rect_equal (context->frame, uq_map_level (map, 0)->bounds));
}

static int
count_in (const char *text, const char *part)
{
  g_auto (GStrv) parts = g_strsplit (text, part, -1);

  return (int) g_strv_length (parts) - 1;
}

static void
a_longer_bookcase_has_more_books (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool symbol; option symbol bookcase; click 5,5");
  int counts[2];

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      const UqMap *map = uq_editor_map (editor);
      UqResolvedStyle style = uq_style_resolve (map);
      g_autofree char *name =
          uq_drawing_name_stretched (map, uq_level_symbol (uq_editor_level (editor), 1));
      g_autofree char *svg = uq_drawing_source (map, &style, name);

      counts[i] = count_in (svg, "data-period");
      set_property (editor, "width", "3.6");
    }
  assert_true (counts[0] > 0 && counts[1] >= 3 * counts[0]);
}

static void
every_piece_and_variant_has_a_drawing_of_its_size (void **state)
{
  int pieces = 0;

  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    {
      const UqSymbolKind *kind = &uq_symbol_kinds[i];

      if (kind->in_color != NULL)
        assert_true (uq_symbol_kind_has_true_size (uq_symbol_kind (kind->in_color)));
      for (int variant = 1;
           uq_symbol_kind_has_true_size (kind) && variant <= MAX (kind->n_variants, 1); variant++)
        {
          g_autofree char *path = g_strdup_printf (
              variant > 1 ? "furniture/%s-%d.svg" : "furniture/%s.svg", kind->id, variant);
          g_autofree char *box = g_strdup_printf (
              "viewBox=\"0 0 %ld %ld\"", lround (20 * kind->feet.x), lround (20 * kind->feet.y));
          g_autofree char *svg = uq_resource_read (path);

          assert_ok (svg != NULL, NULL);
          assert_contains (svg, box);
          pieces += variant == 1;
        }
    }
  assert_true (pieces >= 140);
}

static void
hexagons_show_in_every_style (void **state)
{
  g_autoptr (UqEditor) editor = draw (TWO_ROOMS);

  UQ_FOR_EACH_FOUND (UqStyle, style, uq_styles ())
    {
      g_autoptr (cairo_surface_t) none = paint_as (editor, style->id, "grid=none");
      g_autoptr (cairo_surface_t) squares = paint_as (editor, style->id, "grid=solid");
      g_autoptr (cairo_surface_t) hexes = paint_as (editor, style->id, "grid=solid grid-shape=hex");

      assert_true (count_differences (hexes, none, 0) > 0
                   && count_differences (hexes, squares, 0) > 0);
    }
}

static void
ignore (gpointer data)
{
}

static void
after_any_edit_the_tiles_match_the_whole (void **state)
{
  for (int seed = 0; seed < 4; seed++)
    {
      g_autoptr (UqMap) plain = generate (seed == 2 ? "wilds" : "delve", seed,
                                          seed == 2 ? "size=24x18" : "rooms=5 water=20");
      g_autoptr (UqMap) map =
          restyle (plain, seed == 3 ? "sketch" : "painted", seed == 1 ? "grid-shape=hex" : "");
      g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
      g_autoptr (UqTileCache) tiles = uq_tile_cache_new (ignore, NULL);
      UqRandom random = uq_random_new (map->recipe.seed, "edits");

      uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 1 });
      if (uq_editor_can_furnish (editor))
        play (editor, "furnish hall");
      for (int i = 0; i < 10; i++)
        {
          g_autoptr (UqRenderContext) context =
              uq_render_context_new (uq_editor_map (editor), 0, UQ_DEFAULT_MARGIN);
          UqRect view = { context->frame.x * CELL, context->frame.y * CELL,
                          context->frame.width * CELL, context->frame.height * CELL };
          g_autoptr (cairo_surface_t) whole = paint (uq_editor_map (editor), CELL);
          g_autoptr (cairo_surface_t) tiled =
              cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
          g_autoptr (cairo_t) cr = cairo_create (tiled);
          UqVector place = uq_cell_middle (uq_random_cell (&random, context->survey->floor_extent));

          uq_tile_cache_set_context (tiles, context);
          while (!paint_tiles (tiles, cr, view, CELL, G_USEC_PER_SEC))
            continue;
          if (count_differences (tiled, whole, 0) > 0)
            fail_msg ("seed %d, edit %d: %d pixels", seed, i, count_differences (tiled, whole, 0));
          use_tool_near (
              editor,
              uq_tool_find ((const char *[]){ "symbol", "wall", "erase", "door", "circle" }[i % 5]),
              place, &random);
        }
    }
}

static void
a_page_and_an_svg_of_16_rooms_stay_small (void **state)
{
  static const char *const names[] = { "a.pdf", "a.svg" };
  g_autoptr (UqMap) plain = generate ("delve", 1, "rooms=16");
  g_autoptr (UqMap) map = restyle (plain, "painted", "");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = export_to (map, names[i]);
      g_autoptr (GBytes) bytes = read_bytes (path);

      assert_in_range (g_bytes_get_size (bytes), 100000, 20000000);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_fire_lights_its_room_and_passes_an_archway_but_no_wall_or_door),
    cmocka_unit_test (each_material_looks_different),
    cmocka_unit_test (furniture_shows_at_every_turn_but_not_on_a_sketch),
    cmocka_unit_test (a_sketch_keeps_the_landmarks_of_open_country),
    cmocka_unit_test (painted_country_has_no_border_of_rock),
    cmocka_unit_test (a_longer_bookcase_has_more_books),
    cmocka_unit_test (every_piece_and_variant_has_a_drawing_of_its_size),
    cmocka_unit_test (hexagons_show_in_every_style),
    cmocka_unit_test (after_any_edit_the_tiles_match_the_whole),
    cmocka_unit_test (a_page_and_an_svg_of_16_rooms_stay_small),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
