#include "model/walls/uq-shape.h"

#include <math.h>

/* These two are relative distances; see relative_distance(). The first avoids a division by zero
 * in the middle of the figure. */
static const double min_relative_distance = 1e-3;
static const double on_figure_tolerance = 1e-9;

/* How far along a grid line the figure is searched for, in cells: just over one. */
static const double search_reach = 1.01;

enum
{
  BISECTION_STEPS = 32
};

/* A little more than half the frame, so that the circle passes through both jambs of a door in
 * the middle of a side. */
static UqVector
radii (UqShape shape)
{
  double width = shape.frame.width;
  double height = shape.frame.height;

  return (UqVector){ width / 2 * sqrt (1 + 1 / (height * height)),
                     height / 2 * sqrt (1 + 1 / (width * width)) };
}

/* How many cells an octagon's slanting sides take off each corner. Two sevenths of the width is
 * close to the cut of a regular octagon. */
static int
corner_cut (UqShape shape)
{
  return (MIN (shape.frame.width, shape.frame.height) + 1) * 2 / 7;
}

/* The distance of @point from the middle, scaled so that it is 1 everywhere on the figure. */
static double
relative_distance (UqShape shape, UqVector point)
{
  double x = fabs (point.x - uq_rect_middle (shape.frame).x);
  double y = fabs (point.y - uq_rect_middle (shape.frame).y);
  UqVector half = { shape.frame.width / 2.0, shape.frame.height / 2.0 };
  double to_straight_sides;
  double to_slanting_sides;

  if (shape.outline == UQ_OUTLINE_ROUND)
    return hypot (x / radii (shape).x, y / radii (shape).y);

  to_straight_sides = MAX (x / half.x, y / half.y);
  to_slanting_sides = (x + y) / (half.x + half.y - corner_cut (shape));
  return MAX (to_straight_sides, to_slanting_sides);
}

gboolean
uq_shape_contains (UqShape shape, UqVector point)
{
  return relative_distance (shape, point) <= 1;
}

/* This uses integers only, because generators must get the same answer on every machine. */
gboolean
uq_shape_covers (UqShape shape, UqPoint cell)
{
  gint64 width = shape.frame.width;
  gint64 height = shape.frame.height;
  /* The distance from the frame's middle to the cell's middle, in half cells. */
  gint64 x = ABS (2 * (cell.x - shape.frame.x) + 1 - width);
  gint64 y = ABS (2 * (cell.y - shape.frame.y) + 1 - height);

  if (!uq_rect_contains (shape.frame, cell))
    return FALSE;
  if (shape.outline == UQ_OUTLINE_ROUND)
    return x * x * height * height + y * y * width * width <= width * width * height * height;
  if (shape.outline == UQ_OUTLINE_OCTAGON)
    return x + y <= width + height - 2 * corner_cut (shape);
  return TRUE;
}

/* Whether @frame lies on the lines of a grid whose cells are twice as large. */
static gboolean
fits_coarser_grid (UqRect frame)
{
  return frame.x % 2 == 0 && frame.y % 2 == 0 && frame.width % 2 == 0 && frame.height % 2 == 0;
}

static UqPoint
to_coarser_grid (UqPoint cell)
{
  return (UqPoint){ uq_floor_divide (cell.x, 2), uq_floor_divide (cell.y, 2) };
}

gboolean
uq_shape_follows (UqShape shape, UqSide side)
{
  UqRect frame = shape.frame;
  UqPoint beyond = uq_side_beyond (side);
  UqShape coarse_shape;
  UqSide coarse_side;

  if (uq_shape_covers (shape, side.cell) && !uq_shape_covers (shape, beyond))
    return TRUE;
  if (!fits_coarser_grid (frame))
    return FALSE;

  coarse_shape.outline = shape.outline;
  coarse_shape.frame = (UqRect){ frame.x / 2, frame.y / 2, frame.width / 2, frame.height / 2 };
  coarse_side = (UqSide){ to_coarser_grid (side.cell), side.direction };
  if (!uq_shape_follows (coarse_shape, coarse_side))
    return FALSE;

  /* A side within a coarse cell is not part of that cell's side. */
  return !uq_point_equal (coarse_side.cell, to_coarser_grid (beyond));
}

UqVector
uq_shape_project (UqShape shape, UqVector point)
{
  double distance = MAX (relative_distance (shape, point), min_relative_distance);

  return uq_vector_mix (uq_rect_middle (shape.frame), point, 1 / distance);
}

UqVector
uq_shape_project_along (UqShape shape, UqVector point, UqDirection direction)
{
  UqVector step = uq_direction_vector (direction);
  UqVector inner = uq_vector_add_scaled (point, step, -search_reach);
  UqVector outer = uq_vector_add_scaled (point, step, search_reach);

  if (fabs (relative_distance (shape, point) - 1) < on_figure_tolerance)
    return point;
  if (relative_distance (shape, inner) > relative_distance (shape, outer))
    {
      UqVector swapped = inner;

      inner = outer;
      outer = swapped;
    }
  if (relative_distance (shape, inner) > 1 || relative_distance (shape, outer) < 1)
    return uq_shape_project (shape, point);

  for (int i = 0; i < BISECTION_STEPS; i++)
    {
      UqVector between = uq_vector_mix (inner, outer, 0.5);

      if (relative_distance (shape, between) < 1)
        inner = between;
      else
        outer = between;
    }
  return inner;
}

static double
angle_of (UqShape shape, UqVector point)
{
  return atan2 ((point.y - uq_rect_middle (shape.frame).y) / radii (shape).y,
                (point.x - uq_rect_middle (shape.frame).x) / radii (shape).x);
}

/* Adds the corners that lie within @sweep radians clockwise of the angle @start. */
static void
trace_octagon_corners (UqShape shape, UqPath *path, double start, double sweep)
{
  int cut = corner_cut (shape);
  double left = shape.frame.x;
  double right = left + shape.frame.width;
  double top = shape.frame.y;
  double bottom = top + shape.frame.height;
  const UqVector corners[] = { { left + cut, top },     { right - cut, top },
                               { right, top + cut },    { right, bottom - cut },
                               { right - cut, bottom }, { left + cut, bottom },
                               { left, bottom - cut },  { left, top + cut } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      double turn = remainder (angle_of (shape, corners[i]) - start, 2 * G_PI);

      if (turn > 0 && turn < sweep)
        uq_path_line_to (path, corners[i]);
    }
}

void
uq_shape_trace (UqShape shape, UqPath *path, UqVector from, UqVector to)
{
  double start = angle_of (shape, from);
  double sweep = remainder (angle_of (shape, to) - start, 2 * G_PI);

  if (shape.outline == UQ_OUTLINE_ROUND)
    uq_path_arc (path, uq_rect_middle (shape.frame), radii (shape), start, start + sweep);
  else
    trace_octagon_corners (shape, path, start, sweep);
  uq_path_line_to (path, to);
}
