#include "edit/uq-draw.h"

#include "model/analysis/uq-survey.h"
#include "model/uq-corridor.h"
#include "model/uq-crossing.h"
#include "model/walls/uq-shape.h"

/* The area that the new floor touches along most of its sides. Where that is a tie, it is the one
 * that the stroke meets first. */
static UqId
find_area_to_join (const UqLevel *level, const GArray *cells)
{
  g_autoptr (GHashTable) contacts = g_hash_table_new (NULL, NULL);
  UqId best = uq_level_area_id (level, g_array_index (cells, UqPoint, 0));
  UqId start = best;
  guint most = 0;

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      gboolean is_first = cell == &g_array_index (cells, UqPoint, 0);

      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqId area = uq_level_area_id (level, uq_point_step (*cell, direction));
          guint count = GPOINTER_TO_UINT (g_hash_table_lookup (contacts, GUINT_TO_POINTER (area)));

          if (area == 0 || !uq_level_is_solid (level, *cell))
            continue;
          if (is_first && start == 0)
            start = area;
          g_hash_table_insert (contacts, GUINT_TO_POINTER (area), GUINT_TO_POINTER (++count));
          if (count > most)
            {
              most = count;
              best = area;
            }
        }
    }
  /* A stroke that starts far from all floor is something new. */
  return start != 0 ? best : 0;
}

/* Whether the wall between a corridor and a room has a door close by @side. */
static gboolean
is_beside_door (const UqLevel *level, UqSide side)
{
  enum
  {
    WIDEST_CORRIDOR = 4
  };

  for (int steps = -WIDEST_CORRIDOR; steps <= WIDEST_CORRIDOR; steps++)
    {
      UqSide other = { uq_point_move (side.cell, uq_direction_turn (side.direction, 1), steps),
                       side.direction };

      if (uq_level_edge (level, other).type == UQ_EDGE_DOOR
          && uq_level_area_id (level, other.cell) == uq_level_area_id (level, side.cell))
        return TRUE;
    }
  return FALSE;
}

/* A corridor that is made wider must not open a way round its doors. */
static void
keep_walls_beside_doors (UqLevel *level, const UqLevel *before, const GArray *cells)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };

        if (uq_level_is_solid (before, *cell)
            && uq_level_room_at (level, uq_side_beyond (side)) != NULL
            && uq_level_edge (level, side).type == UQ_EDGE_NONE && is_beside_door (level, side))
          uq_draw_wall (level, side);
      }
}

static gboolean
stands_on_rock (const UqLevel *level, const UqSymbol *symbol)
{
  return uq_level_is_solid (level, uq_position_cell (symbol->position))
         && uq_level_is_solid (level, uq_position_cell_before (symbol->position));
}

/* Whether every area that had one of @cells is seen to have one left nearby. That spares most
 * strokes a look at the whole level. */
static gboolean
areas_survive (const UqLevel *before, const UqLevel *level, const GArray *cells, UqRect around)
{
  g_autoptr (GHashTable) survivors = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_CELL (cell, around)
    g_hash_table_add (survivors, GUINT_TO_POINTER (uq_level_area_id (level, cell)));
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    if (!g_hash_table_contains (survivors, GUINT_TO_POINTER (uq_level_area_id (before, *cell))))
      return FALSE;
  return TRUE;
}

void
uq_draw_drop_stranded_symbols (UqLevel *level, const UqLevel *before, UqRect cells)
{
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&before->symbols, cells);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (stands_on_rock (level, symbol) && !stands_on_rock (before, symbol))
      uq_store_remove (&level->symbols, symbol->id);
}

static void
erase (UqLevel *level, const GArray *cells)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  UqRect around = { 0 };

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      uq_level_clear_cell (level, *cell);
      around = uq_rect_union (around, uq_rect_grow (uq_rect_of_cell (*cell), 1));
    }
  uq_draw_drop_stranded_symbols (level, before, around);
  if (!areas_survive (before, level, cells,
                      uq_rect_intersect (around, uq_rect_grow (level->bounds, 1))))
    uq_survey_prune_areas (level);
}

void
uq_draw_terrain (UqLevel *level, const GArray *cells, UqTerrain terrain)
{
  UqId area =
      cells->len > 0 && uq_terrain_is_walled (terrain) ? find_area_to_join (level, cells) : 0;
  gboolean widens_corridor = area != 0 && uq_level_area (level, area)->kind == UQ_AREA_CORRIDOR;
  g_autoptr (UqLevel) before = widens_corridor ? uq_level_copy (level) : NULL;

  if (terrain == UQ_TERRAIN_SOLID)
    {
      erase (level, cells);
      return;
    }
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    if (uq_level_include (level, uq_rect_of_cell (*cell)))
      uq_level_set_cell (level, *cell, terrain,
                         uq_level_is_solid (level, *cell) ? area : uq_level_area_id (level, *cell));
  if (widens_corridor)
    keep_walls_beside_doors (level, before, cells);
}

gboolean
uq_draw_lies_alongside (const UqLevel *level, UqSide side, UqId room)
{
  UqPoint beyond = uq_side_beyond (side);

  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqSide along = { beyond, uq_direction_turn (side.direction, turn) };

      if (uq_can_cross (UQ_CROSS_ANYHOW, level, along)
          && uq_level_area_id (level, uq_side_beyond (along)) != room)
        return TRUE;
    }
  return uq_level_room_at (level, beyond) != NULL;
}

