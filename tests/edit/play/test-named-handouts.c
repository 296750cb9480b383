#include "base/uq-limits.h"
#include "edit/play/uq-handout-edits.h"
#include "edit/play/uq-treasure-map.h"
#include "formats/export/uq-battle-rooms.h"
#include "formats/export/uq-pdf.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-table-views.h"
#include "render/print/uq-cut-outs.h"
#include "support/uq-generated.h"
#include "support/uq-script.h"

static UqEditor *
draw_two_rooms_and_a_mark (void)
{
  return draw ("tool room; drag 2.5,2.5 5.5,5.5; drag 6.5,2.5 9.5,5.5; tool door; click 6,3.5;"
               "tool pen; drag 3,3 8,4 14,9; tool select; click 8,4");
}

static void
put (UqEditor *editor, UqId id, const char *options, const char *complaint)
{
  g_autoptr (UqValues) values = parse_options (uq_handout_options, options);
  g_autoptr (GError) error = NULL;

  assert_int_equal (uq_editor_put_handout (editor, id, values, &error), complaint == NULL);
  if (complaint != NULL)
    assert_error_says (error, complaint);
}

static UqViewResult
view (const UqEditor *editor, const char *name)
{
  const UqMap *map = uq_editor_map (editor);

  return uq_view_handout (map, uq_handouts_find (&map->handouts, name));
}

static void
a_handout_alone_has_its_marks_and_has_them_whole (void **state)
{
  g_autoptr (UqEditor) editor = draw_two_rooms_and_a_mark ();
  g_auto (UqViewResult) own = { 0 };
  g_auto (UqViewResult) other = { 0 };
  const UqFigure *pen = NULL;

  assert_true (uq_editor_has_selected_marks (editor));
  put (editor, 0, "name=Torn shows=rooms rooms=1", NULL);
  uq_editor_select (editor, (UqThing){ UQ_THING_NONE });
  put (editor, 0, "name=Whole shows=level caption=Everything", NULL);
  own = view (editor, "torn");
  other = view (editor, "whole");
  pen = uq_level_figure (uq_map_level (own.map, 0), 1);
  assert_int_equal (uq_map_level (own.map, 0)->bounds.width, 4);
  assert_string_equal (pen->vertices, uq_level_figure (uq_editor_level (editor), 1)->vertices);
  assert_int_equal (uq_map_level (other.map, 0)->figures.count, 0);
  assert_map_is_sound (uq_editor_map (editor));

  uq_editor_remove_handout (editor, 1);
  assert_int_equal (uq_level_figure (uq_editor_level (editor), 1)->audience, UQ_AUDIENCE_GM);
}

static void
a_handout_follows_edits (void **state)
{
  g_autoptr (UqEditor) editor = draw_two_rooms_and_a_mark ();
  g_auto (UqViewResult) later = { 0 };

  put (editor, 0, "name=Torn shows=rooms rooms=2", NULL);
  play (editor, "tool select; click 9.5,5.5; set number 9; tool symbol; click 8.5,2.5");
  later = view (editor, "Torn");
  assert_int_equal (uq_map_level (later.map, 0)->symbols.count, 1);
  assert_int_equal (later.map->handouts.count, 0);
}

static void
a_copy_of_a_mark_is_on_no_handout (void **state)
{
  g_autoptr (UqEditor) editor = draw_two_rooms_and_a_mark ();
  g_auto (UqViewResult) shown = { 0 };

  put (editor, 0, "name=Whole shows=level", NULL);
  play (editor, "do duplicate");
  shown = view (editor, "Whole");
  assert_int_equal (uq_editor_level (editor)->figures.count, 2);
  assert_int_equal (uq_map_level (shown.map, 0)->figures.count, 1);
}

static void
a_treasure_map_past_the_limit_is_refused (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 2.5,2.5 5.5,5.5; tool select; click 3.5,3.5");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < UQ_MAX_HANDOUTS; i++)
    assert_int_not_equal (uq_editor_add_treasure_map (editor, NULL), 0);
  assert_int_equal (uq_editor_add_treasure_map (editor, &error), 0);
  assert_error_says (error, "handouts");
}

