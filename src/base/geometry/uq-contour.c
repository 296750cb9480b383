#include "base/geometry/uq-contour.h"

#include "base/geometry/uq-noise.h"

#include <math.h>

/* While tracing, each cell has a byte of state. It is OUTSIDE, or else INSIDE together with one bit
 * for each side of the cell that has been walked, numbered by its direction. */
enum
{
  OUTSIDE = 0,
  NORTH_WALKED = 1 << UQ_NORTH,
  INSIDE = 1 << 4
};

/* How far a side's point is pulled towards its neighbours' points, as a share of the way. */
#define SMOOTHING_SHARE 0.4

/* Smoothing shrinks whatever sticks out, so these points are pushed back outwards, in cells. */
#define CORNER_PUSH 0.08 /* for a side with an outer corner at one end */
#define TIP_PUSH 0.28    /* for a side with outer corners at both ends */

/* Returns the side that follows @side in its loop. */
static UqSide
next_side (const guint8 *states, UqRect bounds, UqSide side)
{
  UqDirection along = uq_direction_turn (side.direction, 1);
  UqPoint ahead = uq_point_step (side.cell, along);
  UqPoint diagonal = uq_point_step (ahead, side.direction);

  if (states[uq_rect_index (bounds, ahead)] == OUTSIDE)
    return (UqSide){ side.cell, along };
  if (states[uq_rect_index (bounds, diagonal)] == OUTSIDE)
    return (UqSide){ ahead, side.direction };
  return (UqSide){ diagonal, uq_direction_opposite (along) };
}

/* Appends to @sides the loop that starts on the north side of @start, and marks it as walked. */
static void
walk_loop (guint8 *states, UqRect bounds, UqPoint start, GArray *sides)
{
  UqSide side = { start, UQ_NORTH };

  do
    {
      states[uq_rect_index (bounds, side.cell)] |= 1 << side.direction;
      g_array_append_val (sides, side);
      side = next_side (states, bounds, side);
    }
  while (side.direction != UQ_NORTH || !uq_point_equal (side.cell, start));
}

/* A boundary is traced by walking along the sides of cells, with the set on the right hand. At the
 * end of each side, two cells decide the way on: the one ahead (A), and the one diagonally ahead
 * (D). Here the walk goes east along the north side of C, and brackets mark cells in the set:
 *
 *     turn right       go straight      turn left
 *
 *          D                D              ^[D]
 *     --->+            ------->         -->+
 *     [C] v A          [C] [A]          [C] [A]
 *
 * A is tested first, so cells that touch only at a corner are not joined there. The walk goes
 * clockwise round the outside of the set, and anticlockwise round a hole in it.
 *
 * Every loop includes a north side. So the window is scanned for north sides that are on the
 * boundary and not yet walked, and each starts a new loop. The states have a border of one OUTSIDE
 * cell, which saves checking the bounds. */
void
uq_contour_trace (UqRect window, UqCellTest test, gconstpointer test_data, UqLoopFunc func,
                  gpointer data)
{
  UqRect padded = uq_rect_grow (window, 1);
  g_autofree guint8 *states = g_new0 (guint8, uq_rect_area (padded));
  g_autoptr (GArray) sides = g_array_new (FALSE, FALSE, sizeof (UqSide));

  UQ_FOR_EACH_CELL (cell, window)
    states[uq_rect_index (padded, cell)] = test (cell, test_data) ? INSIDE : OUTSIDE;

  UQ_FOR_EACH_CELL (cell, window)
    {
      int index = uq_rect_index (padded, cell);
      int index_to_north = index - padded.width;

      if (states[index] == OUTSIDE || states[index_to_north] != OUTSIDE)
        continue;
      if ((states[index] & NORTH_WALKED) != 0)
        continue;

      g_array_set_size (sides, 0);
      walk_loop (states, padded, cell, sides);
      func ((UqLoop){ &g_array_index (sides, UqSide, 0), (int) sides->len }, data);
    }
}

/* Two sides in a row belong to the same cell exactly where the loop turns an outer corner. */
static double
outward_push (UqSide before, UqSide side, UqSide after)
{
  gboolean starts_at_corner = uq_point_equal (before.cell, side.cell);
  gboolean ends_at_corner = uq_point_equal (after.cell, side.cell);

  if (starts_at_corner && ends_at_corner)
    return TIP_PUSH;
  if (starts_at_corner || ends_at_corner)
    return CORNER_PUSH;
  return 0;
}

UqVector
uq_loop_smooth_point (UqLoop loop, int index, double roughness)
{
  UqSide side = uq_loop_side (loop, index);
  UqSide before = uq_loop_side (loop, index - 1);
  UqSide after = uq_loop_side (loop, index + 1);
  UqSide stored = uq_side_normalize (side);
  UqVector between_neighbours =
      uq_vector_mix (uq_side_middle (before), uq_side_middle (after), 0.5);
  UqVector point = uq_vector_mix (uq_side_middle (side), between_neighbours, SMOOTHING_SHARE);

  point = uq_vector_add_scaled (point, uq_direction_vector (side.direction),
                                outward_push (before, side, after));
  return uq_vector_add_scaled (point, uq_hash_offset (stored.cell, stored.direction), roughness);
}

static void
add_square_loop (UqLoop loop, gpointer path)
{
  uq_path_move_to (path, uq_point_vector (uq_side_start (loop.sides[0])));
  for (int i = 0; i < loop.length; i++)
    uq_path_line_to (path, uq_point_vector (uq_side_end (loop.sides[i])));
  uq_path_close (path);
}

UqPath *
uq_contour_square (UqRect window, UqCellTest test, gconstpointer test_data)
{
  UqPath *path = uq_path_new ();

  uq_contour_trace (window, test, test_data, add_square_loop, path);
  return path;
}

typedef struct
{
  UqPath *path;
  double roughness;
  double inset;
} Smoothing;

static UqVector
inset_point (const Smoothing *smoothing, UqLoop loop, int index)
{
  UqVector before = uq_side_middle (uq_loop_side (loop, index - 1));
  UqVector after = uq_side_middle (uq_loop_side (loop, index + 1));
  UqVector inwards = { before.y - after.y, after.x - before.x };

  return uq_vector_add_scaled (uq_loop_smooth_point (loop, index, smoothing->roughness), inwards,
                               smoothing->inset / hypot (inwards.x, inwards.y));
}

/* Each side's point is the control point of one curve. The curves meet halfway between those
 * points, where they run in the same direction, so the joins do not show. */
static void
add_smooth_loop (UqLoop loop, gpointer data)
{
  const Smoothing *smoothing = data;
  UqVector point = inset_point (smoothing, loop, 0);

  uq_path_move_to (smoothing->path, uq_vector_mix (inset_point (smoothing, loop, -1), point, 0.5));
  for (int i = 0; i < loop.length; i++)
    {
      UqVector next = inset_point (smoothing, loop, i + 1);

      uq_path_bend_to (smoothing->path, point, uq_vector_mix (point, next, 0.5));
      point = next;
    }
  uq_path_close (smoothing->path);
}

UqPath *
uq_contour_smooth (UqRect window, UqCellTest test, gconstpointer test_data, double roughness,
                   double inset)
{
  Smoothing smoothing = { .path = uq_path_new (), .roughness = roughness, .inset = inset };

  uq_contour_trace (window, test, test_data, add_smooth_loop, &smoothing);
  return smoothing.path;
}
