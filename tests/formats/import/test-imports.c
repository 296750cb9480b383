#include "base/uq-text-file.h"
#include "formats/text/uq-text-map.h"
#include "model/key/uq-key.h"
#include "support/uq-support.h"

static char *
read_fixture (const char *name)
{
  g_autofree char *path = fixture_path (name);

  return uq_text_file_read (path, NULL);
}

static UqMap *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  UqMap *map = uq_map_parse (text, NULL, &error);

  assert_ok (map != NULL, error);
  assert_map_is_sound (map);
  return map;
}

static void
assert_refused (const char *text, const char *reason)
{
  g_autoptr (GError) error = NULL;

  assert_null (uq_map_parse (text, NULL, &error));
  assert_error_says (error, reason);
}

static void
donjon_json_keeps_shapes_doors_and_texts (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("donjon.json");
  const UqLevel *level = uq_map_level (map, 0);
  const UqArea *round = uq_level_room_at (level, (UqPoint){ 2, 2 });
  g_autoptr (GHashTable) texts = uq_key_spell_rooms (map, 0);

  assert_string_equal (map->title, "Salt & <Smoke>");
  assert_string_equal (map->story, "Dug for salt.\nWalls: Hewn\nWandering monster 1: A lost mule");
  assert_true (round->outline == UQ_OUTLINE_ROUND && round->role == UQ_ROLE_ENTRANCE);
  assert_string_equal (round->name, "Rats");
  assert_string_equal (round->notes, "Brine drips.\nEast door: Trapped and Locked Oak Door");
  assert_string_equal (
      g_hash_table_lookup (texts, GUINT_TO_POINTER (round->id)),
      "Brine drips.\nEast door: Trapped and Locked Oak Door\nSix rats\nTreasure: a ring");
  assert_contains (g_hash_table_lookup (texts, GUINT_TO_POINTER (2)),
                   "West door (locked, trapped door): Trap: A needle");
  assert_int_equal (count_symbols (level, "enemy"), 1);
  assert_int_equal (uq_level_area (level, 2)->outline, UQ_OUTLINE_SQUARE);
  assert_contains (uq_level_area (level, 2)->notes, "Concealed: Behind a vat");
  assert_int_equal (uq_level_edge (level, (UqSide){ { 7, 4 }, UQ_EAST }).flags,
                    UQ_DOOR_LOCKED | UQ_DOOR_TRAPPED);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 10, 5 }, UQ_NORTH }).flags,
                    UQ_DOOR_SECRET | UQ_DOOR_STUCK);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 11, 2 }, UQ_WEST }).flags, 0);
  assert_int_equal (uq_level_edge (level, (UqSide){ { 16, 2 }, UQ_EAST }).type, UQ_EDGE_NONE);
  assert_string_equal (uq_level_area_at (level, (UqPoint){ 6, 8 })->notes, "A tripwire");
  assert_map_is_sound (map);
}

static void
donjons_monsters_come_in_groups_with_their_tokens (void **state)
{
  g_autoptr (UqMap) map = parse ("{\"cell_bit\": {}, \"cells\": [[66, 66, 66], [66, 66, 66]], "
                                 "\"rooms\": [null, {\"id\": 1, \"contents\": {\"detail\": {"
                                 "\"monster\": [\"Goblin Boss (cr 1, mm 166) and 3 x Goblin (cr "
                                 "1/4, mm 166); medium, 350 xp\"], "
                                 "\"trap\": [\"Pit Trap: DC 15 to find;\\n    2d6 damage\"], "
                                 "\"hidden_treasure\": [\"Iron Chest\", \"--\", \"9 gp\"]}}}]}");
  g_autoptr (GHashTable) texts = uq_key_spell_rooms (map, 0);

  assert_string_equal (
      g_hash_table_lookup (texts, GUINT_TO_POINTER (1)),
      "Goblin Boss: (cr 1, mm 166); medium, 350 xp\n3 x Goblin: (cr 1/4, mm 166)\n"
      "Pit Trap (trap): DC 15 to find; 2d6 damage\nTreasure (secret): Iron Chest. 9 gp");
  assert_int_equal (count_symbols (uq_map_level (map, 0), "enemy"), 4);
}

static void
a_round_room_that_has_its_corners_is_still_drawn_round (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("donjon.json");
  g_autoptr (cairo_surface_t) image = NULL;

  uq_style_choose (map, uq_style_find ("classic"));
  image = paint (map, 20);
  assert_int_equal (pixel_at (image, 24, 24), pixel_at (image, 2, 2));
  assert_int_not_equal (pixel_at (image, 50, 50), pixel_at (image, 2, 2));
}

