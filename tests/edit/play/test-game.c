#include "model/figures/uq-flat.h"
#include "model/play/uq-revealed.h"
#include "model/play/uq-table-views.h"
#include "model/uq-split.h"
#include "render/uq-veils.h"
#include "support/uq-generated.h"
#include "support/uq-script.h"
#include "support/uq-table.h"

static const UqVector screen = { 640, 400 };

/* Room 1 is the entrance. A door leads east into a corridor, which opens into room 2. From there a
 * secret door leads to room 3, and a window looks south into room 4. */
static UqMap *
make_lair (void)
{
  UqMap *map = sketch ("111ccc2222333\n"
                       "111###2222333\n"
                       "111###2222333\n"
                       "######4444###\n"
                       "######4444###");
  UqLevel *level = uq_map_edit_level (map, 0);
  UqArea entrance = *uq_level_area_at (level, (UqPoint){ 0, 0 });
  UqSymbol guard = uq_symbol_in_cell ("enemy", (UqPoint){ 8, 2 }, UQ_NORTH);

  entrance.role = UQ_ROLE_ENTRANCE;
  uq_level_put_area (level, &entrance);
  for (int i = 0; i < 4; i++)
    {
      uq_level_set_edge (level, (UqSide){ { 9, i }, UQ_EAST }, i < 3 ? UQ_WALL_EDGE : UQ_NO_EDGE);
      uq_level_set_edge (level, (UqSide){ { 6 + i, 2 }, UQ_SOUTH }, UQ_WALL_EDGE);
    }
  put_door (level, 2, 0, UQ_EAST, 0);
  put_door (level, 9, 1, UQ_EAST, UQ_DOOR_SECRET);
  uq_level_set_edge (level, (UqSide){ { 7, 2 }, UQ_SOUTH },
                     uq_door_new ((UqSide){ { 7, 2 }, UQ_SOUTH }, UQ_DOOR_WINDOW));
  guard.audience = UQ_AUDIENCE_GM;
  uq_level_put_symbol (level, &guard);
  return map;
}

static const UqLevel *
shown (const UqTable *table)
{
  return uq_map_level (table->game->screen->map, 0);
}

static void
it_starts_with_the_entrance_and_changes_nothing (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  assert_true (uq_rect_equal (shown (table)->bounds, (UqRect){ 0, 0, 3, 3 }));
  assert_false (uq_history_is_modified (table->editor->history));
}

static void
a_room_comes_and_goes_with_its_corridor (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  tap (table, 7.5, 1.5);
  assert_true (screen_has (table, 0, 0) && screen_has (table, 4, 0) && screen_has (table, 9, 2));
  assert_false (screen_has (table, 10, 1) || screen_has (table, 7, 3));
  assert_int_equal (
      uq_level_area (uq_editor_level (table->editor), table->game->focus.area)->number, 2);
  uq_game_toggle_room (table->game, 2);
  assert_true (uq_rect_equal (shown (table)->bounds, (UqRect){ 0, 0, 3, 3 }));
  assert_true (uq_level_equal (uq_editor_level (table->editor), uq_map_level (map, 0)));
}

static void
a_door_reveals_what_is_behind_it_and_hides_it_again (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  tap (table, 3, 0.5);
  assert_true (screen_has (table, 5, 0));
  assert_false (screen_has (table, 6, 0));
  tap (table, 3, 0.5);
  assert_false (screen_has (table, 5, 0));
  assert_true (screen_has (table, 2, 0));
}

