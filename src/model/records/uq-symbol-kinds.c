#include "model/records/uq-symbol-kinds.h"

#include "base/geometry/uq-path.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* How far a drawing reaches from its middle, as a share of the symbol's size. */
#define COLUMN_RADIUS 0.22
#define FULL_RADIUS 0.5

const char *const uq_category_labels[UQ_N_CATEGORIES] = {
  N_ ("Tokens, Stairs and Marks"),
  N_ ("Home"),
  N_ ("Tavern"),
  N_ ("Kitchen"),
  N_ ("Stores"),
  N_ ("Lights"),
  N_ ("Temple"),
  N_ ("Tomb"),
  N_ ("Library and Laboratory"),
  N_ ("Workshop"),
  N_ ("Guards and Cells"),
  N_ ("Mine and Sewer"),
  N_ ("Dock"),
  N_ ("Camp and Stable"),
  N_ ("Cave"),
  N_ ("One-Square Icons"),
};

static int
compare_id (const void *name, const void *kind)
{
  return strcmp (name, ((const UqSymbolKind *) kind)->id);
}

const UqSymbolKind *
uq_symbol_kind (const char *name)
{
  static const UqSymbolKind unknown = { "unknown", N_ ("Unknown symbol"), .upright = TRUE };
  const UqSymbolKind *kind =
      bsearch (name, uq_symbol_kinds, uq_n_symbol_kinds, sizeof *kind, compare_id);

  return kind != NULL ? kind : &unknown;
}

const char *
uq_symbol_label (const char *name)
{
  const UqSymbolKind *kind = uq_symbol_kind (name);

  return g_str_equal (kind->id, name) ? _ (kind->label) : name;
}

UqVector
uq_symbol_half_size (const UqSymbol *symbol)
{
  const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
  double share =
      kind->is_column && !uq_symbol_kind_has_true_size (kind) ? COLUMN_RADIUS : FULL_RADIUS;

  return uq_vector_scale (uq_symbol_extent (symbol), share);
}

double
uq_symbol_radius (const UqSymbol *symbol)
{
  UqVector half = uq_symbol_half_size (symbol);

  return MAX (half.x, half.y);
}

UqSymbolRole
uq_symbol_role (const UqSymbol *symbol)
{
  return uq_symbol_kind (symbol->name)->role;
}

const char *
uq_symbol_name_for (UqSymbolRole role)
{
  const UqSymbolKind *kind = uq_symbol_kinds;

  while (kind->role != role)
    kind++;
  return kind->id;
}

void
uq_symbol_make_true (UqSymbol *symbol, double feet_per_cell, guint32 roll)
{
  static const char *const variants[] = { NULL, "2", "3" };
  const UqSymbolKind *kind = uq_symbol_kind (symbol->name);

  if (!uq_symbol_kind_has_true_size (kind))
    return;
  symbol->size = (int) lround (UQ_UNITS * UQ_FURNITURE_FEET / feet_per_cell);
  symbol->variant = variants[roll % MAX (kind->n_variants, 1)];
  uq_symbol_set_extent (symbol, uq_vector_scale (kind->feet, 1 / feet_per_cell));
}
