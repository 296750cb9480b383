/* Wall tracing.
 *
 * A level stores cells, and most of its walls are implied: they lie wherever walled floor meets
 * rock. uq_contour_trace() finds the boundary of that floor as closed loops of cell sides. Each
 * loop is walked clockwise, and each side becomes one piece of line. Every piece goes into the
 * floor's path. It goes into the walls' path too if it is a wall against rock, so doors and
 * openings leave gaps there. A second pass collects the doors, and the stored walls that no loop
 * has drawn.
 *
 * Outlines replace walls one side at a time. A side is normally drawn along the grid. But if it is
 * plain wall (rock beyond it, and no stored edge) of a round, octagonal or cave area, it is
 * replaced by the matching piece of that outline:
 *
 *        the cells' sides               the traced line
 *
 *          +--a--+                          _..._
 *          |     |                        .'     '.
 *       +--+     +--+                    /         \
 *       |           J-----              |           J-----
 *       |           D  corridor         |           D
 *       |           J-----              |           J-----
 *       +--+     +--+                    \         /
 *          |     |                        '._   _.'
 *          +-----+                           '''
 *
 * Two pieces meet at a "joint". Where two sides follow the same outline, as at both ends of a, the
 * joint moves from the grid corner onto the outline, and the curve runs through it unbroken.
 * Everywhere else (J), the joint stays on the grid corner, and a short straight line leads from it
 * to the curve if need be. So a door (D) or corridor always finds its jambs, and an edit by hand
 * squares off only the sides that it touches. */

#include "model/walls/uq-grid-walls.h"

#include "base/geometry/uq-contour.h"
#include "model/uq-door.h"
#include "model/walls/uq-shape.h"

/* How far a cave's wall is pushed about, in cells. */
#define CAVE_ROUGHNESS 0.13

/* A door stays on the grid unless the wall slants away from it by this many cells. */
#define LEAST_DOOR_SLANT 0.25

/* The longest side, in cells, of a room for which uq_area_fills_frame() can be true. */
enum
{
  MAX_FILLED_FRAME_SIDE = 17
};

typedef struct
{
  const UqLevel *level;
  UqWalls *result;
  UqPath *piece; /* scratch space for the line of one side */
} Tracer;

static gboolean
is_walled (UqPoint cell, gconstpointer level)
{
  return uq_terrain_is_walled (uq_level_terrain (level, cell));
}

static gboolean
owns_frame_corners (const UqLevel *level, const UqArea *area)
{
  int left = area->frame.x;
  int top = area->frame.y;
  int right = left + area->frame.width - 1;
  int bottom = top + area->frame.height - 1;
  const UqPoint corners[] = { { left, top }, { right, top }, { left, bottom }, { right, bottom } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    if (uq_level_area_id (level, corners[i]) != area->id)
      return FALSE;
  return TRUE;
}

gboolean
uq_area_fills_frame (const UqLevel *level, const UqArea *area)
{
  UqRect frame = area->frame;

  if (!uq_outline_has_frame (area->outline))
    return FALSE;
  if (MAX (frame.width, frame.height) > MAX_FILLED_FRAME_SIDE)
    return FALSE;
  /* A very small figure covers the corner cells anyway. */
  if (uq_shape_covers (uq_area_shape (area), (UqPoint){ frame.x, frame.y }))
    return FALSE;
  return owns_frame_corners (level, area);
}

/* Whether the floor of the side's cell ends there: in rock or, for a building, in open ground. */
static gboolean
faces_outside (const UqLevel *level, UqSide side)
{
  UqTerrain beyond = uq_level_terrain (level, uq_side_beyond (side));

  return beyond == UQ_TERRAIN_SOLID
         || (uq_terrain_is_outdoor (beyond) && uq_level_is_built (level, side.cell));
}

gboolean
uq_door_fit_to_curve (const UqLevel *level, UqSide side, UqVector ends[2])
{
  UqSide outwards = is_walled (side.cell, level) ? side : uq_side_flip (side);
  const UqArea *area = uq_level_area_at (level, outwards.cell);
  UqVector fitted[2];

  if (area == NULL || !uq_outline_has_frame (area->outline) || !faces_outside (level, outwards))
    return FALSE;
  if (!uq_shape_follows (uq_area_shape (area), outwards) || uq_area_fills_frame (level, area)
      || uq_door_at (level, side).width > 1)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (fitted); i++)
    fitted[i] = uq_shape_project (uq_area_shape (area), ends[i]);
  if (fabs (
          uq_vector_cross (uq_vector_sub (ends[1], ends[0]), uq_vector_sub (fitted[1], fitted[0])))
      < LEAST_DOOR_SLANT)
    return FALSE;
  memcpy (ends, fitted, sizeof fitted);
  return TRUE;
}

/* Whether something is built on @side that has to be drawn along the grid. */
static gboolean
holds_to_grid (const UqLevel *level, UqSide side)
{
  UqEdgeType type = uq_level_stored_edge (level, side).type;
  UqVector ends[2];

  if (type != UQ_EDGE_DOOR)
    return type != UQ_EDGE_NONE;
  ends[0] = uq_point_vector (uq_side_start (side));
  ends[1] = uq_point_vector (uq_side_end (side));
  return !uq_door_fit_to_curve (level, side, ends);
}

