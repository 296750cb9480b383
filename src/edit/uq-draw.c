#include "edit/uq-draw.h"

#include "edit/figures/uq-draw-figure.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/uq-corridor.h"
#include "model/uq-crossing.h"
#include "model/uq-door.h"
#include "model/walls/uq-ground.h"
#include "model/walls/uq-shape.h"

/* A room that is narrower than this, in cells, is drawn as a rectangle whatever its outline. */
enum
{
  MIN_SHAPED_ROOM_SIDE = 3
};

/* Returns the area that the new floor touches along most of its sides, or 0 for none. Of areas that
 * it touches equally, the one that reached that count first wins. */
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
          count++;
          g_hash_table_insert (contacts, GUINT_TO_POINTER (area), GUINT_TO_POINTER (count));
          if (count > most)
            {
              most = count;
              best = area;
            }
        }
    }
  /* A stroke that does not start on or beside an area joins none. */
  return start != 0 ? best : 0;
}

/* Whether the wall between a corridor and a room has a door close by @side. */
static gboolean
is_beside_door (const UqLevel *level, UqSide side)
{
  enum
  {
    WIDEST_CORRIDOR = 4 /* in cells */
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

/* Whether every area that had one of @cells still has a cell within @around. If so, no area has
 * vanished, and the whole level need not be surveyed. */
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

void
uq_draw_restore_open_ground (UqLevel *level, const UqLevel *before, const GArray *cells)
{
  gboolean stood_in_the_open = FALSE;

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    if (uq_level_is_built (before, *cell) && uq_cell_is_land (*cell, before))
      stood_in_the_open = TRUE;
  if (!stood_in_the_open)
    return;
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    if (uq_level_is_solid (level, *cell))
      uq_level_set_cell (level, *cell, UQ_TERRAIN_GRASS, 0);
}

void
uq_draw_set_built (UqLevel *level, UqId area, gboolean is_built)
{
  UqArea record = *uq_level_area (level, area);

  record.is_built = is_built;
  uq_level_put_area (level, &record);
}

static gboolean
touches_rock (const UqLevel *level, UqId area)
{
  UqRect extent = uq_survey_measure_area (level, area);

  UQ_FOR_EACH_CELL (cell, extent)
    UQ_FOR_EACH_DIRECTION (direction)
      if (uq_level_area_id (level, cell) == area
          && uq_level_is_solid (level, uq_point_step (cell, direction)))
        return TRUE;
  return FALSE;
}

/* Rock that becomes open ground must not take the walls beside it away. An area that no longer
 * touches rock becomes a building, and any other keeps them as thin walls. Only a cave opens up. */
static void
keep_outer_walls (UqLevel *level, const UqLevel *before, const GArray *cells)
{
  g_autoptr (UqLevel) flat = uq_flat_new (before);
  g_autoptr (GHashTable) judged = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };
        UqPoint inside = uq_side_beyond (side);
        const UqArea *area = uq_level_area_at (flat, inside);

        if (!uq_level_is_solid (flat, *cell)
            || !uq_terrain_is_walled (uq_level_terrain (flat, inside)))
          continue;
        if (area != NULL && area->outline == UQ_OUTLINE_CAVE)
          continue;
        if (area != NULL && g_hash_table_add (judged, GUINT_TO_POINTER (area->id))
            && (uq_area_has_shape (level, area->id) || !touches_rock (level, area->id)))
          uq_draw_set_built (level, area->id, TRUE);
        if (uq_terrain_is_walled (uq_level_terrain (level, inside))
            && uq_level_stored_edge (level, side).type == UQ_EDGE_NONE)
          uq_draw_wall (level, side);
      }
}

/* A cell that a figure has made floor can be painted only if none of it would stick out. */
static gboolean
lies_wholly_on_floor (const UqLevel *level, UqPoint cell)
{
  static const double inset = 0.48; /* from its middle, in cells */
  g_autoptr (UqGround) ground =
      uq_ground_new (level, uq_rect_grow (uq_rect_of_cell (cell), UQ_WALLS_REACH));

  for (int degrees = 0; degrees < 360; degrees += 90)
    if (!uq_ground_at (ground,
                       uq_vector_add (uq_cell_middle (cell),
                                      uq_vector_rotate ((UqVector){ inset, inset }, degrees)))
             .is_floor)
      return FALSE;
  return TRUE;
}

static void
paint_cell (UqLevel *level, const UqLevel *flat, UqPoint cell, UqTerrain terrain, UqId new_area)
{
  gboolean is_figure_floor = uq_terrain_is_walled (terrain) && uq_flat_is_covered (flat, cell)
                             && !uq_level_is_solid (flat, cell);

  /* Floor that is painted over stays in its own area. */
  UqId owner = uq_level_is_solid (level, cell) ? new_area : uq_level_area_id (level, cell);

  if (uq_level_terrain (level, cell) == terrain)
    return;
  if (is_figure_floor && terrain != UQ_TERRAIN_FLOOR
      && !lies_wholly_on_floor (uq_level_drawn (flat), cell))
    return;
  uq_level_set_cell (level, cell, terrain, is_figure_floor ? uq_level_area_id (flat, cell) : owner);
}

