/* The floor's boundary is walked one cell side at a time. A side is drawn along the grid, unless
 * it is plain wall of an area with an outline: then it becomes the matching piece of that outline.
 * Where the two kinds meet, the line passes through the grid corner, so doors and corridors always
 * find their jambs, and a hand edit squares off only the sides it touches. */

#include "model/walls/uq-walls.h"

#include "base/geometry/uq-contour.h"
#include "model/walls/uq-shape.h"

#define CAVE_ROUGHNESS 0.13

typedef struct
{
  const UqLevel *level;
  UqWalls *result;
  UqPath *piece;
} Tracer;

static gboolean
is_walled (UqPoint cell, gconstpointer level)
{
  return uq_terrain_is_walled (uq_level_terrain (level, cell));
}

/* Whether something is built on an edge that meets @corner. */
static gboolean
has_jamb (const UqLevel *level, UqPoint corner)
{
  UqCell cell = uq_level_cell (level, corner);

  return cell.north.type != UQ_EDGE_NONE || cell.west.type != UQ_EDGE_NONE
         || uq_level_cell (level, uq_point_step (corner, UQ_WEST)).north.type != UQ_EDGE_NONE
         || uq_level_cell (level, uq_point_step (corner, UQ_NORTH)).west.type != UQ_EDGE_NONE;
}

gboolean
uq_area_fills_frame (const UqLevel *level, const UqArea *area)
{
  enum
  {
    LARGEST = 17
  };

  UqRect frame = area->frame;

  if (!uq_outline_has_frame (area->outline) || MAX (frame.width, frame.height) > LARGEST
      || uq_shape_covers (uq_area_shape (area), (UqPoint){ frame.x, frame.y }))
    return FALSE;
  for (int i = 0; i < 4; i++)
    if (uq_level_area_id (level, (UqPoint){ frame.x + i % 2 * (frame.width - 1),
                                            frame.y + (i >= 2) * (frame.height - 1) })
        != area->id)
      return FALSE;
  return TRUE;
}

static gboolean
is_plain_wall (const UqLevel *level, UqSide side)
{
  return uq_level_stored_edge (level, side).type == UQ_EDGE_NONE
         && uq_level_is_solid (level, uq_side_beyond (side));
}

gboolean
uq_area_corner_is_plain (const UqLevel *level, const UqArea *area, UqPoint cell)
{
  UqRect frame = area->frame;
  UqRect quarter = { frame.x, frame.y, frame.width / 2, frame.height / 2 };

  quarter = uq_rect_shift (
      quarter, (UqPoint){ cell.x < frame.x + quarter.width ? 0 : frame.width - quarter.width,
                          cell.y < frame.y + quarter.height ? 0 : frame.height - quarter.height });
  UQ_FOR_EACH_CELL (other, quarter)
    UQ_FOR_EACH_DIRECTION (direction)
      if (!uq_rect_contains (frame, uq_point_step (other, direction))
          && !uq_shape_covers (uq_area_shape (area), other)
          && !is_plain_wall (level, (UqSide){ other, direction }))
        return FALSE;
  return TRUE;
}

/* The outline that @side follows. */
static UqShape
shape_of (const UqLevel *level, UqSide side)
{
  const UqArea *area = uq_level_area_at (level, side.cell);
  const UqShape square = { UQ_OUTLINE_SQUARE, { 0 } };

  if (area == NULL || area->outline == UQ_OUTLINE_SQUARE || !is_plain_wall (level, side))
    return square;
  if (area->outline == UQ_OUTLINE_CAVE)
    return (UqShape){ UQ_OUTLINE_CAVE, { 0 } };
  if (uq_area_fills_frame (level, area) && uq_rect_contains (area->frame, side.cell)
      && !uq_rect_contains (area->frame, uq_side_beyond (side)))
    return uq_area_corner_is_plain (level, area, side.cell)
                   || 2 * (side.cell.x - area->frame.x) + 1 == area->frame.width
                   || 2 * (side.cell.y - area->frame.y) + 1 == area->frame.height
               ? uq_area_shape (area)
               : square;
  if (uq_shape_follows (uq_area_shape (area), side))
    return uq_area_shape (area);
  return square;
}

/* Whether one curve runs on from the side at @index into the next. */
static gboolean
flows_on (const Tracer *tracer, UqLoop loop, int index)
{
  UqShape first = shape_of (tracer->level, uq_loop_side (loop, index));
  UqShape second = shape_of (tracer->level, uq_loop_side (loop, index + 1));

  return first.outline == second.outline && uq_rect_equal (first.frame, second.frame)
         && !has_jamb (tracer->level, uq_side_end (uq_loop_side (loop, index)));
}

/* Where the piece for the side at @index hands over to the next. */
static UqVector
joint (const Tracer *tracer, UqLoop loop, int index)
{
  UqSide side = uq_loop_side (loop, index);
  UqShape shape = shape_of (tracer->level, side);
  UqVector corner = uq_point_vector (uq_side_end (side));

  if (shape.outline == UQ_OUTLINE_SQUARE || !flows_on (tracer, loop, index))
    return corner;
  if (shape.outline != UQ_OUTLINE_CAVE)
    return uq_shape_project (shape, corner);
  return uq_vector_mix (uq_loop_smooth_point (loop, index, CAVE_ROUGHNESS),
                        uq_loop_smooth_point (loop, index + 1, CAVE_ROUGHNESS), 0.5);
}