/* Whether that is so for an edge that meets @corner. */
static gboolean
has_jamb (const UqLevel *level, UqPoint corner)
{
  return holds_to_grid (level, (UqSide){ corner, UQ_NORTH })
         || holds_to_grid (level, (UqSide){ corner, UQ_WEST })
         || holds_to_grid (level, (UqSide){ uq_point_step (corner, UQ_WEST), UQ_NORTH })
         || holds_to_grid (level, (UqSide){ uq_point_step (corner, UQ_NORTH), UQ_WEST });
}

static gboolean
is_plain_wall (const UqLevel *level, UqSide side)
{
  return faces_outside (level, side) && !holds_to_grid (level, side);
}

/* The quarter of @frame that is nearest to @cell. No quarter includes a middle row or column. */
static UqRect
nearest_quarter (UqRect frame, UqPoint cell)
{
  UqRect quarter = { frame.x, frame.y, frame.width / 2, frame.height / 2 };

  if (cell.x >= frame.x + quarter.width)
    quarter.x += frame.width - quarter.width;
  if (cell.y >= frame.y + quarter.height)
    quarter.y += frame.height - quarter.height;
  return quarter;
}

gboolean
uq_area_corner_is_plain (const UqLevel *level, const UqArea *area, UqPoint cell)
{
  UqRect quarter = nearest_quarter (area->frame, cell);

  UQ_FOR_EACH_CELL (other, quarter)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { other, direction };
        gboolean is_on_frame = !uq_rect_contains (area->frame, uq_side_beyond (side));

        if (is_on_frame && !uq_shape_covers (uq_area_shape (area), other)
            && !is_plain_wall (level, side))
          return FALSE;
      }
  return TRUE;
}

static gboolean
is_in_middle_row_or_column (UqRect frame, UqPoint cell)
{
  return 2 * (cell.x - frame.x) + 1 == frame.width || 2 * (cell.y - frame.y) + 1 == frame.height;
}

/* Whether @side is part of the wall that the figure of a round or octagonal @area replaces. */
static gboolean
follows_figure (const UqLevel *level, const UqArea *area, UqSide side)
{
  gboolean is_on_frame = uq_rect_contains (area->frame, side.cell)
                         && !uq_rect_contains (area->frame, uq_side_beyond (side));

  if (is_on_frame && uq_area_fills_frame (level, area))
    return uq_area_corner_is_plain (level, area, side.cell)
           || is_in_middle_row_or_column (area->frame, side.cell);
  return uq_shape_follows (uq_area_shape (area), side);
}

/* The outline that @side is drawn along. A square one means that it is drawn along the grid. */
static UqShape
shape_of (const UqLevel *level, UqSide side)
{
  const UqArea *area = uq_level_area_at (level, side.cell);
  const UqShape square = { UQ_OUTLINE_SQUARE, { 0 } };

  if (area == NULL || area->outline == UQ_OUTLINE_SQUARE || !is_plain_wall (level, side))
    return square;
  if (area->outline == UQ_OUTLINE_CAVE)
    return (UqShape){ UQ_OUTLINE_CAVE, { 0 } };
  if (follows_figure (level, area, side))
    return uq_area_shape (area);
  return square;
}

/* Whether one curve runs on from the side at @index into the next. */
static gboolean
curve_continues (const Tracer *tracer, UqLoop loop, int index)
{
  UqShape first = shape_of (tracer->level, uq_loop_side (loop, index));
  UqShape second = shape_of (tracer->level, uq_loop_side (loop, index + 1));

  return first.outline == second.outline && uq_rect_equal (first.frame, second.frame)
         && !has_jamb (tracer->level, uq_side_end (uq_loop_side (loop, index)));
}

/* The point where the piece for the side at @index ends and the next piece begins. */
static UqVector
joint (const Tracer *tracer, UqLoop loop, int index)
{
  UqSide side = uq_loop_side (loop, index);
  UqShape shape = shape_of (tracer->level, side);
  UqVector corner = uq_point_vector (uq_side_end (side));

  if (shape.outline == UQ_OUTLINE_SQUARE || !curve_continues (tracer, loop, index))
    return corner;
  if (shape.outline != UQ_OUTLINE_CAVE)
    return uq_shape_project (shape, corner);
  return uq_vector_mix (uq_loop_smooth_point (loop, index, CAVE_ROUGHNESS),
                        uq_loop_smooth_point (loop, index + 1, CAVE_ROUGHNESS), 0.5);
}

/* Where the piece of a figure ends near @joint_point. If the curve does not continue there, it ends
 * where the line of the @neighbor side would meet it, so that a passage's wall runs straight on. */