static void
a_secret_door_shows_only_once_it_is_marked_as_found (void **state)
{
  const UqSide side = { { 9, 1 }, UQ_EAST };
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  uq_game_toggle_room (table->game, 2);
  tap (table, 10, 1.5);
  tap (table, 10, 1.5);
  assert_int_equal (uq_level_edge (shown (table), side).type, UQ_EDGE_WALL);
  uq_game_set_found (table->game, TRUE);
  assert_int_equal (uq_level_edge (shown (table), side).type, UQ_EDGE_DOOR);
  assert_false (screen_has (table, 11, 1));
  tap (table, 10, 1.5);
  assert_true (screen_has (table, 11, 1));
  uq_game_set_found (table->game, FALSE);
  assert_false (screen_has (table, 11, 1));
  assert_int_equal (uq_level_edge (shown (table), side).type, UQ_EDGE_WALL);
}

static void
a_click_that_just_misses_a_secret_door_shows_nothing (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  uq_game_toggle_room (table->game, 2);
  tap (table, 10.9, 1.2);
  assert_false (screen_has (table, 10, 1));
  assert_true (table->game->focus.has_door);
  tap (table, 12.5, 1.5);
  assert_true (screen_has (table, 10, 1));
}

static void
a_trap_in_a_revealed_room_can_be_shown (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  UqSymbol trap = uq_symbol_in_cell ("trap", (UqPoint){ 7, 1 }, UQ_NORTH);
  g_autoptr (UqTable) table = NULL;

  trap.audience = UQ_AUDIENCE_GM;
  uq_level_put_symbol (uq_map_edit_level (map, 0), &trap);
  table = table_new (map, screen);
  tap (table, 7.5, 1.5);
  tap (table, 7.5, 1.5);
  assert_true (screen_has (table, 7, 1));
  assert_int_equal (count_symbols (shown (table), "trap"), 0);
  uq_game_set_token_shown (table->game, TRUE);
  assert_int_equal (count_symbols (shown (table), "trap"), 1);
}

static void
the_party_comes_back_to_where_it_left_a_level (void **state)
{
  g_autoptr (UqMap) map = generate ("lair", 1, "levels=2 rooms=6");
  g_autoptr (UqTable) table = table_new (map, screen);
  UqMark before;

  uq_game_toggle_room (table->game, 3);
  uq_game_set_sight (table->game, TRUE);
  before = uq_revealed_get_party (uq_game_map (table->game));
  uq_editor_set_level (table->editor, 1);
  uq_game_toggle_room (
      table->game, uq_level_find_role (uq_editor_level (table->editor), UQ_ROLE_ENTRANCE)->number);
  uq_editor_set_level (table->editor, 0);
  uq_game_show_level (table->game);
  assert_int_equal (table->game->screen->level, before.level);
  assert_true (uq_position_equal (uq_revealed_get_party (uq_game_map (table->game)).position,
                                  before.position));
}

static void
a_stroke_of_the_brush_is_one_step_and_stops_at_walls (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  uq_game_set_mode (table->game, UQ_PLAY_BRUSH);
  slide (table, (UqVector){ 9.5, 1.5 }, (UqVector){ 9.5, 2.5 });
  assert_true (screen_has (table, 8, 1));
  assert_false (screen_has (table, 6, 1) || screen_has (table, 10, 1) || screen_has (table, 9, 3));
  uq_game_undo (table->game);
  assert_false (screen_has (table, 8, 1));
  assert_null (uq_game_undo_label (table->game));
}

static void
tokens_are_shown_moved_and_wounded_without_an_edit (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  uq_game_toggle_room (table->game, 2);
  assert_int_equal (count_symbols (shown (table), "enemy"), 0);
  uq_game_set_room_tokens_shown (table->game, TRUE);
  slide (table, (UqVector){ 8.5, 2.5 }, (UqVector){ 1.5, 1.5 });
  uq_game_set_wounds (table->game, 7);
  assert_true (uq_position_equal (uq_level_symbol (shown (table), 1)->position,
                                  uq_cell_position ((UqPoint){ 1, 1 })));
  assert_string_equal (uq_level_label (shown (table), 1)->text, "−7");
  uq_game_set_token_shown (table->game, FALSE);
  assert_int_equal (shown (table)->symbols.count + shown (table)->labels.count, 0);
  assert_true (uq_level_equal (uq_editor_level (table->editor), uq_map_level (map, 0)));
}

