/* Two maps that differ only in their secrets give the same handouts. */

#include "edit/uq-rooms.h"
#include "formats/export/uq-battle-rooms.h"
#include "formats/export/uq-exporter.h"
#include "model/analysis/uq-survey.h"
#include "model/uq-stairs.h"
#include "model/views/uq-known-levels.h"
#include "render/print/uq-cut-outs.h"
#include "render/raster/uq-miniature.h"
#include "support/uq-script.h"
#include "support/uq-seeds.h"
#include "support/uq-support.h"

#include <glib/gstdio.h>

static void
change_words_and_marks (UqMap *map, UqRandom *random)
{
  UqLevel *level = uq_map_edit_level (map, 0);
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  uq_set_text (&map->story, "The butler did it.");
  uq_set_text (&map->recipe.seed, "another");
  uq_values_set (map->drawings, "sigil", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
  UQ_FOR_EACH_AREA (area, level)
    uq_level_put_area (level, &(UqArea){ area->id, area->kind,
                                         area->role == UQ_ROLE_ENTRANCE ? area->role : UQ_ROLE_ROOM,
                                         area->number + 50, TRUE, area->outline, area->frame,
                                         .material = area->material, .name = "Vault",
                                         .read_aloud = "Gold!", .notes = "A mimic." });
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
  uq_draw_room (level, uq_rect_grow (uq_rect_of_cell (middle), 2), UQ_OUTLINE_ROUND, 0);
  uq_line_append (g_array_append_val (cells, start), start, middle);
  uq_draw_corridor (level, cells, 0, UQ_DIG_DOORS);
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
read_undated (const char *path)
{
  GByteArray *bytes = g_bytes_unref_to_array (read_bytes (path));
  static const char mark[] = "/CreationDate (D:";

  for (guint i = 0; i + sizeof mark + 14 < bytes->len; i++)
    if (memcmp (bytes->data + i, mark, strlen (mark)) == 0)
      memset (bytes->data + i + strlen (mark), '0', 14);
  return g_byte_array_free_to_bytes (bytes);
}

static GBytes *
hand_out (const UqMap *map, const char *name, const char *options)
{
  g_autofree char *path = export_with ((UqExport){ map }, name, options);

  return read_undated (path);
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

  for (int seed = 0; seed < SCALED (30); seed++)
    {
      g_autoptr (UqMap) first = generate (generators[seed % 5], seed, "secret=25");
      g_autoptr (UqMap) second = NULL;
      UqRandom random = uq_random_new (first->recipe.seed, "secrets");

      first->cell_size = 12;
      uq_style_choose (first, uq_styles ()->pdata[seed % uq_styles ()->len]);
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
  assert_true (wings > SCALED (40));
}

/* Up to three levels that players know of, and the same with secret ones among them. */
typedef struct
{
  UqMap *plain;
  UqMap *secretive;
} Twins;

static void
twins_clear (Twins *twins)
{
  uq_map_unref (twins->plain);
  uq_map_unref (twins->secretive);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Twins, twins_clear)

/* A whole generated dungeon, with its own entrance, behind stairs that players cannot see: either
 * they are for the game master alone, or they are in a room that a secret door leads to. */
static void
add_secret_level (UqMap *map, guint from, int seed, UqRandom *random)
{
  g_autoptr (UqMap) other = generate ("delve", seed + 1000, "rooms=3 levels=2");
  UqLevel *near = uq_map_edit_level (map, from);
  UqLevel *far = uq_level_copy (uq_map_level (other, 1));
  UqDirection way = uq_random_int (random, UQ_NORTH, UQ_WEST);
  g_autoptr (UqSurvey) survey = uq_survey_new (near);
  UqPoint place =
      uq_survey_central_cell (survey, near, uq_level_find_role (near, UQ_ROLE_ENTRANCE)->id);
  UqSymbol stairs =
      uq_symbol_in_cell (uq_random_chance (random, 50) ? "stairs" : "stairs-down", place, UQ_NORTH);
  UqId far_stairs = 0;

  stairs.audience = UQ_AUDIENCE_GM;
  if (uq_random_chance (random, 50) && ends_in_rooms (near, way))
    {
      add_secret_wing (near, way, random);
      stairs.position = uq_level_symbol (near, near->symbols.last_id)->position;
      stairs.audience = UQ_AUDIENCE_EVERYONE;
    }
  UQ_FOR_EACH_SYMBOL (symbol, far)
    if (symbol->link.level != 0)
      far_stairs = symbol->id;
  uq_set_text (&far->name, "The Hoard");
  uq_map_insert_level (map, map->levels->len, far);
  uq_stairs_join (near, uq_level_put_symbol (near, &stairs), far, far_stairs);
}

static Twins
make_twins (int seed)
{
  guint n_known = 1 + seed % 3;
  g_autofree char *options = g_strdup_printf ("rooms=4 secret=0 levels=%u", n_known);
  Twins twins = { generate ("delve", seed, options) };
  UqRandom random = uq_random_new (twins.plain->recipe.seed, "levels");

  twins.plain->cell_size = 20;
  uq_map_move_level (twins.plain, 0, uq_random_int (&random, 0, (int) n_known - 1));
  twins.secretive = uq_map_copy (twins.plain);
  for (int i = 0; i <= seed % 2; i++)
    add_secret_level (twins.secretive, uq_random_int (&random, 0, (int) n_known - 1), seed,
                      &random);
  for (guint last = n_known; last < twins.secretive->levels->len; last++)
    uq_map_move_level (twins.secretive, last, uq_random_int (&random, 0, (int) last));
  return twins;
}

/* The name that is suggested, and then the name and a checksum of each file that is written. */
static char *
describe_handouts (const UqMap *map, const UqFormat *format, const char *options)
{
  g_autofree char *template = scratch_path ("XXXXXX");
  const char *folder = g_mkdtemp (template);
  g_autoptr (UqValues) values = parse_options (uq_export_options, options);
  g_autoptr (UqKnownLevels) known = uq_known_levels_new (map);
  UqExport export = { .map = map, .level = uq_known_levels_first (known), .options = values };
  g_autofree char *suggested = uq_suggest_file_name (map, format, &export, &(UqRect){ 0, 0, 1, 1 });
  g_autofree char *path = g_build_filename (folder, suggested, NULL);
  g_autoptr (UqValues) sums = uq_values_new ();
  GString *text = g_string_new (suggested);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) files = NULL;
  const char *name;

  assert_ok (uq_export (&export, format, path, &error), error);
  files = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes = read_undated (file);
      g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);

      uq_values_set (sums, name, sum);
      g_unlink (file);
    }
  g_rmdir (folder);
  for (guint i = 0; i < uq_values_count (sums); i++)
    g_string_append_printf (text, "\n%s %s", uq_values_key (sums, i),
                            uq_values_get (sums, uq_values_key (sums, i)));
  return g_string_free (text, FALSE);
}

