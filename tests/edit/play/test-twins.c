/* Twin maps differ only in what players must not know, so their screens must not differ at all. */

#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/uq-style.h"
#include "support/uq-script.h"
#include "support/uq-table.h"

static const UqVector screen = { 320, 240 };

static void
assert_same_pixels (const UqTable *first, const UqTable *second, const char *what)
{
  g_autoptr (cairo_surface_t) a = paint_screen (first);
  g_autoptr (cairo_surface_t) b = paint_screen (second);

  if (count_differences (a, b, 0) != 0)
    fail_msg ("%s: %d pixels differ", what, count_differences (a, b, 0));
}

static void
assert_same_screens (UqTable *first, UqTable *second, const char *what)
{
  assert_same_pixels (first, second, what);
  uq_game_set_overview (first->game, TRUE);
  uq_game_set_overview (second->game, TRUE);
  assert_same_pixels (first, second, what);
}

static void
compare_drawings (const char *common, const char *first_more, const char *second_more,
                  gboolean sees)
{
  static const char *const styles[] = { "ink", "painted", "sketch" };
  g_autoptr (UqEditor) first = draw (common);
  g_autoptr (UqEditor) second = draw (common);

  play (first, first_more);
  play (second, second_more);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (UqMap) a = uq_map_copy (uq_editor_map (first));
      g_autoptr (UqMap) b = uq_map_copy (uq_editor_map (second));
      g_autoptr (UqTable) one = NULL;
      g_autoptr (UqTable) other = NULL;

      uq_style_choose (a, uq_style_find (styles[i]));
      uq_style_choose (b, uq_style_find (styles[i]));
      one = table_new (a, screen);
      other = table_new (b, screen);
      uq_game_set_sight (one->game, sees);
      uq_game_set_sight (other->game, sees);
      assert_true (screen_has (one, 4, 4));
      assert_same_screens (one, other, second_more);
    }
}

#define ROOM "tool room; drag 2.5,2.5 6.5,6.5"
#define MAKE_SECRET(place)                                                                         \
  "; tool door; click " place "; tool select; click " place "; set secret on"

static void
a_secret_room_leaves_no_trace (void **state)
{
  for (int sees = FALSE; sees <= TRUE; sees++)
    compare_drawings (ROOM, "tool select", "tool room; drag 7.5,2.5 45.5,5.5" MAKE_SECRET ("7,4.5"),
                      sees);
}

static void
a_secret_passage_at_a_slant_leaves_no_trace (void **state)
{
  for (int sees = FALSE; sees <= TRUE; sees++)
    compare_drawings (
        ROOM "; tool room; drag 14.5,9.5 17.5,12.5", "tool select",
        "tool passage; click 6.5,4.5 9.5,4.5 15.5,10.5 15.5,10.5" MAKE_SECRET ("7,4.5"), sees);
}

static void
what_is_behind_a_closed_door_leaves_no_trace (void **state)
{
  for (int sees = FALSE; sees <= TRUE; sees++)
    compare_drawings (ROOM, "tool room; drag 7.5,4.5 9.5,6.5; tool door; click 7,4.5",
                      "tool room; drag 7.5,0.5 20.5,15.5; tool door; click 7,4.5; tool select; "
                      "click 7,4.5; set trapped on; set locked on",
                      sees);
}

static gboolean
is_near (const UqCells *revealed, UqPoint cell)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  UQ_FOR_EACH_CELL (other, around)
    if (uq_cells_has (revealed, other))
      return TRUE;
  return FALSE;
}

/* Changes what is hidden on @level, and the secrets within what is @revealed. */
static void
disguise (UqLevel *level, const UqCells *revealed)
{
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);
  UqRect far_room = { level->bounds.x - 20, level->bounds.y - 9, 3, 3 };

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (symbol->audience == UQ_AUDIENCE_GM
        || !is_near (revealed, uq_position_cell (symbol->position)))
      uq_store_remove (&level->symbols, symbol->id);
  UQ_FOR_EACH_IN (UqSide, side, doors)
    if (uq_edge_is_concealed (uq_level_edge (level, *side)))
      uq_level_set_edge (level, *side, UQ_WALL_EDGE);
  uq_level_include (level, far_room);
  UQ_FOR_EACH_CELL (cell, far_room)
    uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, 0);
}

static void
generated_maps_show_nothing_of_the_rest (void **state)
{
  static const char *const generators[] = { "lair", "lair", "delve", "building" };

  for (int seed = 0; seed < 8; seed++)
    {
      g_autoptr (UqMap) map = generate (generators[seed % 4], seed, "");
      g_autoptr (UqTable) table = table_new (map, screen);
      g_autoptr (UqMap) twin = NULL;
      g_autoptr (UqTable) other = NULL;

      uq_game_toggle_room (table->game, 2);
      uq_game_toggle_room (table->game, 3);
      twin = uq_map_copy (uq_editor_map (table->editor));
      disguise (uq_map_edit_level (twin, table->editor->level), table->game->revealed);
      other = table_new (twin, screen);
      assert_same_screens (table, other, generators[seed % 4]);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_secret_room_leaves_no_trace),
    cmocka_unit_test (a_secret_passage_at_a_slant_leaves_no_trace),
    cmocka_unit_test (what_is_behind_a_closed_door_leaves_no_trace),
    cmocka_unit_test (generated_maps_show_nothing_of_the_rest),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
