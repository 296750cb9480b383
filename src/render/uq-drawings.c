#include "render/uq-drawings.h"

#include "base/uq-text-file.h"
#include "model/records/uq-symbol-kinds.h"

#include <string.h>

static char *
read_shipped (const char *name)
{
  g_autofree char *path = g_strdup_printf ("symbols/%s.svg", name);

  return uq_resource_read (path);
}

char *
uq_drawing_name (const UqMap *map, const UqSymbol *symbol)
{
  const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
  g_autofree char *name = NULL;
  g_autofree char *source = NULL;

  if (uq_values_get (map->drawings, symbol->name) != NULL)
    return g_strdup (symbol->name);
  if (kind->usual_variant == NULL)
    return g_strdup (kind->id);
  name = g_strconcat (kind->id, "-", symbol->variant, NULL);
  source = read_shipped (name);
  if (source != NULL)
    return g_steal_pointer (&name);
  return g_strconcat (kind->id, "-", kind->usual_variant, NULL);
}

char *
uq_drawing_name_stretched (const UqMap *map, const UqSymbol *symbol)
{
  g_autofree char *name = uq_drawing_name (map, symbol);

  if (symbol->stretch.x == 0)
    return g_steal_pointer (&name);
  return g_strdup_printf ("%s (%d x %d of %d)", name, symbol->stretch.x, symbol->stretch.y,
                          symbol->size);
}

static double
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return g_ascii_strtod (digits, NULL);
}

static char *
read_in_colors (const UqMap *map, const UqResolvedStyle *style, const char *name)
{
  const char *own = uq_values_get (map->drawings, name);
  g_autofree char *plain = own != NULL ? g_strdup (own) : read_shipped (name);

  const struct
  {
    const char *text;
    UqColor color;
  } inks[] = { { "\"#000\"", style->ink },
               { "\"#fff\"", style->floor },
               { "\"#bbb\"", style->shade } };

  GString *source = g_string_new (plain);

  for (guint i = 0; i < G_N_ELEMENTS (inks); i++)
    {
      g_autofree char *color = g_strdup_printf ("\"%s\"", uq_color_name (inks[i].color).text);

      g_string_replace (source, inks[i].text, color, 0);
    }
  return g_string_free (source, FALSE);
}

char *
uq_drawing_source (const UqMap *map, const UqResolvedStyle *style, const char *name)
{
  g_autoptr (GRegex) pattern = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *plain_name = NULL;
  g_autofree char *plain = NULL;

  if (!g_str_has_suffix (name, ")") || uq_values_get (map->drawings, name) != NULL)
    return read_in_colors (map, style, name);
  pattern = g_regex_new ("^(.*) \\((\\d+) x (\\d+) of (\\d+)\\)$", G_REGEX_DOTALL,
                         G_REGEX_MATCH_DEFAULT, NULL);
  g_regex_match (pattern, name, G_REGEX_MATCH_DEFAULT, &match);
  plain_name = g_match_info_fetch (match, 1);
  plain = read_in_colors (map, style, plain_name);
  return uq_stretch_drawing (plain,
                             (UqVector){ fetch_number (match, 2) / fetch_number (match, 4),
                                         fetch_number (match, 3) / fetch_number (match, 4) });
}
