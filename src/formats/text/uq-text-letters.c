#include "formats/text/uq-text-letters.h"

#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

static const UqSymbolKind *
find_mark (char letter)
{
  if (letter == '.' || letter == ' ')
    return NULL;
  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    if (uq_symbol_kinds[i].mark == letter)
      return &uq_symbol_kinds[i];
  return NULL;
}

UqTerrain
uq_text_terrain (char letter)
{
  return find_mark (letter) != NULL ? UQ_TERRAIN_FLOOR : uq_terrain_from_letter (letter);
}

void
uq_text_put_symbol (UqLevel *level, UqPoint cell, char letter)
{
  const UqSymbolKind *kind = find_mark (letter);
  UqSymbol symbol;

  if (kind == NULL)
    return;
  symbol = uq_symbol_in_cell (kind->id, cell, UQ_NORTH);
  symbol.audience = kind->audience;
  symbol.variant = kind->usual_variant;
  uq_level_put_symbol (level, &symbol);
}

UqDoorKind
uq_text_door_kind (char letter)
{
  return letter == '\'' ? UQ_DOOR_ARCHWAY : UQ_DOOR_SINGLE;
}

UqDoorFlags
uq_text_door_flags (char letter)
{
  if (g_ascii_toupper (letter) == 'S')
    return UQ_DOOR_SECRET;
  return g_ascii_toupper (letter) == 'L' ? UQ_DOOR_LOCKED : 0;
}

const char *
uq_text_meaning (char letter)
{
  const UqSymbolKind *kind = find_mark (letter);
  UqTerrain terrain = uq_text_terrain (letter);

  if (kind != NULL)
    return _ (kind->label);
  if (terrain != UQ_N_TERRAINS)
    return _ (uq_terrains[terrain].label);
  return NULL;
}