static void
the_party_sees_through_open_doors_and_windows_and_remembers (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  uq_game_set_sight (table->game, TRUE);
  slide (table, (UqVector){ 1.5, 1.5 }, (UqVector){ 2.5, 0.5 });
  assert_false (screen_has (table, 4, 0));
  tap (table, 3.2, 0.5);
  assert_true (screen_has (table, 9, 0));
  assert_false (screen_has (table, 7, 4));
  slide (table, (UqVector){ 2.5, 0.5 }, (UqVector){ 7.5, 1.5 });
  assert_true (screen_has (table, 7, 4) && screen_has (table, 0, 2));
  assert_false (screen_has (table, 10, 1));
  assert_false (uq_polyline_contains (table->game->screen->sight, (UqVector){ 0.5, 2.5 }));

  /* A token in a room that is only remembered is not shown. */
  uq_game_set_room_tokens_shown (table->game, TRUE);
  tap (table, 8.5, 2.5);
  uq_game_set_token_shown (table->game, TRUE);
  assert_int_equal (count_symbols (shown (table), "enemy"), 1);
  slide (table, (UqVector){ 7.5, 1.5 }, (UqVector){ 0.5, 2.5 });
  assert_int_equal (count_symbols (shown (table), "enemy"), 0);
}

static void
play_and_editing_undo_only_their_own_steps (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  click (table->editor, "symbol", 0.5, 0.5, FALSE);
  uq_game_toggle_room (table->game, 2);
  uq_editor_undo (table->editor);
  assert_true (uq_level_equal (uq_editor_level (table->editor), uq_map_level (map, 0)));
  assert_true (screen_has (table, 7, 1));
  assert_true (uq_history_is_modified (table->editor->history));
  uq_editor_redo (table->editor);
  uq_game_undo (table->game);
  assert_false (screen_has (table, 7, 1));
  assert_int_equal (uq_editor_level (table->editor)->symbols.count, 2);
  uq_game_redo (table->game);
  assert_true (screen_has (table, 7, 1));
}

static void
what_was_revealed_is_saved_and_gives_a_handout (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);
  g_autofree char *text = NULL;
  g_autoptr (UqMap) opened = NULL;
  g_auto (UqViewResult) handout = { 0 };

  uq_game_toggle_room (table->game, 2);
  text = saved_text (uq_editor_map (table->editor));
  opened = uq_map_parse (text, NULL, NULL);
  assert_true (uq_map_equal (opened, uq_editor_map (table->editor)));
  assert_true (uq_split_squares (opened, NULL));
  handout = uq_view_with_play (opened, 0,
                               (UqViewRequest){ .view = UQ_VIEW_PLAYER, .explored_only = TRUE });
  assert_true (uq_rect_equal (uq_map_level (handout.map, 0)->bounds, (UqRect){ 0, 0, 20, 6 }));
  assert_false (uq_level_is_solid (uq_map_level (handout.map, 0), (UqPoint){ 9, 1 }));
  assert_int_equal (handout.map->play.count, 0);
}

static void
the_view_moves_by_whole_squares_and_never_by_itself (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);
  UqGame *game = table->game;
  UqCamera start = uq_game_camera (game);
  UqCamera overview;

  uq_game_toggle_room (game, 2);
  uq_game_set_overview (game, TRUE);
  overview = uq_game_camera (game);
  assert_near (overview.center.x, 5, 0);
  uq_game_toggle_room (game, 3);
  uq_game_pan_towards (game, (UqVector){ 40, 40 });
  assert_near (uq_game_camera (game).center.x, overview.center.x, 0);
  uq_game_set_overview (game, FALSE);
  assert_near (uq_vector_distance (uq_game_camera (game).center, start.center), 0, 0);
  assert_near (uq_game_camera (game).cell_size, start.cell_size, 0);
  uq_game_pan_towards (game, uq_vector_add (start.center, (UqVector){ 2.3, -0.2 }));
  assert_near (uq_vector_distance (uq_game_camera (game).center, start.center), 2, 0);
}