/* Each pair replaces a text by another throughout; "^" and "$" stand for the two ends. */
static void
assert_variants_read_alike (const char *clean, const char *const (*changes)[2], guint count)
{
  g_autoptr (UqMap) expected = parse (clean);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GString) text = g_string_new (clean);
      g_autoptr (UqMap) map = NULL;

      if (*changes[i][0] == '^' || *changes[i][0] == '$')
        g_string_insert (text, *changes[i][0] == '^' ? 0 : -1, changes[i][1]);
      else
        g_string_replace (text, changes[i][0], changes[i][1], 0);
      map = parse (text->str);
      if (!uq_level_equal (uq_map_level (map, 0), uq_map_level (expected, 0)))
        fail_msg ("This reads differently:\n%s", text->str);
    }
}

static void
a_donjon_table_has_its_rooms_recovered_however_it_was_saved (void **state)
{
  static const char *const changes[][2] = { { "\n", "\r\n" },
                                            { "\n", "\r" },
                                            { "\n", "\n\n" },
                                            { "\t", "," },
                                            { "\t", ";" },
                                            { "\t", ", " },
                                            { "F", "f" },
                                            { "F", "\"F\"" },
                                            { "^", "\xef\xbb\xbf" },
                                            { "^", "My dungeon\t\t\n" },
                                            { "^", "\n" },
                                            { "$", "\n\nExported today\n" } };
  g_autofree char *text = read_fixture ("donjon.tsv");
  g_autoptr (UqMap) map = parse (text);

  assert_level_looks_like (uq_map_level (map, 0),
                           "                   \n                   \n  #---#-----#---#  \n  |. "
                           ".+. . .S. .|  \n  |   #-# #-#   |  \n  |. .| |.| |. .|  \n  | #-# | | "
                           "#+#-#  \n  |.|   |.| |.|    \n  | |   | | | |    \n  |.|   |>| |.|    "
                           "\n  | |   #-# #-#    \n  |<|              \n  #-#              \n");
  assert_int_equal (count_rooms (uq_map_level (map, 0)), 2);
  assert_int_equal (uq_level_room_at (uq_map_level (map, 0), (UqPoint){ 1, 1 })->role,
                    UQ_ROLE_ENTRANCE);
  assert_variants_read_alike (text, changes, G_N_ELEMENTS (changes));
}

static void
mapgen_keeps_thin_walls_groups_and_doors_and_says_what_it_changed (void **state)
{
  g_autofree char *path = fixture_path ("mapgen.xml");
  g_auto (UqImport) import = { 0 };
  g_autoptr (UqMap) map = uq_map_load (path, &import, NULL);
  const UqLevel *level = uq_map_level (map, 0);
  UqEdge door = uq_level_edge (level, (UqSide){ { 1, 0 }, UQ_EAST });

  assert_level_looks_like (level, "#---#-#-#\n|. .L.S.|\n| --#-#-#\n|. .|    \n#---#    \n");
  assert_true (map->scale == 5 && door.flags == (UQ_DOOR_LOCKED | UQ_DOOR_STUCK)
               && door.swing == UQ_EAST && door.hinge == UQ_SOUTH);
  assert_string_equal (uq_level_room_at (level, (UqPoint){ 0, 1 })->name, "Café & cellar");
  assert_int_equal (uq_level_room_at (level, (UqPoint){ 3, 0 })->number, 7);
  assert_string_equal (uq_level_label (level, 1)->text, "2 × Rope");
  assert_string_equal (import.notices->pdata[0], "1 door that stood open is drawn closed.");
  assert_map_is_sound (map);
}

static void
mapgen_rectangles_at_half_scale_still_name_their_rooms (void **state)
{
  g_autoptr (UqMap) map = parse (
      "<MapGen><tile_group name='Room #4' type='room' loc='1,0' size='1x1'/><map>"
      "<row><tile type='corridor'/><tile type='wall'/><tile type='room'/><tile type='room'/></row>"
      "<row><tile type='wall'/><tile type='wall'/><tile type='room'/><tile type='room'/></row>"
      "</map></MapGen>");

  assert_int_equal (uq_level_room_at (uq_map_level (map, 0), (UqPoint){ 3, 1 })->number, 4);
}

