/* Makes symbols follow their contents. uq-tokens-edit.c does the reverse. */

#include "model/adventure/uq-tokens.h"

#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

enum
{
  MARK_SIZE = UQ_UNITS * 4 / 5
};

/* The side of the content's token, in cells. */
static int
token_side (const UqContent *content, double feet_per_cell)
{
  return MAX ((int) lround (content->space / feet_per_cell), 1);
}

/* Returns UQ_SYMBOL_PLAIN for a kind that is not drawn. */
static UqSymbolRole
choose_role (const UqContent *content)
{
  switch (content->kind)
    {
    case UQ_CONTENT_CREATURE:
      return uq_content_is (content, UQ_CONTENT_BOSS) ? UQ_SYMBOL_BOSS : UQ_SYMBOL_ENEMY;
    case UQ_CONTENT_PERSON:
      return UQ_SYMBOL_PERSON;
    case UQ_CONTENT_TRAP:
      return UQ_SYMBOL_TRAP;
    case UQ_CONTENT_TREASURE:
      return UQ_SYMBOL_TREASURE;
    default:
      return UQ_SYMBOL_PLAIN;
    }
}

static UqSymbol
make_symbol (const UqContent *content, double feet_per_cell)
{
  return (UqSymbol){
    .name = uq_symbol_name_for (choose_role (content)),
    .size = uq_content_has_tokens (content) ? token_side (content, feet_per_cell) * UQ_UNITS
                                            : MARK_SIZE,
    .audience = UQ_AUDIENCE_GM,
    .content = content->id,
  };
}

static int
count_wanted (const UqContent *content)
{
  if (uq_content_has_tokens (content))
    return content->count;
  return choose_role (content) != UQ_SYMBOL_PLAIN ? 1 : 0;
}

static void
put_on_floor (UqLevel *level, UqSymbol symbol, UqRoomFloor *floor, UqPoint near)
{
  int side = MAX ((symbol.size + UQ_UNITS / 2) / UQ_UNITS, 1);

  symbol.position = uq_room_floor_take (floor, near, side);
  uq_level_put_symbol (level, &symbol);
}

void
uq_tokens_add (UqLevel *level, const UqContent *content, UqRoomFloor *floor, UqPoint near,
               double feet_per_cell)
{
  for (int i = 0; i < count_wanted (content); i++)
    put_on_floor (level, make_symbol (content, feet_per_cell), floor, near);
}

/* The symbols are borrowed from @level. */
static GPtrArray *
list_symbols (const UqLevel *level, UqId content)
{
  GPtrArray *symbols = g_ptr_array_new ();

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (symbol->content == content)
      g_ptr_array_add (symbols, (gpointer) symbol);
  return symbols;
}

static void
move_symbols (UqLevel *level, const UqContent *content, const UqContent *old,
              const GPtrArray *symbols, UqRoomFloor *floor, double feet_per_cell)
{
  UQ_FOR_EACH_FOUND (UqSymbol, original, symbols)
    {
      UqSymbol symbol = *original;

      if (content->space != old->space)
        symbol.size = make_symbol (content, feet_per_cell).size;
      if (content->area != old->area)
        put_on_floor (level, symbol, floor, floor->middle);
      else
        uq_level_put_symbol (level, &symbol);
    }
}

/* A further token looks like the last one, and stands beside it. */
static void
match_count (UqLevel *level, const UqContent *content, UqRoomFloor *floor, double feet_per_cell)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (GPtrArray) tokens = list_symbols (before, content->id);
  UqSymbol token;

  if (tokens->len == 0)
    {
      uq_tokens_add (level, content, floor, floor->middle, feet_per_cell);
      return;
    }
  token = *(const UqSymbol *) tokens->pdata[tokens->len - 1];
  token.id = 0;
  for (int i = (int) tokens->len; i < content->count; i++)
    put_on_floor (level, token, floor, uq_position_cell (token.position));
  for (guint i = content->count; i < tokens->len; i++)
    uq_store_remove (&level->symbols, uq_record_id (tokens->pdata[i]));
}

UqId
uq_tokens_put_content (UqLevel *level, const UqContent *content, double feet_per_cell)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  const UqContent *old = uq_level_content (flat, content->id);
  UqId id = uq_store_put (&level->contents, content);
  const UqContent *stored = uq_level_content (level, id);
  g_autoptr (GPtrArray) symbols = list_symbols (flat, id);
  g_auto (UqRoomFloor) floor =
      uq_room_floor_new (flat, stored->area, uq_survey_measure_area (flat, stored->area));

  if (old != NULL)
    move_symbols (level, stored, old, symbols, &floor, feet_per_cell);
  if (old == NULL || uq_content_has_tokens (stored))
    match_count (level, stored, &floor, feet_per_cell);
  return id;
}

void
uq_tokens_remove_orphans (UqLevel *level)
{
  UQ_FOR_EACH_SYMBOL (original, level)
    {
      UqSymbol symbol = *original;
      const UqSymbolKind *kind;

      if (symbol.content == 0 || uq_level_content (level, symbol.content) != NULL)
        continue;
      kind = uq_symbol_kind (symbol.name);
      symbol.content = 0;
      if (kind->is_token || kind->role == UQ_SYMBOL_TRAP || kind->role == UQ_SYMBOL_TREASURE)
        uq_store_remove (&level->symbols, symbol.id);
      else
        uq_level_put_symbol (level, &symbol);
    }
}
