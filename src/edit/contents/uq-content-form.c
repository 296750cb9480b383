#include "edit/contents/uq-content-form.h"

#include "base/uq-limits.h"
#include "edit/selection/uq-property-rows.h"
#include "generate/adventure/uq-stock-edit.h"
#include "generate/rules/uq-system-files.h"
#include "model/adventure/uq-target.h"
#include "model/key/uq-exits.h"
#include "model/key/uq-key-items.h"

#include <glib/gi18n.h>

enum
{
  MOST_ROWS = 7,
  MOST_CHOICES = 500,
  LONGEST_LABEL = 34 /* letters */
};

/* A choice whose ids are the numbers of its rows. */
typedef struct
{
  UqOption option;
  GPtrArray *ids, *labels;
} Choice;

struct UqContentForm
{
  UqMap *map;
  UqMap *rolled; /* owns the strings of a base that was rolled; may be NULL */
  guint level;
  UqParty party;
  UqContent base; /* as it was before the user typed */
  UqValues *values;
  const UqOption *table[MOST_ROWS + 1];
  Choice creature, room, target;
  GPtrArray *creatures; /* these three are in step with those choices */
  GArray *rooms;
  GArray *targets;
};

static const UqOption name_option = {
  .key = "name",
  .label = N_ ("Name"),
  .help = N_ ("Its name in the key"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption count_option = {
  .key = "count",
  .label = N_ ("Count"),
  .help = N_ ("Each of them has a token"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "1",
  .min = 1,
  .max = UQ_MAX_GROUP,
};

static const UqOption secret_option = {
  .key = "secret",
  .label = N_ ("Secret"),
  .help = N_ ("The party has to find it, so it is not read aloud"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption false_option = {
  .key = "false",
  .label = N_ ("False"),
  .help = N_ ("It is not true"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static Choice
choice_new (const char *key, const char *label, const char *help)
{
  return (Choice){
    .option = { .key = key,
                .label = label,
                .help = help,
                .type = UQ_OPTION_CHOICE,
                .default_text = "0" },
    .ids = g_ptr_array_new_null_terminated (1, g_free, TRUE),
    .labels = g_ptr_array_new_null_terminated (1, g_free, TRUE),
  };
}

static void
choice_add (Choice *self, const char *label)
{
  gboolean is_long = g_utf8_strlen (label, -1) > LONGEST_LABEL;
  g_autofree char *start = is_long ? g_utf8_substring (label, 0, LONGEST_LABEL) : g_strdup (label);

  g_ptr_array_add (self->ids, g_strdup_printf ("%u", self->ids->len));
  g_ptr_array_add (self->labels, g_strconcat (start, is_long ? "…" : NULL, NULL));
  self->option.choices = (const char *const *) self->ids->pdata;
  self->option.choice_labels = (const char *const *) self->labels->pdata;
}

static void
choice_clear (Choice *self)
{
  g_ptr_array_unref (self->ids);
  g_ptr_array_unref (self->labels);
}

static void
list_creatures (UqContentForm *self)
{
  const UqSystem *system = uq_system_get (self->party.system, NULL);
  gboolean is_known = system != NULL && uq_system_find_creature (system, self->base.stats) != NULL;

  g_ptr_array_add (self->creatures, NULL);
  choice_add (&self->creature,
              self->base.stats != NULL && !is_known ? self->base.stats : _ ("My own"));
  if (system != NULL)
    UQ_FOR_EACH_FOUND (UqCreature, creature, system->creatures)
      {
        g_autofree char *label = system->threat_unit != NULL
                                     ? g_strdup_printf ("%s (%d %s)", creature->name,
                                                        creature->threat, system->threat_unit)
                                     : g_strdup (creature->name);

        g_ptr_array_add (self->creatures, (gpointer) creature);
        choice_add (&self->creature, label);
      }
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  return uq_compare_area_numbers (*(const UqArea *const *) a, *(const UqArea *const *) b);
}

static void
list_rooms (UqContentForm *self)
{
  g_autoptr (GPtrArray) areas = g_ptr_array_new ();

  UQ_FOR_EACH_AREA (area, uq_map_level (self->map, self->level))
    if (area->id == self->base.area || (uq_area_is_in_key (area) && areas->len < MOST_CHOICES))
      g_ptr_array_add (areas, (gpointer) area);
  g_ptr_array_sort (areas, compare_areas);
  UQ_FOR_EACH_FOUND (UqArea, area, areas)
    {
      g_autofree char *label = uq_key_name_area (area);

      g_array_append_vals (self->rooms, &area->id, 1);
      choice_add (&self->room, label);
    }
}

static const UqLevel *
home_of (const UqContentForm *self)
{
  return uq_content_kind_is_in_room (self->base.kind) ? uq_map_level (self->map, self->level)
                                                      : NULL;
}

static guint
add_target (UqContentForm *self, UqTarget target)
{
  g_autofree char *label = NULL;

  for (guint i = 0; i < self->targets->len; i++)
    if (memcmp (&g_array_index (self->targets, UqTarget, i), &target, sizeof target) == 0)
      return i;
  label = target.kind != UQ_TARGET_NONE ? uq_target_describe (target, self->map, home_of (self))
                                        : g_strdup (_ ("Nothing"));
  g_array_append_val (self->targets, target);
  choice_add (&self->target, label);
  return self->targets->len - 1;
}

static void
list_targets (UqContentForm *self)
{
  const UqLevel *level = uq_map_level (self->map, self->level);
  UqId own = home_of (self) != NULL ? 0 : level->id;

  add_target (self, (UqTarget){ 0 });
  UQ_FOR_EACH_IN (UqId, room, self->rooms)
    add_target (self, (UqTarget){ UQ_TARGET_ROOM, own, *room });
  UQ_FOR_EACH_DOOR_NOTE (note, level)
    if (self->targets->len < MOST_CHOICES)
      add_target (self, (UqTarget){ UQ_TARGET_DOOR, own, note->id });
  UQ_FOR_EACH_CONTENT (content, &level->contents)
    if (content->kind != UQ_CONTENT_FEATURE && content->kind != UQ_CONTENT_CLUE
        && self->targets->len < MOST_CHOICES)
      add_target (self, (UqTarget){ UQ_TARGET_CONTENT, own, content->id });
}

static gboolean
is_counted (const UqContent *content)
{
  return uq_content_has_tokens (content) || content->kind == UQ_CONTENT_WANDERING;
}

static gboolean
can_point (const UqContent *content)
{
  return content->kind == UQ_CONTENT_CLUE || content->kind == UQ_CONTENT_RUMOR
         || content->kind == UQ_CONTENT_PERSON || content->target.kind != UQ_TARGET_NONE;
}

static void
list_rows (UqContentForm *self)
{
  const UqContent *content = &self->base;
  const UqOption **row = self->table;

  if (content->kind != UQ_CONTENT_RUMOR)
    *row++ = &name_option;
  if (is_counted (content))
    *row++ = &self->creature.option;
  if (is_counted (content) && !uq_content_is (content, UQ_CONTENT_UNIQUE))
    *row++ = &count_option;
  if (uq_content_kind_is_in_room (content->kind))
    *row++ = &self->room.option;
  if (can_point (content))
    *row++ = &self->target.option;
  if (uq_content_kind_is_in_room (content->kind) && content->kind != UQ_CONTENT_TRAP)
    *row++ = &secret_option;
  if (content->kind == UQ_CONTENT_RUMOR)
    *row = &false_option;
}

static void
show_base (UqContentForm *self)
{
  const UqContent *content = &self->base;
  UqValues *values = self->values;

  uq_values_set (values, name_option.key, content->name);
  uq_values_set (values, UQ_CONTENT_TEXT_KEY, content->text != NULL ? content->text : "");
  uq_values_set_integer (values, count_option.key, CLAMP (content->count, 1, UQ_MAX_GROUP));
  uq_values_set_switch (values, &secret_option, uq_content_is (content, UQ_CONTENT_SECRET));
  uq_values_set_switch (values, &false_option, uq_content_is (content, UQ_CONTENT_FALSE));
  uq_values_set_integer (values, self->target.option.key, (int) add_target (self, content->target));
  uq_values_set (values, self->creature.option.key, "0");
  for (guint i = 1; i < self->creatures->len; i++)
    if (g_strcmp0 (((const UqCreature *) self->creatures->pdata[i])->name, content->stats) == 0)
      uq_values_set_integer (values, self->creature.option.key, (int) i);
  for (guint i = 0; i < self->rooms->len; i++)
    if (g_array_index (self->rooms, UqId, i) == content->area)
      uq_values_set_integer (values, self->room.option.key, (int) i);
}

UqContentForm *
uq_content_form_new (const UqMap *map, guint level, const UqContent *content, UqParty party)
{
  UqContentForm *self = g_new0 (UqContentForm, 1);

  self->map = uq_map_ref (map);
  self->level = level;
  self->party = uq_party_for (&map->adventure, party);
  self->base = *content;
  self->values = uq_values_new ();
  self->creature = choice_new ("creature", N_ ("Counts as"),
                               N_ ("The creature of the rules whose numbers it has"));
  self->room = choice_new ("room", N_ ("Room"), N_ ("Choose another to move it there"));
  self->target =
      choice_new ("target", N_ ("Points at"),
                  N_ ("The key names it where the text says {target}, or else at the end"));
  self->creatures = g_ptr_array_new ();
  self->rooms = g_array_new (FALSE, FALSE, sizeof (UqId));
  self->targets = g_array_new (FALSE, FALSE, sizeof (UqTarget));
  list_creatures (self);
  list_rooms (self);
  if (can_point (content))
    list_targets (self);
  list_rows (self);
  show_base (self);
  return self;
}

void
uq_content_form_free (UqContentForm *self)
{
  choice_clear (&self->creature);
  choice_clear (&self->room);
  choice_clear (&self->target);
  g_ptr_array_unref (self->creatures);
  g_array_unref (self->rooms);
  g_array_unref (self->targets);
  uq_values_free (self->values);
  g_clear_pointer (&self->rolled, uq_map_unref);
  uq_map_unref (self->map);
  g_free (self);
}

UqOptionTable
uq_content_form_get_table (const UqContentForm *self)
{
  return self->table;
}

const UqValues *
uq_content_form_get_values (const UqContentForm *self)
{
  return self->values;
}

static const UqCreature *
read_creature (const UqContentForm *self)
{
  return self->creatures->pdata[uq_option_choice (&self->creature.option, self->values)];
}

/* A name that only says what the creature is changes with it. */
void
uq_content_form_fill (UqContentForm *self, const UqValues *values, const char *text)
{
  const UqCreature *old = read_creature (self);
  const char *name;

  uq_values_merge (self->values, values);
  uq_values_set (self->values, UQ_CONTENT_TEXT_KEY, text);
  name = uq_option_text (&name_option, self->values);
  if (read_creature (self) != NULL && read_creature (self) != old
      && (*name == '\0' || (old != NULL && g_str_equal (name, old->name))))
    uq_values_set (self->values, name_option.key, read_creature (self)->name);
}

gboolean
uq_content_form_roll (UqContentForm *self, const char *seed, GError **error)
{
  g_autoptr (UqMap) rolled = uq_map_copy (self->map);
  UqContent wanted = uq_content_form_read (self);
  gboolean is_name_typed =
      wanted.name != NULL && *wanted.name != '\0' && g_strcmp0 (wanted.name, self->base.name) != 0;
  g_autofree char *typed_name = is_name_typed ? g_strdup (wanted.name) : NULL;
  UqId id;

  /* A new one is rolled name and all, but a name that has just been typed stays on the form. */
  wanted.name = wanted.id != 0 ? wanted.name : NULL;
  id = uq_stock_roll (rolled, self->level, wanted, self->party, seed, error);
  if (id == 0)
    return FALSE;
  self->base = *(const UqContent *) uq_store_get (
      home_of (self) != NULL ? &uq_map_level (rolled, self->level)->contents
                             : &rolled->adventure.lines,
      id);
  self->base.id = wanted.id;
  g_clear_pointer (&self->rolled, uq_map_unref);
  self->rolled = g_steal_pointer (&rolled);
  show_base (self);
  if (typed_name != NULL)
    uq_values_set (self->values, name_option.key, typed_name);
  return TRUE;
}

static gboolean
is_same_text (const char *typed, const char *stored)
{
  return g_str_equal (typed, stored != NULL ? stored : "");
}

/* Moving it to another room does not make it the user's own. */
static gboolean
is_rewritten (const UqContent *content, const UqContent *base)
{
  return !is_same_text (content->name, base->name) || !is_same_text (content->text, base->text)
         || content->count != base->count || content->flags != base->flags
         || g_strcmp0 (content->stats, base->stats) != 0
         || memcmp (&content->target, &base->target, sizeof base->target) != 0;
}

UqContent
uq_content_form_read (const UqContentForm *self)
{
  const UqValues *values = self->values;
  const UqSystem *system = uq_system_get (self->party.system, NULL);
  UqContent content = self->base;

  content.name = uq_option_text (&name_option, values);
  content.text = uq_values_get (values, UQ_CONTENT_TEXT_KEY);
  content.count = uq_option_integer (&count_option, values);
  content.target =
      g_array_index (self->targets, UqTarget, uq_option_choice (&self->target.option, values));
  content.flags &= ~(UQ_CONTENT_SECRET | UQ_CONTENT_FALSE);
  content.flags |= uq_option_switch (&secret_option, values) ? UQ_CONTENT_SECRET : 0;
  content.flags |= uq_option_switch (&false_option, values) ? UQ_CONTENT_FALSE : 0;
  if (is_counted (&content)
      && (read_creature (self) != NULL
          || (system != NULL && uq_system_find_creature (system, content.stats) != NULL)))
    uq_content_set_creature (&content, read_creature (self));
  if (home_of (self) != NULL)
    content.area = g_array_index (self->rooms, UqId, uq_option_choice (&self->room.option, values));
  if (is_rewritten (&content, &self->base))
    content.flags |= UQ_CONTENT_WRITTEN;
  return content;
}
