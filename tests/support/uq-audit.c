#include "support/uq-audit.h"

#include "generate/stock/uq-table-roller.h"
#include "model/adventure/uq-door-notes.h"
#include "model/adventure/uq-room-floor.h"
#include "model/adventure/uq-target.h"
#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"
#include "model/figures/uq-flat.h"
#include "model/uq-stairs.h"
#include "support/uq-support.h"

typedef struct
{
  UqAudit *counts;
  const UqMap *map;
  GString *log;
  GPtrArray *graphs;
} Auditor;

static void
report (const Auditor *self, int *counter, const char *what, const char *name)
{
  (*counter)++;
  if (self->log != NULL)
    g_string_append_printf (self->log, "%s: %s\n", what, name != NULL ? name : "");
}

static gboolean
passes_unless_secret (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  return data == NULL || !uq_edge_is_secret (uq_level_edge (graph->level, link->side));
}

/* Floods from the entrance and from all stairs that lead to other levels. */
static gboolean
can_reach (const Auditor *self, UqTargetPlace place, gboolean avoids_secrets)
{
  const UqGraph *graph = self->graphs->pdata[place.level];
  g_autofree gboolean *reached = g_new0 (gboolean, graph->n_nodes + 1);

  if (uq_level_area (graph->level, place.room)->kind == UQ_AREA_SPOT)
    return TRUE;
  if (place.level == 0)
    uq_entrance_mark (graph, UQ_ENTRANCE_OR_FIRST_ROOM, reached);
  UQ_FOR_EACH_SYMBOL (stairs, graph->level)
    if (place.level > 0 && uq_stairs_follow (self->map, graph->level, stairs, NULL) != NULL)
      reached[uq_graph_node_of (graph, stairs)] = TRUE;
  uq_graph_flood (graph, reached, passes_unless_secret, avoids_secrets ? self : NULL);
  return reached[uq_graph_find_area (graph, place.room)];
}

static void
check_target (const Auditor *self, const UqContent *content, const UqLevel *home)
{
  UqTargetPlace place;

  if (content->target.kind != UQ_TARGET_NONE
      && (!uq_target_locate (content->target, self->map, home, &place)
          || !can_reach (self, place, FALSE)))
    report (self, &self->counts->lost_targets, "lost target", content->text);
}

static void
check_content (const Auditor *self, const UqLevel *flat, const UqContent *content)
{
  int tokens = 0;

  check_target (self, content, flat);
  UQ_FOR_EACH_SYMBOL (symbol, flat)
    if (symbol->content == content->id
        && uq_area_find_home (flat, symbol->position) == content->area)
      tokens++;
  if (uq_content_has_tokens (content) && tokens != content->count)
    report (self, &self->counts->miscounted, "tokens", content->name);
}

static void
check_fight (const Auditor *self, const UqArea *room, const GPtrArray *contents)
{
  const UqAdventure *adventure = &self->map->adventure;
  UqDanger danger = uq_adventure_rate (adventure, uq_contents_sum_threat (contents));
  gboolean has_villain = FALSE;

  UQ_FOR_EACH_FOUND (UqContent, content, contents)
    has_villain = has_villain || uq_content_is (content, UQ_CONTENT_VILLAIN);
  self->counts->occupied++;
  if (has_villain)
    self->counts->high_bosses += danger == UQ_DANGER_HIGH ? 1 : 0;
  else
    self->counts->dangers[danger]++;
  if (danger == UQ_DANGER_DEADLY)
    report (self, &self->counts->over_budget, "over budget", room->name);
}

static void
check_rooms (const Auditor *self, const UqLevel *flat)
{
  g_autoptr (GHashTable) by_room = uq_contents_group_by_area (&flat->contents);

  UQ_FOR_EACH_AREA (room, flat)
    {
      const GPtrArray *contents = g_hash_table_lookup (by_room, GUINT_TO_POINTER (room->id));
      g_auto (GStrv) glance = uq_sentences_split (room->read_aloud != NULL ? room->read_aloud : "");

      if (room->kind == UQ_AREA_CORRIDOR)
        continue;
      self->counts->rooms++;
      if (g_strv_length (glance) < 2 || g_strv_length (glance) > 3)
        report (self, &self->counts->undescribed, "read aloud", room->name);
      if (uq_contents_sum_threat (contents) > 0)
        check_fight (self, room, contents);
    }
}

static void
check_doors (const Auditor *self, const UqLevel *flat)
{
  g_autoptr (GArray) doorways = uq_doorway_list (flat);

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    {
      const UqDoorNote *note = uq_door_notes_find (flat, doorway);
      UqDoorPlace place;

      if ((doorway->door.flags & UQ_DOOR_TRAPPED) != 0
          && (note == NULL || note->trap == NULL || !uq_door_notes_locate (flat, note, &place)))
        report (self, &self->counts->idle_traps, "door without its trap", NULL);
      if ((doorway->door.flags & UQ_DOOR_LOCKED) != 0 && (note == NULL || note->difficulty == NULL))
        report (self, &self->counts->idle_traps, "lock without a difficulty", NULL);
    }
}

