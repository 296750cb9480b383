#include "model/records/uq-symbol-kinds.h"
#include "support/uq-support.h"

static int
gray_of (guint32 pixel)
{
  return (int) ((pixel >> 16) * 3 + (pixel >> 8 & 0xff) * 6 + (pixel & 0xff)) / 10;
}

/* Each picture differs from each other in at least @least pixels, without its colours. */
static void
assert_all_differ_in_gray (const GPtrArray *images, int least)
{
  for (guint i = 0; i < images->len; i++)
    for (guint j = 0; j < i; j++)
      {
        UqRect pixels = { 0, 0, cairo_image_surface_get_width (images->pdata[i]),
                          cairo_image_surface_get_height (images->pdata[i]) };
        int count = 0;

        UQ_FOR_EACH_CELL (pixel, pixels)
          {
            count += ABS (gray_of (pixel_at (images->pdata[i], pixel.x, pixel.y))
                          - gray_of (pixel_at (images->pdata[j], pixel.x, pixel.y)))
                     > 40;
            if (count >= least)
              break;
          }
        if (count < least)
          fail_msg ("Pictures %u and %u differ in %d pixels", i, j, count);
      }
}

static GPtrArray *
images_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
}

static void
every_door_kind_and_flag_can_be_told_apart_without_colour (void **state)
{
  for (guint style = 0; style < uq_styles ()->len; style++)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        g_autoptr (GPtrArray) images = images_new ();
        UqSide side = uq_direction_is_vertical (direction) ? (UqSide){ { 0, 1 }, UQ_NORTH }
                                                           : (UqSide){ { 1, 0 }, UQ_WEST };

        for (int i = 0; i < UQ_N_DOOR_KINDS * (UQ_N_DOOR_TRAITS + 1); i++)
          {
            g_autoptr (UqMap) map = sketch (uq_direction_is_vertical (direction) ? ".\n." : "..");
            UqEdge door = uq_door_new (side, i % UQ_N_DOOR_KINDS);

            door.flags = 1 << i / UQ_N_DOOR_KINDS >> 1;
            door.swing = direction;
            uq_level_set_edge (uq_map_edit_level (map, 0), side, door);
            uq_style_choose (map, uq_styles ()->pdata[style]);
            g_ptr_array_add (images, paint (map, 32));
          }
        assert_all_differ_in_gray (images, 10);
      }
}

static void
swing_and_hinge_show (void **state)
{
  g_autoptr (GPtrArray) images = images_new ();

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (UqMap) map = sketch ("..");

      uq_set_text (&map->style, "classic");
      uq_level_set_edge (uq_map_edit_level (map, 0), (UqSide){ { 1, 0 }, UQ_WEST },
                         (UqEdge){ UQ_EDGE_DOOR, .swing = i < 2 ? UQ_EAST : UQ_WEST,
                                   .hinge = i % 2 == 0 ? UQ_NORTH : UQ_SOUTH });
      g_ptr_array_add (images, paint (map, 32));
    }
  assert_all_differ_in_gray (images, 20);
}

static void
outdoor_terrains_can_be_told_apart_without_colour (void **state)
{
  for (guint style = 0; style < uq_styles ()->len; style++)
    {
      g_autoptr (GPtrArray) images = images_new ();

      for (UqTerrain terrain = UQ_TERRAIN_GRASS; terrain < UQ_N_TERRAINS; terrain++)
        {
          g_autoptr (UqMap) map = sketch ("...\n...\n...");
          UqLevel *level = uq_map_edit_level (map, 0);

          UQ_FOR_EACH_CELL (cell, level->bounds)
            uq_level_set_cell (level, cell, terrain, 0);
          uq_style_choose (map, uq_styles ()->pdata[style]);
          g_ptr_array_add (images, paint (map, 32));
        }
      assert_all_differ_in_gray (images, 60);
    }
}

static cairo_surface_t *
paint_symbol (const char *name, const char *variant)
{
  g_autoptr (UqMap) map = sketch (".");
  UqSymbol symbol = uq_symbol_in_cell (name, (UqPoint){ 0, 0 }, UQ_NORTH);

  symbol.variant = variant;
  if (name != NULL)
    uq_level_put_symbol (uq_map_edit_level (map, 0), &symbol);
  return paint (map,
                uq_symbol_kind_has_true_size (uq_symbol_kind (name != NULL ? name : "")) ? 40 : 16);
}

static void
every_symbol_is_drawn_and_unlike_the_others_when_small (void **state)
{
  g_autoptr (GPtrArray) images = images_new ();
  g_autoptr (GPtrArray) pieces = images_new ();

  assert_true (uq_n_symbol_kinds >= 48);
  g_ptr_array_add (images, paint_symbol (NULL, NULL));
  g_ptr_array_add (images, paint_symbol ("no such thing", NULL));
  for (const char *const *class = (const char *const[]){ "mage", "rogue", "duck", NULL };
       *class != NULL; class ++)
    g_ptr_array_add (images, paint_symbol ("hero", *class));
  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    {
      assert_ptr_equal (uq_symbol_kind (uq_symbol_kinds[i].id), &uq_symbol_kinds[i]);
      g_ptr_array_add (uq_symbol_kind_has_true_size (&uq_symbol_kinds[i]) ? pieces : images,
                       paint_symbol (uq_symbol_kinds[i].id, NULL));
    }
  assert_all_differ_in_gray (pieces, 20);
  assert_all_differ_in_gray (images, 10);
}

