#include "generate/adventure/uq-read-aloud.h"

#include <string.h>

enum
{
  TRIES_FOR_NEW_SENTENCE = 6,
  N_SENTENCES = 3
};

static const char *
spell_count (int count)
{
  static const char *const words[] = { "no",    "one",   "two",  "three", "four",   "five",  "six",
                                       "seven", "eight", "nine", "ten",   "eleven", "twelve" };

  return count < (int) G_N_ELEMENTS (words) ? words[count] : "many";
}

/* In a name such as "swarm of rats", it is the first part that changes. */
static void
append_plural (GString *text, const char *name)
{
  static const struct
  {
    const char *ending, *plural;
  } endings[] = { { "man", "men" },         { "man-at-arms", "men-at-arms" },
                  { "djinni", "djinn" },    { "efreeti", "efreet" },
                  { "erinyes", "erinyes" }, { "oni", "oni" },
                  { "chief", "chiefs" },    { "ife", "ives" },
                  { "lf", "lves" },         { "ief", "ieves" },
                  { "gus", "gi" },          { "infantry", "infantry" },
                  { "folk", "folk" },       { "ey", "eys" },
                  { "y", "ies" },           { "s", "ses" },
                  { "ch", "ches" },         { "sh", "shes" },
                  { "x", "xes" },           { "", "s" } };

  const char *rest = strstr (name, " of ");
  g_autofree char *head = rest != NULL ? g_strndup (name, rest - name) : g_strdup (name);
  guint rule = 0;

  while (!g_str_has_suffix (head, endings[rule].ending))
    rule++;
  g_string_append_len (text, head, (gssize) (strlen (head) - strlen (endings[rule].ending)));
  g_string_append (text, endings[rule].plural);
  g_string_append (text, rest != NULL ? rest : "");
}

/* The players hear what a creature looks like, and never its own name, which may be a secret. */
static const char *
find_common_name (const UqContent *content, const UqSystem *system)
{
  const UqCreature *creature = uq_system_find_creature (system, content->stats);

  if (content->kind == UQ_CONTENT_PERSON)
    return g_strcmp0 (content->topic, "ghost") == 0 ? "pale shape" : "stranger";
  /* What the user has called a whole group is its kind, and no secret name. */
  if (content->count > 1 && content->name != NULL && g_strcmp0 (content->name, content->stats) != 0
      && uq_content_is (content, UQ_CONTENT_WRITTEN))
    return content->name;
  if (creature != NULL)
    return creature->seen_as != NULL ? creature->seen_as : creature->name;
  if (!uq_content_is (content, UQ_CONTENT_NAMED | UQ_CONTENT_WRITTEN) && content->name != NULL)
    return content->name;
  return uq_content_is (content, UQ_CONTENT_BOSS) ? "commanding figure" : "figure";
}

typedef struct
{
  const char *name;
  int count;
} Group;

/* Those who look alike are counted together. */
static void
add_to_groups (GArray *groups, Group added)
{
  UQ_FOR_EACH_IN (Group, group, groups)
    if (g_str_equal (group->name, added.name))
      {
        group->count += added.count;
        return;
      }
  if (*added.name != '\0')
    g_array_append_val (groups, added);
}

static void
append_group (GString *text, Group group)
{
  g_autofree char *name = g_utf8_strdown (group.name, -1);

  if (group.count == 1)
    {
      g_string_append_printf (text, "%s %s", strchr ("aeiou", *name) != NULL ? "an" : "a", name);
      return;
    }
  g_string_append_printf (text, "%s ", spell_count (group.count));
  append_plural (text, name);
}

/* Appends what goes before the item @index of @count in a list such as "a, b and c". */
static void
append_separator (GString *text, guint index, guint count, const char *last)
{
  if (index > 0)
    g_string_append (text, index + 1 == count ? last : ", ");
}

UqGlance
uq_glance_new (UqSights sights, const GPtrArray *contents, const UqSystem *system)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (Group));
  UqGlance self = { .sights = sights };
  GString *company;

  if (contents != NULL)
    UQ_FOR_EACH_FOUND (UqContent, content, contents)
      if (uq_content_has_tokens (content) && !uq_content_is (content, UQ_CONTENT_SECRET))
        add_to_groups (groups, (Group){ find_common_name (content, system), content->count });
  if (groups->len == 0)
    return self;
  company = g_string_new (NULL);
  for (guint i = 0; i < groups->len; i++)
    {
      append_separator (company, i, groups->len, " and ");
      append_group (company, g_array_index (groups, Group, i));
    }
  self.company = g_string_free (company, FALSE);
  self.is_company_one = groups->len == 1 && g_array_index (groups, Group, 0).count == 1;
  return self;
}