static void
assert_same_handouts (const UqMap *first, const UqMap *second, const UqFormat *format,
                      const char *options)
{
  g_autofree char *one = describe_handouts (first, format, options);
  g_autofree char *other = describe_handouts (second, format, options);

  assert_string_equal (one, other);
}

static void
secret_levels_change_no_name_and_no_byte_in_any_format (void **state)
{
  for (int seed = 0; seed < SCALED (12); seed++)
    {
      g_auto (Twins) twins = make_twins (seed);
      g_autoptr (UqKnownLevels) known = uq_known_levels_new (twins.secretive);
      g_autoptr (cairo_surface_t) plain = uq_miniature_paint_for_players (twins.plain, 64);
      g_autoptr (cairo_surface_t) secretive = uq_miniature_paint_for_players (twins.secretive, 64);

      assert_int_equal (known->n_known, twins.plain->levels->len);
      assert_int_equal (count_differences (plain, secretive, 0), 0);
      for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
        if ((*format)->write != NULL)
          assert_same_handouts (twins.plain, twins.secretive, *format,
                                seed < 6 ? "view=player all-levels=on" : "view=player");
      assert_same_handouts (twins.plain, twins.secretive, &uq_format_pdf,
                            seed % 2 == 0 ? "view=player layout=battle square=10mm all-levels=on"
                                          : "view=player layout=battle square=10mm pieces=on");
    }
}