static void
a_number_makes_way_for_a_symbol (void **state)
{
  g_autoptr (UqMap) map = sketch ("111\n111\n111");
  UqSymbol altar = uq_symbol_in_cell ("altar", (UqPoint){ 1, 1 }, UQ_NORTH);
  g_autoptr (UqRenderContext) context = NULL;
  g_autoptr (UqScene) scene = NULL;
  const UqItem *number;

  uq_level_put_symbol (uq_map_edit_level (map, 0), &altar);
  context = uq_render_context_new (map, 0, 1);
  scene = uq_scene_new (context, context->frame, 32);
  number = &g_array_index (scene->layers[UQ_LAYER_NUMBERS], UqItem,
                           scene->layers[UQ_LAYER_NUMBERS]->len - 1);
  assert_string_equal (number->text, "1");
  assert_false (uq_point_equal (uq_vector_cell (number->position), (UqPoint){ 1, 1 }));
}

static void
the_title_compass_and_scale_bar_keep_off_the_floor_and_inside_the_picture (void **state)
{
  for (int seed = 0; seed < 21; seed++)
    {
      g_autoptr (UqMap) map = generate (nth_generator (seed), seed, "");
      g_autoptr (UqValues) extras =
          parse_options (uq_style_options, "title=on compass=on scale-bar=on");
      g_autoptr (cairo_surface_t) plain = paint (map, 12);
      g_autoptr (cairo_surface_t) dressed = NULL;
      g_autoptr (UqSurvey) survey = uq_survey_new (uq_map_level (map, 0));

      uq_options_adopt (uq_style_options, map->style_overrides, extras);
      dressed = paint (map, 12);
      assert_true (count_differences (plain, dressed, 0) > 50);
      UQ_FOR_EACH_CELL (cell, survey->floor_extent)
        {
          UqPoint pixel = { (cell.x - survey->floor_extent.x) * 12 + 18,
                            (cell.y - survey->floor_extent.y) * 12 + 18 };

          if (!uq_level_is_solid (uq_map_level (map, 0), cell))
            assert_int_equal (pixel_at (plain, pixel.x, pixel.y),
                              pixel_at (dressed, pixel.x, pixel.y));
        }
    }
}

static void
a_title_can_be_read_in_every_style (void **state)
{
  UQ_FOR_EACH_FOUND (UqStyle, style, uq_styles ())
    {
      g_autoptr (UqMap) map = generate ("lair", 2, "rooms=6");
      g_autoptr (cairo_surface_t) plain = NULL;
      g_autoptr (cairo_surface_t) titled = NULL;

      uq_style_choose (map, style);
      uq_values_set (map->style_overrides, "title", "off");
      plain = paint (map, 12);
      uq_values_set (map->style_overrides, "title", "on");
      titled = paint (map, 12);
      assert_true (count_differences (plain, titled, 100) > 200);
    }
}

static UqRect
find_title (const UqMap *map)
{
  g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
  UqBox box = context->title_layout.title;

  return (UqRect){ (int) box.x, (int) box.y, (int) box.width, (int) box.height };
}

static void
the_title_keeps_off_labels (void **state)
{
  g_autoptr (UqMap) map = generate ("lair", 2, "rooms=6");
  UqLabel label = { .text = "Here", .size = UQ_UNITS / 2 };

  uq_values_set (map->style_overrides, "title", "on");
  label.position = uq_cell_position (uq_rect_center (find_title (map)));
  uq_level_put_label (uq_map_edit_level (map, 0), &label);
  assert_false (uq_rect_is_empty (find_title (map)));
  assert_false (uq_rect_contains (find_title (map), uq_position_cell (label.position)));
}

static void
a_users_style_builds_on_ours_and_its_mistakes_are_named (void **state)
{
  g_autoptr (UqStyle) style = uq_style_parse (
      "mine", "# mine\r\n[style]\r\nName = Moss\r\nInk-Colour = #102030\r\nbased-on=blueprint\r\n",
      NULL);
  g_autoptr (GError) error = NULL;

  assert_string_equal (style->label, "Moss");
  assert_string_equal (uq_values_get (style->values, "ink-color"), "#102030");
  assert_string_equal (uq_values_get (style->values, "grid"), "solid");
  assert_null (uq_style_parse ("bad", "[Style]\ngrid=wavy", &error));
  assert_error_says (error, "grid: “wavy” is not one of");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_door_kind_and_flag_can_be_told_apart_without_colour),
    cmocka_unit_test (swing_and_hinge_show),
    cmocka_unit_test (outdoor_terrains_can_be_told_apart_without_colour),
    cmocka_unit_test (every_symbol_is_drawn_and_unlike_the_others_when_small),
    cmocka_unit_test (a_number_makes_way_for_a_symbol),
    cmocka_unit_test (the_title_compass_and_scale_bar_keep_off_the_floor_and_inside_the_picture),
    cmocka_unit_test (a_title_can_be_read_in_every_style),
    cmocka_unit_test (the_title_keeps_off_labels),
    cmocka_unit_test (a_users_style_builds_on_ours_and_its_mistakes_are_named),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