static void
the_view_can_be_brought_to_a_room_off_the_screen (void **state)
{
  g_autoptr (UqMap) map = generate ("chain", 1, "size=60x20 secret=0");
  g_autoptr (UqTable) table = table_new (map, (UqVector){ 640, 480 });

  assert_false (uq_game_is_focus_off_screen (table->game));
  uq_game_toggle_room (table->game, 5);
  assert_true (uq_game_is_focus_off_screen (table->game));
  uq_game_pan_to_focus (table->game);
  assert_false (uq_game_is_focus_off_screen (table->game));
  assert_int_equal (
      uq_level_area_at (uq_map_level (map, 0), uq_vector_cell (table->game->camera.center))->number,
      5);
}

static void
true_scale_makes_five_feet_an_inch_and_locks_the_zoom (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = NULL;
  UqVector span;

  assert_true (uq_map_parse_scale (map, "1.5 m", NULL));
  table = table_new (map, (UqVector){ 1920, 1080 });
  uq_game_set_density (table->game, uq_camera_density_of_diagonal (table->game->screen_size, 43));
  uq_game_zoom (table->game, 1);
  uq_game_turn_view (table->game);
  span = uq_camera_span (table->game->camera, table->game->screen_size);
  assert_near (span.x, 21.08, 0.01);
  assert_near (span.y, 37.48, 0.01);
}

static void
looking_at_another_level_leaves_the_screen_alone (void **state)
{
  g_autoptr (UqMap) map = generate ("lair", 1, "levels=2 rooms=6");
  g_autoptr (UqTable) table = table_new (map, screen);
  UqId first = table->game->screen->level;
  UqVector center;

  uq_game_pan_towards (table->game, (UqVector){ 3, 3 });
  center = table->game->camera.center;
  uq_editor_set_level (table->editor, 1);
  assert_int_equal (table->game->screen->level, first);
  uq_game_show_level (table->game);
  assert_int_equal (table->game->screen->level, first);
  uq_game_toggle_room (
      table->game, uq_level_find_role (uq_editor_level (table->editor), UQ_ROLE_ENTRANCE)->number);
  assert_true (uq_game_is_on_screen_level (table->game));
  uq_game_undo (table->game);
  assert_int_equal (table->game->screen->level, first);
  assert_near (uq_vector_distance (table->game->camera.center, center), 0, 0);
}

static void
a_secret_level_stays_secret_until_its_floor_is_revealed (void **state)
{
  g_autoptr (UqMap) map = load_fixture ("secret-cellar.uqmap");
  UqMark mark = {
    .kind = UQ_MARK_TOKEN, .level = uq_map_level (map, 1)->id, .subject = 1, .wounds = 1
  };

  for (int is_revealed = FALSE; is_revealed <= TRUE; is_revealed++)
    {
      g_autoptr (UqKnownLevels) known = NULL;

      mark.kind = is_revealed ? UQ_MARK_ROOM : UQ_MARK_TOKEN;
      uq_store_put (&map->play, &mark);
      known = uq_known_levels_new (map);
      assert_int_equal (known->levels[1].is_known, is_revealed);
    }
}

