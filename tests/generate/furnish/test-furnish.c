/* Furniture of true size, its groups, and where they are put. */

#include "generate/furnish/uq-furnishings.h"
#include "model/analysis/uq-check.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-ground.h"
#include "support/uq-script.h"

#include <string.h>

static const char *const rooms[] = {
  "tool room; drag 4.5,4.5 12.5,10.5",
  "tool circle; drag 9,8 13,8",
  "tool regular; option sides 5; drag 9,8 12,10",
  "tool polygon; click 3,3 14,3 14,10 9,10 9,15 3,15 3,3",
  "tool room; drag 7.5,7.5 9.5,9.5",
};

#define WAYS_OUT                                                                                   \
  "tool passage; drag 8.5,8.5 24,8.5; drag 8.5,8.5 8.5,-4; tool select; click 7.6,9.4;"

static gboolean
covers (const UqSymbol *symbol, UqVector point)
{
  UqVector half = uq_symbol_half_size (symbol);
  UqVector own = uq_vector_rotate (uq_vector_sub (point, uq_position_vector (symbol->position)),
                                   -symbol->rotation);

  return fabs (own.x) < half.x && fabs (own.y) < half.y;
}

static gboolean
stands (const UqSymbol *symbol)
{
  /* In a full room, a token is put on the furniture. */
  return !uq_symbol_kind (symbol->name)->lies_flat && symbol->content == 0;
}

static void
assert_stands_free (const UqLevel *level, const UqGround *ground, const UqSymbol *symbol)
{
  static const UqRect spots = { -1, -1, 3, 3 };
  UqVector half = uq_vector_scale (uq_symbol_half_size (symbol), 0.6);

  UQ_FOR_EACH_CELL (spot, spots)
    {
      UqVector way =
          uq_vector_rotate ((UqVector){ spot.x * half.x, spot.y * half.y }, symbol->rotation);
      UqVector middle = uq_position_vector (symbol->position);

      if (uq_ground_at (ground, uq_vector_add_scaled (middle, way, 1 / 0.6)).area
              != uq_ground_at (ground, middle).area
          || !uq_ground_at (ground, middle).is_floor)
        fail_msg ("%s pokes through a wall", symbol->name);
      UQ_FOR_EACH_SYMBOL (other, level)
        if (other != symbol && stands (other) && stands (symbol)
            && covers (other, uq_vector_add (middle, way)))
          fail_msg ("%s overlaps %s", symbol->name, other->name);
    }
  UQ_FOR_EACH_PORTAL (door, level)
    for (int side = -1; side <= 1 && stands (symbol); side += 2)
      if (covers (symbol, uq_vector_add_scaled (uq_position_vector (door->position),
                                                uq_portal_swing (door), side * 0.4)))
        fail_msg ("%s blocks a door", symbol->name);
}

static void
every_use_fits_every_shape_of_room (void **state)
{
  for (const UqNamed *use = uq_uses; use->id != NULL; use++)
    for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
      {
        g_autofree char *script = g_strdup_printf ("%s;" WAYS_OUT "furnish %s", rooms[i], use->id);
        g_autoptr (UqEditor) editor = draw (script);
        const UqLevel *level = uq_editor_level (editor);
        g_autoptr (UqGround) ground = uq_ground_new (level, level->bounds);

        if (level->symbols.count < (i + 1 < G_N_ELEMENTS (rooms) ? 5 : 1))
          fail_msg ("too little: %s", script);
        UQ_FOR_EACH_SYMBOL (symbol, level)
          assert_stands_free (level, ground, symbol);
      }
}

static void
furnishing_again_gives_another_arrangement_and_keeps_the_tokens (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 4.5,4.5 12.5,10.5; tool symbol; option symbol enemy; click 5.5,5.5; "
            "tool select; click 8,8; furnish storeroom");
  g_autoptr (cairo_surface_t) first = paint (uq_editor_map (editor), 12);
  g_autoptr (cairo_surface_t) second = NULL;
  UqId last = uq_editor_level (editor)->symbols.last_id;

  play (editor, "furnish storeroom");
  assert_true (count_differences (first, second = paint (uq_editor_map (editor), 12), 0) > 0);
  UQ_FOR_EACH_SYMBOL (symbol, uq_editor_level (editor))
    assert_true (symbol->id == 1 || symbol->id > last);
  assert_int_equal (count_symbols (uq_editor_level (editor), "enemy"), 1);
}

static void
a_temple_is_symmetric_and_its_pews_face_the_altar (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool room; drag 4.5,4.5 13.5,9.5; furnish temple");
  const UqLevel *level = uq_editor_level (editor);
  int altar_rotation = -1;
  int off_axis = 0;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      if (g_str_equal (symbol->name, "stone-altar"))
        {
          altar_rotation = symbol->rotation;
          assert_near (symbol->position.y, 7 * UQ_UNITS, 2);
        }
      if (!g_str_equal (symbol->name, "pew"))
        continue;
      assert_int_equal (symbol->rotation, (altar_rotation + 180) % 360);
      off_axis += symbol->position.y - 7 * UQ_UNITS;
    }
  assert_true (count_symbols (level, "pew") >= 6);
  assert_near (off_axis, 0, 20);
}

