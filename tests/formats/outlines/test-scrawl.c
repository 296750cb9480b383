#include "base/uq-limits.h"
#include "formats/uq-format.h"
#include "generate/adventure/uq-restock.h"
#include "generate/uq-random.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-ground.h"
#include "support/uq-support.h"
#include <archive.h>
#include <archive_entry.h>

static gboolean
is_floor_at (const UqLevel *level, double x, double y)
{
  return uq_ground_probe (level, (UqVector){ x, y }).is_floor;
}

static void
floors_keep_their_holes_and_curves (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("scrawl.ds");
  const UqLevel *level = uq_map_level (map, 0);

  assert_map_is_sound (map);
  assert_string_equal (map->title, "The Salt Cellar");
  assert_false (is_floor_at (level, 6.5, 2.5) || is_floor_at (level, 31, 31));
  for (int degrees = 200; degrees < 520; degrees += 7)
    {
      UqVector ray = uq_vector_rotate ((UqVector){ 1, 0 }, degrees);

      assert_true (is_floor_at (level, 13 + 2.9 * ray.x, 3 + 2.9 * ray.y));
      assert_false (is_floor_at (level, 13 + 3.1 * ray.x, 3 + 3.1 * ray.y));
    }
}

static void
walls_doors_and_rooms_are_where_they_were_drawn (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("scrawl.ds");
  g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (map, 0));

  assert_int_equal (uq_level_edge (flat, (UqSide){ { 4, 0 }, UQ_WEST }).type, UQ_EDGE_WALL);
  assert_int_equal (uq_level_edge (flat, (UqSide){ { 4, 2 }, UQ_WEST }).type, UQ_EDGE_DOOR);
  assert_int_equal (uq_level_edge (flat, (UqSide){ { 9, 2 }, UQ_WEST }).type, UQ_EDGE_DOOR);
  assert_int_equal (uq_level_edge (flat, (UqSide){ { 1, 4 }, UQ_NORTH }).type, UQ_EDGE_WALL);
  assert_int_equal (uq_level_room_at (flat, (UqPoint){ 1, 1 })->role, UQ_ROLE_ENTRANCE);
  assert_int_equal (uq_level_room_at (flat, (UqPoint){ 14, 4 })->number, 7);
  assert_ptr_equal (uq_level_room_at (flat, (UqPoint){ 4, 0 }),
                    uq_level_room_at (flat, (UqPoint){ 4, 5 }));
  assert_int_equal (count_rooms (flat), 3);
}

static void
things_come_along_and_the_rest_is_named (void **state)
{
  g_autofree char *path = fixture_path ("scrawl.ds");
  g_auto (UqImport) import = { 0 };
  g_autoptr (UqMap) map = uq_map_load (path, &import, NULL);
  const UqLevel *level = uq_map_level (map, 0);
  g_autoptr (GString) notices = g_string_new (NULL);

  assert_int_equal (count_symbols (level, "stairs") + count_symbols (level, "chest")
                        + count_symbols (level, "lantern"),
                    3);
  assert_string_equal (uq_level_label (level, 1)->text, "Brine & <salt>");
  assert_int_equal (uq_level_label (level, 1)->audience, UQ_AUDIENCE_GM);
  UQ_FOR_EACH_FOUND (char, notice, import.notices)
    g_string_append (notices, notice);
  assert_contains (notices->str, "1 stamp");
  assert_contains (notices->str, "Gubbins");
  assert_contains (notices->str, "hidden");
}

/* The passage is a hair narrower than a square, so no square's middle is on its floor. */
static void
a_passage_along_a_grid_line_joins_its_rooms (void **state)
{
  g_autoptr (UqMap) map = load_changed_fixture (
      "scrawl-old.ds", "[60, 60], [-90, 60.0004]",
      "[60, 60], [14.9, 60], [14.9, 150], [60, 150], [60, 270], [-60, 270], [-60, 150], "
      "[-14.9, 150], [-14.9, 60], [-90, 60]",
      NULL);

  assert_int_equal (count_rooms (uq_map_level (map, 0)), 2);
  assert_int_equal (count_regions (uq_map_level (map, 0)), 1);
}

/* Returns the old fixture's room of 5 x 4 squares, with @corners added along its south wall. A
 * square is 30 units. */
