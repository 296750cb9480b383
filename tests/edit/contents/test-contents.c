#include "base/uq-text-file.h"
#include "edit/contents/uq-content-edits.h"
#include "edit/contents/uq-content-form.h"
#include "edit/uq-command.h"
#include "generate/uq-add-level.h"
#include "model/adventure/uq-door-notes.h"
#include "model/adventure/uq-target.h"
#include "model/analysis/uq-check.h"
#include "model/key/uq-key.h"
#include "support/uq-audit.h"
#include "support/uq-generated.h"
#include "support/uq-support.h"

static const UqParty party = { "5e", 4, 3 };

#define TWO_ROOMS "1111c2222\n1111 2222\n1111 2222"

static char *
read_key (const UqMap *map)
{
  g_autofree char *path = export_to (map, "key.md");

  return uq_text_file_read (path, NULL);
}

static const UqContent *
find_named (const UqEditor *editor, UqId room, const char *name)
{
  UQ_FOR_EACH_CONTENT (content, &uq_editor_level (editor)->contents)
    if (content->area == room && g_strcmp0 (content->name, name) == 0)
      return content;
  return NULL;
}

static UqThing
find_token (const UqEditor *editor, const UqContent *content)
{
  UQ_FOR_EACH_SYMBOL (symbol, uq_editor_level (editor))
    if (symbol->content == content->id)
      return (UqThing){ UQ_THING_SYMBOL, symbol->id };
  fail_with ("a token", NULL);
}

static void
drag_token (UqEditor *editor, const UqContent *content, UqVector to)
{
  const UqSymbol *token =
      uq_level_symbol (uq_editor_level (editor), find_token (editor, content).id);

  uq_editor_select (editor, (UqThing){ 0 });
  drag (editor, "select", uq_position_vector (token->position), to, FALSE);
}

static void
tokens_and_counts_follow_each_other (void **state)
{
  g_autoptr (UqEditor) editor = edit (TWO_ROOMS);
  UqContent rats = { .kind = UQ_CONTENT_CREATURE, .area = 1, .count = 3, .name = "Rat" };

  uq_editor_put_content (editor, &rats, party);
  assert_int_equal (count_symbols (uq_editor_level (editor), "enemy"), 3);

  drag_token (editor, find_named (editor, 1, "Rat"), (UqVector){ 8.5, 2.5 });
  assert_int_equal (find_named (editor, 1, "Rat")->count, 2);
  assert_int_equal (find_named (editor, 2, "Rat")->count, 1);
  run (editor, "duplicate");
  assert_int_equal (count_symbols (uq_editor_level (editor), "enemy"), 4);
  assert_map_is_sound (uq_editor_map (editor));
  uq_editor_undo (editor);

  uq_editor_select (editor, find_token (editor, find_named (editor, 2, "Rat")));
  run (editor, "delete");
  assert_null (find_named (editor, 2, "Rat"));

  rats = *find_named (editor, 1, "Rat");
  rats.area = 2;
  rats.count = 5;
  uq_editor_put_content (editor, &rats, party);
  assert_int_equal (count_symbols (uq_editor_level (editor), "enemy"), 5);
  UQ_FOR_EACH_SYMBOL (token, uq_editor_level (editor))
    assert_int_equal (
        uq_level_area_id (uq_editor_level (editor), uq_position_cell (token->position)), 2);
  uq_editor_remove_content (editor, find_named (editor, 2, "Rat"));
  assert_int_equal (uq_editor_level (editor)->symbols.count, 0);
}

static void
a_copied_or_merged_room_has_its_contents (void **state)
{
  g_autoptr (UqEditor) editor = edit (TWO_ROOMS);

  uq_editor_put_content (
      editor,
      &(UqContent){
          .kind = UQ_CONTENT_CREATURE, .area = 2, .count = 2, .name = "Ghoul", .stats = "Ghoul" },
      party);
  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 2 });
  run (editor, "duplicate");
  assert_int_equal (find_named (editor, uq_selection_only (editor->selection).id, "Ghoul")->count,
                    2);
  assert_non_null (uq_adventure_find_statistics (&uq_editor_map (editor)->adventure, "Ghoul"));
  uq_editor_undo (editor);
  run (editor, "select-all");
  run (editor, "merge-rooms");
  assert_int_equal (find_named (editor, 1, "Ghoul")->count, 2);
  assert_map_is_sound (uq_editor_map (editor));
}

static void
the_villain_is_renamed_everywhere_and_on_later_levels (void **state)
{
  g_autoptr (UqMap) map = generate_for ("lair", 5, "rooms=8", party);
  g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
  g_autoptr (UqValues) values = uq_values_new ();
  const UqContent *old = uq_map_find_flagged (map, UQ_CONTENT_VILLAIN, NULL);
  UqContent villain = *old;
  g_autoptr (UqMap) deeper = NULL;
  g_autofree char *key = NULL;
  guint arrival = 0;

  villain.name = "Ms $1 <Ünal>";
  uq_editor_put_content (editor, &villain, party);
  deeper = uq_add_level (&(UqGenerateRequest){ uq_generator_find ("lair"), "deep", values },
                         uq_editor_map (editor), 0, 0, UQ_ADD_BELOW, &arrival, NULL, NULL);
  key = read_key (deeper);
  assert_null (strstr (key, old->name));
  assert_contains (strstr (key, "## Level 2"), "Ms $1 \\<Ünal\\>");
}

