/* Two maps that differ only in their secrets give the same handouts. */

#include "model/uq-survey.h"
#include "support/uq-support.h"

static void
change_words_and_marks (UqMap *map, UqRandom *random)
{
  UqLevel *level = uq_map_edit_level (map, 0);
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  uq_set_text (&map->story, "The butler did it.");
  uq_set_text (&map->recipe.seed, "another");
  uq_values_set (map->drawings, "sigil", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
  UQ_FOR_EACH_AREA (area, level)
    uq_level_put_area (level,
                       &(UqArea){ area->id, area->kind,
                                  area->role == UQ_ROLE_ENTRANCE ? area->role : UQ_ROLE_ROOM,
                                  area->number + 50, TRUE, area->outline, area->frame,
                                  .name = "Vault", .read_aloud = "Gold!", .notes = "A mimic." });
  UQ_FOR_EACH_IN (UqSide, side, doors)
    {
      UqEdge door = uq_level_edge (level, *side);

      door.flags ^= uq_random_bits (random) & (UQ_DOOR_LOCKED | UQ_DOOR_STUCK | UQ_DOOR_TRAPPED);
      uq_level_set_edge (level, *side, door);
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (symbol->audience == UQ_AUDIENCE_GM)
      uq_store_remove (&level->symbols, symbol->id);
  for (int i = 0; i < 20; i++)
    {
      UqSymbol mark = uq_symbol_in_cell (i % 2 == 0 ? "trap" : "sigil",
                                         uq_random_cell (random, level->bounds), UQ_NORTH);

      mark.audience = UQ_AUDIENCE_GM;
      uq_level_put_symbol (level, &mark);
      uq_level_put_label (level, &(UqLabel){ .position = mark.position,
                                             .size = UQ_UNITS,
                                             .audience = UQ_AUDIENCE_GM,
                                             .text = "Ambush" });
    }
}

/* Out from the outermost wall on one side: a passage to a furnished, flooded round room. The secret
 * door is at either end of the passage. */
static void
add_secret_wing (UqLevel *level, UqDirection way, UqRandom *random)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  gboolean has_stub = uq_random_chance (random, 50);
  UqPoint start = { 0 };
  UqPoint middle;
  UqSide door;

  UQ_FOR_EACH_CELL (cell, survey->floor_extent)
    if (!uq_level_is_solid (level, cell)
        && !uq_rect_contains (survey->floor_extent, uq_point_step (cell, way)))
      start = cell;
  middle = uq_point_move (start, way, 7);
  uq_level_draw_room (level, uq_rect_grow (uq_rect_of_cell (middle), 2), UQ_OUTLINE_ROUND, 0);
  uq_line_append (g_array_append_val (cells, start), start, middle);
  uq_level_draw_corridor (level, cells, 0, UQ_DIG_DOORS);
  door = (UqSide){ has_stub ? uq_point_move (start, way, 4) : start, way };
  put_door (level, door.cell.x, door.cell.y, way, UQ_DOOR_SECRET);
  uq_level_set_cell (level, middle, UQ_TERRAIN_WATER, uq_level_area_id (level, middle));
  put_symbol (level, "anvil", middle.x, middle.y);
  uq_level_put_label (level,
                      &(UqLabel){ .position = uq_symbol_in_cell (NULL, middle, UQ_NORTH).position,
                                  .size = UQ_UNITS,
                                  .text = "Forge" });
}

static gboolean
ends_in_rooms (const UqLevel *level, UqDirection way)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);

  UQ_FOR_EACH_CELL (cell, survey->floor_extent)
    if (!uq_level_is_solid (level, cell)
        && !uq_rect_contains (survey->floor_extent, uq_point_step (cell, way))
        && uq_level_room_at (level, cell) == NULL)
      return FALSE;
  return TRUE;
}

/* Without its date, which is all that may differ in a PDF. */
static GBytes *
hand_out (const UqMap *map, const char *name, const char *options)
{
  g_autofree char *path = export_with ((UqExport){ map }, name, options);
  GByteArray *bytes = g_bytes_unref_to_array (read_bytes (path));
  static const char mark[] = "/CreationDate (D:";

  for (guint i = 0; i + sizeof mark + 14 < bytes->len; i++)
    if (memcmp (bytes->data + i, mark, strlen (mark)) == 0)
      memset (bytes->data + i + strlen (mark), '0', 14);
  return g_byte_array_free_to_bytes (bytes);
}