static UqVector
curve_end (UqShape shape, UqVector joint_point, gboolean continues, UqSide neighbor)
{
  UqDirection along_neighbor = uq_direction_turn (neighbor.direction, 1);

  if (continues)
    return joint_point;
  return uq_shape_project_along (shape, joint_point, along_neighbor);
}

/* Sets the tracer's piece to the line for the side at @index, between the joints @from and @to. */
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
      gboolean continues_before = curve_continues (tracer, loop, index - 1);
      gboolean continues_after = curve_continues (tracer, loop, index);
      UqVector first = curve_end (shape, from, continues_before, uq_loop_side (loop, index - 1));
      UqVector last = curve_end (shape, to, continues_after, uq_loop_side (loop, index + 1));

      uq_path_line_to (tracer->piece, first);
      uq_shape_trace (shape, tracer->piece, first, last);
    }
  uq_path_line_to (tracer->piece, to);
}

static gboolean
is_outer_wall (const UqLevel *level, UqSide side)
{
  return uq_level_edge (level, side).type == UQ_EDGE_WALL && faces_outside (level, side);
}

/* Appends @piece without its opening move. */
static void
append_piece (UqPath *path, const UqPath *piece)
{
  for (guint i = 1; i < piece->segments->len; i++)
    uq_path_add_segment (path, &g_array_index (piece->segments, UqSegment, i));
}

/* The path that the wall on @side belongs in, or NULL if there is a gap. */
static UqPath *
path_for (const Tracer *tracer, UqSide side)
{
  if (!is_outer_wall (tracer->level, side))
    return NULL;
  return uq_level_is_built (tracer->level, side.cell) ? tracer->result->built_walls
                                                      : tracer->result->walls;
}

static void
trace_loop (UqLoop loop, gpointer data)
{
  const Tracer *tracer = data;
  UqWalls *result = tracer->result;
  UqPath *first_path = path_for (tracer, loop.sides[0]);
  int gap = 0;
  UqVector from;

  /* Starting at a gap keeps each stretch of wall in one line. */
  while (gap < loop.length && first_path != NULL
         && path_for (tracer, loop.sides[gap]) == first_path)
    gap++;
  from = joint (tracer, loop, gap - 1);
  uq_path_move_to (result->floor, from);
  for (int step = 0; step < loop.length; step++)
    {
      int index = (gap + step) % loop.length;
      UqVector to = joint (tracer, loop, index);
      UqPath *walls = path_for (tracer, loop.sides[index]);

      trace_piece (tracer, loop, index, from, to);
      append_piece (result->floor, tracer->piece);
      if (walls != NULL)
        {
          uq_path_continue_at (walls, from);
          append_piece (walls, tracer->piece);
        }
      from = to;
    }
  uq_path_close (result->floor);
  /* A loop without any gap is a closed wall. */
  if (gap == loop.length)
    uq_path_close (first_path);
}

/* Whether trace_loop() draws a wall for @side. */
static gboolean
is_wall_of_loop (const UqLevel *level, UqSide side)
{
  return is_walled (side.cell, level) && is_outer_wall (level, side);
}

/* Collects the door or thin wall on @side, which is a north or west side. */
static void
trace_stored_edge (const UqLevel *level, UqSide side, UqWalls *result)
{
  UqEdgeType type = uq_level_stored_edge (level, side).type;

  if (type == UQ_EDGE_DOOR)
    g_array_append_val (result->doors, side);
  else if (type == UQ_EDGE_WALL && !is_wall_of_loop (level, side)
           && !is_wall_of_loop (level, uq_side_flip (side)))
    {
      UqDirection along = side.direction == UQ_NORTH ? UQ_EAST : UQ_SOUTH;
      UqPoint end = uq_point_step (side.cell, along);

      uq_path_continue_at (result->thin_walls, uq_point_vector (side.cell));
      uq_path_line_to (result->thin_walls, uq_point_vector (end));
    }
}

static UqWalls
walls_new (void)
{
  return (UqWalls){
    .floor = uq_path_new (),
    .walls = uq_path_new (),
    .built_walls = uq_path_new (),
    .thin_walls = uq_path_new (),
    .mouths = uq_path_new (),
    .seams = uq_path_new (),
    .doors = g_array_new (FALSE, FALSE, sizeof (UqSide)),
  };
}

UqWalls
uq_grid_walls_trace (const UqLevel *level, UqRect window)
{
  UqWalls result = walls_new ();
  g_autoptr (UqPath) piece = uq_path_new ();
  Tracer tracer = { .level = level, .result = &result, .piece = piece };

  window = uq_rect_intersect (window, uq_rect_grow (level->bounds, 1));
  uq_contour_trace (window, is_walled, level, trace_loop, &tracer);

  /* North sides are visited row by row and west sides column by column, so that a straight run of
   * wall becomes a single line. */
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
  g_clear_pointer (&self->built_walls, uq_path_unref);
  g_clear_pointer (&self->thin_walls, uq_path_unref);
  g_clear_pointer (&self->mouths, uq_path_unref);
  g_clear_pointer (&self->seams, uq_path_unref);
  g_clear_pointer (&self->doors, g_array_unref);
}