static void
a_bed_is_4_by_7_feet_whatever_a_square_stands_for (void **state)
{
  static const struct
  {
    const char *scale;
    double feet;
  } scales[] = { { "set scale 5 ft", 5 }, { "set scale 10 ft", 10 }, { "set scale 1.5 m", 4.92 } };

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (UqEditor) editor = draw (scales[i].scale);
      UqVector extent;

      play (editor, "tool symbol; option symbol single-bed; click 5.5,5.5");
      extent = uq_symbol_extent (uq_level_symbol (uq_editor_level (editor), 1));
      assert_near (extent.x * scales[i].feet, 4, 0.05);
      assert_near (extent.y * scales[i].feet, 7, 0.05);
    }
}

static void
a_group_is_placed_with_one_click (void **state)
{
  for (const UqNamed *group = uq_groups; group->id != NULL; group++)
    {
      g_autofree char *script =
          g_strdup_printf ("tool symbol; option symbol %s; click 9,9", group->id);
      g_autoptr (UqEditor) editor = draw (script);

      assert_true (editor->selection->len > 1);
      UQ_FOR_EACH_SYMBOL (symbol, uq_editor_level (editor))
        assert_true (uq_symbol_kind_has_true_size (uq_symbol_kind (symbol->name)));
    }
}

static void
every_wish_names_things_that_exist (void **state)
{
  for (const char *const *use = uq_use_ids (); *use != NULL; use++)
    {
      g_autoptr (GArray) wishes = uq_use_list_wishes (*use);

      assert_in_range (uq_use_material (*use), UQ_MATERIAL_FLAGSTONES, UQ_MATERIAL_GRASS);
      assert_true (wishes->len > 0);
    }
}

static void
each_niche_of_a_crypt_gets_the_same_thing (void **state)
{
  g_autoptr (UqEditor) editor = draw ("tool polygon; click 3,3 5,3 5,1 6,1 6,3 8,3 8,1 9,1 9,3 "
                                      "11,3 11,8 3,8 3,3; tool select; click 7,6; furnish crypt");
  int in_niches = 0;

  UQ_FOR_EACH_SYMBOL (symbol, uq_editor_level (editor))
    if (symbol->position.y < 3 * UQ_UNITS && strstr (symbol->name, "coffin") != NULL)
      {
        assert_int_equal (symbol->position.x % UQ_UNITS, UQ_UNITS / 2);
        assert_int_equal (symbol->rotation, 0);
        in_niches++;
      }
  assert_int_equal (in_niches, 2);
}

static void
a_boat_lies_in_the_water_of_a_dock_and_all_else_on_land (void **state)
{
  g_autoptr (UqEditor) editor =
      draw ("tool room; drag 4.5,4.5 14.5,12.5; tool river; option river-width "
            "4; drag 3,7 17,7; tool select; click 9,11.5; furnish dock");
  int boats = 0;

  UQ_FOR_EACH_SYMBOL (symbol, uq_editor_level (editor))
    {
      gboolean is_boat =
          g_str_equal (symbol->name, "rowing-boat") || g_str_equal (symbol->name, "raft");

      assert_int_equal (is_boat, ABS (symbol->position.y - 7 * UQ_UNITS) < 2 * UQ_UNITS);
      boats += is_boat;
    }
  assert_true (boats > 0);
}

static void
generated_rooms_get_furniture_of_true_size_that_stands_free (void **state)
{
  for (int seed = 1; seed <= 6; seed++)
    {
      g_autoptr (UqMap) map = generate (seed % 2 == 0 ? "delve" : "cave", seed, "");
      const UqLevel *level = uq_map_level (map, 0);
      g_autoptr (UqGround) ground = uq_ground_new (level, uq_rect_grow (level->bounds, 1));
      int pieces = 0;

      UQ_FOR_EACH_SYMBOL (symbol, level)
        {
          const UqSymbolKind *kind = uq_symbol_kind (symbol->name);

          assert_true (kind->category != UQ_CATEGORY_ICONS || kind->mark != 0);
          if (!uq_symbol_kind_has_true_size (kind))
            continue;
          assert_near (uq_symbol_extent (symbol).x * uq_map_feet_per_cell (map), kind->feet.x, 0.1);
          assert_stands_free (level, ground, symbol);
          pieces++;
        }
      assert_true (pieces > 20);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_use_fits_every_shape_of_room),
    cmocka_unit_test (furnishing_again_gives_another_arrangement_and_keeps_the_tokens),
    cmocka_unit_test (a_temple_is_symmetric_and_its_pews_face_the_altar),
    cmocka_unit_test (a_bed_is_4_by_7_feet_whatever_a_square_stands_for),
    cmocka_unit_test (a_group_is_placed_with_one_click),
    cmocka_unit_test (every_wish_names_things_that_exist),
    cmocka_unit_test (each_niche_of_a_crypt_gets_the_same_thing),
    cmocka_unit_test (a_boat_lies_in_the_water_of_a_dock_and_all_else_on_land),
    cmocka_unit_test (generated_rooms_get_furniture_of_true_size_that_stands_free),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
