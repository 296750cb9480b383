#include "generate/layouts/uq-rules.h"

#include "base/uq-text-file.h"
#include "generate/layouts/uq-terrain-grid.h"

#include <string.h>

enum
{
  MAX_CONDITIONS = 500,
  N_NEIGHBORS = 8
};

/* The terrains from grass on, as a set of terrain_bit()s. */
#define OUTDOOR_TERRAINS (~0U << UQ_TERRAIN_GRASS)

/* Which cells a condition looks at. The values below these are a UqDirection, for one neighbour. */
typedef enum
{
  SUBJECT_HERE = UQ_WEST + 1,
  SUBJECT_NEIGHBORS
} Subject;

/* A rule's conditions form alternatives: "a and b or c" has two, which end at b and at c. */
typedef struct
{
  Subject subject;
  int at_least;              /* how many neighbours must match, for SUBJECT_NEIGHBORS */
  gboolean previous;         /* reads the last pass, not this one */
  guint terrains;            /* the terrain_bit() of each terrain that matches */
  gboolean ends_alternative; /* an "or" or the "then" follows */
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

static inline guint
terrain_bit (UqTerrain terrain)
{
  return 1U << terrain;
}

/* @words is a cursor into a line's words. If the next one is @word, this moves past it. */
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

/* Sets an error that says @what should have come next, and returns FALSE. */
static gboolean
expected (char **words, const char *what, GError **error)
{
  if (*words == NULL)
    return uq_fail (error, UQ_ERROR_DAMAGED, _ ("The line ends too soon. Expected: %s"), what);
  return uq_fail (error, UQ_ERROR_DAMAGED, _ ("“%s” does not belong here. Expected: %s"), *words,
                  what);
}

static gboolean
accept_terrain_id (char ***words, UqTerrain *terrain)
{
  for (UqTerrain candidate = UQ_TERRAIN_GRASS; candidate < UQ_N_TERRAINS; candidate++)
    if (accept (words, uq_terrains[candidate].id))
      {
        *terrain = candidate;
        return TRUE;
      }
  return FALSE;
}

static gboolean
accept_neighbors (char ***words)
{
  return accept (words, "neighbours") || accept (words, "neighbors") || accept (words, "neighbour")
         || accept (words, "neighbor");
}

static gboolean
parse_terrain (char ***words, UqTerrain *terrain, GError **error)
{
  int number;

  if (accept (words, "long"))
    {
      *terrain = UQ_TERRAIN_LONG_GRASS;
      if (accept (words, "grass"))
        return TRUE;
    }
  else if (accept_number (words, 0, UQ_N_OUTDOOR_TERRAINS - 1, &number))
    {
      *terrain = UQ_TERRAIN_GRASS + number;
      return TRUE;
    }
  else if (accept_terrain_id (words, terrain))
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
  else if (accept_number (words, 1, N_NEIGHBORS, &condition->at_least) && accept_neighbors (words))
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
  condition->terrains = terrain_bit (terrain);
  if (negated)
    condition->terrains = OUTDOOR_TERRAINS & ~terrain_bit (terrain);
  return TRUE;
}

static gboolean
parse_rule (UqRules *self, char **words, GError **error)
{
  Rule rule = { .first_condition = self->conditions->len, .chance = 100 };
  gboolean more = TRUE;

  accept (&words, "if");
  while (more)
    {
      Condition condition = { 0 };

      if (!parse_condition (&words, &condition, error))
        return FALSE;
      if (!accept (&words, "and"))
        {
          condition.ends_alternative = TRUE;
          more = accept (&words, "or");
        }
      g_array_append_val (self->conditions, condition);
      rule.n_conditions++;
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

/* Returns the words of @line in lower case, without its comment and punctuation. A percent sign
 * after a number is a word of its own. */
static GStrv
split_words (const char *line)
{
  g_autofree char *text = g_ascii_strdown (line, (gssize) strcspn (line, "#"));

  g_strdelimit (text, ",:;\"=", ' ');
  g_strstrip (text);
  return g_regex_split_simple ("\\s+|(?<=\\d)(?=%)", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean
parse_line (UqRules *self, const char *line, GError **error)
{
  g_auto (GStrv) split = split_words (line);
  char **words = split;

  if (*words == NULL)
    return TRUE;
  if (!accept (&words, "passes"))
    return parse_rule (self, words, error);
  if (!accept_number (&words, 0, UQ_MAX_RULE_PASSES, &self->passes) || *words != NULL)
    return expected (words, _ ("a number from 0 to 100"), error);
  return TRUE;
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

  self->conditions = g_array_new (FALSE, FALSE, sizeof (Condition));
  self->rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  self->passes = 1;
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

/* The terrain of the site's extent and of one cell all round, so that every cell has neighbours.
 * Outside the level that is solid rock, which no condition matches. */
typedef struct
{
  guint8 *now;              /* changed in place, cell by cell */
  guint8 *before;           /* as it was when this pass began */
  int offsets[N_NEIGHBORS]; /* in the order of UqDirection, and then the diagonals */
} Field;

static inline gboolean
matches_terrain (const Condition *condition, UqTerrain terrain)
{
  return (condition->terrains & terrain_bit (terrain)) != 0;
}

static gboolean
holds (const Condition *condition, const Field *field, int index)
{
  const guint8 *here = (condition->previous ? field->before : field->now) + index;
  int count = 0;

  if (condition->subject == SUBJECT_HERE)
    return matches_terrain (condition, *here);
  if (condition->subject != SUBJECT_NEIGHBORS)
    return matches_terrain (condition, here[field->offsets[condition->subject]]);
  for (int i = 0; i < N_NEIGHBORS; i++)
    if (matches_terrain (condition, here[field->offsets[i]]))
      count++;
  return count >= condition->at_least;
}

/* A rule matches if all the conditions of one of its alternatives hold. */
static gboolean
matches (const UqRules *self, const Rule *rule, const Field *field, int index)
{
  gboolean all_hold = TRUE;

  for (guint i = 0; i < rule->n_conditions; i++)
    {
      const Condition *condition =
          &g_array_index (self->conditions, Condition, rule->first_condition + i);

      all_hold = all_hold && holds (condition, field, index);
      if (condition->ends_alternative)
        {
          if (all_hold)
            return TRUE;
          all_hold = TRUE;
        }
    }
  return FALSE;
}

/* The last match wins, so the rules are tried from the end. */
static void
apply (const UqRules *self, const Field *field, int index, UqRandom *random)
{
  for (int i = (int) self->rules->len - 1; i >= 0; i--)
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
  Field field = {
    .now = now,
    .before = before,
    .offsets = { -row, 1, row, -1, -row - 1, -row + 1, row - 1, row + 1 },
  };

  UQ_FOR_EACH_CELL (cell, padded)
    now[uq_rect_index (padded, cell)] = uq_level_terrain (site->level, cell);
  for (int pass = 0; pass < passes; pass++)
    {
      memcpy (before, now, uq_rect_area (padded));
      UQ_FOR_EACH_CELL (cell, site->extent)
        {
          int index = uq_rect_index (padded, cell);
          gboolean starts_row = cell.x == site->extent.x;

          if (starts_row && uq_site_is_cancelled (site))
            return;
          if (uq_terrain_is_outdoor (now[index]) && uq_site_is_free (site, cell))
            apply (self, &field, index, random);
        }
    }
  UQ_FOR_EACH_CELL (cell, site->extent)
    {
      UqTerrain terrain = now[uq_rect_index (padded, cell)];

      if (terrain != uq_level_terrain (site->level, cell))
        uq_level_set_cell (site->level, cell, terrain, uq_level_area_id (site->level, cell));
    }
}
