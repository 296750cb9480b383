/* Doors in slanted and curved walls. */

#include "model/figures/uq-doorway.h"
#include "model/uq-split.h"
#include "support/uq-script.h"

/* A square room, parted by a wall from corner to corner. */
#define HALVES "tool room; drag 2.5,2.5 11.5,11.5; tool barrier; drag 2,2 12,12;"

static const UqPoint upper = { 9, 4 };
static const UqPoint lower = { 4, 9 };

static UqDoorway
only_doorway (const UqEditor *editor)
{
  g_autoptr (GArray) doorways = list_doorways (editor);

  assert_int_equal (doorways->len, 1);
  return g_array_index (doorways, UqDoorway, 0);
}

static UqVector
middle_of (UqDoorway doorway)
{
  return uq_vector_mix (doorway.ends[0], doorway.ends[1], 0.5);
}

static void
a_door_opens_a_slanted_wall_as_wide_as_it_is_dragged (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALVES);
  UqDoorway doorway;

  assert_int_equal (steps_between (editor, upper, lower), -1);
  play (editor, "tool door; drag 4,4 6.1,6.1");
  doorway = only_doorway (editor);
  assert_near (uq_doorway_width (&doorway), 3, 0.02);
  assert_int_equal (uq_doorway_angle (&doorway), 45);
  assert_true (steps_between (editor, upper, lower) > 0);
}

static void
a_door_on_a_curve_lies_in_the_wall_and_slides_along_it (void **state)
{
  static const char *const rooms[] = { "tool circle; drag 10,10 15,10",
                                       "tool room; option outline round; drag 5.5,5.5 14.5,14.5" };
  const UqVector center = { 10, 10 };

  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      g_autoptr (UqEditor) editor = draw (rooms[i]);
      UqDoorway doorway;

      play (editor, "tool door; click 13.5,13.5");
      doorway = only_doorway (editor);
      assert_near (uq_vector_distance (middle_of (doorway), center), 5, 0.1);
      assert_in_range (uq_doorway_angle (&doorway), 132, 138);
      play (editor, "tool select; drag 13.5,13.5 7,14");
      doorway = only_doorway (editor);
      assert_near (uq_vector_distance (middle_of (doorway), center), 5, 0.1);
      assert_true (middle_of (doorway).x < 8);
      assert_near (uq_doorway_width (&doorway), 1, 0.02);
    }
}

static void
a_door_of_the_grid_that_leads_out_of_a_round_room_lies_in_its_wall (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool room; option outline round; drag 1.5,1.5 7.5,7.5");
  const UqVector center = { 4.5, 4.5 };
  UqDoorway doorway;

  put_door (uq_editor_begin (editor, "Door")->level, 6, 2, UQ_NORTH, 0);
  uq_editor_finish (editor, NULL);
  doorway = only_doorway (editor);
  assert_near (uq_vector_distance (doorway.ends[0], center), 3.5, 0.06);
  assert_near (uq_vector_distance (doorway.ends[1], center), 3.5, 0.06);
  assert_true (can_see (editor, center, uq_vector_mix (center, middle_of (doorway), 1.2)));
}

static void
a_window_passes_sight_but_not_people (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALVES "tool door; option door window; click 7,7");

  assert_true (can_see (editor, (UqVector){ 9, 5 }, (UqVector){ 5, 9.1 }));
  assert_false (can_see (editor, (UqVector){ 11, 9 }, (UqVector){ 9, 11.1 }));
  assert_int_equal (steps_between (editor, upper, lower), -1);
}

static void
a_one_way_door_is_passed_one_way_until_it_is_reversed (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALVES "tool door; option door one-way; click 7,7");
  gboolean leads_down = steps_between (editor, upper, lower) > 0;

  assert_int_not_equal (leads_down, steps_between (editor, lower, upper) > 0);
  set_property (editor, "swings-left",
                uq_level_portal (uq_editor_level (editor), 1)->swings_left ? "off" : "on");
  assert_int_not_equal (leads_down, steps_between (editor, upper, lower) > 0);
}

static void
a_door_in_a_grid_wall_stays_on_the_grid_beside_figures (void **state)
{
  g_autoptr (UqEditor) editor = draw (
      "tool shape; option terrain grass; drag 0.5,0.5 20.5,15.5; tool room; drag 5.5,5.5 12.5,9.5; "
      "tool circle; drag 5,5 7,5; tool road; drag 1,11 20,12; tool door; click 10.5,10");

  assert_int_equal (only_doorway (editor).portal, 0);
}

static void
splitting_squares_keeps_a_door_where_it_is (void **state)
{
  g_autoptr (UqEditor) editor = draw (HALVES "tool door; click 5,5");
  UqDoorway before = only_doorway (editor);
  g_autoptr (UqMap) split = uq_map_copy (uq_editor_map (editor));
  UqDoorway after;

  assert_true (uq_split_squares (split, NULL));
  uq_editor_load (editor, split, FALSE);
  after = only_doorway (editor);
  assert_near (uq_doorway_width (&after), 2 * uq_doorway_width (&before), 0.02);
  assert_near (middle_of (after).x, 2 * middle_of (before).x, 0.02);
  assert_true (steps_between (editor, (UqPoint){ 18, 8 }, (UqPoint){ 8, 18 }) > 0);
}

static void
a_wide_door_across_a_passage_is_one_exit (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool circle; drag 5,5 8,5; drag 15,15 18,15; tool passage; "
                                      "option passage-width 2; drag 5,5 15,15");
  g_autofree char *exits = exits_of (editor, 1);

  assert_contains (exits, "double door");
  assert_null (strchr (exits, ';'));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_door_opens_a_slanted_wall_as_wide_as_it_is_dragged),
    cmocka_unit_test (a_door_on_a_curve_lies_in_the_wall_and_slides_along_it),
    cmocka_unit_test (a_door_of_the_grid_that_leads_out_of_a_round_room_lies_in_its_wall),
    cmocka_unit_test (a_window_passes_sight_but_not_people),
    cmocka_unit_test (a_one_way_door_is_passed_one_way_until_it_is_reversed),
    cmocka_unit_test (a_door_in_a_grid_wall_stays_on_the_grid_beside_figures),
    cmocka_unit_test (splitting_squares_keeps_a_door_where_it_is),
    cmocka_unit_test (a_wide_door_across_a_passage_is_one_exit),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
