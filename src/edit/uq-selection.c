#include "edit/uq-selection.h"

#include "edit/uq-operations.h"
#include "model/uq-contour.h"
#include "model/uq-survey.h"

#include <math.h>

#define DOOR_REACH 0.3

UqSelection
uq_selection_of_door (UqSide side)
{
  return (UqSelection){ UQ_SELECTED_DOOR, .door = uq_side_normalize (side) };
}

/* A column's drawing fills little of its square. */
static double
half_size (const UqSymbol *symbol)
{
  return (g_str_has_prefix (symbol->name, "column") ? 0.25 : 0.5) * symbol->size / UQ_UNITS;
}

UqId
uq_symbol_at (const UqLevel *level, UqVector position)
{
  UqId found = 0;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqVector offset = uq_vector_add (position, uq_position_vector (symbol->position), -1);

      if (MAX (fabs (offset.x), fabs (offset.y)) < half_size (symbol))
        found = symbol->id;
    }
  return found;
}

UqSelection
uq_selection_at (const UqLevel *level, UqVector position)
{
  UqSide side = uq_side_nearest (position);
  UqVector offset = uq_vector_add (position, uq_side_middle (side), -1);
  UqId id;

  if (uq_level_edge (level, side).type == UQ_EDGE_DOOR
      && fabs (uq_direction_is_vertical (side.direction) ? offset.y : offset.x) < DOOR_REACH)
    return uq_selection_of_door (side);
  id = uq_symbol_at (level, position);
  if (id != 0)
    return (UqSelection){ UQ_SELECTED_SYMBOL, .id = id };
  id = uq_level_area_id (level, side.cell);
  return (UqSelection){ id != 0 ? UQ_SELECTED_AREA : UQ_SELECTED_NOTHING, .id = id };
}

gboolean
uq_selection_exists (UqSelection selection, const UqLevel *level)
{
  if (selection.kind == UQ_SELECTED_DOOR)
    return uq_level_edge (level, selection.door).type == UQ_EDGE_DOOR;
  if (selection.kind == UQ_SELECTED_SYMBOL)
    return uq_store_get (&level->symbols, selection.id) != NULL;
  if (selection.kind == UQ_SELECTED_AREA)
    return uq_level_area (level, selection.id) != NULL;
  return selection.kind == UQ_SELECTED_REGION;
}

void
uq_path_add_side (UqPath *path, UqSide side)
{
  UqVector half =
      uq_direction_is_vertical (side.direction) ? (UqVector){ 0.5, 0.2 } : (UqVector){ 0.2, 0.5 };

  uq_path_add_box (path, uq_vector_add (uq_side_middle (side), half, -1),
                   uq_vector_add (uq_side_middle (side), half, 1));
}

UqPath *
uq_selection_outline (UqSelection selection, const UqLevel *level, UqRect window)
{
  UqPath *path;

  if (selection.kind == UQ_SELECTED_AREA)
    return uq_contour_square (uq_rect_intersect (window, level->bounds), uq_cell_is_in_area,
                              &(UqLevelArea){ level, selection.id });
  path = uq_path_new ();
  if (selection.kind == UQ_SELECTED_DOOR)
    uq_path_add_side (path, selection.door);
  else if (selection.kind == UQ_SELECTED_REGION)
    uq_path_add_rect (path, selection.region);
  else if (uq_selection_exists (selection, level))
    {
      const UqSymbol *symbol = uq_store_get (&level->symbols, selection.id);
      UqVector half = { half_size (symbol), half_size (symbol) };

      uq_path_add_box (path, uq_vector_add (uq_position_vector (symbol->position), half, -1),
                       uq_vector_add (uq_position_vector (symbol->position), half, 1));
    }
  return path;
}

void
uq_selection_delete (UqSelection selection, UqLevel *level)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  if (selection.kind == UQ_SELECTED_DOOR)
    uq_level_build_wall (level, selection.door);
  else if (selection.kind == UQ_SELECTED_SYMBOL)
    uq_store_remove (&level->symbols, selection.id);
  else if (selection.kind != UQ_SELECTED_NOTHING)
    {
      UQ_FOR_EACH_CELL (cell, level->bounds)
        if (selection.kind == UQ_SELECTED_AREA ? uq_level_area_id (level, cell) == selection.id
                                               : uq_rect_contains (selection.region, cell))
          g_array_append_val (cells, cell);
      uq_level_paint (level, cells, UQ_TERRAIN_SOLID);
    }
}
