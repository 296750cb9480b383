/* Doors of any width, and windows, as ordinary parts of a map. */

#include "base/uq-json.h"
#include "formats/export/uq-exporter.h"
#include "formats/uq-format.h"
#include "model/analysis/uq-check.h"
#include "model/key/uq-key.h"
#include "model/uq-door.h"
#include "model/uq-split.h"
#include "model/views/uq-view.h"
#include "support/uq-support.h"

/* Two rooms, four cells wide, with a wall between them along y = 2. */
static UqEditor *
edit_two_rooms (void)
{
  UqEditor *editor = edit ("1111\n1111\n2222\n2222");

  drag (editor, "wall", (UqVector){ 0, 2 }, (UqVector){ 4, 2 }, FALSE);
  return editor;
}

/* The same with a door from x = 1 to x = 3, which is selected. */
static UqEditor *
edit_wide_door (void)
{
  UqEditor *editor = edit_two_rooms ();

  drag (editor, "door", (UqVector){ 1.3, 2 }, (UqVector){ 3, 2 }, FALSE);
  return editor;
}

static UqDoor
only_door (const UqLevel *level)
{
  g_autoptr (GArray) doors = uq_door_list (level);

  assert_int_equal (doors->len, 1);
  return uq_door_at (level, g_array_index (doors, UqSide, 0));
}

static void
assert_door_spans (const UqEditor *editor, int x, int width)
{
  UqDoor door = only_door (uq_editor_level (editor));

  assert_int_equal (door.side.cell.x, x);
  assert_int_equal (door.width, width);
  assert_map_is_sound (uq_editor_map (editor));
}

static void
assert_exits (const UqEditor *editor, const char *expected)
{
  g_autoptr (GArray) entries = uq_key_list (uq_editor_map (editor), 0);
  g_autofree char *exits = g_strjoinv ("; ", g_array_index (entries, UqKeyEntry, 0).exits);

  assert_string_equal (exits, expected);
}

static json_t *
export_json (const UqMap *map, const UqFormat *format, const char *name)
{
  g_autofree char *path = scratch_path (name);

  assert_true (uq_export (&(UqExport){ .map = map }, format, path, NULL));
  return json_load_file (path, 0, NULL);
}

static void
a_drag_either_way_makes_one_door (void **state)
{
  g_autoptr (UqEditor) eastwards = edit_wide_door ();
  g_autoptr (UqEditor) westwards = edit_two_rooms ();

  drag (westwards, "door", (UqVector){ 2.5, 2 }, (UqVector){ -9, 2.4 }, FALSE);
  assert_door_spans (eastwards, 1, 2);
  assert_door_spans (westwards, 0, 3);
  assert_exits (eastwards, "south: door to 2");
}

static void
doors_side_by_side_stay_two (void **state)
{
  g_autoptr (UqEditor) editor = edit_two_rooms ();

  click (editor, "door", 1.5, 2, FALSE);
  drag (editor, "door", (UqVector){ 2.5, 2 }, (UqVector){ 0, 2 }, FALSE);
  assert_exits (editor, "south: door to 2; south: door to 2");
}

static void
its_properties_apply_to_all_of_it (void **state)
{
  g_autoptr (UqEditor) editor = edit_wide_door ();

  set_property (editor, "hinge", "east");
  set_property (editor, "locked", "on");
  assert_door_spans (editor, 1, 2);
  set_property (editor, "width", "9");
  assert_door_spans (editor, 0, 4);
  assert_exits (editor, "south: locked door to 2");
  set_property (editor, "width", "1");
  assert_looks_like (editor, "#-------#\n|. . . .|\n|       |\n|. . . .|\n#L------#\n"
                             "|. . . .|\n|       |\n|. . . .|\n#-------#\n");
}