void
uq_glance_clear (UqGlance *self)
{
  g_clear_pointer (&self->company, g_free);
}

/* Binds @name to a line of @table. */
static void
bind_line (UqTableRoller *roller, const char *name, const char *table)
{
  g_autofree char *reference = g_strdup_printf ("{%s}", table);
  g_autofree char *line = uq_table_roller_fill (roller, reference);

  uq_table_roller_bind (roller, name, line);
}

static char *
write_opening (UqTableRoller *roller, const UqGlance *glance)
{
  const UqSights *sights = &glance->sights;
  g_autofree char *looks = g_strdup_printf ("look-%s-%s", sights->form, sights->size);
  g_autofree char *floors = g_strconcat ("floor-", sights->floor, NULL);

  bind_line (roller, "look", looks);
  bind_line (roller, "floor", floors);
  uq_table_roller_bind (roller, "company", glance->company);
  uq_table_roller_bind (roller, "be", glance->is_company_one ? "is" : "are");
  return uq_table_roller_fill (roller,
                               glance->company != NULL ? "{Glance-occupied}" : "{Glance-empty}");
}

static void
append_sight (GString *text, const UqSight *sight)
{
  if (sight->count == 1)
    g_string_append (text, sight->words->one);
  else
    g_string_append_printf (text, "%s %s", spell_count (sight->count), sight->words->many);
}

static char *
describe_whereabouts (UqTableRoller *roller, const UqSight *sight)
{
  static const char *const tables[] = { [UQ_SPOT_MIDDLE] = "{in-middle}",
                                        [UQ_SPOT_WALL] = "{at-wall}",
                                        [UQ_SPOT_CORNER] = "{in-corner}",
                                        [UQ_SPOT_WALLS] = "{round-walls}",
                                        [UQ_SPOT_ABOUT] = "{all-about}" };
  gboolean is_expanse = sight->words->many == NULL && sight->whereabouts >= UQ_SPOT_WALLS;

  uq_table_roller_bind (roller, "side", sight->side);
  return uq_table_roller_fill (roller, is_expanse ? "{across}" : tables[sight->whereabouts]);
}

/* A verb is left out where it would be the same as the last: "A bed stands here, and a desk there."
 */
static char *
write_things (UqTableRoller *roller, const UqGlance *glance)
{
  const UqSight *sights = glance->sights.sights;
  GString *text = g_string_new (NULL);
  guint count = 0;

  while (count < UQ_MOST_SIGHTS && sights[count].words != NULL)
    count++;
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *whereabouts = describe_whereabouts (roller, &sights[i]);

      append_separator (text, i, count, ", and ");
      append_sight (text, &sights[i]);
      if (i == 0 || !g_str_equal (sights[i].words->verb, sights[i - 1].words->verb))
        g_string_append_printf (text, " %s%s", sights[i].words->verb,
                                sights[i].count == 1 ? "s" : "");
      g_string_append_printf (text, " %s", whereabouts);
    }
  if (count > 0)
    g_string_append_c (text, '.');
  uq_capitalize (text, 0);
  return g_string_free (text, FALSE);
}

static char *
write_air (UqTableRoller *roller, const UqGlance *glance)
{
  const UqSight *light = &glance->sights.light;
  g_autoptr (GString) source = g_string_new (NULL);
  g_autofree char *whereabouts = NULL;

  if (light->words == NULL)
    return uq_table_roller_fill (roller, "{Glance-unlit}");
  whereabouts = describe_whereabouts (roller, light);
  append_sight (source, light);
  if (light->count == 1)
    g_string_append_printf (source, " %s", whereabouts);
  uq_table_roller_bind (roller, "light", source->str);
  return uq_table_roller_fill (roller, "{Glance-lit}");
}

static gboolean
opening_holds (const UqGlance *a, const UqGlance *b)
{
  return g_strcmp0 (a->company, b->company) == 0 && g_str_equal (a->sights.form, b->sights.form)
         && g_str_equal (a->sights.size, b->sights.size)
         && g_str_equal (a->sights.floor, b->sights.floor);
}

