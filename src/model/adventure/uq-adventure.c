#include "model/adventure/uq-adventure.h"

#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const uq_danger_ids[UQ_DANGER_DEADLY + 2] = { "low", "moderate", "high", "deadly",
                                                          NULL };

void
uq_adventure_init (UqAdventure *self)
{
  *self = (UqAdventure){ .party = UQ_USUAL_PARTY,
                         .party_level = UQ_USUAL_PARTY_LEVEL,
                         .cast = uq_values_new () };
  uq_store_init (&self->lines, &uq_content_type);
}

void
uq_adventure_init_copy (UqAdventure *self, const UqAdventure *other)
{
  *self = *other;
  self->system = g_strdup (other->system);
  self->theme = g_strdup (other->theme);
  self->threat_unit = g_strdup (other->threat_unit);
  self->notice = g_strdup (other->notice);
  self->cast = uq_values_copy (other->cast);
  uq_store_init_copy (&self->lines, &other->lines);
}

void
uq_adventure_clear (UqAdventure *self)
{
  g_free (self->system);
  g_free (self->theme);
  g_free (self->threat_unit);
  g_free (self->notice);
  uq_values_free (self->cast);
  uq_store_clear (&self->lines);
}

static gboolean
rules_equal (const UqAdventure *a, const UqAdventure *b)
{
  return g_strcmp0 (a->system, b->system) == 0 && a->party == b->party
         && a->party_level == b->party_level
         && memcmp (a->budgets, b->budgets, sizeof a->budgets) == 0
         && g_strcmp0 (a->threat_unit, b->threat_unit) == 0
         && g_strcmp0 (a->notice, b->notice) == 0;
}

gboolean
uq_adventure_equal (const UqAdventure *a, const UqAdventure *b)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (&a->lines, &b->lines, changed);
  return changed->len == 0 && rules_equal (a, b) && g_strcmp0 (a->theme, b->theme) == 0
         && uq_values_equal (a->cast, b->cast);
}

const UqContent *
uq_adventure_find_topic (const UqAdventure *self, const char *topic)
{
  UQ_FOR_EACH_CONTENT (line, &self->lines)
    if (g_strcmp0 (line->topic, topic) == 0)
      return line;
  return NULL;
}

const UqContent *
uq_adventure_find_statistics (const UqAdventure *self, const char *name)
{
  if (name == NULL)
    return NULL;
  UQ_FOR_EACH_CONTENT (line, &self->lines)
    if (line->kind == UQ_CONTENT_STATISTICS && g_strcmp0 (line->name, name) == 0)
      return line;
  return NULL;
}

UqDanger
uq_adventure_rate (const UqAdventure *self, gint64 threat)
{
  UqDanger danger = UQ_DANGER_LOW;

  while (danger < UQ_DANGER_DEADLY && threat > self->budgets[danger])
    danger++;
  return danger;
}

gint64
uq_contents_sum_threat (const GPtrArray *contents)
{
  gint64 threat = 0;

  if (contents == NULL)
    return 0;
  UQ_FOR_EACH_FOUND (UqContent, content, contents)
    if (content->kind == UQ_CONTENT_CREATURE)
      threat += (gint64) content->threat * content->count;
  return threat;
}

static void
read_line (const UqJson *entry, gpointer data)
{
  UqAdventure *self = data;
  UqContent line = uq_content_read (entry);

  if (uq_content_kind_is_in_room (line.kind))
    uq_json_fail (entry, _ ("A “%s” belongs among a level’s contents"),
                  uq_content_kind_ids[line.kind]);
  if (uq_store_get (&self->lines, line.id) != NULL)
    uq_json_fail (entry, _ ("The id %u is used twice"), line.id);
  if (self->lines.count >= UQ_MAX_ADVENTURE_LINES)
    uq_json_fail (entry, _ ("An adventure can have at most %d lines"), UQ_MAX_ADVENTURE_LINES);
  if (uq_json_ok (entry))
    uq_store_put (&self->lines, &line);
}

void
uq_adventure_read (UqAdventure *self, const UqJson *map)
{
  UqJson place = uq_json_member (map, "adventure");

  uq_json_expect_object (&place);
  self->system = g_strdup (uq_json_string (&place, "system", NULL));
  self->theme = g_strdup (uq_json_string (&place, "theme", NULL));
  self->party = uq_json_int (&place, "party", 1, UQ_MAX_PARTY, self->party);
  self->party_level = uq_json_int (&place, "party_level", 1, UQ_MAX_PARTY_LEVEL, self->party_level);
  for (int i = 0; i < UQ_N_FIGHT_BUDGETS; i++)
    self->budgets[i] = uq_json_int (&place, uq_danger_ids[i], 0, UQ_MAX_PARTY * UQ_MAX_AMOUNT, 0);
  self->threat_unit = g_strdup (uq_json_string (&place, "threat_unit", NULL));
  self->notice = g_strdup (uq_json_string (&place, "notice", NULL));
  uq_json_read_values (&place, "cast", self->cast);
  uq_json_read_each (&place, "lines", read_line, self);
}

void
uq_adventure_write (const UqAdventure *self, UqJsonWriter *writer)
{
  if (uq_adventure_is_empty (self))
    return;
  uq_json_write_open (writer, "adventure", '{');
  uq_json_write_text (writer, "system", self->system);
  uq_json_write_text (writer, "theme", self->theme);
  uq_json_write_int (writer, "party", self->party);
  uq_json_write_int (writer, "party_level", self->party_level);
  for (int i = 0; i < UQ_N_FIGHT_BUDGETS; i++)
    uq_json_write_unless_zero (writer, uq_danger_ids[i], self->budgets[i]);
  uq_json_write_text (writer, "threat_unit", self->threat_unit);
  uq_json_write_text (writer, "notice", self->notice);
  uq_json_write_values (writer, "cast", self->cast);
  uq_contents_write (writer, "lines", &self->lines);
  uq_json_write_close (writer, '}');
}
