/* What the views for players make of figures that are secret. */

#include "model/views/uq-view.h"
#include "support/uq-script.h"

#define CROSSING                                                                                   \
  "tool room; drag 1.5,8.5 3.5,10.5; drag 17.5,8.5 19.5,10.5; drag 9.5,2.5 11.5,16.5; tool "       \
  "underpass; drag 3.5,9.5 17.5,9.5; tool select;"

static UqEditor *
look (const UqEditor *editor, UqView view)
{
  g_auto (UqViewResult) viewing = uq_view_level (
      uq_editor_map (editor), 0, (UqViewRequest){ .view = view, .keeps_place = TRUE });

  return uq_editor_new (viewing.map, FALSE, NULL, NULL);
}

static int
count_figures (const UqEditor *editor, UqView view, UqFigureKind kind)
{
  g_autoptr (UqEditor) seen = look (editor, view);
  int count = 0;

  UQ_FOR_EACH_FIGURE (figure, uq_editor_level (seen))
    count += figure->kind == kind;
  return count;
}

static void
any_secret_door_is_a_wall_at_the_table_and_hides_its_room (void **state)
{
  UqRandom random = uq_random_new ("1", "secrets");

  for (int i = 0; i < 100; i++)
    {
      UqPoint bend = uq_random_cell (&random, (UqRect){ 11, 4, 6, 24 });
      UqPoint far = uq_random_cell (&random, (UqRect){ 24, 6, 2, 20 });
      g_autofree char *script = g_strdup_printf (
          "tool circle; drag 5,15 %d,15; do set-entrance; tool regular; drag %d,%d %d,%d; tool "
          "passage; option course curved; click 6,15 %d,%d %d,%d %d,%d",
          7 + i % 3, far.x, far.y, far.x + 3, far.y + i % 3, bend.x, bend.y, far.x, far.y, far.x,
          far.y);
      g_autoptr (UqEditor) editor = draw (script);
      g_autoptr (UqEditor) table = NULL;
      g_autoptr (UqEditor) handout = NULL;

      uq_editor_select (editor, (UqThing){ UQ_THING_PORTAL, 1 + i % 2 });
      set_property (editor, "secret", "on");
      table = look (editor, UQ_VIEW_TABLETOP);
      handout = look (editor, UQ_VIEW_PLAYER);
      if (steps_between (table, (UqPoint){ 5, 15 }, far) >= 0)
        fail_msg ("open at the table: %d, %s", i, script);
      if (count_rooms (uq_editor_level (handout)) != 1)
        fail_msg ("on the handout: %d, %s", i, script);
    }
}

static void
an_underpass_is_dashed_only_if_both_ways_are_known (void **state)
{
  g_autoptr (UqEditor) above = draw (CROSSING "click 10.5,4.5; do set-entrance");
  g_autoptr (UqEditor) below = draw (CROSSING "click 2.5,9.5; do set-entrance");
  g_autoptr (UqEditor) handout = look (below, UQ_VIEW_PLAYER);

  assert_int_equal (count_figures (above, UQ_VIEW_TABLETOP, UQ_FIGURE_UNDERPASS), 0);
  assert_int_equal (count_figures (above, UQ_VIEW_PLAYER, UQ_FIGURE_UNDERPASS), 0);
  assert_int_equal (count_figures (below, UQ_VIEW_TABLETOP, UQ_FIGURE_UNDERPASS), 1);
  assert_int_equal (count_figures (below, UQ_VIEW_PLAYER, UQ_FIGURE_UNDERPASS), 0);
  assert_true (can_see (handout, (UqVector){ 5, 9.5 }, (UqVector){ 16, 9.5 }));
}

static void
a_building_with_only_a_secret_door_is_seen_from_outside (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool shape; option terrain grass; drag 0.5,0.5 20.5,15.5; tool circle; drag 8,8 11,8; "
            "tool symbol; click 8.5,8.5; tool door; option door-trait secret; click 10.1,10.1");
  g_autoptr (UqEditor) handout = look (editor, UQ_VIEW_PLAYER);

  assert_false (can_see (handout, (UqVector){ 2, 8.1 }, (UqVector){ 15, 8.1 }));
  assert_int_equal (uq_editor_level (handout)->symbols.count, 0);
  assert_int_equal (uq_editor_level (handout)->portals.count, 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (any_secret_door_is_a_wall_at_the_table_and_hides_its_room),
    cmocka_unit_test (an_underpass_is_dashed_only_if_both_ways_are_known),
    cmocka_unit_test (a_building_with_only_a_secret_door_is_seen_from_outside),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
