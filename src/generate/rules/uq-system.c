#include "generate/rules/uq-system.h"

#include <glib/gi18n.h>

enum
{

  MOST_CREATURES = 5000,
  LARGEST_KIN = 200 /* every pair of its creatures is tried for a fight */
};

const char *const uq_mind_ids[UQ_MIND_THING + 2] = { "folk",  "monster", "dead",
                                                     "beast", "thing",   NULL };

static void
kin_free (gpointer data)
{
  UqKin *kin = data;

  g_ptr_array_unref (kin->members);
  g_ptr_array_unref (kin->leaders);
  g_free (kin);
}

UqSystem *
uq_system_new (const char *id, const UqTables *common)
{
  UqSystem *self = g_new0 (UqSystem, 1);

  self->tables = uq_tables_new (common);
  self->id = g_string_chunk_insert (self->tables->texts, id);
  self->creatures = g_ptr_array_new_with_free_func (g_free);
  self->creatures_by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->kins = g_ptr_array_new_with_free_func (kin_free);
  return self;
}

void
uq_system_free (UqSystem *self)
{
  g_ptr_array_unref (self->kins);
  g_hash_table_unref (self->creatures_by_name);
  g_ptr_array_unref (self->creatures);
  uq_tables_free (self->tables);
  g_free (self);
}

const UqCreature *
uq_system_find_creature (const UqSystem *self, const char *name)
{
  g_autofree char *key = g_utf8_casefold (name != NULL ? name : "", -1);

  return g_hash_table_lookup (self->creatures_by_name, key);
}

const UqKin *
uq_system_find_kin (const UqSystem *self, const char *id)
{
  for (guint i = 0; id != NULL && i < self->kins->len; i++)
    {
      const UqKin *kin = self->kins->pdata[i];

      if (g_ascii_strcasecmp (kin->id, id) == 0)
        return kin;
    }
  return NULL;
}

int
uq_system_budget (const UqSystem *self, UqDanger danger, int party, int party_level)
{
  return party * self->budgets[MIN (party_level, self->n_levels) - 1][danger];
}

void
uq_content_set_creature (UqContent *content, const UqCreature *creature)
{
  content->stats = creature != NULL ? creature->name : NULL;
  content->threat = creature != NULL ? creature->threat : 0;
  content->space = creature != NULL ? creature->space : 0;
}

/* Returns a copy that the system owns, or @fallback if the member is absent. */
static const char *
keep_string (UqSystem *self, const UqJson *place, const char *key, const char *fallback)
{
  const char *text = uq_json_string (place, key, NULL);

  return text != NULL ? g_string_chunk_insert (self->tables->texts, text) : fallback;
}

static const char *
keep_name (UqSystem *self, const UqJson *place, const char *key)
{
  const char *name = keep_string (self, place, key, "");

  if (*name == '\0')
    uq_json_fail (place, _ ("“%s” is missing"), key);
  return name;
}

static void
read_creature (const UqJson *place, gpointer data)
{
  UqSystem *self = data;
  UqCreature creature = { .name = keep_name (self, place, "name") };
  UqCreature *stored = (UqCreature *) uq_system_find_creature (self, creature.name);

  creature.statistics = keep_string (self, place, "statistics", NULL);
  creature.seen_as = keep_string (self, place, "seen_as", NULL);
  creature.threat = uq_json_required_int (place, "threat", 0, UQ_MAX_AMOUNT);
  creature.least_level = uq_json_int (place, "from_level", 1, UQ_MAX_AMOUNT, 1);
  creature.space = uq_json_int (place, "space", 1, UQ_MAX_CREATURE_SPACE, UQ_USUAL_SPACE);
  creature.mind = uq_json_choice (place, "mind", uq_mind_ids, UQ_MIND_BEAST);
  creature.themes = uq_themes_read (place, 0);
  creature.needs = uq_needs_read (place, "needs", NULL);
  if (self->creatures->len >= MOST_CREATURES)
    uq_json_fail (place, _ ("A game system can have at most %d creatures"), MOST_CREATURES);
  if (stored == NULL)
    {
      stored = g_new (UqCreature, 1);
      g_ptr_array_add (self->creatures, stored);
      g_hash_table_insert (self->creatures_by_name, g_utf8_casefold (creature.name, -1), stored);
    }
  *stored = creature;
}

static void
read_names (const UqSystem *self, const UqJson *place, const char *key, GPtrArray *creatures)
{
  UqJson list = uq_json_member (place, key);

  for (gsize i = 0; i < uq_json_length (&list); i++)
    {
      UqJson element = uq_json_element (&list, i);
      const char *name = uq_json_string (&element, NULL, "");
      const UqCreature *creature = uq_system_find_creature (self, name);

      if (creature == NULL)
        uq_json_fail (&element, _ ("There is no creature “%s”"), name);
      else if (creatures->len >= LARGEST_KIN)
        uq_json_fail (&element, _ ("A list can have at most %d creatures"), LARGEST_KIN);
      else
        g_ptr_array_add (creatures, (gpointer) creature);
    }
}

static void
read_kin (const UqJson *place, gpointer data)
{
  UqSystem *self = data;
  const char *id = keep_name (self, place, "id");
  UqKin *kin = (UqKin *) uq_system_find_kin (self, id);

  if (kin == NULL)
    {
      kin = g_new (UqKin, 1);
      *kin = (UqKin){
        .id = id, .label = id, .members = g_ptr_array_new (), .leaders = g_ptr_array_new ()
      };
      g_ptr_array_add (self->kins, kin);
    }
  kin->label = keep_string (self, place, "label", kin->label);
  kin->themes |= uq_themes_read (place, 0);
  read_names (self, place, "members", kin->members);
  read_names (self, place, "leaders", kin->leaders);
}

static void
read_budget (const UqJson *place, gpointer data)
{
  UqSystem *self = data;
  int least = 1;

  if (place->index >= UQ_MAX_PARTY_LEVEL)
    {
      uq_json_fail (place, _ ("A party has at most level %d"), UQ_MAX_PARTY_LEVEL);
      return;
    }
  for (int danger = 0; danger < UQ_N_FIGHT_BUDGETS; danger++)
    {
      least = MAX (uq_json_required_int (place, uq_danger_ids[danger], least, UQ_MAX_AMOUNT), 1);
      self->budgets[place->index][danger] = least;
    }
  self->n_levels = (int) place->index + 1;
}

gboolean
uq_system_add (UqSystem *self, json_t *document, GError **error)
{
  GError *failure = NULL;
  UqJson root = uq_json_root (document, &failure);

  self->notice = keep_string (self, &root, "notice", self->notice);
  self->threat_unit = keep_string (self, &root, "threat_unit", self->threat_unit);
  uq_json_read_each (&root, "budgets", read_budget, self);
  uq_json_read_each (&root, "creatures", read_creature, self);
  uq_json_read_each (&root, "kins", read_kin, self);
  uq_tables_read (self->tables, &root);
  if (self->n_levels == 0)
    uq_json_fail (&root, _ ("“%s” is missing"), "budgets");
  if (self->creatures->len == 0)
    uq_json_fail (&root, _ ("“%s” is missing"), "creatures");
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, failure);
  return FALSE;
}
