/* Rooms and passages off the grid. */

#include "edit/selection/uq-clipboard.h"
#include "edit/uq-cursor.h"
#include "generate/uq-reroll.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "support/uq-script.h"

#define TWO_ROOMS "tool room; drag 1.5,1.5 4.5,4.5; drag 12.5,12.5 15.5,15.5;"
#define TRIANGLE "tool polygon; click 2,2 12,2 2,12 2,2;"

static UqId
area_at (const UqEditor *editor, int x, int y)
{
  const UqArea *area = uq_flat_area_at (uq_editor_level (editor), (UqPoint){ x, y });

  return area != NULL ? area->id : 0;
}

static int
count_floor (const UqEditor *editor)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_editor_level (editor));
  g_autoptr (UqSurvey) survey = uq_survey_new (flat);

  return survey->floor_cells;
}

static GArray *
list_vertices (const UqEditor *editor)
{
  const UqLevel *level = uq_editor_level (editor);

  return uq_figure_list_vertices (uq_level_figure (level, level->figures.last_id));
}

static guint
count_vertices (const UqEditor *editor)
{
  g_autoptr (GArray) vertices = list_vertices (editor);

  return vertices->len;
}

static UqVector
last_vertex (const UqEditor *editor)
{
  g_autoptr (GArray) vertices = list_vertices (editor);

  return uq_position_vector (g_array_index (vertices, UqVertex, vertices->len - 1).position);
}

static void
a_polygon_is_a_numbered_room_and_one_step_to_undo (void **state)
{
  g_autoptr (UqEditor) editor = draw (TRIANGLE);

  assert_int_equal (uq_level_area (uq_editor_level (editor), 1)->number, 1);
  assert_int_equal (area_at (editor, 3, 3), 1);
  assert_int_equal (area_at (editor, 10, 10), 0);
  assert_in_range (count_floor (editor), 45, 55);
  uq_editor_undo (editor);
  assert_int_equal (count_floor (editor), 0);
  assert_null (uq_history_undo_label (editor->history));
}

static void
a_regular_room_has_as_many_sides_as_asked (void **state)
{
  for (guint sides = 3; sides <= 12; sides++)
    {
      g_autofree char *script =
          g_strdup_printf ("tool regular; option sides %u; drag 10,10 13,10", sides);
      g_autoptr (UqEditor) editor = draw (script);
      double area = sides * 9 * tan (G_PI / sides);

      assert_int_equal (count_vertices (editor), sides);
      assert_true (fabs (count_floor (editor) - area) < 0.2 * area);
    }
}

static void
points_snap_as_chosen_and_shift_holds_15_degrees (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool barrier; drag 2,2 8.4,5.3");
  UqVector end = last_vertex (editor);

  assert_true (end.x == 8.5 && end.y == 5.5);
  play (editor, "option line-snap corner; drag 2,12 8.4,15.3");
  end = last_vertex (editor);
  assert_true (end.x == 8 && end.y == 15);
  play (editor, "option line-snap free; drag 12,2 18.4,5.3");
  end = last_vertex (editor);
  assert_true (end.x == 18.4 && end.y == 5.3);
  play (editor, "shift-drag 12,12 18.4,15.3");
  end = uq_vector_sub (last_vertex (editor), (UqVector){ 12, 12 });
  assert_near (uq_vector_degrees (end), 30, 0.2);
}

static void
a_passage_of_any_angle_and_width_joins_two_rooms (void **state)
{
  static const char *const widths[] = { "0.3", "1", "2.5" };

  for (int x = 10; x < 26; x += 2)
    for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
      {
        g_autofree char *script =
            g_strdup_printf ("tool circle; drag 5,5 8,5; drag %d,15 %d,18; tool passage; option "
                             "passage-width %s; drag 5,5 %d,15",
                             x, x, widths[i], x);
        g_autoptr (UqEditor) editor = draw (script);
        g_autofree char *exits = exits_of (editor, 1);
        g_autoptr (GArray) doorways = list_doorways (editor);

        assert_contains (exits, "to 2");
        assert_null (strchr (exits, ';'));
        assert_true (steps_between (editor, (UqPoint){ 5, 5 }, (UqPoint){ x, 15 }) > 0);
        assert_int_equal (doorways->len, i == 0 ? 0 : 2);
      }
}