static void
players_start_at_the_entrance_whichever_level_that_is_on (void **state)
{
  g_autoptr (UqMap) attic = load_fixture ("secret-attic.uqmap");
  g_autoptr (UqMap) cellar = load_fixture ("secret-cellar.uqmap");
  g_autoptr (UqMap) hall = load_fixture ("no-cellar.uqmap");

  assert_same_handouts (hall, attic, &uq_format_pdf, "view=player all-levels=on");
  assert_same_handouts (hall, cellar, &uq_format_pdf, "view=player all-levels=on");
  assert_same_handouts (hall, cellar, &uq_format_foundry, "");
}

/* Each room that players know of, with a secret wing for it. A wing starts with its secret door. */
static const char *const known_rooms[] = {
  "tool regular; drag 8,10 12,10",
  "tool circle; drag 8,10 12,10",
  "tool room; drag 4.5,6.5 11.5,13.5",
  "tool room; option outline round; drag 4.5,6.5 11.5,13.5",
  "tool polygon; option walls rough; click 4,6 12,6 12,14 4,14 4,6",
};

static const char *const secret_wings[] = {
  "tool passage; drag 11,10 22,10",
  "tool passage; option passage-width 2; drag 11,9 22,12",
  "tool passage; option course curved; click 11,10 15,10 17,6 22,10 22,10",
};

static const char hidden_things[] =
    "tool river; drag 22,7 23,13; tool barrier; option line-kind curtain; drag 24,8 24,12; tool "
    "height; drag 21,11 23,13; tool pen; option pen-audience everyone; drag 21,9 23,9; option "
    "pen-audience gm; drag 6,9 20,3; tool spot; click 7,11; set name Loose Stone";

static void
secret_figures_change_no_byte_of_a_handout (void **state)
{
  static const char *const names[] = { "a.png", "a.svg",    "a.txt", "a.uqmap",
                                       "a.md",  "a.dd2vtt", "a.pdf" };

  for (guint i = 0; i < G_N_ELEMENTS (known_rooms) * G_N_ELEMENTS (secret_wings); i++)
    {
      g_autoptr (UqEditor) plain = draw (known_rooms[i / G_N_ELEMENTS (secret_wings)]);
      g_autoptr (UqEditor) secretive = NULL;
      g_autoptr (UqImage) image = make_image (8);
      const UqLevel *level;
      const UqPortal *door;

      play (plain, "tool select; click 8,10; do set-entrance");
      secretive = uq_editor_new (uq_editor_map (plain), FALSE, NULL, NULL);
      play (secretive, "tool circle; drag 22,10 26,10");
      play (secretive, secret_wings[i % G_N_ELEMENTS (secret_wings)]);
      level = uq_editor_level (secretive);
      door = uq_level_portal (level, 1);
      if (door == NULL || door->position.x > 15 * UQ_UNITS)
        play (secretive, "tool door; click 12,9.7");
      else
        uq_editor_select (secretive, (UqThing){ UQ_THING_PORTAL, door->id });
      set_property (secretive, "secret", "on");
      play (secretive, hidden_things);
      uq_editor_add_picture (secretive, image, (UqVector){ 23, 10 });
      play (secretive, "set width 1; set picture-role token");
      for (guint j = 0; j < G_N_ELEMENTS (names); j++)
        {
          g_autoptr (GBytes) one = hand_out (uq_editor_map (plain), names[j], "view=player");
          g_autoptr (GBytes) other = hand_out (uq_editor_map (secretive), names[j], "view=player");

          if (!g_bytes_equal (one, other))
            fail_msg ("case %u: %s differs", i, names[j]);
        }
    }
}