static void
rerolled_rooms_are_not_revealed (void **state)
{
  g_autoptr (UqMap) map = generate ("lair", 2, "rooms=6");
  g_autoptr (UqTable) table = table_new (map, screen);
  g_autoptr (UqMap) rerolled = NULL;
  g_autoptr (UqLevel) flat = NULL;

  for (int number = 2; number <= 6; number++)
    uq_game_toggle_room (table->game, number);
  rerolled = reroll_round (uq_editor_map (table->editor), 0, 1, 2, (UqRect){ 0 }, NULL);
  uq_editor_commit (table->editor, rerolled, (UqStep){ UQ_STEP_EDIT, "Reroll" });
  flat = uq_flat_new (uq_editor_level (table->editor));
  assert_true (table->game->revealed->list->len > 0);
  UQ_FOR_EACH_IN (UqPoint, cell, table->game->revealed->list)
    if (uq_level_room_at (flat, *cell) != NULL)
      assert_true (uq_level_room_at (flat, *cell)->pinned);
}

/* Returns what is drawn over the players' map for one token called @name. */
static cairo_surface_t *
paint_ring (const char *name)
{
  g_autoptr (UqMap) map = sketch ("1");
  g_autoptr (GArray) fog = g_array_new (FALSE, FALSE, sizeof (UqSide));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 40, 40);
  g_autoptr (cairo_t) cr = cairo_create (image);

  put_symbol (uq_map_edit_level (map, 0), name, 0, 0);
  cairo_scale (cr, 40, 40);
  uq_veils_paint (&(UqScreen){ .map = map, .fog = fog }, (UqColor){ 0 }, cr);
  return image;
}

static void
a_person_is_not_ringed_as_a_foe (void **state)
{
  g_autoptr (cairo_surface_t) person = paint_ring ("person");
  g_autoptr (cairo_surface_t) enemy = paint_ring ("enemy");
  g_autoptr (cairo_surface_t) boss = paint_ring ("boss");

  assert_true (count_differences (person, enemy, 0) > 0);
  assert_int_equal (count_differences (boss, enemy, 0), 0);
}

static void
another_map_comes_up_blacked_out (void **state)
{
  g_autoptr (UqMap) map = make_lair ();
  g_autoptr (UqTable) table = table_new (map, screen);

  uq_game_toggle_room (table->game, 2);
  uq_editor_load (table->editor, map, FALSE);
  assert_true (table->game->is_blacked_out);
  assert_null (uq_game_undo_label (table->game));

  uq_game_set_running (table->game, FALSE);
  uq_game_set_running (table->game, TRUE);
  assert_false (table->game->is_blacked_out);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_starts_with_the_entrance_and_changes_nothing),
    cmocka_unit_test (a_room_comes_and_goes_with_its_corridor),
    cmocka_unit_test (a_door_reveals_what_is_behind_it_and_hides_it_again),
    cmocka_unit_test (a_secret_door_shows_only_once_it_is_marked_as_found),
    cmocka_unit_test (a_click_that_just_misses_a_secret_door_shows_nothing),
    cmocka_unit_test (a_trap_in_a_revealed_room_can_be_shown),
    cmocka_unit_test (the_party_comes_back_to_where_it_left_a_level),
    cmocka_unit_test (a_stroke_of_the_brush_is_one_step_and_stops_at_walls),
    cmocka_unit_test (tokens_are_shown_moved_and_wounded_without_an_edit),
    cmocka_unit_test (the_party_sees_through_open_doors_and_windows_and_remembers),
    cmocka_unit_test (play_and_editing_undo_only_their_own_steps),
    cmocka_unit_test (what_was_revealed_is_saved_and_gives_a_handout),
    cmocka_unit_test (the_view_moves_by_whole_squares_and_never_by_itself),
    cmocka_unit_test (the_view_can_be_brought_to_a_room_off_the_screen),
    cmocka_unit_test (true_scale_makes_five_feet_an_inch_and_locks_the_zoom),
    cmocka_unit_test (looking_at_another_level_leaves_the_screen_alone),
    cmocka_unit_test (a_secret_level_stays_secret_until_its_floor_is_revealed),
    cmocka_unit_test (rerolled_rooms_are_not_revealed),
    cmocka_unit_test (a_person_is_not_ringed_as_a_foe),
    cmocka_unit_test (another_map_comes_up_blacked_out),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