static UqMap *
load_with_annex (const char *corners)
{
  g_autofree char *outline = g_strdup_printf ("[60, 60], %s, [-90, 60]", corners);

  return load_changed_fixture ("scrawl-old.ds", "[60, 60], [-90, 60.0004]", outline, NULL);
}

static void
a_narrow_passage_at_any_angle_joins_its_rooms (void **state)
{
  UqRandom random = uq_random_new ("scrawl", "slants");

  for (int round = 0; round < 100; round++)
    {
      int top = uq_random_int (&random, -90, 20);
      int bottom = top + uq_random_int (&random, -130, 130);
      int end = uq_random_int (&random, 180, 210);
      int width = (int) ceil (24 * hypot (bottom - top, end - 60) / (end - 60));
      g_autofree char *corners = g_strdup_printf (
          "[%d, 60], [%d, %d], [240, %d], [240, 330], [-240, 330], [-240, %d], [%d, %d], [%d, 60]",
          top + width, bottom + width, end, end, end, bottom, end, top);
      g_autoptr (UqMap) map = load_with_annex (corners);

      if (count_regions (uq_map_level (map, 0)) != 1)
        fail_msg ("The rooms are parted by %s", corners);
    }
}

static void
a_chamber_half_a_square_off_the_grid_is_a_room (void **state)
{
  g_autoptr (UqMap) map = load_with_annex (
      "[0, 60], [0, 166], [60, 166], [60, 224], [0, 224], [0, 330], [-30, 330], [-30, 224], "
      "[-90, 224], [-90, 166], [-30, 166], [-30, 60]");
  const UqLevel *level = uq_map_level (map, 0);

  assert_int_equal (count_rooms (level), 2);
  assert_non_null (uq_level_room_at (level, (UqPoint){ -3, 6 }));
  assert_null (uq_level_room_at (level, (UqPoint){ -1, 3 }));
}

static void
a_stamp_of_a_trap_or_treasure_is_for_the_game_master (void **state)
{
  static const char *const names[] = { "Pit Trap", "trapdoor_02", "Treasure", "Key", "Boss" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (UqMap) map =
          load_changed_fixture ("scrawl-unpacked.ds", "Gubbins", names[i], NULL);
      int secrets = 0;

      UQ_FOR_EACH_SYMBOL (symbol, uq_map_level (map, 0))
        secrets += symbol->audience == UQ_AUDIENCE_GM;
      assert_int_equal (secrets, 1);
    }
}

static void
a_door_in_the_rock_is_left_out (void **state)
{
  g_autoptr (UqMap) whole = load_fixture ("scrawl-unpacked.ds");
  g_autoptr (UqMap) map = load_changed_fixture ("scrawl-unpacked.ds", "[1, 0, 0, 1, 0, 72]",
                                                "[1, 0, 0, 1, 5, 400]", NULL);

  assert_int_equal (uq_map_level (map, 0)->portals.count, uq_map_level (whole, 0)->portals.count);
}

static void
the_name_that_every_new_file_has_is_no_title (void **state)
{
  g_autoptr (UqMap) map =
      load_changed_fixture ("scrawl-unpacked.ds", "The Salt Cellar", "My campaign", NULL);

  assert_string_equal (map->title, "");
}

static void
a_chamber_two_squares_wide_is_a_room (void **state)
{
  g_autoptr (UqMap) map = load_with_annex (
      "[0, 60], [0, 150], [60, 150], [60, 210], [0, 210], [0, 330], [-30, 330], [-30, 210], "
      "[-90, 210], [-90, 150], [-30, 150], [-30, 60]");
  const UqLevel *level = uq_map_level (map, 0);

  assert_int_equal (count_rooms (level), 2);
  assert_non_null (uq_level_room_at (level, (UqPoint){ -3, 5 }));
  assert_null (uq_level_room_at (level, (UqPoint){ -1, 3 }));
}

static void
a_bend_does_not_cut_a_room_in_two (void **state)
{
  g_autoptr (UqMap) bent =
      load_changed_fixture ("scrawl-old.ds", "[60, 60], [-90, 60.0004]",
                            "[60, 0], [120, 0], [120, 90], [30, 90], [30, 60], [-90, 60]", NULL);

  assert_int_equal (count_rooms (uq_map_level (bent, 0)), 1);
}

