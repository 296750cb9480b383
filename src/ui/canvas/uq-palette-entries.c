#include "ui/canvas/uq-palette-entries.h"
#include "generate/furnish/uq-furnishings.h"
#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

GStrv
uq_palette_list_titles (void)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  g_strv_builder_add_many (titles, _ ("Recent and Your Own"), _ ("Groups"), NULL);
  for (UqCategory category = 0; category < UQ_N_CATEGORIES; category++)
    g_strv_builder_add (titles, _ (uq_category_labels[category]));
  return g_strv_builder_end (titles);
}

GStrv
uq_palette_list_page (const UqMap *map, guint page, const char *const *recent)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (page == UQ_PALETTE_RECENT)
    {
      for (const char *const *name = recent; *name != NULL; name++)
        if (uq_values_get (map->drawings, *name) == NULL)
          g_strv_builder_add (names, *name);
      for (guint i = 0; i < uq_values_count (map->drawings); i++)
        g_strv_builder_add (names, uq_values_key (map->drawings, i));
    }
  for (const UqNamed *group = uq_groups; page == UQ_PALETTE_GROUPS && group->id != NULL; group++)
    g_strv_builder_add (names, group->id);
  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    if (page == UQ_PALETTE_FIRST_CATEGORY + uq_symbol_kinds[i].category)
      g_strv_builder_add (names, uq_symbol_kinds[i].id);
  return g_strv_builder_end (names);
}

const char *
uq_palette_label (const char *name)
{
  for (const UqNamed *group = uq_groups; group->id != NULL; group++)
    if (g_str_equal (group->id, name))
      return _ (group->label);
  return uq_symbol_label (name);
}

typedef enum
{
  MATCH_WHOLE,
  MATCH_LABEL,
  MATCH_SYNONYM,
  MATCH_ICON, /* of furniture, which has a true piece that is better */
  MATCH_NONE
} Match;

static Match
match (const char *name, const char *words)
{
  const char *label = uq_palette_label (name);
  const char *synonyms = uq_symbol_kind (name)->synonyms;
  g_autofree char *all = g_strjoin (" ", label, synonyms != NULL ? _ (synonyms) : NULL, NULL);

  if (uq_symbol_kind (name)->category == UQ_CATEGORY_ICONS && uq_symbol_kind (name)->mark == 0)
    return g_str_match_string (words, all, TRUE) ? MATCH_ICON : MATCH_NONE;
  if (g_str_match_string (words, label, TRUE))
    return g_str_match_string (label, words, TRUE) ? MATCH_WHOLE : MATCH_LABEL;
  return g_str_match_string (words, all, TRUE) ? MATCH_SYNONYM : MATCH_NONE;
}

GStrv
uq_palette_search (const UqMap *map, const char *words)
{
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();

  for (Match wanted = 0; wanted < MATCH_NONE; wanted++)
    for (guint page = 0; page < UQ_PALETTE_FIRST_CATEGORY + UQ_N_CATEGORIES; page++)
      {
        g_auto (GStrv) names = uq_palette_list_page (map, page, (const char *const[]){ NULL });

        for (char **name = names; *name != NULL; name++)
          if (match (*name, words) == wanted)
            g_strv_builder_add (found, *name);
      }
  return g_strv_builder_end (found);
}