static void
secrets_change_no_byte_of_a_handout (void **state)
{
  static const char *const generators[] = { "delve", "scatter", "maze", "cave", "chain" };
  static const char *const exports[][2] = { { "a.png", "view=player" },
                                            { "a.svg", "view=player" },
                                            { "a.txt", "view=player" },
                                            { "a.uqmap", "view=player" },
                                            { "a.md", "view=player" },
                                            { "a.pdf", "view=player" },
                                            { "b.pdf", "view=player layout=battle square=10mm" } };
  int wings = 0;

  for (int seed = 0; seed < 30; seed++)
    {
      g_autoptr (UqMap) first = generate (generators[seed % 5], seed, "secret=25");
      g_autoptr (UqMap) second = NULL;
      UqRandom random = uq_random_new (first->recipe.seed, "secrets");

      first->cell_size = 12;
      uq_style_choose (first, uq_styles ()->pdata[seed % 6]);
      uq_values_set (first->style_overrides, "title", "on");
      second = uq_map_copy (first);
      change_words_and_marks (second, &random);
      UQ_FOR_EACH_DIRECTION (way)
        if (ends_in_rooms (uq_map_level (second, 0), way))
          {
            add_secret_wing (uq_map_edit_level (second, 0), way, &random);
            wings++;
          }
      for (guint i = 0; i < G_N_ELEMENTS (exports) - (seed < 10 ? 0 : 2); i++)
        {
          g_autoptr (GBytes) one = hand_out (first, exports[i][0], exports[i][1]);
          g_autoptr (GBytes) other = hand_out (second, exports[i][0], exports[i][1]);

          if (!g_bytes_equal (one, other))
            fail_msg ("seed %d: %s differs", seed, exports[i][0]);
        }
    }
  assert_true (wings > 40);
}

static void
the_tabletop_view_does_not_tell_a_secret_door_from_wall (void **state)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) first = generate ("delve", seed, "secret=50");
      g_autoptr (UqMap) second = uq_map_copy (first);
      g_autoptr (GArray) doors = uq_level_list_edges (uq_map_level (first, 0), UQ_EDGE_DOOR);
      UqRandom random = uq_random_new (first->recipe.seed, "secrets");
      g_autoptr (GBytes) one = hand_out (first, "a.svg", "view=tabletop");
      g_autoptr (GBytes) own = hand_out (first, "a.svg", "view=gm");
      g_autoptr (GBytes) other = NULL;

      change_words_and_marks (second, &random);
      UQ_FOR_EACH_IN (UqSide, side, doors)
        if (uq_edge_is_secret (uq_level_edge (uq_map_level (first, 0), *side)))
          uq_level_set_edge (uq_map_edit_level (second, 0), *side, UQ_WALL_EDGE);
      assert_true (g_bytes_equal (one, other = hand_out (second, "a.svg", "view=tabletop")));
      assert_false (g_bytes_equal (one, own));
    }
}

static void
a_cropped_picture_is_that_part_of_the_whole_and_rock_can_be_transparent (void **state)
{
  g_autoptr (UqMap) map = generate ("delve", 1, "");
  g_autoptr (UqStage) stage = uq_stage_new (map, 0, UQ_DEFAULT_MARGIN);
  g_autofree char *whole_path = export_to (map, "whole.png");
  g_autofree char *part_path =
      export_with ((UqExport){ map, .region = { stage->frame.x + 5, stage->frame.y + 6, 9, 8 } },
                   "part.png", "");
  g_autofree char *clear_path = export_with ((UqExport){ map }, "clear.png", "transparent=on");
  g_autoptr (cairo_surface_t) whole = cairo_image_surface_create_from_png (whole_path);
  g_autoptr (cairo_surface_t) part = cairo_image_surface_create_from_png (part_path);
  g_autoptr (cairo_surface_t) clear = cairo_image_surface_create_from_png (clear_path);
  g_autoptr (cairo_t) cr = cairo_create (clear);
  UqRect pixels = { 0, 0, 9 * 32, 8 * 32 };

  UQ_FOR_EACH_CELL (pixel, pixels)
    assert_int_equal (pixel_at (part, pixel.x, pixel.y),
                      pixel_at (whole, pixel.x + 5 * 32, pixel.y + 6 * 32));
  assert_int_equal (cairo_image_surface_get_data (clear)[3], 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_surface_flush (clear);
  assert_int_equal (count_differences (clear, whole, 4), 0);
}

static void
a_suggested_name_says_what_it_is (void **state)
{
  g_autoptr (UqMap) map = sketch ("1");
  g_autoptr (UqValues) options = parse_options (uq_export_options, "view=player");
  g_autofree char *name = NULL;

  uq_set_text (&map->title, "Sunken Crypt");
  name = uq_suggest_file_name (map, &uq_format_png, &(UqExport){ map, .options = options },
                               &(UqRect){ 0, 0, 35, 36 });
  assert_string_equal (name, "sunken-crypt-player-35x36.png");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (secrets_change_no_byte_of_a_handout),
    cmocka_unit_test (the_tabletop_view_does_not_tell_a_secret_door_from_wall),
    cmocka_unit_test (a_cropped_picture_is_that_part_of_the_whole_and_rock_can_be_transparent),
    cmocka_unit_test (a_suggested_name_says_what_it_is),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
