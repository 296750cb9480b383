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
  UqCells *taken;
} Refitting;

/* Whether something of @radius at @position is on the floor, and clear of a curved wall. */
static gboolean
fits (const Refitting *refitting, UqPosition position, double radius)
{
  /* Drawings keep clear of their corners. */
  static const double corner = 0.85;
  UqVector middle = uq_position_vector (position);

  for (int i = 0; i < 4; i++)
    {
      UqVector point = uq_vector_add_scaled (
          middle, uq_vector_rotate ((UqVector){ corner, corner }, 90 * i), radius);

      if (!uq_cells_has (refitting->cells, uq_vector_cell (point))
          || (refitting->is_curved && !uq_shape_contains (refitting->shape, point)))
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

static UqPosition
find_free_place (const Refitting *refitting, UqPosition wanted, double radius)
{
  enum
  {
    IN_DOORWAY = 3,
    OVER_WALL = 10000,
    TAKEN = 100000
  };

  UqPosition best = wanted;
  double least = G_MAXDOUBLE;

  UQ_FOR_EACH_IN (UqPoint, cell, refitting->cells->list)
    {
      UqPosition position = uq_cell_position (*cell);
      double cost = hypot (position.x - wanted.x, position.y - wanted.y) / UQ_UNITS;

      if (cost >= least)
        continue;
      cost += IN_DOORWAY * is_in_doorway (refitting->room, *cell);
      cost += OVER_WALL * !fits (refitting, position, radius);
      cost += TAKEN * uq_cells_has (refitting->taken, *cell);
      if (cost < least)
        {
          least = cost;
          best = position;
        }
    }
  return best;
}

/* The place in @to that lies as @position does in @from. It moves by multiples of @step. */
static UqPosition
stretch (UqPosition position, UqRect from, UqRect to, int step)
{
  UqVector old = uq_position_vector (position);
  double x = to.x + (old.x - from.x) * to.width / from.width;
  double y = to.y + (old.y - from.y) * to.height / from.height;

  return (UqPosition){ position.x + step * (int) lround ((x - old.x) * UQ_UNITS / step),
                       position.y + step * (int) lround ((y - old.y) * UQ_UNITS / step) };
}

/* For records that take up no floor. */
static void
keep_inside (const Refitting *refitting, const UqLevel *piece, UqKindId kind)
{
  const UqRecordType *type = piece->records[kind].type;

  UQ_FOR_EACH_OF_KIND (original, piece, kind)
    {
      g_autofree gpointer record = uq_record_copy (type, original);

      if (!uq_cells_has (refitting->cells, uq_record_cell (type, record)))
        uq_record_set_position (type, record,
                                find_free_place (refitting, uq_record_position (type, record), 0));
      uq_store_put (&refitting->room->records[kind], record);
    }
}

void
uq_refit_things (const UqLevel *piece, UqRect old_extent, const UqCells *cells, UqLevel *room)
{
  UqShape shape = uq_area_shape (uq_level_area_at (room, g_array_index (cells->list, UqPoint, 0)));
  g_autoptr (UqCells) taken = uq_cells_new (cells->extent);
  g_autoptr (GArray) homeless = g_array_new (FALSE, FALSE, sizeof (UqSymbol));
  Refitting refitting = { room, cells, shape,
                          uq_outline_has_frame (shape.outline)
                              && uq_rect_equal (shape.frame, cells->extent),
                          taken };

  UQ_FOR_EACH_SYMBOL (original, piece)
    {
      UqSymbol symbol = *original;
      /* Columns are slim enough to stand between the squares, and so keep their ring. */
      gboolean is_in_ring = refitting.is_curved && uq_symbol_kind (symbol.name)->is_column;
      gboolean has_place;

      /* In a round room things stand about its middle, so they follow that. */
      if (refitting.is_curved)
        symbol.position =
            stretch (symbol.position, old_extent, cells->extent, is_in_ring ? 1 : UQ_UNITS);
      if (is_in_ring && fits (&refitting, symbol.position, uq_symbol_radius (&symbol)))
        {
          uq_level_put_symbol (room, &symbol);
          continue;
        }
      has_place = refitting.is_curved
                      ? fits (&refitting, symbol.position, uq_symbol_radius (&symbol))
                            && !uq_cells_has (taken, uq_position_cell (symbol.position))
                      : uq_cells_has (cells, uq_position_cell (symbol.position));
      if (has_place)
        {
          uq_cells_add (taken, uq_position_cell (symbol.position));
          uq_level_put_symbol (room, &symbol);
        }
      else
        g_array_append_val (homeless, symbol);
    }
  UQ_FOR_EACH_IN (UqSymbol, symbol, homeless)
    {
      symbol->position = find_free_place (&refitting, symbol->position, uq_symbol_radius (symbol));
      uq_cells_add (taken, uq_position_cell (symbol->position));
      uq_level_put_symbol (room, symbol);
    }
  UQ_FOR_EACH_KIND (kind)
    if (kind != UQ_KIND_SYMBOL)
      keep_inside (&refitting, piece, kind);
}
