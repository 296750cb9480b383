#include "edit/selection/uq-clipboard.h"

#include "edit/selection/uq-piece.h"
#include "model/walls/uq-walls.h"

enum
{
  SEARCH_RINGS = 40
};

static void
copy_drawings (const UqLevel *piece, const UqMap *from, UqMap *to)
{
  UQ_FOR_EACH_SYMBOL (symbol, piece)
    if (uq_values_get (to->drawings, symbol->name) == NULL)
      uq_values_set (to->drawings, symbol->name, uq_values_get (from->drawings, symbol->name));
}

UqMap *
uq_clipping_new (const UqMap *map, guint level, const UqSelection *selection)
{
  g_auto (UqContents) contents = uq_selection_contents (selection, uq_map_level (map, level));
  UqLevel *piece = uq_piece_lift (uq_map_level (map, level), &contents);
  UqMap *clipping = piece != NULL ? uq_map_new () : NULL;

  if (piece == NULL)
    return NULL;
  uq_map_insert_level (clipping, 0, piece);
  copy_drawings (piece, map, clipping);
  return clipping;
}

/* Floor needs rock all round it, unless it is outdoors; a symbol or label, a spot of its own. */
static gboolean
is_free (const UqLevel *level, const UqLevel *piece, const UqCells *cells, UqPoint shift)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    {
      UqRect around = uq_rect_grow (uq_rect_of_cell (uq_point_add (*cell, shift)), 1);

      UQ_FOR_EACH_CELL (other, around)
        if (uq_terrain_is_walled (uq_level_terrain (level, other)))
          return FALSE;
    }
  UQ_FOR_EACH_SYMBOL (symbol, piece)
    if (cells->list->len == 0
        && uq_store_has_any_within (
            &level->symbols,
            uq_rect_of_cell (uq_point_add (uq_position_cell (symbol->position), shift))))
      return FALSE;
  UQ_FOR_EACH_LABEL (label, piece)
    if (cells->list->len == 0
        && uq_label_at (
               level, uq_vector_add (uq_position_vector (label->position), uq_point_vector (shift)))
               != 0)
      return FALSE;
  return TRUE;
}

/* Searches outwards, east first; failing that, goes beside the level. */
static UqPoint
find_shift (const UqLevel *level, const UqLevel *piece, UqPoint wanted)
{
  g_autoptr (UqCells) cells = uq_piece_cells (piece);

  for (int ring = 0; ring <= SEARCH_RINGS; ring++)
    for (int aside = 0; aside <= 2 * ring; aside++)
      for (int turn = 0; turn < 4; turn++)
        {
          UqDirection out = uq_direction_turn (UQ_EAST, turn);
          UqPoint shift =
              uq_point_move (uq_point_move (wanted, out, ring), uq_direction_turn (out, 1),
                             aside % 2 == 0 ? aside / 2 : -(aside + 1) / 2);

          if (is_free (level, piece, cells, shift))
            return shift;
        }
  return (UqPoint){ level->bounds.x + level->bounds.width + 1 - piece->bounds.x, wanted.y };
}

static void
select_piece (const UqLevel *piece, UqSelection *selection)
{
  g_autoptr (UqCells) cells = uq_piece_cells (piece);

  g_array_set_size (selection, 0);
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    if (uq_level_area_id (piece, *cell) == 0)
      {
        uq_selection_set (selection, uq_thing_of_region (piece->bounds));
        return;
      }
  UQ_FOR_EACH_AREA (area, piece)
    g_array_append_vals (selection, &(UqThing){ UQ_THING_AREA, area->id }, 1);
  UQ_FOR_EACH_SYMBOL (symbol, piece)
    if (!uq_cells_has (cells, uq_position_cell (symbol->position)))
      g_array_append_vals (selection, &(UqThing){ UQ_THING_SYMBOL, symbol->id }, 1);
  UQ_FOR_EACH_LABEL (label, piece)
    if (!uq_cells_has (cells, uq_position_cell (label->position)))
      g_array_append_vals (selection, &(UqThing){ UQ_THING_LABEL, label->id }, 1);
}

/* The clipping's piece, moved to where it will go. NULL past the limits. */
static UqLevel *
place (const UqMap *clipping, const UqLevel *level, const UqPoint *middle)
{
  const UqLevel *piece = uq_map_level (clipping, 0);
  UqPoint home = uq_rect_center (piece->bounds);
  UqPoint wanted =
      middle != NULL ? (UqPoint){ middle->x - home.x, middle->y - home.y } : (UqPoint){ 0, 0 };
  UqPoint shift = find_shift (level, piece, wanted);
  UqPlacement placement =
      uq_piece_plan (piece, (UqTransform){ .offset = { shift.x * UQ_UNITS, shift.y * UQ_UNITS } });

  return uq_piece_place (piece, &placement);
}

UqPath *
uq_clipping_outline (const UqMap *clipping, const UqLevel *level, UqPoint middle)
{
  g_autoptr (UqLevel) placed = place (clipping, level, &middle);
  g_auto (UqWalls) walls = { 0 };
  UqPath *path;

  if (placed == NULL)
    return NULL;
  walls = uq_walls_trace (placed, uq_rect_grow (placed->bounds, UQ_WALLS_REACH));
  path = g_steal_pointer (&walls.floor);
  if (uq_path_is_empty (path))
    uq_path_add_rect (path, placed->bounds);
  UQ_FOR_EACH_SYMBOL (symbol, placed)
    uq_path_add_thing (path, (UqThing){ UQ_THING_SYMBOL, symbol->id }, placed);
  return path;
}

void
uq_clipping_paste (const UqMap *clipping, UqMap *map, guint level_index, const UqPoint *middle,
                   UqSelection *selection)
{
  UqLevel *level = uq_map_edit_level (map, level_index);
  g_autoptr (UqLevel) placed = place (clipping, level, middle);
  g_autoptr (UqLevel) adopted = placed != NULL ? uq_piece_adopt (placed, level) : NULL;

  if (adopted == NULL || !uq_level_include (level, adopted->bounds))
    return;
  uq_piece_stamp (adopted, level);
  copy_drawings (adopted, clipping, map);
  select_piece (adopted, selection);
}