static void
it_slides_and_is_removed_whole (void **state)
{
  g_autoptr (UqEditor) editor = edit_wide_door ();

  drag (editor, "select", (UqVector){ 2.5, 2 }, (UqVector){ 3.5, 2 }, FALSE);
  assert_door_spans (editor, 2, 2);
  drag (editor, "select", (UqVector){ 3.5, 2 }, (UqVector){ 0.5, 2 }, FALSE);
  assert_door_spans (editor, 0, 2);
  click (editor, "door", 1.5, 2, TRUE);
  assert_int_equal (count_regions (uq_editor_level (editor)), 2);
}

static void
it_stays_one_door_when_turned_or_mirrored (void **state)
{
  static const char *const commands[] = { "rotate-right", "flip-horizontal", "flip-vertical",
                                          "rotate-left" };
  g_autoptr (UqEditor) editor = edit_wide_door ();

  for (int round = 0; round < 2; round++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
        {
          run (editor, commands[i]);
          assert_int_equal (only_door (uq_editor_level (editor)).width, 2);
        }
      /* The second round takes its rooms along. */
      uq_editor_select (editor, (UqThing){ UQ_THING_REGION, .region = { 0, 0, 4, 4 } });
    }
}

static void
splitting_squares_keeps_its_width_and_place (void **state)
{
  g_autoptr (UqEditor) editor = edit_wide_door ();
  g_autoptr (UqMap) map = uq_map_copy (uq_editor_map (editor));
  UqDoor door;

  assert_true (uq_split_squares (map, NULL));
  door = only_door (uq_map_level (map, 0));
  assert_true (uq_side_equal (door.side, (UqSide){ { 2, 4 }, UQ_NORTH }));
  assert_int_equal (door.width, 4);
}

static void
players_and_tabletops_get_one_door (void **state)
{
  g_autoptr (UqEditor) editor = edit_wide_door ();
  const UqMap *map = uq_editor_map (editor);
  g_auto (UqViewResult) handout = uq_view_level (map, 0, (UqViewRequest){ .view = UQ_VIEW_PLAYER });
  g_autoptr (json_t) scene = export_json (map, uq_format_find ("uvtt"), "a.dd2vtt");
  g_autofree char *text = saved_text (map);
  double from = 0;
  double to = 0;

  assert_int_equal (only_door (uq_map_level (handout.map, 0)).width, 2);
  assert_int_equal (
      json_unpack (scene, "{s[{s[{sF}{sF}]}!]}", "portals", "bounds", "x", &from, "x", &to), 0);
  assert_true (to - from == 2);
  assert_contains (text, "\"version\": 2,");
}

static void
a_secret_one_is_plain_wall_to_players (void **state)
{
  g_autoptr (UqEditor) secretive = edit_wide_door ();
  g_autoptr (UqEditor) plain = edit ("1111\n1111");
  const UqEditor *editors[] = { secretive, plain };
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  set_property (secretive, "secret", "on");
  /* A window into the hidden room must not give it away either. */
  click (secretive, "door", 0.5, 2, FALSE);
  set_property (secretive, "kind", "window");
  for (guint i = 0; i < G_N_ELEMENTS (editors); i++)
    {
      g_autofree char *path =
          export_with ((UqExport){ .map = uq_editor_map (editors[i]) }, "a.svg", "view=player");

      g_ptr_array_add (pictures, read_bytes (path));
    }
  assert_true (g_bytes_equal (pictures->pdata[0], pictures->pdata[1]));
}

static void
a_window_passes_sight_but_nobody (void **state)
{
  static const char *const kinds[] = { "window", "arrow-slit" };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (UqEditor) editor = edit_wide_door ();
      g_autoptr (json_t) universal = NULL;
      g_autoptr (json_t) foundry = NULL;
      const json_t *walls;
      int is_closed = TRUE;
      int door = -1;
      int move = -1;
      int sight = -1;

      set_property (editor, "kind", kinds[i]);
      assert_int_equal (count_regions (uq_editor_level (editor)), 2);
      assert_exits (editor, "");

      universal = export_json (uq_editor_map (editor), uq_format_find ("uvtt"), "a.dd2vtt");
      json_unpack (universal, "{s[{sb}]}", "portals", "closed", &is_closed);
      assert_false (is_closed);
      foundry = export_json (uq_editor_map (editor), uq_format_find ("foundry"), "a.json");
      walls = json_object_get (foundry, "walls");
      json_unpack (json_array_get (walls, json_array_size (walls) - 1), "{si si si}", "door", &door,
                   "move", &move, "sight", &sight);
      assert_true (door == 0 && move > 0 && sight == 0);
    }
}

