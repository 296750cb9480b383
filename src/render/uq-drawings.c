#include "render/uq-drawings.h"

#include "base/uq-text-file.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/uq-furniture-drawing.h"

#include <math.h>
#include <string.h>

#define ICON_SHARE 0.84
#define COLUMN_SHARE 0.52

static char *
read_shipped (const char *name)
{
  g_autofree char *path = g_strdup_printf ("symbols/%s.svg", name);

  return uq_resource_read (path);
}

/* Returns NULL if @name is no drawing of furniture. */
static char *
read_furniture (const UqMap *map, const char *name)
{
  g_autofree char *path = g_strdup_printf ("furniture/%s.svg", name);

  return uq_values_get (map->drawings, name) == NULL ? uq_resource_read (path) : NULL;
}

static gboolean
is_furniture (const UqMap *map, const UqSymbol *symbol)
{
  return uq_symbol_kind_has_true_size (uq_symbol_kind (symbol->name))
         && uq_values_get (map->drawings, symbol->name) == NULL;
}

/* Furniture that is not stretched keeps its shape, with its longer side as long as its size. */
static UqSymbol
fit_in_square (UqSymbol symbol)
{
  UqVector feet = uq_symbol_kind (symbol.name)->feet;
  double cells = (double) symbol.size / UQ_UNITS;
  double longer = MAX (feet.x, feet.y);

  symbol.size = MAX ((int) lround (symbol.size * UQ_FURNITURE_FEET / longer), 1);
  uq_symbol_set_extent (&symbol, uq_vector_scale (feet, cells / longer));
  return symbol;
}

UqSymbol
uq_drawing_choose_symbol (const UqMap *map, const UqResolvedStyle *style, const UqSymbol *symbol)
{
  /* The share of its square that an icon fills. */
  double icon_share = uq_symbol_kind (symbol->name)->is_column ? COLUMN_SHARE : ICON_SHARE;
  const char *in_color = uq_symbol_kind (symbol->name)->in_color;
  UqSymbol chosen = *symbol;

  if (style->furniture == UQ_FURNITURE_COLOR && in_color != NULL
      && uq_values_get (map->drawings, symbol->name) == NULL)
    {
      chosen.name = in_color;
      chosen.size = (int) lround (symbol->size * icon_share);
      chosen.stretch =
          uq_vector_position (uq_vector_scale (uq_position_vector (symbol->stretch), icon_share));
    }
  return is_furniture (map, &chosen) && chosen.stretch.x == 0 ? fit_in_square (chosen) : chosen;
}

double
uq_drawing_side (const UqMap *map, const UqSymbol *symbol)
{
  UqVector extent = uq_symbol_extent (symbol);
  double margin = (double) UQ_FURNITURE_MARGIN / UQ_DRAWING_SIDE * symbol->size / UQ_UNITS;

  return MAX (extent.x, extent.y) + (is_furniture (map, symbol) ? margin : 0);
}

char *
uq_drawing_name (const UqMap *map, const UqSymbol *symbol)
{
  const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
  g_autofree char *name = NULL;
  g_autofree char *source = NULL;

  if (uq_values_get (map->drawings, symbol->name) != NULL)
    return g_strdup (symbol->name);
  if (symbol->variant != NULL && kind->n_variants > 1 && strlen (symbol->variant) == 1
      && g_ascii_digit_value (*symbol->variant) > 1
      && g_ascii_digit_value (*symbol->variant) <= kind->n_variants)
    return g_strconcat (kind->id, "-", symbol->variant, NULL);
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

/* @factors are 0 for a drawing that is not stretched. @size is its symbol's, in cells. */
static char *
make_source (const UqMap *map, const UqResolvedStyle *style, const char *name, UqVector factors,
             double size)
{
  g_autofree char *furniture = read_furniture (map, name);
  g_autofree char *plain = NULL;

  if (furniture != NULL)
    {
      g_autofree char *id = g_strdup (name);
      gboolean stands;

      if (g_ascii_isdigit (id[strlen (id) - 1]))
        *strrchr (id, '-') = '\0';
      stands = !uq_symbol_kind (id)->lies_flat;
      return uq_furniture_draw (furniture, uq_vector_scale (factors, UQ_DRAWING_SIDE), size,
                                stands && style->textures && style->shadow, style);
    }
  plain = read_in_colors (map, style, name);
  return factors.x > 0 ? uq_stretch_drawing (plain, factors) : g_steal_pointer (&plain);
}

char *
uq_drawing_source (const UqMap *map, const UqResolvedStyle *style, const char *name)
{
  g_autoptr (GRegex) pattern = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *plain_name = NULL;

  if (!g_str_has_suffix (name, ")") || uq_values_get (map->drawings, name) != NULL)
    return make_source (map, style, name, (UqVector){ 0, 0 }, 1);
  pattern = g_regex_new ("^(.*) \\((\\d+) x (\\d+) of (\\d+)\\)$", G_REGEX_DOTALL,
                         G_REGEX_MATCH_DEFAULT, NULL);
  g_regex_match (pattern, name, G_REGEX_MATCH_DEFAULT, &match);
  plain_name = g_match_info_fetch (match, 1);
  return make_source (map, style, plain_name,
                      (UqVector){ fetch_number (match, 2) / fetch_number (match, 4),
                                  fetch_number (match, 3) / fetch_number (match, 4) },
                      fetch_number (match, 4) / UQ_UNITS);
}

static gboolean
is_same_color (UqColor a, UqColor b)
{
  return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

gboolean
uq_drawings_look_alike (const UqResolvedStyle *a, const UqResolvedStyle *b)
{
  return is_same_color (a->ink, b->ink) && is_same_color (a->floor, b->floor)
         && is_same_color (a->shade, b->shade) && a->furniture == b->furniture
         && a->textures == b->textures && a->shadow == b->shadow;
}
