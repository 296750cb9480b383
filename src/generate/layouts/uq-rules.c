#include "generate/layouts/uq-rules.h"

#include "base/uq-text-file.h"
#include "generate/layouts/uq-terrain-grid.h"

#include <string.h>

enum
{
  MAX_CONDITIONS = 500
};

/* The first four are those of UqDirection. */
typedef enum
{
  SUBJECT_HERE = UQ_WEST + 1,
  SUBJECT_NEIGHBORS
} Subject;

typedef struct
{
  Subject subject;
  int at_least;         /* of the eight neighbours */
  gboolean previous;    /* reads the last pass, not this one */
  guint terrains;       /* a bit for each UqTerrain that matches */
  gboolean ends_choice; /* an "or" or the "then" follows */
} Condition;

typedef struct
{
  guint first_condition, n_conditions;
  UqTerrain result;
  int chance;
} Rule;

struct UqRules
{
  GArray *conditions;
  GArray *rules;
  int passes;
};

const char *const uq_rule_set_ids[] = { "natural", "strict", NULL };

char *
uq_rule_set_read (const char *id)
{
  g_autofree char *name = g_strdup_printf ("rules/%s.rules", id);

  return uq_resource_read (name);
}

void
uq_rules_free (UqRules *self)
{
  g_array_unref (self->conditions);
  g_array_unref (self->rules);
  g_free (self);
}

int
uq_rules_passes (const UqRules *self)
{
  return self->passes;
}

static gboolean
accept (char ***words, const char *word)
{
  if (g_strcmp0 (**words, word) != 0)
    return FALSE;
  (*words)++;
  return TRUE;
}

static gboolean
accept_number (char ***words, int min, int max, int *number)
{
  gint64 value;

  if (**words == NULL || !g_ascii_string_to_signed (**words, 10, min, max, &value, NULL))
    return FALSE;
  *number = (int) value;
  (*words)++;
  return TRUE;
}

static gboolean
expected (char **words, const char *what, GError **error)
{
  if (*words == NULL)
    return uq_fail (error, UQ_ERROR_DAMAGED, _ ("The line ends too soon. Expected: %s"), what);
  return uq_fail (error, UQ_ERROR_DAMAGED, _ ("“%s” does not belong here. Expected: %s"), *words,
                  what);
}

static gboolean
parse_terrain (char ***words, UqTerrain *terrain, GError **error)
{
  gboolean is_long = accept (words, "long");
  int number = 0;

  if (is_long ? accept (words, "grass")
              : accept_number (words, 0, UQ_N_OUTDOOR_TERRAINS - 1, &number))
    {
      *terrain = is_long ? UQ_TERRAIN_LONG_GRASS : UQ_TERRAIN_GRASS + number;
      return TRUE;
    }
  for (*terrain = UQ_TERRAIN_GRASS; !is_long && *terrain < UQ_N_TERRAINS; (*terrain)++)
    if (accept (words, uq_terrains[*terrain].id))
      return TRUE;
  return expected (*words, _ ("a terrain: grass, long grass, flowers, tree, rock, water or sand"),
                   error);
}

static gboolean
parse_condition (char ***words, Condition *condition, GError **error)
{
  int direction = **words != NULL ? uq_find_id (uq_direction_ids, **words) : -1;
  UqTerrain terrain;
  gboolean negated;

  if (direction >= 0)
    {
      condition->subject = (Subject) direction;
      (*words)++;
    }
  else if (accept (words, "here"))
    condition->subject = SUBJECT_HERE;
  else if (accept_number (words, 1, 8, &condition->at_least)
           && (accept (words, "neighbours") || accept (words, "neighbors")
               || accept (words, "neighbour") || accept (words, "neighbor")))
    condition->subject = SUBJECT_NEIGHBORS;
  else
    return expected (
        *words, _ ("“here”, “north”, “east”, “south”, “west” or a count such as “3 neighbours”"),
        error);

  condition->previous = accept (words, "was") || accept (words, "were");
  if (!condition->previous && !accept (words, "is") && !accept (words, "are"))
    return expected (*words, _ ("“is” or “was”"), error);
  negated = accept (words, "not");
  if (!parse_terrain (words, &terrain, error))
    return FALSE;
  condition->terrains = (negated ? ~(1U << terrain) : 1U << terrain) & ~0U << UQ_TERRAIN_GRASS;
  return TRUE;
}

static gboolean
parse_rule (UqRules *self, char **words, GError **error)
{
  Rule rule = { .first_condition = self->conditions->len, .chance = 100 };

  accept (&words, "if");
  for (gboolean more = TRUE; more; rule.n_conditions++)
    {
      Condition condition = { 0 };

      if (!parse_condition (&words, &condition, error))
        return FALSE;
      condition.ends_choice = !accept (&words, "and");
      more = !condition.ends_choice || accept (&words, "or");
      g_array_append_val (self->conditions, condition);
      if (self->conditions->len > MAX_CONDITIONS)
        return uq_fail (error, UQ_ERROR_LIMIT, _ ("A rule set has at most %d conditions"),
                        MAX_CONDITIONS);
    }
  if (!accept (&words, "then") && !accept (&words, "become"))
    return expected (words, _ ("“and”, “or” or “then”"), error);
  accept (&words, "become");
  if (!parse_terrain (&words, &rule.result, error))
    return FALSE;
  if (accept_number (&words, 0, 100, &rule.chance))
    accept (&words, "%");
  if (*words != NULL)
    return expected (words, _ ("a chance from 0% to 100%, or nothing"), error);
  g_array_append_val (self->rules, rule);
  return TRUE;
}

