#include "model/analysis/uq-walking.h"

#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

/* The cells whose middles are under @bridge, or on its edge. */
static UqRect
measure_span (const UqSymbol *bridge)
{
  int reach = MAX (bridge->size - UQ_UNITS, 0) / 2 + 1;
  UqPosition top_left = uq_position_add (bridge->position, (UqPosition){ -reach, -reach });
  UqPosition bottom_right = uq_position_add (bridge->position, (UqPosition){ reach, reach });

  return uq_rect_spanning (uq_position_cell (top_left), uq_position_cell (bottom_right));
}

UqWalking
uq_walking_new (const UqLevel *level)
{
  g_autoptr (UqCells) bridged = uq_cells_new (level->bounds);
  UqCells *obstacles = uq_cells_new (level->bounds);

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (uq_symbol_role (symbol) == UQ_SYMBOL_BRIDGE)
      {
        UqRect span = measure_span (symbol);

        UQ_FOR_EACH_CELL (cell, span)
          uq_cells_add (bridged, cell);
      }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqPoint cell = uq_position_cell (symbol->position);

      if (uq_symbol_kind (symbol->name)->blocks_walking && !uq_cells_has (bridged, cell))
        uq_cells_add (obstacles, cell);
    }
  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      if (!uq_level_is_solid (level, cell) && !uq_can_stand (level, cell)
          && !uq_cells_has (bridged, cell))
        uq_cells_add (obstacles, cell);
    }
  return (UqWalking){ level, obstacles };
}

void
uq_walking_clear (UqWalking *self)
{
  g_clear_pointer (&self->obstacles, uq_cells_free);
}

gboolean
uq_walking_passes (UqSide side, gconstpointer walking)
{
  const UqWalking *self = walking;

  return uq_can_cross (UQ_CROSS_ALL_DOORS, self->level, side)
         && !uq_cells_has (self->obstacles, uq_side_beyond (side));
}

gboolean
uq_door_leads_outside (const UqLevel *level, UqSide door, UqRect floor_extent)
{
  UqSide outwards = uq_level_is_solid (level, door.cell) ? uq_side_flip (door) : door;
  const UqArea *room = uq_level_room_at (level, outwards.cell);
  UqRole role = room != NULL ? room->role : UQ_ROLE_ROOM;

  if (uq_level_is_solid (level, outwards.cell)
      || !uq_level_is_solid (level, uq_side_beyond (outwards)))
    return FALSE;
  if (role == UQ_ROLE_ENTRANCE)
    return TRUE;
  if (role == UQ_ROLE_BOSS)
    return FALSE;
  return !uq_rect_contains (floor_extent, uq_side_beyond (outwards));
}