static void
a_treasure_map_leads_from_the_entrance_to_treasure (void **state)
{
  for (int seed = 0; seed < 8; seed++)
    {
      g_autoptr (UqMap) map = seed < 6 ? generate ("lair", seed, "rooms=8 secret=40")
                                       : generate ("wilds", seed, "road=on");
      g_autoptr (UqEditor) editor = draw ("");
      g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (map, 0));
      g_auto (UqViewResult) prop = { 0 };
      g_autoptr (UqLevel) shown = NULL;
      g_autoptr (GArray) trail = NULL;
      gboolean ends_on_treasure = FALSE;
      UqPoint cross;

      uq_editor_commit (editor, map, (UqStep){ UQ_STEP_EDIT, "Load" });
      assert_int_equal (uq_editor_add_treasure_map (editor, NULL), 1);
      assert_map_is_sound (uq_editor_map (editor));
      UQ_FOR_EACH_FIGURE (figure, uq_editor_level (editor))
        if (figure->handout == 1)
          trail = uq_figure_list_vertices (figure);
      g_assert (trail != NULL);
      cross = uq_position_cell (g_array_index (trail, UqVertex, trail->len - 1).position);
      UQ_FOR_EACH_CONTENT (content, &flat->contents)
        if (content->kind == UQ_CONTENT_TREASURE
            && (seed >= 6 || content->area == uq_level_area_id (flat, cross)))
          ends_on_treasure = TRUE;
      assert_true (ends_on_treasure);
      if (seed < 6)
        assert_int_equal (
            uq_level_area_at (flat, uq_position_cell (g_array_index (trail, UqVertex, 0).position))
                ->role,
            UQ_ROLE_ENTRANCE);

      /* A trail through what is drawn as rock would give a secret way away. */
      prop = uq_view_level (map, 0, (UqViewRequest){ .view = UQ_VIEW_PLAYER, .keeps_place = TRUE });
      shown = uq_flat_new (uq_map_level (prop.map, 0));
      UQ_FOR_EACH_IN (UqVertex, bend, trail)
        assert_false (uq_level_is_solid (shown, uq_position_cell (bend->position)));
    }
}

static void
a_treasure_map_takes_no_secret_door (void **state)
{
  g_autoptr (UqEditor) editor = draw (
      "tool room; drag 2.5,2.5 5.5,5.5; drag 6.5,2.5 9.5,5.5; tool door; click 6,3.5; tool select");
  g_autoptr (GError) empty = NULL;
  g_autoptr (GError) hidden = NULL;

  assert_int_equal (uq_editor_add_treasure_map (editor, &empty), 0);
  assert_error_says (empty, "no treasure");
  play (editor, "click 3.5,5.5; do set-entrance; click 9.5,2.5");
  assert_int_equal (uq_editor_add_treasure_map (editor, NULL), 1);
  uq_editor_undo (editor);
  play (editor, "click 6,3.5; set secret on; click 9.5,2.5");
  assert_int_equal (uq_editor_add_treasure_map (editor, &hidden), 0);
  assert_error_says (hidden, "secret");
}

static void
a_bad_handout_is_refused_with_its_cause (void **state)
{
  g_autoptr (UqEditor) editor = draw_two_rooms_and_a_mark ();

  put (editor, 0, "name=Torn", NULL);
  put (editor, 0, "name=TORN", "already");
  put (editor, 0, "name=Other rooms=1", "Chosen rooms");
  put (editor, 0, "caption=Nameless", "needs a name");
  put (editor, 1, "name=Torn shows=rooms rooms=7", "no room 7");
  assert_int_equal (uq_editor_map (editor)->handouts.count, 1);
}

static void
a_piece_leaves_out_a_closet_behind_a_secret_door (void **state)
{
  g_autoptr (UqMap) map = sketch ("11111\n11111");
  UqLevel *level = uq_map_edit_level (map, 0);
  g_autoptr (GArray) pieces = NULL;

  uq_level_set_edge (level, (UqSide){ { 3, 1 }, UQ_EAST }, UQ_WALL_EDGE);
  put_door (level, 3, 0, UQ_EAST, UQ_DOOR_SECRET);
  pieces = uq_cut_outs_list (&(UqExport){ .map = map }, UQ_VIEW_TABLETOP, NULL, NULL);
  assert_int_equal (g_array_index (pieces, UqCutOut, 0).context->survey->floor_cells, 8);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_handout_alone_has_its_marks_and_has_them_whole),
    cmocka_unit_test (a_handout_follows_edits),
    cmocka_unit_test (a_copy_of_a_mark_is_on_no_handout),
    cmocka_unit_test (a_treasure_map_past_the_limit_is_refused),
    cmocka_unit_test (a_treasure_map_leads_from_the_entrance_to_treasure),
    cmocka_unit_test (a_treasure_map_takes_no_secret_door),
    cmocka_unit_test (a_bad_handout_is_refused_with_its_cause),
    cmocka_unit_test (a_piece_leaves_out_a_closet_behind_a_secret_door),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