/* A curve ends where the wall of the passage beside it, carried on, would meet it. */
static UqVector
curve_end (UqShape shape, UqVector joint_point, gboolean flows, UqSide neighbor)
{
  return flows ? joint_point
               : uq_shape_project_along (shape, joint_point,
                                         uq_direction_turn (neighbor.direction, 1));
}

static void
trace_piece (const Tracer *tracer, UqLoop loop, int index, UqVector from, UqVector to)
{
  UqShape shape = shape_of (tracer->level, loop.sides[index]);

  g_array_set_size (tracer->piece->segments, 0);
  uq_path_move_to (tracer->piece, from);
  if (shape.outline == UQ_OUTLINE_CAVE)
    uq_path_bend_to (tracer->piece, uq_loop_smooth_point (loop, index, CAVE_ROUGHNESS), to);
  else if (shape.outline != UQ_OUTLINE_SQUARE)
    {
      UqVector first = curve_end (shape, from, flows_on (tracer, loop, index - 1),
                                  uq_loop_side (loop, index - 1));

      uq_path_line_to (tracer->piece, first);
      uq_shape_trace (
          shape, tracer->piece, first,
          curve_end (shape, to, flows_on (tracer, loop, index), uq_loop_side (loop, index + 1)));
    }
  uq_path_line_to (tracer->piece, to);
}

static gboolean
is_outer_wall (const UqLevel *level, UqSide side)
{
  return uq_level_edge (level, side).type == UQ_EDGE_WALL
         && uq_level_is_solid (level, uq_side_beyond (side));
}

static void
trace_loop (UqLoop loop, gpointer data)
{
  const Tracer *tracer = data;
  UqWalls *result = tracer->result;
  int gap = 0;
  UqVector from;

  /* Starting at a gap keeps each stretch of wall in one line. */
  while (gap < loop.length && is_outer_wall (tracer->level, loop.sides[gap]))
    gap++;
  from = joint (tracer, loop, gap - 1);
  uq_path_move_to (result->floor, from);
  for (int step = 0; step < loop.length; step++)
    {
      int index = (gap + step) % loop.length;
      UqVector to = joint (tracer, loop, index);
      gboolean is_wall = is_outer_wall (tracer->level, loop.sides[index]);

      trace_piece (tracer, loop, index, from, to);
      if (is_wall)
        uq_path_continue_at (result->walls, from);
      for (guint i = 1; i < tracer->piece->segments->len; i++)
        {
          const UqSegment *segment = &g_array_index (tracer->piece->segments, UqSegment, i);

          uq_path_add_segment (result->floor, segment);
          if (is_wall)
            uq_path_add_segment (result->walls, segment);
        }
      from = to;
    }
  uq_path_close (result->floor);
  if (gap == loop.length)
    uq_path_close (result->walls);
}

static void
trace_stored_edge (const UqLevel *level, UqSide side, UqWalls *result)
{
  UqEdgeType type = uq_level_stored_edge (level, side).type;

  if (type == UQ_EDGE_DOOR)
    g_array_append_val (result->doors, side);
  else if (type == UQ_EDGE_WALL && !(is_walled (side.cell, level) && is_outer_wall (level, side))
           && !(is_walled (uq_side_beyond (side), level)
                && is_outer_wall (level, uq_side_flip (side))))
    {
      uq_path_continue_at (result->thin_walls, uq_point_vector (side.cell));
      uq_path_line_to (result->thin_walls,
                       uq_point_vector (uq_point_step (
                           side.cell, side.direction == UQ_NORTH ? UQ_EAST : UQ_SOUTH)));
    }
}

UqWalls
uq_walls_trace (const UqLevel *level, UqRect window)
{
  UqWalls result = { uq_path_new (), uq_path_new (), uq_path_new (),
                     g_array_new (FALSE, FALSE, sizeof (UqSide)) };
  g_autoptr (UqPath) piece = uq_path_new ();
  Tracer tracer = { level, &result, piece };

  window = uq_rect_intersect (window, uq_rect_grow (level->bounds, 1));
  uq_contour_trace (window, is_walled, level, trace_loop, &tracer);

  /* Along the rows, then down the columns, so that straight runs become single lines. */
  UQ_FOR_EACH_CELL (cell, window)
    trace_stored_edge (level, (UqSide){ cell, UQ_NORTH }, &result);
  for (int x = window.x; x < window.x + window.width; x++)
    for (int y = window.y; y < window.y + window.height; y++)
      trace_stored_edge (level, (UqSide){ { x, y }, UQ_WEST }, &result);
  return result;
}

void
uq_walls_clear (UqWalls *self)
{
  g_clear_pointer (&self->floor, uq_path_unref);
  g_clear_pointer (&self->walls, uq_path_unref);
  g_clear_pointer (&self->thin_walls, uq_path_unref);
  g_clear_pointer (&self->doors, g_array_unref);
}
