#include "edit/selection/uq-refit.h"

#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-shape.h"

#include <math.h>

typedef struct
{
  UqLevel *room;
  const UqCells *cells;
  UqShape shape;
  gboolean is_curved; /* all its wall follows the shape */
  UqCells *taken;     /* the cells that have a symbol already */
} Refitting;

/* Whether something of @radius at @position is on the floor, and clear of a curved wall. */
static gboolean
fits (const Refitting *refitting, UqPosition position, double radius)
{
  /* Drawings do not fill the corners of their box, so those are tested at this part of the radius.
   */
  static const double corner = 0.85;
  UqVector middle = uq_position_vector (position);

  for (int degrees = 0; degrees < 360; degrees += 90)
    {
      UqVector diagonal = uq_vector_rotate ((UqVector){ corner, corner }, degrees);
      UqVector point = uq_vector_add_scaled (middle, diagonal, radius);
      UqVector side = uq_vector_add (middle, uq_vector_rotate ((UqVector){ radius, 0 }, degrees));

      if (!uq_cells_has (refitting->cells, uq_vector_cell (point)))
        return FALSE;
      if (refitting->is_curved
          && !(uq_shape_contains (refitting->shape, point)
               && uq_shape_contains (refitting->shape, side)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_in_doorway (const UqLevel *room, UqPoint cell)
{
  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_level_edge (room, (UqSide){ cell, direction }).type == UQ_EDGE_DOOR)
      return TRUE;
  return FALSE;
}

/* Returns the middle of the best cell near @wanted for something of @radius. */
static UqPosition
find_free_place (const Refitting *refitting, UqPosition wanted, double radius)
{
  /* These are added to the distance, in cells. */
  enum
  {
    IN_DOORWAY_COST = 3,
    OVER_WALL_COST = 10000,
    TAKEN_COST = 100000
  };

  UqPosition best = wanted;
  double least = G_MAXDOUBLE;

  UQ_FOR_EACH_IN (UqPoint, cell, refitting->cells->list)
    {
      UqPosition position = uq_cell_position (*cell);
      double cost = hypot (position.x - wanted.x, position.y - wanted.y) / UQ_UNITS;

      if (cost >= least)
        continue;
      if (is_in_doorway (refitting->room, *cell))
        cost += IN_DOORWAY_COST;
      if (!fits (refitting, position, radius))
        cost += OVER_WALL_COST;
      if (uq_cells_has (refitting->taken, *cell))
        cost += TAKEN_COST;
      if (cost < least)
        {
          least = cost;
          best = position;
        }
    }
  return best;
}

/* Returns the position that has the same relative place in @to as @position has in @from. It moves
 * by multiples of @step, which is in UQ_UNITS. */
static UqPosition
stretch (UqPosition position, UqRect from, UqRect to, int step)
{
  UqVector old = uq_position_vector (position);
  double x = to.x + (old.x - from.x) * to.width / from.width;
  double y = to.y + (old.y - from.y) * to.height / from.height;

  return (UqPosition){ position.x + step * (int) lround ((x - old.x) * UQ_UNITS / step),
                       position.y + step * (int) lround ((y - old.y) * UQ_UNITS / step) };
}

/* Copies the records of a @kind that takes up no floor, such as labels. Those that would lie
 * outside the room are moved into it, unless they are figures or portals. */
static void
keep_inside (const Refitting *refitting, const UqLevel *piece, UqKindId kind)
{
  const UqRecordType *type = piece->records[kind].type;

  UQ_FOR_EACH_OF_KIND (original, piece, kind)
    {
      g_autofree gpointer record = uq_record_copy (type, original);

      if (kind != UQ_KIND_FIGURE && kind != UQ_KIND_PORTAL
          && !uq_cells_has (refitting->cells, uq_record_cell (type, record)))
        uq_record_set_position (type, record,
                                find_free_place (refitting, uq_record_position (type, record), 0));
      uq_store_put (&refitting->room->records[kind], record);
    }
}

/* Puts @symbol into the room at its own position, and marks its cell as taken. */
static void
put_symbol (const Refitting *refitting, const UqSymbol *symbol)
{
  uq_cells_add (refitting->taken, uq_position_cell (symbol->position));
  uq_level_put_symbol (refitting->room, symbol);
}

static gboolean
can_stay (const Refitting *refitting, const UqSymbol *symbol)
{
  UqPoint cell = uq_position_cell (symbol->position);

  if (!refitting->is_curved)
    return uq_cells_has (refitting->cells, cell);
  return fits (refitting, symbol->position, uq_symbol_radius (symbol))
         && !uq_cells_has (refitting->taken, cell);
}

void
uq_refit_things (const UqLevel *piece, UqRect old_extent, const UqCells *cells, UqLevel *room)
{
  UqShape shape = uq_area_shape (uq_level_area_at (room, g_array_index (cells->list, UqPoint, 0)));
  g_autoptr (UqCells) taken = uq_cells_new (cells->extent);
  g_autoptr (GArray) displaced = g_array_new (FALSE, FALSE, sizeof (UqSymbol));
  Refitting refitting = {
    .room = room,
    .cells = cells,
    .shape = shape,
    .is_curved = uq_outline_has_frame (shape.outline) && uq_rect_equal (shape.frame, cells->extent),
    .taken = taken,
  };

  UQ_FOR_EACH_SYMBOL (original, piece)
    {
      UqSymbol symbol = *original;
      /* Columns are slim enough to stand between cells, so a ring of them can keep its shape. */
      gboolean is_in_ring = refitting.is_curved && uq_symbol_kind (symbol.name)->is_column;

      /* In a curved room, things are arranged round the middle, so they stretch with the room. */
      if (refitting.is_curved)
        symbol.position =
            stretch (symbol.position, old_extent, cells->extent, is_in_ring ? 1 : UQ_UNITS);
      if (is_in_ring && fits (&refitting, symbol.position, uq_symbol_radius (&symbol)))
        uq_level_put_symbol (room, &symbol);
      else if (can_stay (&refitting, &symbol))
        put_symbol (&refitting, &symbol);
      else
        g_array_append_val (displaced, symbol);
    }
  UQ_FOR_EACH_IN (UqSymbol, symbol, displaced)
    {
      symbol->position = find_free_place (&refitting, symbol->position, uq_symbol_radius (symbol));
      put_symbol (&refitting, symbol);
    }
  UQ_FOR_EACH_KIND (kind)
    if (kind != UQ_KIND_SYMBOL)
      keep_inside (&refitting, piece, kind);
}
