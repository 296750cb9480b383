/* Symbols as a kind of record. */

#include "base/geometry/uq-path.h"
#include "model/records/uq-appearance.h"
#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

UQ_ASSERT_NO_PADDING (UqSymbol, 14, 2);

#define SHORTEST_SIDE 0.05 /* in cells */

static UqRect
reach (gconstpointer symbol)
{
  return uq_symbol_reach (symbol);
}

static void
read_symbol (const UqJson *entry, gpointer record)
{
  UqSymbol *symbol = record;
  UqVector extent;

  symbol->name = uq_json_string (entry, "name", "");
  if (*symbol->name == '\0')
    uq_json_fail (entry, _ ("“%s” is missing"), "name");
  symbol->variant = uq_json_string (entry, "variant", NULL);
  uq_appearance_read (entry, &symbol->rotation, &symbol->size, &symbol->audience);
  extent = uq_symbol_extent (symbol);
  extent.x = uq_json_real (entry, "width", SHORTEST_SIDE, UQ_MAX_SYMBOL_SIZE, extent.x);
  extent.y = uq_json_real (entry, "height", SHORTEST_SIDE, UQ_MAX_SYMBOL_SIZE, extent.y);
  uq_symbol_set_extent (symbol, extent);
  symbol->hit_points = uq_json_int (entry, "hit_points", 0, UQ_MAX_AMOUNT, 0);
  symbol->opens = uq_json_int (entry, "opens", 0, UQ_MAX_ID, 0);
  symbol->content = uq_json_int (entry, "content", 0, UQ_MAX_ID, 0);
  symbol->link.level = uq_json_int (entry, "to_level", 0, UQ_MAX_ID, 0);
  symbol->link.symbol = uq_json_int (entry, "to_symbol", 0, UQ_MAX_ID, 0);
}

static void
write_symbol (UqJsonWriter *writer, gconstpointer record)
{
  const UqSymbol *symbol = record;

  uq_json_write_text (writer, "name", symbol->name);
  uq_json_write_text (writer, "variant", symbol->variant);
  uq_appearance_write (writer, symbol->rotation, symbol->size, symbol->audience);
  if (symbol->stretch.x != 0)
    {
      uq_json_write_hundredths (writer, "width", symbol->stretch.x);
      uq_json_write_hundredths (writer, "height", symbol->stretch.y);
    }
  uq_json_write_unless_zero (writer, "hit_points", symbol->hit_points);
  uq_json_write_unless_zero (writer, "opens", symbol->opens);
  uq_json_write_unless_zero (writer, "content", symbol->content);
  uq_json_write_unless_zero (writer, "to_level", symbol->link.level);
  uq_json_write_unless_zero (writer, "to_symbol", symbol->link.symbol);
}

static void
transform (gpointer record, UqRecordChange change)
{
  UqSymbol *symbol = record;
  UqVector extent = uq_vector_scale (uq_symbol_extent (symbol), change.scale);

  uq_appearance_transform (change, uq_symbol_kind (symbol->name)->upright, &symbol->rotation,
                           &symbol->size);
  uq_symbol_set_extent (symbol, extent);
}

static gboolean
copy_for_players (gconstpointer record, gpointer copy)
{
  const UqSymbol *symbol = record;

  *(UqSymbol *) copy = (UqSymbol){ .rotation = symbol->rotation,
                                   .size = symbol->size,
                                   .stretch = symbol->stretch,
                                   .name = symbol->name,
                                   .variant = symbol->variant };
  return symbol->audience == UQ_AUDIENCE_EVERYONE;
}

const UqRecordKind uq_symbols_kind = {
  .type = { .size = sizeof (UqSymbol),
            .string_offsets =
                (const gsize[]){ offsetof (UqSymbol, name), offsetof (UqSymbol, variant), 0 },
            .position_offset = offsetof (UqSymbol, position),
            .reach = reach },
  .key = "symbols",
  .version = 1,
  .shares_entries = TRUE,
  .read = read_symbol,
  .write = write_symbol,
  .transform = transform,
  .copy_for_players = copy_for_players,
};