static void
any_passage_between_any_two_rooms_can_be_walked (void **state)
{
  static const char *const rooms[] = { "tool circle", "tool regular; option sides 3",
                                       "tool regular; option sides 6",
                                       "tool room; option outline square",
                                       "tool room; option outline round" };
  UqRandom random = uq_random_new ("1", "passages");

  for (int i = 0; i < 300; i++)
    {
      const UqPoint ends[] = { uq_random_cell (&random, (UqRect){ 5, 5, 2, 30 }),
                               uq_random_cell (&random, (UqRect){ 24, 5, 2, 30 }) };
      g_autoptr (GString) script = g_string_new (NULL);
      g_autoptr (UqEditor) editor = NULL;
      int width = uq_random_int (&random, 5, 19);

      for (guint end = 0; end < G_N_ELEMENTS (ends); end++)
        {
          const char *room = rooms[uq_random_choice (&random, G_N_ELEMENTS (rooms))];
          int back = g_str_has_prefix (room, "tool room") ? 3 : 0;

          g_string_append_printf (script, "%s; drag %d,%d %d,%d;", room, ends[end].x - back,
                                  ends[end].y - back, ends[end].x + 3,
                                  ends[end].y + uq_random_int (&random, 1, 2));
        }
      g_string_append_printf (
          script,
          "tool passage; option corridor-doors %s; option passage-width %d.%d; drag %d,%d %d,%d",
          i % 3 == 0 ? "off" : "on", width / 10, width % 10, ends[0].x, ends[0].y, ends[1].x,
          ends[1].y);
      editor = draw (script->str);
      if (steps_between (editor, ends[0], ends[1]) < 0)
        fail_msg ("no way: %s", script->str);
      /* Nothing may slip past a door, or a secret one would hide nothing. */
      UQ_FOR_EACH_PORTAL (portal, uq_editor_level (editor))
        {
          g_autoptr (UqMap) map = uq_map_copy (uq_editor_map (editor));
          g_autoptr (UqEditor) closed = uq_editor_new (map, FALSE, NULL, NULL);

          uq_editor_select (closed, (UqThing){ UQ_THING_PORTAL, portal->id });
          set_property (closed, "kind", "window");
          if (steps_between (closed, ends[0], ends[1]) >= 0)
            fail_msg ("past door %u: %s", portal->id, script->str);
        }
    }
}

static void
a_figure_is_drawn_and_reshaped_from_the_keyboard (void **state)
{
  static const UqPoint corners[] = { { 2, 2 }, { 12, 2 }, { 2, 12 }, { 2, 2 } };
  g_autoptr (UqEditor) editor = draw ("tool polygon");

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      uq_cursor_place (editor, corners[i]);
      uq_cursor_click (editor, UQ_PRESS_PLAIN);
    }
  assert_int_equal (area_at (editor, 4, 4), 1);
  assert_int_equal (area_at (editor, 14, 3), 0);
  play (editor, "tool reshape");
  uq_cursor_place (editor, corners[1]);
  for (int i = 0; i < 8; i++)
    uq_cursor_step (editor, UQ_EAST, TRUE);
  uq_editor_release (editor);
  assert_int_equal (area_at (editor, 14, 3), 1);
}

static void
a_reroll_goes_round_a_pinned_shape_and_joins_it (void **state)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (UqEditor) editor = draw ("tool room; drag 1.5,1.5 3.5,3.5; tool regular; drag "
                                          "15,10 18,12; set pinned on; set name Hexagon");
      g_autofree char *text = g_strdup_printf ("%d", seed);
      g_autoptr (UqValues) options = uq_values_new ();
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) rerolled =
          uq_reroll (&(UqGenerateRequest){ uq_generator_find ("delve"), text, options },
                     uq_editor_map (editor), 0, (UqRect){ 0 }, NULL, &error);
      const UqLevel *level;

      assert_ok (rerolled != NULL, error);
      level = uq_map_level (rerolled, 0);
      assert_map_is_sound (rerolled);
      assert_string_equal (uq_flat_area_at (level, (UqPoint){ 15, 10 })->name, "Hexagon");
      assert_string_equal (uq_level_figure (level, 1)->vertices,
                           uq_level_figure (uq_editor_level (editor), 1)->vertices);
      assert_true (count_rooms (level) > 1);
      assert_int_equal (count_regions (level), 1);
    }
}