UqId
uq_draw_add_room_record (UqLevel *level, UqOutline outline, UqRect frame)
{
  UqArea room = { .number = uq_level_next_number (level),
                  .outline = outline,
                  .frame = uq_outline_has_frame (outline) ? frame : (UqRect){ 0 } };

  return uq_level_put_area (level, &room);
}

/* A plain room takes on the outline of what is added to it, so that it can have an apse. */
static UqId
extend_room (UqLevel *level, UqId id, UqShape shape)
{
  UqArea room = *uq_level_area (level, id);

  if (room.outline == UQ_OUTLINE_SQUARE && uq_outline_has_frame (shape.outline))
    {
      room.outline = shape.outline;
      room.frame = shape.frame;
    }
  else if (shape.outline == UQ_OUTLINE_SQUARE && uq_outline_has_frame (room.outline)
           && uq_rect_encloses (shape.frame, room.frame))
    {
      room.outline = UQ_OUTLINE_SQUARE;
      room.frame = (UqRect){ 0 };
    }
  return uq_level_put_area (level, &room);
}

UqId
uq_draw_room (UqLevel *level, UqRect frame, UqOutline outline, UqId existing)
{
  UqShape shape = { MIN (frame.width, frame.height) >= 3 ? outline : UQ_OUTLINE_SQUARE, frame };
  g_autoptr (UqLevel) before = uq_level_copy (level);
  UqId room = !uq_level_include (level, frame) ? 0
              : existing != 0                  ? extend_room (level, existing, shape)
                              : uq_draw_add_room_record (level, shape.outline, frame);

  if (room == 0)
    return 0;
  UQ_FOR_EACH_CELL (cell, frame)
    if (uq_shape_covers (shape, cell) && uq_level_area_id (level, cell) != room)
      uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, room);
  UQ_FOR_EACH_CELL (cell, frame)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };

        if (uq_level_area_id (level, cell) != room || uq_level_area_id (before, cell) == room)
          continue;
        if (uq_level_area_id (level, uq_side_beyond (side)) == room)
          uq_level_set_edge (level, side, UQ_NO_EDGE);
        else if (uq_level_edge (level, side).type == UQ_EDGE_NONE
                 && uq_draw_lies_alongside (level, side, room))
          uq_draw_wall (level, side);
      }
  uq_survey_prune_areas (level);
  return room;
}

void
uq_draw_corridor (UqLevel *level, const GArray *cells, UqId corridor, UqDigFlags flags)
{
  uq_corridor_dig (
      level, cells,
      (UqCorridor){ .area = corridor,
                    .seal = (flags & UQ_DIG_SEALED) != 0 ? UQ_SEAL_OLD_FLOOR : UQ_SEAL_ROOMS,
                    .opens_ends = TRUE,
                    .has_doors = (flags & UQ_DIG_DOORS) != 0 });
}

gboolean
uq_draw_can_have_door (const UqLevel *level, UqSide side)
{
  return !uq_level_is_solid (level, side.cell) || !uq_level_is_solid (level, uq_side_beyond (side));
}

void
uq_draw_wall (UqLevel *level, UqSide side)
{
  uq_draw_remove_wall (level, side);
  if (uq_draw_can_have_door (level, side) && uq_level_edge (level, side).type != UQ_EDGE_WALL)
    uq_level_set_edge (level, side, UQ_WALL_EDGE);
}

void
uq_draw_remove_wall (UqLevel *level, UqSide side)
{
  if (uq_level_stored_edge (level, side).type != UQ_EDGE_NONE)
    uq_level_set_edge (level, side, UQ_NO_EDGE);
}

void
uq_draw_remove_door (UqLevel *level, UqSide side)
{
  if (uq_edge_is_secret (uq_level_edge (level, side))
      || (uq_level_room_at (level, side.cell) != NULL
          && uq_level_room_at (level, uq_side_beyond (side)) != NULL))
    uq_draw_wall (level, side);
  else
    uq_draw_remove_wall (level, side);
}

void
uq_draw_door (UqLevel *level, UqSide side, UqDoorKind kind)
{
  UqPoint beyond;

  if (!uq_draw_can_have_door (level, side))
    return;
  side = uq_level_is_solid (level, side.cell) ? uq_side_flip (side) : side;
  beyond = uq_side_beyond (side);
  if (uq_level_is_solid (level, beyond)
      && !uq_level_is_solid (level, uq_point_step (beyond, side.direction)))
    {
      g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));

      g_array_append_val (cells, side.cell);
      uq_line_append (cells, side.cell, uq_point_step (beyond, side.direction));
      uq_draw_corridor (level, cells, 0, UQ_DIG_PLAIN);
    }
  uq_level_set_edge (level, side, uq_door_new (side, kind));
}

void
uq_draw_resize_level (UqLevel *level, UqRect bounds)
{
  if (!uq_level_bounds_are_valid (bounds))
    return;
  uq_level_crop (level, bounds);
  uq_survey_prune_areas (level);
}
