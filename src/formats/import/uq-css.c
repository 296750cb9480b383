#include "formats/import/uq-css.h"

#include <string.h>

/* These limits keep the time spent matching in proportion to the size of the drawing. */
enum
{
  MAX_RULES = 500,
  MAX_SELECTOR_BYTES = 100,
  MAX_DECLARATIONS_BYTES = 1000
};

typedef struct
{
  GStrv steps; /* such as "g", ">" and "path.wall" */
  int specificity;
  char *declarations;
} Rule;

struct UqStyleSheet
{
  GPtrArray *rules; /* in order of rising specificity */
};

static void
rule_free (gpointer data)
{
  Rule *rule = data;

  g_strfreev (rule->steps);
  g_free (rule->declarations);
  g_free (rule);
}

UqStyleSheet *
uq_style_sheet_new (void)
{
  UqStyleSheet *self = g_new (UqStyleSheet, 1);

  self->rules = g_ptr_array_new_with_free_func (rule_free);
  return self;
}

void
uq_style_sheet_free (UqStyleSheet *self)
{
  g_ptr_array_unref (self->rules);
  g_free (self);
}

static int
measure_specificity (GStrv steps)
{
  enum
  {
    ELEMENT = 1,
    CLASS = 100,
    ID = 10000
  };

  int specificity = 0;

  for (char **step = steps; *step != NULL; step++)
    {
      if (g_ascii_isalpha (**step))
        specificity += ELEMENT;
      for (const char *letter = *step; *letter != '\0'; letter++)
        {
          if (*letter == '.')
            specificity += CLASS;
          else if (*letter == '#')
            specificity += ID;
        }
    }
  return specificity;
}

static gboolean
is_supported_selector (const char *selector)
{
  static const char steps_and_combinators[] = "^[\\w.#*-]+((\\s+|\\s*>\\s*)[\\w.#*-]+)*$";

  if (strlen (selector) > MAX_SELECTOR_BYTES)
    return FALSE;
  return g_regex_match_simple (steps_and_combinators, selector, G_REGEX_DEFAULT,
                               G_REGEX_MATCH_DEFAULT);
}

static void
add_rule (UqStyleSheet *self, const char *selector, const char *declarations)
{
  Rule *rule;

  if (self->rules->len >= MAX_RULES || !is_supported_selector (selector))
    return;
  rule = g_new (Rule, 1);
  rule->steps =
      g_regex_split_simple ("\\s*(>)\\s*|\\s+", selector, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  rule->specificity = measure_specificity (rule->steps);
  rule->declarations = g_strndup (declarations, MAX_DECLARATIONS_BYTES);
  g_ptr_array_add (self->rules, rule);
}

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  const Rule *first = *(const Rule *const *) a;
  const Rule *second = *(const Rule *const *) b;

  return first->specificity - second->specificity;
}

void
uq_style_sheet_add (UqStyleSheet *self, const char *css)
{
  /* Cut out the comments, and the rules that have no block, such as @import. */
  g_auto (GStrv) pieces = g_regex_split_simple ("/\\*.*?(?:\\*/|$)|@[^{};]*+;", css, G_REGEX_DOTALL,
                                                G_REGEX_MATCH_DEFAULT);
  g_autofree char *rules = g_strjoinv (" ", pieces);
  g_auto (GStrv) blocks = g_strsplit (rules, "}", -1);

  for (char **block = blocks; *block != NULL; block++)
    {
      g_auto (GStrv) parts = g_strsplit (*block, "{", -1);
      g_auto (GStrv) selectors = NULL;

      if (g_strv_length (parts) != 2)
        continue;
      selectors = g_strsplit (parts[0], ",", -1);
      for (char **selector = selectors; *selector != NULL; selector++)
        add_rule (self, g_strstrip (*selector), parts[1]);
    }
  /* The sort is stable, so of two equal rules the later one wins. */
  g_ptr_array_sort (self->rules, compare_rules);
}

static const char *
find_attribute (const xmlNode *element, const char *name)
{
  for (const xmlAttr *attribute = element->properties; attribute != NULL;
       attribute = attribute->next)
    if (g_str_equal (attribute->name, name) && attribute->children != NULL
        && attribute->children->content != NULL)
      return (const char *) attribute->children->content;
  return "";
}

static gboolean
has_word (const char *words, const char *word, gsize length)
{
  while (*words != '\0')
    {
      gsize own_length = strcspn (words, " ");

      if (own_length == length && strncmp (words, word, length) == 0)
        return TRUE;
      words += own_length;
      words += strspn (words, " ");
    }
  return FALSE;
}

/* A step is an optional element name followed by classes and ids, such as "path.wall#north". */
static gboolean
matches_step (const xmlNode *element, const char *step)
{
  gsize length = strcspn (step, ".#");
  gboolean names_element = length > 0 && *step != '*';

  if (names_element && !has_word ((const char *) element->name, step, length))
    return FALSE;
  step += length;
  while (*step != '\0')
    {
      const char *attribute = *step == '.' ? "class" : "id";
      const char *word = step + 1;

      length = strcspn (word, ".#");
      if (!has_word (find_attribute (element, attribute), word, length))
        return FALSE;
      step = word + length;
    }
  return TRUE;
}

/* Matches the steps from the last to the first. The last must match @element itself, a step before
 * ">" must match the next parent, and any other takes the nearest ancestor that it matches. */
static gboolean
matches_rule (const xmlNode *element, const Rule *rule)
{
  gboolean must_match_here = TRUE;

  for (guint i = g_strv_length (rule->steps); i-- > 0;)
    {
      const char *step = rule->steps[i];

      if (*step == '>')
        must_match_here = TRUE;
      if (*step == '>' || *step == '\0')
        continue;
      while (!must_match_here && element->type == XML_ELEMENT_NODE && !matches_step (element, step))
        element = element->parent;
      if (element->type != XML_ELEMENT_NODE || !matches_step (element, step))
        return FALSE;
      element = element->parent;
      must_match_here = FALSE;
    }
  return TRUE;
}

/* Whether @name can be written as an XML attribute. */
static gboolean
is_property_name (const char *name)
{
  return g_ascii_islower (*name) && name[strspn (name, "abcdefghijklmnopqrstuvwxyz-")] == '\0'
         && !g_str_has_prefix (name, "xml") && !g_str_equal (name, "style");
}

static void
set_declarations (UqValues *properties, UqValues *important, const char *declarations)
{
  g_auto (GStrv) list = g_strsplit (declarations, ";", -1);

  for (char **declaration = list; *declaration != NULL; declaration++)
    {
      g_auto (GStrv) pair = g_strsplit (*declaration, ":", 2);
      char *mark;

      if (g_strv_length (pair) != 2 || !is_property_name (g_strstrip (pair[0]))
          || !g_utf8_validate (pair[1], -1, NULL))
        continue;
      mark = strstr (pair[1], "!important");
      if (mark != NULL)
        *mark = '\0';
      uq_values_set (mark != NULL ? important : properties, pair[0], g_strstrip (pair[1]));
    }
}

void
uq_style_sheet_apply (const UqStyleSheet *self, const xmlNode *element, UqValues *properties)
{
  g_autoptr (UqValues) important = uq_values_new ();

  for (guint i = 0; i < self->rules->len; i++)
    {
      const Rule *rule = self->rules->pdata[i];

      if (matches_rule (element, rule))
        set_declarations (properties, important, rule->declarations);
    }
  set_declarations (properties, important, find_attribute (element, "style"));
  uq_values_merge (properties, important);
}
