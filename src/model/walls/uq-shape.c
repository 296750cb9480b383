#include "model/walls/uq-shape.h"

#include <math.h>

static UqVector
middle (UqShape shape)
{
  return (UqVector){ shape.frame.x + shape.frame.width / 2.0,
                     shape.frame.y + shape.frame.height / 2.0 };
}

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

/* How many cells an octagon's slanting sides take off each corner. */
static int
corner_cut (UqShape shape)
{
  return (MIN (shape.frame.width, shape.frame.height) + 1) * 2 / 7;
}

/* 0 in the middle and 1 on the figure, growing evenly along each ray. */
static double
gauge (UqShape shape, UqVector point)
{
  double x = fabs (point.x - middle (shape).x);
  double y = fabs (point.y - middle (shape).y);
  UqVector half = { shape.frame.width / 2.0, shape.frame.height / 2.0 };

  if (shape.outline == UQ_OUTLINE_ROUND)
    return hypot (x / radii (shape).x, y / radii (shape).y);
  return MAX (MAX (x / half.x, y / half.y), (x + y) / (half.x + half.y - corner_cut (shape)));
}

gboolean
uq_shape_contains (UqShape shape, UqVector point)
{
  return gauge (shape, point) <= 1;
}

/* In whole numbers, because generators depend on the answer. */
gboolean
uq_shape_covers (UqShape shape, UqPoint cell)
{
  gint64 width = shape.frame.width;
  gint64 height = shape.frame.height;
  gint64 x = ABS (2 * (cell.x - shape.frame.x) + 1 - width);
  gint64 y = ABS (2 * (cell.y - shape.frame.y) + 1 - height);

  if (!uq_rect_contains (shape.frame, cell))
    return FALSE;
  if (shape.outline == UQ_OUTLINE_ROUND)
    return x * x * height * height + y * y * width * width <= width * width * height * height;
  return shape.outline != UQ_OUTLINE_OCTAGON || x + y <= width + height - 2 * corner_cut (shape);
}

gboolean
uq_shape_follows (UqShape shape, UqSide side)
{
  UqRect frame = shape.frame;
  UqPoint beyond = uq_side_beyond (side);
  UqShape coarse = { shape.outline,
                     { frame.x / 2, frame.y / 2, frame.width / 2, frame.height / 2 } };

  if (uq_shape_covers (shape, side.cell) && !uq_shape_covers (shape, beyond))
    return TRUE;
  return ((frame.x | frame.y | frame.width | frame.height) & 1) == 0
         && uq_shape_follows (coarse,
                              (UqSide){ { side.cell.x >> 1, side.cell.y >> 1 }, side.direction })
         && (side.cell.x >> 1 != beyond.x >> 1 || side.cell.y >> 1 != beyond.y >> 1);
}

UqVector
uq_shape_project (UqShape shape, UqVector point)
{
  return uq_vector_mix (middle (shape), point, 1 / MAX (gauge (shape, point), 1e-3));
}

UqVector
uq_shape_project_along (UqShape shape, UqVector point, UqDirection direction)
{
  UqVector step = uq_direction_vector (direction);
  UqVector inner = uq_vector_add_scaled (point, step, -1.01);
  UqVector outer = uq_vector_add_scaled (point, step, 1.01);

  if (fabs (gauge (shape, point) - 1) < 1e-9)
    return point;
  if (gauge (shape, inner) > gauge (shape, outer))
    {
      UqVector swapped = inner;

      inner = outer;
      outer = swapped;
    }
  if (gauge (shape, inner) > 1 || gauge (shape, outer) < 1)
    return uq_shape_project (shape, point);
  for (int i = 0; i < 32; i++)
    {
      UqVector between = uq_vector_mix (inner, outer, 0.5);

      *(gauge (shape, between) < 1 ? &inner : &outer) = between;
    }
  return inner;
}

static double
angle_of (UqShape shape, UqVector point)
{
  return atan2 ((point.y - middle (shape).y) / radii (shape).y,
                (point.x - middle (shape).x) / radii (shape).x);
}

static void
trace_octagon_corners (UqShape shape, UqPath *path, double start, double sweep)
{
  int cut = corner_cut (shape);
  double left = shape.frame.x, right = left + shape.frame.width;
  double top = shape.frame.y, bottom = top + shape.frame.height;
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
    uq_path_arc (path, middle (shape), radii (shape), start, start + sweep);
  else
    trace_octagon_corners (shape, path, start, sweep);
  uq_path_line_to (path, to);
}
