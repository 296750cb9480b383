#include "edit/uq-tool.h"
#include "model/uq-limits.h"
#include "model/uq-symbol-kinds.h"

const UqOption uq_option_symbol = { "symbol", N_ ("Symbol"), N_ ("The symbol to place"),
                                    UQ_OPTION_VERBATIM, "column" };

/* Snaps to the middle of a cell, or to a corner that is close. */
static UqSymbol
make_symbol (const UqGesture *gesture)
{
  const char *name = uq_option_text (&uq_option_symbol, gesture->options);
  UqVector from = uq_gesture_first (gesture);
  UqVector drag = uq_vector_add (uq_gesture_last (gesture), from, -1);
  UqPoint cell = uq_vector_cell (from);
  UqPoint corner = uq_vector_cell ((UqVector){ from.x + 0.5, from.y + 0.5 });
  UqSymbol symbol = uq_symbol_in_cell (name, cell, UQ_NORTH);

  if (MAX (ABS (from.x - corner.x), ABS (from.y - corner.y)) < 0.22)
    symbol.position = (UqPoint){ corner.x * UQ_UNITS, corner.y * UQ_UNITS };
  if (MAX (ABS (drag.x), ABS (drag.y)) > 0.6)
    symbol.rotation =
        90
        * (int) uq_direction_opposite (uq_point_heading (
            (UqPoint){ 0, 0 }, (UqPoint){ (int) (drag.x * UQ_UNITS), (int) (drag.y * UQ_UNITS) }));
  symbol.audience = uq_symbol_kind (name)->audience;
  symbol.variant = uq_symbol_kind (name)->usual_variant;
  return symbol;
}

static void
apply (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  UqSymbol symbol = make_symbol (gesture);

  if (gesture->is_secondary)
    uq_store_remove (&level->symbols, uq_symbol_at (level, uq_gesture_last (gesture)));
  else if (level->symbols.last_id < UQ_MAX_ID
           && uq_level_include (level, uq_rect_of_cell (uq_position_cell (symbol.position))))
    *selection = (UqSelection){ UQ_SELECTED_SYMBOL, .id = uq_level_put_symbol (level, &symbol) };
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, uq_position_vector (make_symbol (gesture).position), 0.45);
  return path;
}

const UqTool uq_tool_symbol = {
  "symbol",
  N_ ("Symbol"),
  N_ ("Click to place a symbol, and drag to face it. The right button removes one."),
  's',
  (const UqOption *const[]){ &uq_option_symbol, NULL },
  apply,
  preview,
  UQ_TOOL_PICKS
};