static void
erase (UqLevel *level, const GArray *cells)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  UqRect around = { 0 };

  uq_draw_erase_figures (level, cells);
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      uq_level_clear_cell (level, *cell);
      around = uq_rect_union (around, uq_rect_grow (uq_rect_of_cell (*cell), 1));
    }
  uq_draw_drop_stranded_symbols (level, before, around);
  around = uq_rect_intersect (around, uq_rect_grow (level->bounds, 1));
  if (!areas_survive (before, level, cells, around))
    uq_survey_prune_areas (level);
}

void
uq_draw_terrain (UqLevel *level, const GArray *cells, UqTerrain terrain)
{
  g_autoptr (UqLevel) flat = NULL;
  const UqLevel *before;
  UqId area = 0;

  if (terrain == UQ_TERRAIN_SOLID)
    {
      erase (level, cells);
      return;
    }
  flat = uq_flat_new (level);
  before = uq_level_drawn (flat);
  if (cells->len > 0 && uq_terrain_is_walled (terrain))
    area = find_area_to_join (flat, cells);
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    if (uq_level_include (level, uq_rect_of_cell (*cell)))
      paint_cell (level, flat, *cell, terrain, area);

  if (area != 0 && uq_level_area (level, area)->kind == UQ_AREA_CORRIDOR)
    keep_walls_beside_doors (level, before, cells);
  if (uq_terrain_is_outdoor (terrain))
    keep_outer_walls (level, before, cells);
}

gboolean
uq_draw_lies_alongside (const UqLevel *level, UqSide side, UqId room)
{
  UqPoint beyond = uq_side_beyond (side);

  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqSide along = { beyond, uq_direction_turn (side.direction, turn) };

      if (uq_can_cross (UQ_CROSS_ALL_DOORS, level, along)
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

/* Clears the edges between the cells that @room has gained within @frame and the rest of it, and
 * walls those cells off from other floor alongside. */
static void
update_room_edges (UqLevel *level, const UqLevel *before, UqRect frame, UqId room)
{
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
}

static gboolean
stands_in_the_open (const UqLevel *level, UqRect frame)
{
  UQ_FOR_EACH_CELL (cell, frame)
    if (uq_cell_is_outdoor (cell, level) || uq_level_is_built (level, cell))
      return TRUE;
  return FALSE;
}

UqId
uq_draw_room (UqLevel *level, UqRect frame, UqOutline outline, UqId existing)
{
  gboolean can_be_shaped = MIN (frame.width, frame.height) >= MIN_SHAPED_ROOM_SIDE;
  UqShape shape = { can_be_shaped ? outline : UQ_OUTLINE_SQUARE, frame };
  g_autoptr (UqLevel) before = uq_level_copy (level);
  UqId room;

  if (!uq_level_include (level, frame))
    return 0;
  if (existing != 0)
    room = extend_room (level, existing, shape);
  else
    room = uq_draw_add_room_record (level, shape.outline, frame);
  if (room == 0)
    return 0;

  UQ_FOR_EACH_CELL (cell, frame)
    if (uq_shape_covers (shape, cell) && uq_level_area_id (level, cell) != room)
      uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, room);
  if (shape.outline != UQ_OUTLINE_CAVE && stands_in_the_open (before, frame))
    uq_draw_set_built (level, room, TRUE);
  update_room_edges (level, before, frame, room);
  uq_survey_prune_areas (level);
  return room;
}

void
uq_draw_corridor (UqLevel *level, const GArray *cells, UqId corridor, UqDigFlags flags)
{
  UqCorridor settings = {
    .area = corridor,
    .seal = (flags & (UQ_DIG_SEALED | UQ_DIG_SECRET)) != 0 ? UQ_SEAL_OLD_FLOOR : UQ_SEAL_ROOMS,
    .opens_ends = TRUE,
    .has_doors = (flags & UQ_DIG_DOORS) != 0,
    .is_secret = (flags & UQ_DIG_SECRET) != 0,
  };

  uq_corridor_dig (level, cells, settings);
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

static void
remove_door_edge (UqLevel *level, UqSide side)
{
  UqEdge edge = uq_level_edge (level, side);
  gboolean is_between_rooms = uq_level_room_at (level, side.cell) != NULL
                              && uq_level_room_at (level, uq_side_beyond (side)) != NULL;

  if (uq_edge_is_secret (edge) || uq_edge_is_window (edge) || is_between_rooms)
    uq_draw_wall (level, side);
  else
    uq_draw_remove_wall (level, side);
}

void
uq_draw_remove_door (UqLevel *level, UqSide side)
{
  UqDoor door = uq_door_at (level, side);

  for (int i = 0; i < door.width; i++)
    remove_door_edge (level, uq_door_side (door, i));
}

void
uq_draw_door (UqLevel *level, UqSide side, UqDoorKind kind)
{
  UqPoint beyond;

  if (!uq_draw_can_have_door (level, side))
    return;
  if (uq_level_is_solid (level, side.cell))
    side = uq_side_flip (side);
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