static void
a_room_is_added_to_and_cut_out_of (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 2.5,2.5 9.5,9.5; tool circle; option makes addition; drag 10,6 13,6; "
            "option makes rock; drag 5,6 6.5,6");

  assert_int_equal (count_rooms (uq_editor_level (editor)), 1);
  assert_int_equal (area_at (editor, 12, 6), 1);
  assert_int_equal (area_at (editor, 5, 6), 0);
  assert_false (can_see (editor, (UqVector){ 2.5, 6.1 }, (UqVector){ 8, 6.1 }));
  assert_true (can_see (editor, (UqVector){ 8, 6.1 }, (UqVector){ 12.5, 6.1 }));
  play (editor, "tool select; click 8.5,3.5; drag 8.5,3.5 18.5,3.5");
  assert_int_equal (area_at (editor, 22, 6), 1);
  assert_int_equal (area_at (editor, 15, 6), 0);
}

static void
corners_are_dragged_added_and_removed_and_edges_bent (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 2.5,2.5 9.5,9.5; tool reshape; click 5,5; drag 10,10 14,14");

  assert_int_equal (area_at (editor, 12, 12), 1);
  play (editor, "click 6,2");
  assert_int_equal (count_vertices (editor), 5);
  play (editor, "right 6,2");
  assert_int_equal (count_vertices (editor), 4);
  assert_int_equal (area_at (editor, 0, 6), 0);
  play (editor, "drag 2,4 0,4");
  assert_int_equal (area_at (editor, 0, 6), 1);
  assert_int_equal (area_at (editor, 0, 2), 0);
  assert_int_equal (uq_level_area (uq_editor_level (editor), 1)->number, 1);
}

static void
a_room_turns_by_any_angle_with_its_furniture (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 4.5,9.5 15.5,10.5; tool symbol; click 14.5,10.5; tool select; click "
            "6,10; tool rotate; shift-drag 15,10 14,14");
  const UqSymbol *symbol = uq_level_symbol (uq_editor_level (editor), 1);

  assert_int_equal (area_at (editor, 13, 13), 1);
  assert_int_equal (area_at (editor, 15, 10), 0);
  assert_int_equal (symbol->rotation, 45);
  assert_true (uq_point_equal (uq_position_cell (symbol->position), (UqPoint){ 12, 13 }));
}

static void
shape_and_width_are_changed_from_the_sidebar (void **state)
{
  g_autoptr (UqEditor) editor =
      draw (TWO_ROOMS "tool corridor; drag 3.5,3.5 13.5,3.5 13.5,13.5; tool select; click 8.5,3.5");
  int narrow = count_floor (editor);
  g_autofree char *exits = NULL;

  set_property (editor, "width", "3");
  assert_true (count_floor (editor) > narrow + 25);
  play (editor, "click 2.5,2.5; set shape round");
  assert_int_equal (area_at (editor, 1, 1), 0);
  assert_contains (exits = exits_of (editor, 1), "to 2");
}

static void
a_room_takes_along_its_chasm_and_its_stairwell (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool circle; drag 8,8 13,8; tool chasm; drag 1,8 15,8; tool stairs; drag 8,13 8,17; "
            "tool select; click 8,5; drag 8,5 18,5");
  const UqLevel *level = uq_editor_level (editor);

  assert_int_equal (level->figures.count, 3);
  UQ_FOR_EACH_FIGURE (figure, level)
    assert_int_equal (figure->position.x, 18 * UQ_UNITS);
  assert_int_equal (uq_level_symbol (level, 1)->position.x, 18 * UQ_UNITS);
}

static void
a_selected_picture_is_dragged_over_the_floor_and_keeps_its_size (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool room; drag 5.5,5.5 14.5,14.5");
  g_autoptr (UqImage) image = make_image (64);
  const UqPicture *picture;

  uq_editor_add_picture (editor, image, (UqVector){ 10, 10 });
  play (editor, "tool align; drag 9,9 10,9; tool select; drag 10,9 12,9");
  picture = uq_level_picture (uq_editor_level (editor), 1);
  assert_int_equal (picture->position.x, 13 * UQ_UNITS);
  assert_int_equal (picture->size.x, 4 * UQ_UNITS);
  assert_int_equal (area_at (editor, 5, 5), 1);
}

