#include "edit/selection/uq-resize.h"

#include "edit/figures/uq-convert.h"
#include "edit/figures/uq-draw-figure.h"
#include "edit/selection/uq-reconnect.h"
#include "edit/selection/uq-refit.h"
#include "edit/uq-draw-door.h"
#include "model/walls/uq-shape.h"

/* Returns the cell that has the same relative place in @to as @cell has in @from. */
static UqPoint
stretch (UqPoint cell, UqRect from, UqRect to)
{
  /* The middle of the cell is measured in half cells, to keep to whole numbers. */
  int middle_x = 2 * (cell.x - from.x) + 1;
  int middle_y = 2 * (cell.y - from.y) + 1;

  return (UqPoint){ to.x + uq_floor_divide (middle_x * to.width, 2 * from.width),
                    to.y + uq_floor_divide (middle_y * to.height, 2 * from.height) };
}

/* Returns a room's @frame, stretched as its extent is from @from to @to. */
static UqRect
stretch_frame (UqRect frame, UqRect from, UqRect to)
{
  UqPoint first = { frame.x, frame.y };
  UqPoint last = { frame.x + frame.width - 1, frame.y + frame.height - 1 };
  UqRect stretched = uq_rect_spanning (stretch (first, from, to), stretch (last, from, to));
  UqRect clipped = uq_rect_intersect (to, stretched);

  return uq_rect_is_empty (clipped) ? to : clipped;
}

/* A cell of the resized room keeps the terrain that it had on @piece. New cells are plain floor. */
static UqTerrain
terrain_for_cell (const UqLevel *piece, UqPoint cell)
{
  return uq_level_is_solid (piece, cell) ? UQ_TERRAIN_FLOOR : uq_level_terrain (piece, cell);
}

static void
shape_floor (const UqLevel *piece, UqArea room, UqShape shape, UqLevel *resized)
{
  room.outline = shape.outline;
  room.frame = uq_outline_has_frame (shape.outline) ? shape.frame : (UqRect){ 0 };
  uq_level_put_area (resized, &room);
  UQ_FOR_EACH_CELL (cell, shape.frame)
    if (uq_shape_covers (shape, cell))
      uq_level_set_cell (resized, cell, terrain_for_cell (piece, cell), room.id);
}

static void
stretch_floor (const UqLevel *piece, UqArea room, UqRect old, UqLevel *resized)
{
  UqRect extent = resized->bounds;

  if (uq_outline_has_frame (room.outline))
    room.frame = stretch_frame (room.frame, old, extent);
  uq_level_put_area (resized, &room);
  UQ_FOR_EACH_CELL (cell, extent)
    if (!uq_level_is_solid (piece, stretch (cell, extent, old)))
      uq_level_set_cell (resized, cell, terrain_for_cell (piece, cell), room.id);
}

/* Sets the edges of the resized room. A side of an old cell keeps its edge if it still faces rock
 * on the rim, or still faces the room's floor inside. Any other side is wall on the rim and open
 * inside. */
static void
keep_edges (const UqLevel *piece, const UqLevel *level, const UqCells *cells, UqLevel *resized)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };
        UqPoint beyond = uq_side_beyond (side);
        gboolean is_rim = !uq_cells_has (cells, beyond);
        gboolean faces_the_same =
            is_rim ? uq_level_is_solid (level, beyond) : !uq_level_is_solid (piece, beyond);

        if (!uq_level_is_solid (piece, *cell) && faces_the_same)
          uq_level_set_edge (resized, side, uq_level_stored_edge (piece, side));
        else
          uq_level_set_edge (resized, side, is_rim ? UQ_WALL_EDGE : UQ_NO_EDGE);
      }
}

/* If @connection leads only to a niche or a short dead end, moves that along with its wall, by
 * adding it to @parts and to @resized. Returns FALSE if the connection still has to be restored.
 */
static gboolean
try_moving_niche (const UqConnection *connection, const UqLevel *level, const UqCells *room,
                  UqParts *parts, UqLevel *resized)
{
  g_autoptr (UqSelection) nothing = uq_selection_new ();
  g_auto (UqParts) niche = uq_parts_new (uq_connection_find_dead_end (connection, level, room));
  g_autoptr (UqLevel) piece = NULL;
  g_autoptr (UqLevel) placed = NULL;
  g_autoptr (GArray) connections = NULL;
  UqPoint shift = { connection->new_side.cell.x - connection->side.cell.x,
                    connection->new_side.cell.y - connection->side.cell.y };
  UqPlacement placement;

  if (niche.cells == NULL)
    return FALSE;
  connections = uq_connections_list (level, niche.cells);
  if (connections->len != 1 || connection->new_side.direction != connection->side.direction)
    return FALSE;
  uq_parts_gather (&niche, nothing, level);
  piece = uq_piece_copy_out (level, &niche);
  placement =
      uq_piece_plan_placement (piece, (UqTransform){ .offset = uq_position_of_point (shift) });
  placed = uq_piece_place (piece, &placement);
  if (placed == NULL || !uq_level_include (resized, placed->bounds))
    return FALSE;
  uq_piece_stamp (placed, resized);
  UQ_FOR_EACH_IN (UqPoint, cell, niche.cells->list)
    uq_cells_add (parts->cells, *cell);
  return TRUE;
}

