#include "cli/uq-info-adventure.h"

#include "model/adventure/uq-target.h"

UqLevelWords
uq_level_words_new (const UqMap *map, guint level)
{
  return (UqLevelWords){ .map = map,
                         .level = uq_map_level (map, level),
                         .texts = uq_key_spell_rooms (map, level),
                         .contents =
                             uq_contents_group_by_area (&uq_map_level (map, level)->contents) };
}

void
uq_level_words_clear (UqLevelWords *self)
{
  g_clear_pointer (&self->texts, g_hash_table_unref);
  g_clear_pointer (&self->contents, g_hash_table_unref);
}

const char *
uq_level_words_text (const UqLevelWords *self, const UqArea *area)
{
  const char *text = g_hash_table_lookup (self->texts, GUINT_TO_POINTER (area->id));

  return text != NULL ? text : "";
}

/* Levels are counted from 1, and a room is given by its number. */
static json_t *
describe_place (const UqMap *map, UqTargetPlace place)
{
  return json_pack ("{si si}", "level", place.level + 1, "room",
                    uq_level_area (uq_map_level (map, place.level), place.room)->number);
}

static json_t *
describe_content (const UqMap *map, const UqLevel *home, const UqContent *content)
{
  g_autofree char *text = uq_content_spell_text (content, map, home);
  gboolean has_stats = uq_adventure_find_statistics (&map->adventure, content->stats) != NULL;
  UqTargetPlace place;
  json_t *object;

  /* clang-format off */
  object = json_pack ("{ss ss ss si ss*}",
                      "kind", uq_content_kind_ids[content->kind],
                      "name", uq_content_display_name (content),
                      "text", text,
                      "count", content->count,
                      "stats", has_stats ? content->stats : NULL);
  /* clang-format on */
  if (content->threat > 0)
    json_object_set_new (object, "threat", json_integer (content->threat));
  if (uq_content_is (content, UQ_CONTENT_SECRET))
    json_object_set_new (object, "secret", json_true ());
  if (uq_content_is (content, UQ_CONTENT_VILLAIN))
    json_object_set_new (object, "villain", json_true ());
  if (uq_content_is (content, UQ_CONTENT_FALSE))
    json_object_set_new (object, "false", json_true ());
  if (uq_target_locate (content->target, map, home, &place))
    json_object_set_new (object, "target", describe_place (map, place));
  return object;
}

void
uq_info_add_contents (json_t *object, const UqLevelWords *words, const UqArea *area)
{
  const GPtrArray *contents = g_hash_table_lookup (words->contents, GUINT_TO_POINTER (area->id));
  const UqAdventure *adventure = &words->map->adventure;
  const UqContent *faction = uq_store_get (&adventure->lines, area->faction);
  gint64 threat = uq_contents_sum_threat (contents);
  json_t *list = json_array ();

  if (contents != NULL)
    UQ_FOR_EACH_FOUND (UqContent, content, contents)
      json_array_append_new (list, describe_content (words->map, words->level, content));
  json_object_set_new (object, "contents", list);
  if (threat > 0 && adventure->system != NULL)
    json_object_set_new (object, "danger",
                         json_string (uq_danger_ids[uq_adventure_rate (adventure, threat)]));
  if (faction != NULL)
    json_object_set_new (object, "faction", json_string (uq_content_display_name (faction)));
}

static json_t *
describe_lines (const UqMap *map, UqContentKind kind)
{
  json_t *list = json_array ();

  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    if (line->kind == kind)
      json_array_append_new (list, describe_content (map, NULL, line));
  return list;
}

static json_t *
describe_goal (const UqMap *map)
{
  guint level = 0;
  const UqContent *goal = uq_map_find_flagged (map, UQ_CONTENT_GOAL, &level);
  json_t *object;

  if (goal == NULL)
    return json_null ();
  object = json_pack ("{ss}", "name", uq_content_display_name (goal));
  json_object_update_new (object, describe_place (map, (UqTargetPlace){ level, goal->area }));
  return object;
}

static json_t *
list_handouts (const UqMap *map)
{
  json_t *names = json_array ();

  UQ_FOR_EACH_HANDOUT (handout, map)
    json_array_append_new (names, json_string (handout->name));
  return names;
}

void
uq_info_add_adventure (json_t *object, const UqMap *map)
{
  const UqAdventure *adventure = &map->adventure;

  /* clang-format off */
  json_object_update_new (object,
                          json_pack ("{ss si si ss* so so so so so so ss*}",
                                     "system", adventure->system != NULL ? adventure->system : UQ_NO_SYSTEM,
                                     "party", adventure->party,
                                     "party_level", adventure->party_level,
                                     "theme", adventure->theme,
                                     "goal", describe_goal (map),
                                     "plot", describe_lines (map, UQ_CONTENT_PLOT),
                                     "factions", describe_lines (map, UQ_CONTENT_FACTION),
                                     "rumours", describe_lines (map, UQ_CONTENT_RUMOR),
                                     "wandering", describe_lines (map, UQ_CONTENT_WANDERING),
                                     "statistics", describe_lines (map, UQ_CONTENT_STATISTICS),
                                     "notice", adventure->notice));
  json_object_set_new (object, "handouts", list_handouts (map));
  /* clang-format on */
}