static gboolean
parse_line (UqRules *self, const char *line, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (line, (gssize) strcspn (line, "#"));
  g_auto (GStrv) split =
      g_regex_split_simple ("\\s+|(?<=\\d)(?=%)", g_strstrip (g_strdelimit (lower, ",:;\"=", ' ')),
                            G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  char **words = split;

  if (*words == NULL)
    return TRUE;
  if (!accept (&words, "passes"))
    return parse_rule (self, words, error);
  return (accept_number (&words, 0, UQ_MAX_RULE_PASSES, &self->passes) && *words == NULL)
         || expected (words, _ ("a number from 0 to 100"), error);
}

UqRules *
uq_rules_parse (const char *text, GError **error)
{
  int shipped = uq_find_id (uq_rule_set_ids, text);
  g_autofree char *source =
      shipped >= 0 ? uq_rule_set_read (uq_rule_set_ids[shipped]) : g_strdup (text);
  g_auto (GStrv) lines =
      g_regex_split_simple ("\\R", source, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  g_autoptr (UqRules) self = g_new (UqRules, 1);

  *self = (UqRules){ g_array_new (FALSE, FALSE, sizeof (Condition)),
                     g_array_new (FALSE, FALSE, sizeof (Rule)), 1 };
  for (int i = 0; lines[i] != NULL; i++)
    if (!parse_line (self, lines[i], error))
      {
        g_prefix_error (error, _ ("line %d: "), i + 1);
        return NULL;
      }
  if (self->rules->len > 0)
    return g_steal_pointer (&self);
  g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED,
               _ ("There is no rule, such as “if north is rock then long grass”"));
  return NULL;
}

/* Terrains with a border of solid rock, which no condition matches. */
typedef struct
{
  guint8 *now, *before;
  int offsets[8]; /* of the neighbours, in the order of UqDirection and then the diagonals */
} Field;

static gboolean
holds (const Condition *condition, const Field *field, int index)
{
  const guint8 *here = (condition->previous ? field->before : field->now) + index;
  int matches = 0;

  if (condition->subject == SUBJECT_HERE)
    return (int) (condition->terrains >> *here & 1);
  if (condition->subject != SUBJECT_NEIGHBORS)
    return (int) (condition->terrains >> here[field->offsets[condition->subject]] & 1);
  for (int i = 0; i < 8; i++)
    matches += (int) (condition->terrains >> here[field->offsets[i]] & 1);
  return matches >= condition->at_least;
}

static gboolean
matches (const UqRules *self, const Rule *rule, const Field *field, int index)
{
  gboolean all_hold = TRUE;

  for (guint i = 0; i < rule->n_conditions; i++)
    {
      const Condition *condition =
          &g_array_index (self->conditions, Condition, rule->first_condition + i);

      all_hold = all_hold && holds (condition, field, index);
      if (condition->ends_choice && all_hold)
        return TRUE;
      all_hold |= condition->ends_choice;
    }
  return FALSE;
}

/* The last match wins, so the rules are tried from the end. */
static void
apply (const UqRules *self, const Field *field, int index, UqRandom *random)
{
  for (guint i = self->rules->len; i-- > 0;)
    {
      const Rule *rule = &g_array_index (self->rules, Rule, i);

      if (matches (self, rule, field, index)
          && (rule->chance == 100 || uq_random_chance (random, rule->chance)))
        {
          field->now[index] = rule->result;
          return;
        }
    }
}

void
uq_rules_run (const UqRules *self, UqSite *site, UqRandom *random, int passes)
{
  UqRect padded = uq_rect_grow (site->extent, 1);
  int row = padded.width;
  g_autofree guint8 *now = g_new0 (guint8, uq_rect_area (padded));
  g_autofree guint8 *before = g_new0 (guint8, uq_rect_area (padded));
  Field field = { now, before, { -row, 1, row, -1, -row - 1, -row + 1, row - 1, row + 1 } };

  UQ_FOR_EACH_CELL (cell, padded)
    now[uq_rect_index (padded, cell)] = uq_level_terrain (site->level, cell);
  for (int pass = 0; pass < passes; pass++)
    {
      memcpy (before, now, uq_rect_area (padded));
      UQ_FOR_EACH_CELL (cell, site->extent)
        {
          if (cell.x == site->extent.x && uq_site_is_cancelled (site))
            return;
          if (uq_terrain_is_outdoor (now[uq_rect_index (padded, cell)])
              && uq_site_is_free (site, cell))
            apply (self, &field, uq_rect_index (padded, cell), random);
        }
    }
  UQ_FOR_EACH_CELL (cell, site->extent)
    if (now[uq_rect_index (padded, cell)] != uq_level_terrain (site->level, cell))
      uq_level_set_cell (site->level, cell, now[uq_rect_index (padded, cell)],
                         uq_level_area_id (site->level, cell));
}