/* Returns a side near @wanted where a door does not spoil the outline. In a round room that is the
 * middle of the frame's side. In an octagon it may be anywhere along the straight part. */
static UqSide
find_flat_side (UqShape shape, UqSide wanted)
{
  UqRect frame = shape.frame;
  UqPoint middle = uq_rect_center (frame);
  UqSide side = wanted;

  if (uq_direction_is_vertical (side.direction))
    {
      side.cell.y = side.direction == UQ_NORTH ? frame.y : frame.y + frame.height - 1;
      middle.y = side.cell.y;
    }
  else
    {
      side.cell.x = side.direction == UQ_WEST ? frame.x : frame.x + frame.width - 1;
      middle.x = side.cell.x;
    }
  while (!uq_point_equal (side.cell, middle)
         && (shape.outline == UQ_OUTLINE_ROUND || !uq_shape_covers (shape, side.cell)))
    side.cell = uq_point_step (side.cell, uq_point_heading (side.cell, middle));
  return side;
}

/* Gives each connection a new side on the rim of @cells, and puts its door or opening there. */
static void
connect_to_rim (GArray *connections, const UqLevel *level, const UqCells *cells, UqRect old_extent,
                UqLevel *resized)
{
  const UqArea *room = uq_level_area_at (resized, g_array_index (cells->list, UqPoint, 0));
  UqShape shape = uq_area_shape (room);
  gboolean is_curved = uq_outline_has_frame (shape.outline);

  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    {
      UqSide wanted = connection->side;

      connection->may_slide = !is_curved && uq_doorway_may_slide (level, connection->side);
      if (is_curved && uq_rect_equal (shape.frame, cells->extent))
        wanted = find_flat_side (shape, wanted);
      else if (!connection->may_slide)
        wanted.cell = stretch (wanted.cell, old_extent, cells->extent);
      connection->new_side = uq_find_rim_side (cells, wanted, resized);
      connection->new_edge =
          uq_door_rehang (connection->edge, connection->side, connection->new_side);
      uq_level_set_edge (resized, connection->new_side, connection->new_edge);
    }
}

/* Builds the room anew on a piece of its own, with its doorways and contents, and then puts that in
 * place of the old room. The room takes on @outline, or keeps its own if that is NULL. */
static void
rebuild_room (UqLevel *level, UqId room, UqRect extent, const UqOutline *outline)
{
  UqArea record = *uq_level_area (level, room);
  g_autoptr (UqSelection) selection = uq_selection_new ();
  g_auto (UqParts) parts = { 0 };
  g_autoptr (UqLevel) piece = NULL;
  g_autoptr (UqLevel) resized = NULL;
  g_autoptr (UqCells) cells = NULL;
  g_autoptr (GArray) connections = NULL;

  uq_selection_set (selection, (UqThing){ UQ_THING_AREA, room });
  parts = uq_selection_parts (selection, level);
  piece = uq_piece_copy_out (level, &parts);
  if (piece == NULL || parts.cells->list->len == 0 || !uq_level_bounds_are_valid (extent)
      || (outline == NULL && uq_rect_equal (extent, parts.cells->extent)))
    return;
  resized = uq_level_new (level->name, extent);
  if (outline != NULL)
    shape_floor (piece, record, (UqShape){ *outline, extent }, resized);
  else if (uq_outline_has_frame (record.outline)
           && uq_rect_equal (record.frame, parts.cells->extent))
    shape_floor (piece, record, (UqShape){ record.outline, extent }, resized);
  else
    stretch_floor (piece, record, parts.cells->extent, resized);
  cells = uq_piece_cells (resized);
  if (cells->list->len == 0)
    return;
  keep_edges (piece, level, cells, resized);

  connections = uq_connections_list (level, parts.cells);
  connect_to_rim (connections, level, cells, parts.cells->extent, resized);
  uq_refit_things (piece, parts.cells->extent, cells, resized);
  for (guint i = connections->len; i > 0; i--)
    {
      const UqConnection *connection = &g_array_index (connections, UqConnection, i - 1);

      if (try_moving_niche (connection, level, parts.cells, &parts, resized))
        g_array_remove_index (connections, i - 1);
    }
  uq_parts_gather (&parts, selection, level);
  if (uq_level_include (level, resized->bounds))
    uq_reconnect_replace (level, &parts, resized, connections);
}

void
uq_resize_room (UqLevel *level, UqId room, UqRect extent)
{
  if (uq_area_has_shape (level, room))
    uq_convert_stretch_area (level, room, extent);
  else
    rebuild_room (level, room, extent, NULL);
}

void
uq_resize_room_to_shape (UqLevel *level, UqId room, UqShape shape)
{
  if (uq_area_has_shape (level, room))
    uq_convert_reshape_room (level, room, shape.outline);
  else
    rebuild_room (level, room, shape.frame, &shape.outline);
}
