#include "base/uq-limits.h"
#include "base/uq-text-file.h"
#include "generate/adventure/uq-restock.h"
#include "generate/adventure/uq-sights.h"
#include "generate/rules/uq-system-files.h"
#include "generate/uq-add-level.h"
#include "model/adventure/uq-door-notes.h"
#include "model/adventure/uq-target.h"
#include "model/key/uq-key.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/views/uq-view.h"
#include "support/uq-audit.h"
#include "support/uq-generated.h"
#include "support/uq-support.h"

static void
assert_is_runnable (const UqMap *map)
{
  g_autoptr (GString) log = g_string_new (NULL);
  UqAudit audit = { 0 };

  uq_audit_map (&audit, map, log);
  assert_string_equal (log->str, "");
  assert_map_is_sound (map);
}

static char *
read_key (const UqMap *map, const char *name, const char *options)
{
  g_autofree char *path = export_with ((UqExport){ map }, name, options);

  return uq_text_file_read (path, NULL);
}

static UqMap *
restock (const UqMap *map, UqRestockScope scope, const char *options, UqId room)
{
  static const UqOption *const table[] = { &uq_option_system,       &uq_option_party,
                                           &uq_option_party_level,  &uq_option_foes,
                                           &uq_option_theme,        &uq_option_clear,
                                           &uq_option_replace_mine, NULL };
  g_autoptr (UqValues) values = parse_options (table, options);
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));
  g_autoptr (GError) error = NULL;
  UqMap *result;

  g_array_append_val (rooms, room);
  result = uq_restock (map, &(UqRestockRequest){ "again", values, scope, 0, rooms }, NULL, &error);
  assert_ok (result != NULL, error);
  return result;
}

static void
every_adventure_is_whole_for_any_party (void **state)
{
  static const char *const kinds[][2] = { { "lair", "" },
                                          { "lair", "rooms=6 levels=2" },
                                          { "delve", "trapped=40" },
                                          { "building", "" },
                                          { "wilds", "site=camp" } };
  UqAudit audit = { 0 };

  for (int seed = 0; seed < 40; seed++)
    {
      UqParty party = { seed % 3 == 0 ? UQ_NO_SYSTEM : "5e", 3 + seed % 4, 1 + seed / 2 };
      const char *const *kind = kinds[seed % G_N_ELEMENTS (kinds)];
      g_autoptr (UqMap) map = generate_for (kind[0], seed, kind[1], party);

      assert_is_runnable (map);
      uq_audit_map (&audit, map, NULL);
    }
  assert_in_range (100 * audit.occupied / audit.rooms, 35, 55);
  assert_in_range (audit.high_bosses, 34, 40);
  assert_true (audit.dangers[UQ_DANGER_HIGH] * 10 < audit.occupied);
}

static void
ten_maps_share_few_sentences (void **state)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed, "preset=crypt");

      uq_audit_list_sentences (map, sentences);
    }
  assert_in_range (uq_audit_count_repeats (sentences, NULL), 0, sentences->len / 10);
}

static void
the_villain_leads_the_foes_that_were_asked_for (void **state)
{
  g_autoptr (UqMap) map = generate ("lair", 1, "preset=crypt rooms=8");

  for (int i = 1; uq_option_foes.choices[i] != NULL; i++)
    for (const char *const *system = uq_option_system.choices; *system != NULL; system++)
      {
        g_autofree char *options =
            g_strdup_printf ("system=%s foes=%s", *system, uq_option_foes.choices[i]);
        g_autoptr (UqMap) stocked = restock (map, UQ_RESTOCK_ALL, options, 0);
        const UqContent *gang = uq_adventure_find_topic (&stocked->adventure, "line-gang");
        const UqSystem *rules = uq_system_get (*system, NULL);
        guint level;
        const UqContent *villain = uq_map_find_flagged (stocked, UQ_CONTENT_VILLAIN, &level);
        int rooms = 0;

        assert_string_equal (gang->stats, uq_option_foes.choices[i]);
        assert_true (g_ptr_array_find (uq_system_find_kin (rules, gang->stats)->leaders,
                                       uq_system_find_creature (rules, villain->stats), NULL));
        UQ_FOR_EACH_AREA (area, uq_map_level (stocked, 0))
          rooms += area->faction == gang->id ? 1 : 0;
        assert_true (rooms > 1);
        assert_is_runnable (stocked);
      }
}