static void
a_short_text_names_its_room (void **state)
{
  g_autoptr (UqMap) named = load_fixture ("scrawl.ds");
  g_autoptr (UqMap) noted =
      load_changed_fixture ("scrawl-unpacked.ds", "Brine & <salt>", "It is damp.", NULL);
  UqPoint cell = uq_position_cell (uq_level_label (uq_map_level (named, 0), 1)->position);

  assert_string_equal (uq_level_room_at (uq_map_level (named, 0), cell)->name, "Brine & <salt>");
  assert_null (uq_level_room_at (uq_map_level (noted, 0), cell)->name);
}

static void
the_old_app_gives_only_its_current_shape (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("scrawl-old.ds");
  g_autoptr (UqSurvey) survey = uq_survey_new (uq_map_level (map, 0));

  assert_true (uq_rect_equal (survey->floor_extent, (UqRect){ -3, -2, 5, 4 }));
  assert_int_equal (uq_map_level (map, 0)->figures.count, 0);
  assert_int_equal (count_rooms (uq_map_level (map, 0)), 1);
}

static void
damage_is_refused_with_its_place (void **state)
{
  static const char *const cases[][3] = {
    { "[\"floor\", \"empty\"]", "[\"flour\"]", "children[0]: The file has no such node" },
    { "[[[[140, 0]", "[[[[140]", "geometry.leaf.polygons[0][0][0]" },
    { "[[[[140, 0]", "[[[[1400000, 0]", "at most 2048 squares" },
    { "\"cellDiameter\": 36", "\"cellDiameter\": 0", "cellDiameter" },
    { "[\"floor\", \"empty\"]", "[\"layer\", \"page\"]", "no floor" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (load_changed_fixture ("scrawl-unpacked.ds", cases[i][0], cases[i][1], &error));
      assert_error_says (error, cases[i][2]);
    }
}

static void
an_archive_that_is_cut_short_is_refused (void **state)
{
  g_autofree char *path = fixture_path ("scrawl.ds");
  g_autoptr (GBytes) whole = read_bytes (path);
  g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);
  g_autoptr (GError) error = NULL;

  assert_null (uq_map_read (part, NULL, &error));
  assert_error_says (error, "ZIP archive is damaged");
}

static void
an_archive_past_the_limit_is_refused (void **state)
{
  g_autofree char *zeros = g_malloc0 (UQ_MIB);
  g_autofree char *path = scratch_path ("large.ds");
  struct archive *archive = archive_write_new ();
  struct archive_entry *entry = archive_entry_new ();
  g_autoptr (GError) error = NULL;

  archive_write_set_format_zip (archive);
  archive_write_open_filename (archive, path);
  archive_entry_set_pathname (entry, "map");
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_write_header (archive, entry);
  for (int i = 0; i <= UQ_MAX_UNPACKED_BYTES / UQ_MIB; i++)
    archive_write_data (archive, zeros, UQ_MIB);
  archive_entry_free (entry);
  archive_write_free (archive);
  assert_null (uq_map_load (path, NULL, &error));
  assert_error_says (error, "more than 64 MiB");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (floors_keep_their_holes_and_curves),
    cmocka_unit_test (walls_doors_and_rooms_are_where_they_were_drawn),
    cmocka_unit_test (things_come_along_and_the_rest_is_named),
    cmocka_unit_test (a_passage_along_a_grid_line_joins_its_rooms),
    cmocka_unit_test (a_chamber_two_squares_wide_is_a_room),
    cmocka_unit_test (a_narrow_passage_at_any_angle_joins_its_rooms),
    cmocka_unit_test (a_chamber_half_a_square_off_the_grid_is_a_room),
    cmocka_unit_test (a_stamp_of_a_trap_or_treasure_is_for_the_game_master),
    cmocka_unit_test (a_door_in_the_rock_is_left_out),
    cmocka_unit_test (the_name_that_every_new_file_has_is_no_title),
    cmocka_unit_test (a_bend_does_not_cut_a_room_in_two),
    cmocka_unit_test (a_short_text_names_its_room),
    cmocka_unit_test (the_old_app_gives_only_its_current_shape),
    cmocka_unit_test (damage_is_refused_with_its_place),
    cmocka_unit_test (an_archive_that_is_cut_short_is_refused),
    cmocka_unit_test (an_archive_past_the_limit_is_refused),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