static void
the_parts_of_a_hidden_room_are_hidden (void **state)
{
  g_autoptr (UqMap) map = sketch ("12222\n12222");
  UqLevel *level = uq_map_edit_level (map, 0);

  uq_level_put_area (level, &(UqArea){ 2, .number = 2, .reveal = UQ_REVEAL_NEVER, .explored = TRUE,
                                       .pinned = TRUE });
  uq_rooms_split (level, 2);
  assert_int_equal (count_rooms (level), 3);
  UQ_FOR_EACH_AREA (area, level)
    assert_true (area->id == 1
                 || (area->reveal == UQ_REVEAL_NEVER && area->explored && area->pinned));
}

static void
a_label_in_the_rock_goes_with_the_nearest_floor (void **state)
{
  g_autoptr (UqMap) map = sketch ("1112222\n1112222");
  UqLevel *level = uq_map_edit_level (map, 0);
  g_auto (UqViewResult) viewing = { 0 };

  uq_level_put_area (level, &(UqArea){ 2, .number = 2, .reveal = UQ_REVEAL_NEVER });
  uq_level_put_label (level,
                      &(UqLabel){ .position = { -450, 50 }, .size = UQ_UNITS, .text = "Road" });
  uq_level_put_label (level,
                      &(UqLabel){ .position = { 450, -50 }, .size = UQ_UNITS, .text = "Vault" });
  viewing = uq_view_level (map, 0, (UqViewRequest){ .view = UQ_VIEW_PLAYER });
  assert_int_equal (uq_map_level (viewing.map, 0)->labels.count, 1);
  assert_string_equal (uq_level_label (uq_map_level (viewing.map, 0), 1)->text, "Road");
}

static void
an_untitled_map_is_named_by_its_file (void **state)
{
  g_autoptr (UqMap) map = sketch ("1");
  g_autofree char *name = uq_suggest_file_name (
      map, &uq_format_png, &(UqExport){ map, .file_name = "Old Mill.uqmap" }, NULL);

  assert_string_equal (name, "old-mill-gm.png");
}

static void
the_tabletop_view_does_not_tell_a_secret_door_from_wall (void **state)
{
  for (int seed = 0; seed < SCALED (10); seed++)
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
  g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
  g_autofree char *whole_path = export_to (map, "whole.png");
  g_autofree char *part_path = export_with (
      (UqExport){ map, .region = { context->frame.x + 5, context->frame.y + 6, 9, 8 } }, "part.png",
      "");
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

static void
a_piece_has_no_floor_apart_from_its_room (void **state)
{
  for (int seed = 0; seed < SCALED (60); seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed, "rooms=8");
      g_autoptr (GArray) pieces =
          uq_cut_outs_list (&(UqExport){ .map = map }, UQ_VIEW_TABLETOP, NULL, NULL);

      assert_int_equal (pieces->len, 8);
      UQ_FOR_EACH_IN (UqCutOut, piece, pieces)
        {
          /* A curved wall may lie a little beyond the room's last cells. */
          UqRect room = uq_rect_grow (piece->context->survey->floor_extent, 3);

          if (!uq_rect_equal (uq_rect_union (room, piece->context->frame), room))
            fail_msg ("Seed %d: the piece of %s reaches beyond it", seed, piece->name);
        }
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (secrets_change_no_byte_of_a_handout),
    cmocka_unit_test (the_tabletop_view_does_not_tell_a_secret_door_from_wall),
    cmocka_unit_test (a_cropped_picture_is_that_part_of_the_whole_and_rock_can_be_transparent),
    cmocka_unit_test (a_suggested_name_says_what_it_is),
    cmocka_unit_test (secret_levels_change_no_name_and_no_byte_in_any_format),
    cmocka_unit_test (players_start_at_the_entrance_whichever_level_that_is_on),
    cmocka_unit_test (the_parts_of_a_hidden_room_are_hidden),
    cmocka_unit_test (secret_figures_change_no_byte_of_a_handout),
    cmocka_unit_test (a_label_in_the_rock_goes_with_the_nearest_floor),
    cmocka_unit_test (a_piece_has_no_floor_apart_from_its_room),
    cmocka_unit_test (an_untitled_map_is_named_by_its_file),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