static void
only_a_system_gives_numbers_and_its_notice_goes_with_them (void **state)
{
  g_autoptr (UqMap) neutral = generate ("lair", 1, "trapped=60");
  g_autoptr (UqMap) low = generate_for ("lair", 1, "trapped=60", (UqParty){ "5e", 4, 1 });
  g_autoptr (UqMap) high = generate_for ("lair", 1, "trapped=60", (UqParty){ "5e", 4, 18 });
  g_autofree char *neutral_key = read_key (neutral, "a.md", "");
  g_autofree char *low_key = read_key (low, "b.md", "");
  g_autofree char *high_key = read_key (high, "c.md", "");

  assert_false (g_regex_match_simple ("DC \\d|XP|\\dd10|SRD", neutral_key, 0, 0));
  assert_contains (neutral_key, "high danger");
  assert_contains (low_key, "DC 11 Dex save");
  assert_contains (low_key, "licensed under the Creative Commons Attribution 4.0");
  assert_true (g_regex_match_simple ("DC 1[79] \\w+ save", high_key, 0, 0));
  assert_int_equal (high->adventure.budgets[UQ_DANGER_HIGH], 4 * 14200);
  UQ_FOR_EACH_CONTENT (content, &uq_map_level (high, 0)->contents)
    if (uq_content_has_tokens (content))
      assert_non_null (uq_adventure_find_statistics (&high->adventure, content->stats));
}

static void
the_glance_tells_what_is_drawn_and_no_secret (void **state)
{
  g_autoptr (UqMap) plain = sketch ("11111\n11111\n11111\n11111");
  g_autoptr (UqMap) secretive = NULL;
  UqLevel *level = uq_map_edit_level (plain, 0);
  UqSymbol statue = uq_symbol_in_cell ("statue", (UqPoint){ 4, 0 }, UQ_NORTH);
  g_autoptr (UqMap) first = NULL;
  g_autoptr (UqMap) second = NULL;
  const char *glance;

  uq_level_set_cell (level, (UqPoint){ 0, 3 }, UQ_TERRAIN_WATER, 1);
  put_symbol (level, "altar", 2, 0);
  put_symbol (level, "brazier", 4, 3);
  secretive = uq_map_copy (plain);
  statue.audience = UQ_AUDIENCE_GM;
  uq_level_put_symbol (uq_map_edit_level (secretive, 0), &statue);
  put_symbol (uq_map_edit_level (secretive, 0), "trap", 1, 1);
  first = restock (plain, UQ_RESTOCK_LISTED, "", 1);
  second = restock (secretive, UQ_RESTOCK_LISTED, "", 1);
  glance = uq_level_area (uq_map_level (first, 0), 1)->read_aloud;
  assert_true (g_regex_match_simple ("water[^,.]* south-west", glance, 0, 0));
  assert_true (g_regex_match_simple ("altar[^,.]* north", glance, 0, 0));
  assert_true (g_regex_match_simple ("brazier[^,.]* south-east", glance, 0, 0));
  assert_false (g_regex_match_simple (
      "statue|trap", uq_level_area (uq_map_level (second, 0), 1)->read_aloud, 0, 0));
}

static void
players_get_none_of_it (void **state)
{
  g_autoptr (UqMap) map = generate_for ("lair", 2, "trapped=50", (UqParty){ "5e" });

  for (UqView view = UQ_VIEW_PLAYER; view <= UQ_VIEW_TABLETOP; view++)
    {
      g_auto (UqViewResult) shown = uq_view_level (map, 0, (UqViewRequest){ .view = view });
      const UqLevel *level = uq_map_level (shown.map, shown.level);

      assert_true (uq_adventure_is_empty (&shown.map->adventure));
      assert_int_equal (level->contents.count + level->door_notes.count, 0);
      UQ_FOR_EACH_AREA (area, level)
        assert_true (area->read_aloud == NULL && area->faction == 0);
      UQ_FOR_EACH_SYMBOL (symbol, level)
        assert_true (symbol->content == 0 && !uq_symbol_kind (symbol->name)->is_token);
    }
}

static void
assert_drawing_is_kept (const UqLevel *before, const UqLevel *after)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  uq_level_diff_cells (before, after, changes);
  assert_int_equal (changes->len, 0);
  UQ_FOR_EACH_SYMBOL (symbol, before)
    if (symbol->audience == UQ_AUDIENCE_EVERYONE)
      assert_non_null (uq_level_symbol (after, symbol->id));
}

static void
restocking_keeps_the_drawing_the_pinned_rooms_and_the_users_words (void **state)
{
  g_autoptr (UqMap) map = generate ("lair", 3, "");
  UqLevel *level = uq_map_edit_level (map, 0);
  UqArea pinned = *find_numbered (level, 2);
  UqArea written = *find_numbered (level, 3);
  UqContent own = { .kind = UQ_CONTENT_FEATURE,
                    .area = written.id,
                    .flags = UQ_CONTENT_WRITTEN,
                    .count = 1,
                    .text = "Mine." };
  g_autoptr (UqMap) again = NULL;
  g_autoptr (UqMap) replaced = NULL;
  const UqLevel *after;

  pinned.pinned = TRUE;
  written.notes = "My note.";
  written.read_aloud = "My words.";
  written.is_described = FALSE;
  uq_level_put_area (level, &written);
  uq_level_put_area (level, &pinned);
  own.id = uq_store_put (&level->contents, &own);
  again = restock (map, UQ_RESTOCK_UNPINNED, "system=5e party-level=9 theme=sewer", 0);
  after = uq_map_level (again, 0);
  assert_drawing_is_kept (level, after);
  assert_int_equal (again->adventure.party_level, 9);
  assert_string_equal (uq_level_area (after, written.id)->read_aloud, "My words.");
  assert_string_equal (uq_level_area (after, written.id)->notes, "My note.");
  UQ_FOR_EACH_CONTENT (content, &level->contents)
    assert_int_equal (uq_level_content (after, content->id) != NULL,
                      content->area == pinned.id || content->id == own.id);
  assert_passes_checks (again, "restocked", 3);

  replaced = restock (map, UQ_RESTOCK_ALL, "replace-mine=on", 0);
  assert_null (uq_level_content (uq_map_level (replaced, 0), own.id));
  assert_null (uq_level_area (uq_map_level (replaced, 0), written.id)->notes);
  assert_is_runnable (replaced);
}

