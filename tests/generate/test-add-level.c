#include "generate/uq-add-level.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"
#include "support/uq-generated.h"

static UqMap *
add (const UqMap *map, guint index, UqAddition where, const char *generator, const char *options,
     int seed)
{
  g_autoptr (UqValues) values = parse_options (uq_generator_find (generator)->options, options);
  g_autofree char *text = g_strdup_printf ("%d", seed);
  g_autoptr (GError) error = NULL;
  guint arrival;
  UqMap *result = uq_add_level (&(UqGenerateRequest){ uq_generator_find (generator), text, values },
                                map, index, 0, where, &arrival, NULL, &error);

  assert_ok (result != NULL, error);
  assert_passes_checks (result, generator, seed);
  assert_map_is_sound (result);
  assert_string_equal (result->title, map->title);
  return result;
}

static void
an_inns_cellar_leads_to_a_crypt (void **state)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) inn = generate ("building", seed, "preset=inn");
      guint start = uq_add_level_find_start (inn, seed % 3, UQ_ADD_BELOW);
      g_autoptr (UqMap) map = add (inn, start, UQ_ADD_BELOW, "lair", "preset=crypt rooms=6", seed);
      UqPoint stairs[2] = { 0 };

      assert_int_equal (map->levels->len, 4);
      assert_int_equal (count_rooms (uq_map_level (map, 3)), 6);
      assert_int_equal (count_aligned_stairs (map), 3);
      assert_string_equal (uq_map_level (map, 3)->name, "Crypt");
      assert_ptr_equal (uq_map_level (map, 0), uq_map_level (inn, 0));
      UQ_FOR_EACH_SYMBOL (symbol, uq_map_level (map, 2))
        if (symbol->link.level != 0)
          stairs[uq_symbol_role (symbol) == UQ_SYMBOL_STAIRS_UP ? 0 : 1] =
              uq_position_cell (symbol->position);
      assert_true (uq_point_distance (stairs[0], stairs[1]) > 2);
      assert_int_equal (uq_map_level (map, 2)->symbols.count,
                        uq_map_level (inn, 2)->symbols.count + 1);
    }
}

static void
a_house_above_is_entered_by_its_ground_floor (void **state)
{
  g_autoptr (UqMap) lair = generate ("lair", 1, "rooms=4");
  g_autoptr (UqMap) map = add (lair, 0, UQ_ADD_ABOVE, "building", "preset=house levels=2", 1);

  assert_string_equal (uq_map_level (map, 0)->name, "Ground Floor");
  assert_ptr_equal (uq_stairs_find_level_below (map, 0), uq_map_level (map, 2));
}

static void
a_lower_boss_room_speaks_of_its_own_chief (void **state)
{
  int chiefs_named = 0;

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) inn = generate ("building", seed, "preset=inn");
      g_autoptr (UqMap) map = add (inn, 2, UQ_ADD_BELOW, "delve", "preset=crypt rooms=4", seed);
      const UqLevel *crypt = uq_map_level (map, 3);
      const char *chief = NULL;

      UQ_FOR_EACH_CONTENT (content, &crypt->contents)
        if (uq_content_is (content, UQ_CONTENT_BOSS)
            && content->area == uq_level_find_role (crypt, UQ_ROLE_BOSS)->id)
          chief = content->name;
      UQ_FOR_EACH_CONTENT (content, &crypt->contents)
        if (content->kind == UQ_CONTENT_FEATURE && chief != NULL
            && strstr (content->text, chief) != NULL)
          chiefs_named++;
    }
  assert_true (chiefs_named >= 5);
}

static void
what_is_below_in_a_building_follows_its_stairs (void **state)
{
  g_autoptr (UqMap) keep = generate ("building", 1, "preset=keep levels=3");
  g_autoptr (UqMap) map = add (keep, 0, UQ_ADD_BELOW, "lair", "rooms=4", 1);

  assert_ptr_equal (uq_stairs_find_level_below (keep, 0), uq_map_level (keep, 2));
  assert_ptr_equal (uq_stairs_find_level_below (keep, 1), uq_map_level (keep, 0));
  assert_null (uq_stairs_find_level_below (keep, 2));
  assert_string_equal (uq_map_level (map, 1)->name, "Upper Floor 1");
  assert_int_equal (count_rooms (uq_map_level (map, 3)), 4);
}

static void
every_generator_can_go_on_above_and_below (void **state)
{
  g_autoptr (UqMap) lair = generate ("lair", 1, "rooms=4");

  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    for (UqAddition where = UQ_ADD_BELOW; where <= UQ_ADD_ABOVE; where++)
      {
        g_autoptr (UqMap) map = add (lair, 0, where, (*generator)->id, "", 2);
        guint own = where == UQ_ADD_BELOW ? 0 : map->levels->len - 1;

        assert_int_equal (uq_map_level (map, own)->id, uq_map_level (lair, 0)->id);
        assert_int_equal (count_aligned_stairs (map), map->levels->len - 1);
      }
}

static void
stairs_that_lead_nowhere_are_used (void **state)
{
  g_autoptr (UqMap) drawn = sketch ("1111\n1111");
  UqId stairs = put_symbol (uq_map_edit_level (drawn, 0), "stairs-down", 3, 1);
  g_autoptr (UqMap) map = add (drawn, 0, UQ_ADD_BELOW, "lair", "rooms=3", 1);
  const UqLevel *top = uq_map_level (map, 0);

  assert_int_equal (top->symbols.count, 1);
  assert_true (
      uq_position_equal (uq_stairs_follow (map, top, uq_level_symbol (top, stairs), NULL)->position,
                         uq_level_symbol (top, stairs)->position));
}

static void
an_empty_level_is_filled_and_the_others_stay (void **state)
{
  g_autoptr (UqMap) drawn = sketch ("1111\n1111");
  UqId stairs = put_symbol (uq_map_edit_level (drawn, 0), "stairs-down", 3, 1);
  g_autoptr (UqMap) map = NULL;

  uq_set_text (&uq_map_add_level (drawn, (UqRect){ 0, 0, 9, 9 })->name, "Deeps");
  uq_stairs_link (drawn, 0, stairs, 1);
  assert_true (uq_level_is_empty (uq_map_level (drawn, 1)));
  assert_false (uq_level_is_empty (uq_map_level (drawn, 0)));

  map = add (drawn, 1, UQ_ADD_IN_PLACE, "lair", "rooms=5", 1);
  assert_int_equal (map->levels->len, 2);
  assert_string_equal (uq_map_level (map, 1)->name, "Deeps");
  assert_int_equal (count_rooms (uq_map_level (map, 1)), 5);
  assert_int_equal (count_rooms (uq_map_level (map, 0)), 1);
  assert_int_equal (count_aligned_stairs (map), 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_inns_cellar_leads_to_a_crypt),
    cmocka_unit_test (a_house_above_is_entered_by_its_ground_floor),
    cmocka_unit_test (a_lower_boss_room_speaks_of_its_own_chief),
    cmocka_unit_test (what_is_below_in_a_building_follows_its_stairs),
    cmocka_unit_test (every_generator_can_go_on_above_and_below),
    cmocka_unit_test (stairs_that_lead_nowhere_are_used),
    cmocka_unit_test (an_empty_level_is_filled_and_the_others_stay),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