static void
mapgen_loads_nothing_from_outside_and_names_faults (void **state)
{
  g_autofree char *dtd = scratch_path ("rooms.dtd");
  g_autofree char *with_dtd = g_strdup_printf (
      "<!DOCTYPE MapGen SYSTEM '%s'><MapGen><map><row><tile xpos='0'/></row></map></MapGen>", dtd);

  g_file_set_contents (dtd, "<!ATTLIST tile type CDATA 'room'>", -1, NULL);
  assert_refused (with_dtd, "line 1: A tile’s type is");
  assert_refused ("<!DOCTYPE MapGen [<!ENTITY kind 'room'>]><MapGen><tile type='&kind;'/></MapGen>",
                  "line 1");
  assert_refused ("<MapGen>\n<tile xpos='5000' type='room'/></MapGen>", "line 2: “xpos” must be");
  assert_refused ("<MapGen>\n<tile type='room'/>\n<map", "damaged or cut short");
  assert_refused ("<?xml version='1.0'?><poem/>", "This XML is a “poem”");
}

static void
our_text_maps_come_back_the_same (void **state)
{
  for (int seed = 0; seed < 28; seed++)
    {
      g_autoptr (UqMap) map = generate (nth_generator (seed), seed, "");
      g_autoptr (GString) text = uq_text_map_write (uq_map_level (map, 0));
      g_autoptr (UqMap) again = parse (text->str);

      assert_level_looks_like (uq_map_level (again, 0), text->str);
    }
}

static void
our_text_maps_survive_trimming_and_a_title (void **state)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" }, { "  \n", "\n" }, { "^", "The Crypt\n" }, { "$", "\n\n" }
  };

  assert_variants_read_alike ("#---#-#\n|. .L.|\n| #-#-#\n|<|    \n#-#    \n", changes,
                              G_N_ELEMENTS (changes));
}

static void
a_typed_map_has_rooms_and_doors_however_it_is_spaced (void **state)
{
  static const char *const changes[][2] = { { "\n", "\r\n" },
                                            { "\n", "\n\n" },
                                            { "\n", "  \n" },
                                            { "#", "█" },
                                            { "S", "s" },
                                            { "^", "\n\n" },
                                            { "^", "# The Old Well\n\n" },
                                            { "$", "\nLegend: # is wall\n" } };
  g_autofree char *text = read_fixture ("plain.txt");
  g_autoptr (UqMap) map = parse (text);
  g_autoptr (UqMap) spaced = parse ("# # # #\n# . . #\n# # # #\n");
  g_autoptr (UqMap) table = parse ("#,#,#,#\n#,.,.,#\n#,#,#,#\n");

  assert_int_equal (count_rooms (uq_map_level (map, 0)), 2);
  assert_int_equal (count_regions (uq_map_level (map, 0)), 1);
  assert_int_equal (uq_level_edge (uq_map_level (map, 0), (UqSide){ { 5, 4 }, UQ_NORTH }).flags,
                    UQ_DOOR_SECRET);
  assert_int_equal (uq_level_edge (uq_map_level (map, 0), (UqSide){ { 3, 2 }, UQ_EAST }).type,
                    UQ_EDGE_DOOR);
  assert_variants_read_alike (text, changes, G_N_ELEMENTS (changes));
  assert_true (uq_map_equal (spaced, table) && count_regions (uq_map_level (spaced, 0)) == 1);
  assert_refused ("#####\n#####\n", "floor cannot be told");
  assert_refused ("Dear diary, nothing happened.", "This is no map");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (donjon_json_keeps_shapes_doors_and_texts),
    cmocka_unit_test (donjons_monsters_come_in_groups_with_their_tokens),
    cmocka_unit_test (a_round_room_that_has_its_corners_is_still_drawn_round),
    cmocka_unit_test (a_donjon_table_has_its_rooms_recovered_however_it_was_saved),
    cmocka_unit_test (mapgen_keeps_thin_walls_groups_and_doors_and_says_what_it_changed),
    cmocka_unit_test (mapgen_rectangles_at_half_scale_still_name_their_rooms),
    cmocka_unit_test (mapgen_loads_nothing_from_outside_and_names_faults),
    cmocka_unit_test (our_text_maps_come_back_the_same),
    cmocka_unit_test (our_text_maps_survive_trimming_and_a_title),
    cmocka_unit_test (a_typed_map_has_rooms_and_doors_however_it_is_spaced),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