static void
what_goes_with_a_room_comes_back (void **state)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (UqMap) map = generate_for ("lair", seed, "rooms=8", (UqParty){ "5e" });
      const UqContent *villain = uq_map_find_flagged (map, UQ_CONTENT_VILLAIN, NULL);
      g_autoptr (UqMap) one = restock (map, UQ_RESTOCK_LISTED, "", villain->area);
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) rerolled = reroll_round (map, 0, 1, 2, (UqRect){ 0 }, &error);

      assert_is_runnable (one);
      assert_string_equal (one->story, map->story);
      assert_ok (rerolled != NULL, error);
      assert_is_runnable (rerolled);
      assert_string_equal (uq_map_find_flagged (rerolled, UQ_CONTENT_VILLAIN, NULL)->name,
                           villain->name);
    }
}

static void
clearing_leaves_the_drawing_and_any_map_can_be_stocked (void **state)
{
  g_autoptr (UqMap) map = generate_for ("lair", 4, "", (UqParty){ "5e" });
  g_autoptr (UqMap) cleared = restock (map, UQ_RESTOCK_ALL, "clear=on", 0);
  g_autoptr (UqMap) imported = load_fixture ("watabou.json");
  g_autoptr (UqMap) stocked = restock (imported, UQ_RESTOCK_ALL, "system=5e", 0);

  assert_drawing_is_kept (uq_map_level (map, 0), uq_map_level (cleared, 0));
  assert_int_equal (uq_map_level (cleared, 0)->contents.count + cleared->adventure.lines.count, 0);
  assert_int_equal (count_symbols (uq_map_level (cleared, 0), "enemy"), 0);
  assert_null (cleared->adventure.notice);
  assert_string_equal (stocked->title, imported->title);
  assert_string_equal (stocked->story, imported->story);
  assert_non_null (uq_map_find_flagged (stocked, UQ_CONTENT_GOAL, NULL));
  assert_map_is_sound (stocked);
}

static void
a_users_system_stocks_and_a_bad_one_names_its_place (void **state)
{
  static const char *const faults[][2] = {
    { "{\"creatures\": [{\"name\": \"Elk\"}]}", "creatures[0]" },
    { "{\"creatures\": [{\"name\": \"Elk\", \"threat\": 1, \"mind\": \"elk\"}]}",
      "creatures[0].mind" },
    { "{\"kins\": [{\"id\": \"herd\", \"members\": [\"Moose\"]}]}",
      "kins[0].members[0]: There is no creature “Moose”" },
    { "{\"budgets\": [{\"low\": 9, \"moderate\": 3, \"high\": 12}]}", "budgets[0].moderate" },
  };
  g_autofree char *path = fixture_path ("system.json");
  g_autofree char *text = uq_text_file_read (path, NULL);
  g_autoptr (json_t) document = uq_json_parse (text, NULL);
  g_autoptr (UqSystem) system = uq_system_new ("hearth", uq_tables_get (NULL));
  g_autoptr (UqMap) map = generate ("lair", 1, "stock=off");
  g_autofree char *key = NULL;

  assert_true (uq_system_add (system, document, NULL));
  assert_true (uq_stock_with (map, &(UqStockRequest){ .seed = "" }, system, NULL, NULL));
  key = read_key (map, "own.md", "");
  assert_contains (key, "**Soot Sprite**: Heart 2, Claws 1.");
  assert_contains (key, "Hearth rules by the table's own group.");
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (json_t) bad = uq_json_parse (faults[i][0], NULL);
      g_autoptr (GError) error = NULL;

      assert_false (uq_system_add (system, bad, &error));
      assert_error_says (error, faults[i][1]);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_adventure_is_whole_for_any_party),
    cmocka_unit_test (ten_maps_share_few_sentences),
    cmocka_unit_test (the_villain_leads_the_foes_that_were_asked_for),
    cmocka_unit_test (only_a_system_gives_numbers_and_its_notice_goes_with_them),
    cmocka_unit_test (the_glance_tells_what_is_drawn_and_no_secret),
    cmocka_unit_test (players_get_none_of_it),
    cmocka_unit_test (restocking_keeps_the_drawing_the_pinned_rooms_and_the_users_words),
    cmocka_unit_test (what_goes_with_a_room_comes_back),
    cmocka_unit_test (clearing_leaves_the_drawing_and_any_map_can_be_stocked),
    cmocka_unit_test (a_users_system_stocks_and_a_bad_one_names_its_place),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