static void
a_window_in_an_outer_wall_is_no_mistake_and_no_exit (void **state)
{
  g_autoptr (UqEditor) editor = edit ("111\n1#1\n111");
  g_autoptr (GArray) problems = NULL;

  uq_values_set (editor->tool_options, uq_option_door_kind.key, "window");
  click (editor, "door", 1.5, 0, FALSE);
  problems = uq_check_map (uq_editor_map (editor), NULL);
  assert_int_equal (only_door (uq_editor_level (editor)).edge.kind, UQ_DOOR_WINDOW);
  assert_int_equal (problems->len, 0);
  assert_exits (editor, "");
}

static void
a_moved_room_keeps_it_and_stays_connected (void **state)
{
  g_autoptr (UqEditor) editor = edit_wide_door ();

  drag (editor, "select", (UqVector){ 0.5, 3.5 }, (UqVector){ 0.5, 6.5 }, FALSE);
  assert_int_equal (only_door (uq_editor_level (editor)).width, 2);
  assert_int_equal (count_regions (uq_editor_level (editor)), 1);
}

/* One edge of a long door changes how all of it is drawn, also in tiles that are far from it. */
static void
cutting_a_long_door_repaints_all_of_it (void **state)
{
  enum
  {
    LENGTH = 30
  };

  g_autofree char *row = g_strnfill (LENGTH, '1');
  g_autofree char *rows = g_strjoin ("\n", row, row, NULL);
  g_autoptr (UqEditor) editor = edit (rows);
  g_autoptr (UqRenderContext) before = NULL;
  g_autoptr (UqRenderContext) after = NULL;
  g_autoptr (GArray) regions = g_array_new (FALSE, FALSE, sizeof (UqRect));
  gboolean repaints_middle = FALSE;

  drag (editor, "door", (UqVector){ 0.5, 1 }, (UqVector){ LENGTH, 1 }, FALSE);
  before = uq_render_context_new (uq_editor_map (editor), 0, 1);
  click (editor, "wall", 0.5, 1, FALSE);
  after = uq_render_context_new (uq_editor_map (editor), 0, 1);
  assert_door_spans (editor, 1, LENGTH - 1);
  assert_true (uq_render_context_diff (before, after, regions));
  UQ_FOR_EACH_IN (UqRect, region, regions)
    if (uq_rect_contains (*region, (UqPoint){ LENGTH / 2, 1 }))
      repaints_middle = TRUE;
  assert_true (repaints_middle);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_drag_either_way_makes_one_door),
    cmocka_unit_test (doors_side_by_side_stay_two),
    cmocka_unit_test (its_properties_apply_to_all_of_it),
    cmocka_unit_test (it_slides_and_is_removed_whole),
    cmocka_unit_test (it_stays_one_door_when_turned_or_mirrored),
    cmocka_unit_test (splitting_squares_keeps_its_width_and_place),
    cmocka_unit_test (players_and_tabletops_get_one_door),
    cmocka_unit_test (a_secret_one_is_plain_wall_to_players),
    cmocka_unit_test (a_window_passes_sight_but_nobody),
    cmocka_unit_test (a_window_in_an_outer_wall_is_no_mistake_and_no_exit),
    cmocka_unit_test (a_moved_room_keeps_it_and_stays_connected),
    cmocka_unit_test (cutting_a_long_door_repaints_all_of_it),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