static void
a_shape_is_flipped_copied_and_deleted (void **state)
{
  g_autoptr (UqEditor) editor = draw (TRIANGLE "tool select; click 4,4; do flip-horizontal");
  g_autoptr (UqMap) clipping = uq_clipping_new (uq_editor_map (editor), 0, editor->selection);
  int cells = count_floor (editor);

  assert_int_equal (area_at (editor, 10, 9), 1);
  assert_int_equal (area_at (editor, 2, 9), 0);
  uq_editor_paste (editor, clipping, &(UqPoint){ 20, 8 });
  assert_int_equal (count_rooms (uq_editor_level (editor)), 2);
  assert_int_equal (count_floor (editor), 2 * cells);
  run (editor, "delete");
  assert_int_equal (count_floor (editor), cells);
  assert_int_equal (uq_editor_level (editor)->figures.count, 1);
}

static void
a_building_keeps_its_walls_when_grass_is_laid_round_it (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool room; drag 5.5,5.5 8.5,8.5; tool circle; drag 15,7 "
                                      "17,7; tool fill; option terrain grass; click 1,1");

  UQ_FOR_EACH_AREA (area, uq_editor_level (editor))
    assert_true (area->is_built);
  assert_int_equal (steps_between (editor, (UqPoint){ 6, 6 }, (UqPoint){ 1, 1 }), -1);
  assert_int_equal (steps_between (editor, (UqPoint){ 15, 7 }, (UqPoint){ 1, 1 }), -1);
  assert_false (can_see (editor, (UqVector){ 15.1, 7.1 }, (UqVector){ 15.1, 12 }));
  play (editor, "tool door; click 15,9 6.5,9");
  assert_true (steps_between (editor, (UqPoint){ 15, 7 }, (UqPoint){ 6, 6 }) > 0);
}

static void
a_symbol_is_stretched_one_way_by_a_handle (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 1.5,1.5 12.5,9.5; tool symbol; option symbol table; click 5.5,5.5; "
            "tool select; click 5.5,5.5; drag 6,5.5 9,5.5");
  const UqSymbol *table = uq_level_symbol (uq_editor_level (editor), 1);

  assert_true (uq_symbol_extent (table).x == 4 && uq_symbol_extent (table).y == 1);
  assert_int_equal (table->position.x, 7 * UQ_UNITS);
}

static void
a_picture_is_aligned_by_two_clicks (void **state)
{
  g_autoptr (UqEditor) editor = draw ("");
  g_autoptr (UqImage) image = make_image (64);
  const UqPicture *picture;
  UqVector corner;

  uq_editor_add_picture (editor, image, (UqVector){ 10, 10 });
  play (editor, "set width 8; tool align; option align-squares 4; click 9.2,9.2 11.2,9.2");
  picture = uq_level_picture (uq_editor_level (editor), 1);
  corner = uq_position_vector (picture->position);
  assert_int_equal (picture->size.x, 16 * UQ_UNITS);
  assert_near (corner.x, 9 + 2 * 0.8, 0.01);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_polygon_is_a_numbered_room_and_one_step_to_undo),
    cmocka_unit_test (a_regular_room_has_as_many_sides_as_asked),
    cmocka_unit_test (points_snap_as_chosen_and_shift_holds_15_degrees),
    cmocka_unit_test (a_passage_of_any_angle_and_width_joins_two_rooms),
    cmocka_unit_test (any_passage_between_any_two_rooms_can_be_walked),
    cmocka_unit_test (a_figure_is_drawn_and_reshaped_from_the_keyboard),
    cmocka_unit_test (a_reroll_goes_round_a_pinned_shape_and_joins_it),
    cmocka_unit_test (a_room_is_added_to_and_cut_out_of),
    cmocka_unit_test (corners_are_dragged_added_and_removed_and_edges_bent),
    cmocka_unit_test (a_room_turns_by_any_angle_with_its_furniture),
    cmocka_unit_test (shape_and_width_are_changed_from_the_sidebar),
    cmocka_unit_test (a_room_takes_along_its_chasm_and_its_stairwell),
    cmocka_unit_test (a_selected_picture_is_dragged_over_the_floor_and_keeps_its_size),
    cmocka_unit_test (a_shape_is_flipped_copied_and_deleted),
    cmocka_unit_test (a_building_keeps_its_walls_when_grass_is_laid_round_it),
    cmocka_unit_test (a_symbol_is_stretched_one_way_by_a_handle),
    cmocka_unit_test (a_picture_is_aligned_by_two_clicks),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