static void
check_parts (const Auditor *self)
{
  static const char *const topics[] = { "line-goal",    "line-stakes", "line-history",
                                        "line-setting", "line-gang",   "line-faction",
                                        "rumour",       "wandering",   "line-villain",
                                        "line-person",  "clue",        "shown-built",
                                        "shown-fell",   "shown-now" };

  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      gboolean is_found = uq_adventure_find_topic (&self->map->adventure, topics[i]) != NULL;

      for (guint level = 0; level < self->map->levels->len; level++)
        UQ_FOR_EACH_CONTENT (content, &uq_map_level (self->map, level)->contents)
          is_found = is_found || g_strcmp0 (content->topic, topics[i]) == 0;
      if (!is_found)
        report (self, &self->counts->missing_parts, "missing", topics[i]);
    }
}

/* @text may be NULL. */
static void
add_sentences (GPtrArray *sentences, const char *text)
{
  g_auto (GStrv) parts = uq_sentences_split (text != NULL ? text : "");

  for (char **part = parts; *part != NULL; part++)
    g_ptr_array_add (sentences, g_strdup (*part));
}

static void
add_content_sentences (GPtrArray *sentences, const UqMap *map, const UqLevel *home,
                       const UqContent *content)
{
  UqContent own = *content;
  g_autofree char *text = NULL;

  /* The key's own "See Ossuary (7)." is a reference, and no sentence of the adventure. */
  if (own.text == NULL || strstr (own.text, "{target") == NULL)
    own.target = (UqTarget){ 0 };
  text = uq_content_spell_text (&own, map, home);
  add_sentences (sentences, text);
}

void
uq_audit_list_sentences (const UqMap *map, GPtrArray *sentences)
{
  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);

      UQ_FOR_EACH_AREA (area, level)
        add_sentences (sentences, area->notes);
      UQ_FOR_EACH_CONTENT (content, &level->contents)
        add_content_sentences (sentences, map, level, content);
      UQ_FOR_EACH_DOOR_NOTE (note, level)
        {
          add_sentences (sentences, note->note);
          add_sentences (sentences, note->trap);
        }
    }
}

int
uq_audit_count_repeats (const GPtrArray *sentences, GString *log)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  int repeats = 0;

  UQ_FOR_EACH_FOUND (char, sentence, sentences)
    if (!g_hash_table_add (seen, (gpointer) sentence))
      {
        repeats++;
        if (log != NULL)
          g_string_append_printf (log, "repeat: %s\n", sentence);
      }
  return repeats;
}

static void
check_sentences (const Auditor *self)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

  uq_audit_list_sentences (self->map, sentences);
  for (guint i = 0; i < self->map->levels->len; i++)
    UQ_FOR_EACH_AREA (area, uq_map_level (self->map, i))
      add_sentences (sentences, area->read_aloud);
  UQ_FOR_EACH_CONTENT (line, &self->map->adventure.lines)
    if (line->kind != UQ_CONTENT_STATISTICS)
      add_content_sentences (sentences, self->map, NULL, line);
  self->counts->repeats += uq_audit_count_repeats (sentences, self->log);
  UQ_FOR_EACH_FOUND (char, sentence, sentences)
    if (strpbrk (sentence, "{}*|") != NULL || strstr (sentence, "  ") != NULL
        || strstr (sentence, " .") != NULL || strstr (sentence, " ,") != NULL
        || strstr (sentence, "()") != NULL)
      report (self, &self->counts->missing_parts, "unfilled", sentence);
}

void
uq_audit_map (UqAudit *self, const UqMap *map, GString *log)
{
  g_autoptr (GPtrArray) graphs = g_ptr_array_new_with_free_func ((GDestroyNotify) uq_graph_free);
  Auditor auditor = { self, map, log, graphs };
  UqAudit before = *self;
  guint level = 0;
  const UqContent *goal = uq_map_find_flagged (map, UQ_CONTENT_GOAL, &level);
  int percent;

  self->maps++;
  for (guint i = 0; i < map->levels->len; i++)
    g_ptr_array_add (graphs, uq_graph_new (uq_map_level (map, i)));
  if (goal == NULL || !can_reach (&auditor, (UqTargetPlace){ level, goal->area }, TRUE))
    report (&auditor, &self->lost_goals, "lost goal", NULL);
  UQ_FOR_EACH_FOUND (UqGraph, graph, graphs)
    {
      UQ_FOR_EACH_CONTENT (content, &graph->level->contents)
        check_content (&auditor, graph->level, content);
      check_rooms (&auditor, graph->level);
      check_doors (&auditor, graph->level);
    }
  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    {
      check_target (&auditor, line, NULL);
      if (uq_adventure_rate (&map->adventure, (gint64) line->threat * line->count)
          == UQ_DANGER_DEADLY)
        report (&auditor, &self->over_budget, "over budget", line->name);
    }
  check_parts (&auditor);
  check_sentences (&auditor);
  percent = 100 * (self->occupied - before.occupied) / MAX (self->rooms - before.rooms, 1);
  self->lopsided_maps += percent < 35 || percent > 55 ? 1 : 0;
}

int
uq_audit_count_faults (const UqAudit *self)
{
  return self->lost_goals + self->lost_targets + self->over_budget + self->miscounted
         + self->idle_traps + self->undescribed + self->repeats + self->missing_parts;
}

UqMap *
generate_for (const char *generator, int seed, const char *options, UqParty party)
{
  g_autoptr (UqValues) values = parse_options (uq_generator_find (generator)->options, options);
  g_autofree char *text = g_strdup_printf ("%d", seed);
  g_autoptr (GError) error = NULL;
  UqMap *map = uq_generate (
      &(UqGenerateRequest){ uq_generator_find (generator), text, values, .party = party }, NULL,
      &error);

  assert_ok (map != NULL, error);
  return map;
}