static int
count_lost_targets (const UqEditor *editor)
{
  g_autoptr (GArray) problems = uq_check_map (uq_editor_map (editor), NULL);
  int count = 0;

  UQ_FOR_EACH_IN (UqProblem, problem, problems)
    count += problem->kind == UQ_PROBLEM_LOST_TARGET ? 1 : 0;
  return count;
}

static void
a_rumour_follows_its_room_and_warns_when_that_is_gone (void **state)
{
  g_autoptr (UqEditor) editor = edit (TWO_ROOMS);
  UqContent rumor = { .kind = UQ_CONTENT_RUMOR,
                      .count = 1,
                      .text = "Gold lies in {target}.",
                      .target = { UQ_TARGET_ROOM, uq_editor_level (editor)->id, 2 } };
  g_autofree char *key = NULL;

  uq_editor_put_content (editor, &rumor, party);
  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 2 });
  set_property (editor, "name", "Vault");
  set_property (editor, "number", "9");
  key = read_key (uq_editor_map (editor));
  assert_contains (key, "1. Gold lies in Vault (9).");
  assert_int_equal (count_lost_targets (editor), 0);
  run (editor, "delete");
  assert_int_equal (count_lost_targets (editor), 1);
}

/* Returns the form's content, which is only good for as long as @form is. */
static UqContent
fill_in (UqContentForm *form, const char *options, const char *text)
{
  g_autoptr (UqValues) values = parse_options (uq_content_form_get_table (form), options);

  uq_content_form_fill (form, values, text);
  return uq_content_form_read (form);
}

static void
every_kind_is_rolled_alone_and_only_typing_makes_it_the_users (void **state)
{
  g_autoptr (UqMap) map = generate_for ("lair", 6, "rooms=8", party);

  for (UqContentKind kind = 0; kind < UQ_CONTENT_STATISTICS; kind++)
    {
      g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
      UqContent blank = { .kind = kind, .count = 1 };
      g_autoptr (UqContentForm) form = NULL;
      UqContent rolled;

      if (kind == UQ_CONTENT_PLOT)
        continue;
      blank.area =
          uq_content_kind_is_in_room (kind) ? find_numbered (uq_map_level (map, 0), 1)->id : 0;
      form = uq_content_form_new (map, 0, &blank, party);
      assert_true (uq_content_form_roll (form, "seed", NULL));
      rolled = uq_content_form_read (form);
      assert_true (strlen (rolled.text) > 20);
      assert_false (uq_content_is (&rolled, UQ_CONTENT_WRITTEN));
      uq_editor_put_content (editor, &rolled, party);
      assert_map_is_sound (uq_editor_map (editor));
      UQ_FOR_EACH_CONTENT (content, &uq_map_level (map, 0)->contents)
        assert_string_equal (uq_level_content (uq_editor_level (editor), content->id)->text,
                             content->text);
      assert_true ((fill_in (form, "", "Typed.").flags & UQ_CONTENT_WRITTEN) != 0);
    }
}

static void
the_stockers_words_follow_the_drawing_and_the_users_stay (void **state)
{
  g_autoptr (UqEditor) editor = edit (TWO_ROOMS);
  g_autoptr (UqMap) map = uq_map_copy (uq_editor_map (editor));
  g_autofree char *key = NULL;

  assert_true (uq_stock (map, &(UqStockRequest){ .seed = "", .party = party }, NULL, NULL));
  uq_editor_load (editor, map, FALSE);
  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, 2 });
  set_property (editor, "read-aloud", "My *own* room.");
  set_property (editor, "notes", "- **Bell**: 2*3 <b>\n- a_b");
  uq_editor_choose_tool (editor, "symbol");
  uq_values_set (editor->tool_options, "symbol", "altar");
  click (editor, "symbol", 0.5, 2.5, FALSE);
  click (editor, "symbol", 8.5, 2.5, FALSE);
  assert_contains (uq_level_area (uq_editor_level (editor), 1)->read_aloud, "altar");

  click (editor, "door", 4.0, 0.5, FALSE);
  uq_editor_select (editor, uq_thing_of_door ((UqSide){ { 4, 0 }, UQ_WEST }));
  set_property (editor, "locked", "on");
  set_property (editor, "trapped", "on");
  set_property (editor, "note", "Painted red.");
  key = read_key (uq_editor_map (editor));
  assert_contains (key, "> My *own* room.\n");
  assert_contains (key, "- **Bell**: 2\\*3 \\<b\\>\n- a\\_b\n");
  assert_contains (key, "Painted red. Trap: ");
  assert_true (
      g_regex_match_simple ("east: locked, trapped door \\(DC 1\\d to pick\\) to 2", key, 0, 0));
  assert_contains (key, "west: locked, trapped door");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (tokens_and_counts_follow_each_other),
    cmocka_unit_test (a_copied_or_merged_room_has_its_contents),
    cmocka_unit_test (the_villain_is_renamed_everywhere_and_on_later_levels),
    cmocka_unit_test (a_rumour_follows_its_room_and_warns_when_that_is_gone),
    cmocka_unit_test (every_kind_is_rolled_alone_and_only_typing_makes_it_the_users),
    cmocka_unit_test (the_stockers_words_follow_the_drawing_and_the_users_stay),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