static gboolean
things_hold (const UqGlance *a, const UqGlance *b)
{
  for (int i = 0; i < UQ_MOST_SIGHTS; i++)
    if (!uq_sight_equal (&a->sights.sights[i], &b->sights.sights[i]))
      return FALSE;
  return TRUE;
}

/* The air may speak of anything that is in the room, such as its water. */
static gboolean
air_holds (const UqGlance *a, const UqGlance *b)
{
  return uq_sight_equal (&a->sights.light, &b->sights.light)
         && (a->sights.meets & ~b->sights.meets) == 0
         && (a->company == NULL) == (b->company == NULL);
}

typedef struct
{
  char *(*write) (UqTableRoller *roller, const UqGlance *glance);
  gboolean (*holds) (const UqGlance *before, const UqGlance *glance);
  gboolean is_optional;
} Sentence;

static const Sentence sentences[N_SENTENCES] = {
  { write_opening, opening_holds, FALSE },
  { write_things, things_hold, TRUE },
  { write_air, air_holds, FALSE },
};

gboolean
uq_glance_equal (const UqGlance *a, const UqGlance *b)
{
  for (int i = 0; i < N_SENTENCES; i++)
    if (!sentences[i].holds (a, b))
      return FALSE;
  return TRUE;
}

/* Rooms that are furnished alike may run out of ways to say so. Then that sentence is left out. */
static char *
write_new (UqTableRoller *roller, const Sentence *sentence, const UqGlance *glance)
{
  char *text = NULL;

  for (int i = 0; i < TRIES_FOR_NEW_SENTENCE; i++)
    {
      g_free (text);
      text = sentence->write (roller, glance);
      if (uq_table_roller_claim (roller, text))
        return text;
    }
  if (sentence->is_optional)
    *text = '\0';
  return text;
}

/* @kept has the text of each sentence that stays, and NULL for the others. */
static char *
write_missing (UqTableRoller *roller, const UqGlance *glance, const char *const kept[N_SENTENCES])
{
  GString *text = g_string_new (NULL);

  /* Hidden creatures must not show in the choice of words. */
  uq_table_roller_set_needs (
      roller, glance->sights.meets | (glance->company != NULL ? uq_need (UQ_NEED_OCCUPIED) : 0));
  for (int i = 0; i < N_SENTENCES; i++)
    {
      g_autofree char *sentence =
          kept[i] != NULL ? g_strdup (kept[i]) : write_new (roller, &sentences[i], glance);

      if (text->len > 0 && *sentence != '\0')
        g_string_append_c (text, ' ');
      g_string_append (text, sentence);
    }
  return g_string_free (text, FALSE);
}

char *
uq_read_aloud_write (UqTableRoller *roller, const UqGlance *glance)
{
  const char *const nothing[N_SENTENCES] = { NULL };

  return write_missing (roller, glance, nothing);
}

/* Returns @opening with the new company in it, or NULL if more than that must change. Players may
 * have heard the rest already. */
static char *
swap_company (const char *opening, const UqGlance *before, const UqGlance *glance)
{
  UqGlance same_company = *glance;
  GString *text;

  same_company.company = before->company;
  if (opening == NULL || before->company == NULL || glance->company == NULL
      || !opening_holds (before, &same_company) || strstr (opening, before->company) == NULL)
    return NULL;
  text = g_string_new (opening);
  if (before->is_company_one != glance->is_company_one)
    g_string_replace (text, before->is_company_one ? ", is " : ", are ",
                      glance->is_company_one ? ", is " : ", are ", 1);
  g_string_replace (text, before->company, glance->company, 1);
  return g_string_free (text, FALSE);
}

char *
uq_read_aloud_revise (UqTableRoller *roller, const char *text, const UqGlance *before,
                      const UqGlance *glance)
{
  g_auto (GStrv) old = uq_sentences_split (text);
  guint count = g_strv_length (old);
  const char *kept[N_SENTENCES] = { NULL };
  g_autofree char *opening = NULL;

  if (count == N_SENTENCES || count == N_SENTENCES - 1)
    {
      kept[0] = old[0];
      kept[1] = count == N_SENTENCES ? old[1] : "";
      kept[2] = old[count - 1];
    }
  opening = swap_company (kept[0], before, glance);
  for (int i = 0; i < N_SENTENCES; i++)
    if (!sentences[i].holds (before, glance))
      kept[i] = NULL;
  if (opening != NULL)
    kept[0] = opening;
  return write_missing (roller, glance, kept);
}
