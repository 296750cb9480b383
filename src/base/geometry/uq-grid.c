#include "base/geometry/uq-grid.h"

#include <math.h>

const char *const uq_direction_ids[5] = { "north", "east", "south", "west", NULL };

gboolean
uq_side_equal (UqSide a, UqSide b)
{
  a = uq_side_normalize (a);
  b = uq_side_normalize (b);
  return uq_point_equal (a.cell, b.cell) && a.direction == b.direction;
}

UqPoint
uq_side_start (UqSide side)
{
  UqPoint corner = side.cell;

  if (side.direction == UQ_EAST || side.direction == UQ_SOUTH)
    corner.x++;
  if (side.direction == UQ_SOUTH || side.direction == UQ_WEST)
    corner.y++;
  return corner;
}

UqPoint
uq_side_end (UqSide side)
{
  return uq_point_step (uq_side_start (side), uq_direction_turn (side.direction, 1));
}

UqVector
uq_side_middle (UqSide side)
{
  UqPoint beyond = uq_side_beyond (side);

  return (UqVector){ (side.cell.x + beyond.x + 1) / 2.0, (side.cell.y + beyond.y + 1) / 2.0 };
}

UqSide
uq_side_nearest (UqVector position)
{
  UqPoint cell = uq_vector_cell (position);
  double east = position.x - cell.x - 0.5;
  double south = position.y - cell.y - 0.5;

  if (fabs (east) > fabs (south))
    return (UqSide){ cell, east > 0 ? UQ_EAST : UQ_WEST };
  return (UqSide){ cell, south > 0 ? UQ_SOUTH : UQ_NORTH };
}

UqPoint
uq_vector_cell (UqVector position)
{
  return (UqPoint){ (int) floor (position.x), (int) floor (position.y) };
}

UqVector
uq_cell_middle (UqPoint cell)
{
  return (UqVector){ cell.x + 0.5, cell.y + 0.5 };
}

UqRect
uq_rect_spanning (UqPoint a, UqPoint b)
{
  return uq_rect_union (uq_rect_of_cell (a), uq_rect_of_cell (b));
}

UqRect
uq_rect_union (UqRect a, UqRect b)
{
  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  if (uq_rect_is_empty (a))
    return b;
  if (uq_rect_is_empty (b))
    return a;
  return (UqRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                   MAX (a.y + a.height, b.y + b.height) - y };
}

UqRect
uq_rect_intersect (UqRect a, UqRect b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);
  UqRect shared = { x, y, MIN (a.x + a.width, b.x + b.width) - x,
                    MIN (a.y + a.height, b.y + b.height) - y };

  return uq_rect_is_empty (shared) ? (UqRect){ 0 } : shared;
}

gboolean
uq_rect_overlaps (UqRect a, UqRect b)
{
  return !uq_rect_is_empty (uq_rect_intersect (a, b));
}

gboolean
uq_rect_encloses (UqRect outer, UqRect inner)
{
  return uq_rect_equal (uq_rect_union (outer, inner), outer);
}

UqRect
uq_rect_coarsen (UqRect rect, int size)
{
  UqPoint first;
  UqPoint last;

  if (uq_rect_is_empty (rect))
    return (UqRect){ 0 };
  first.x = uq_floor_divide (rect.x, size);
  first.y = uq_floor_divide (rect.y, size);
  last.x = uq_floor_divide (rect.x + rect.width - 1, size);
  last.y = uq_floor_divide (rect.y + rect.height - 1, size);
  return uq_rect_spanning (first, last);
}

/* Follows the straight line between the middles of the two cells. It meets the next vertical grid
 * line at (across + 1/2) / width of its length, and the next horizontal one at (down + 1/2) /
 * height. Each step crosses whichever comes first; the fractions are cross-multiplied so that the
 * comparison is exact. */
void
uq_line_append (GArray *cells, UqPoint from, UqPoint to)
{
  gint64 width = ABS (to.x - from.x);
  gint64 height = ABS (to.y - from.y);
  gint64 across = 0;
  gint64 down = 0;

  while (across < width || down < height)
    {
      if ((1 + 2 * across) * height < (1 + 2 * down) * width)
        {
          from.x += to.x > from.x ? 1 : -1;
          across++;
        }
      else
        {
          from.y += to.y > from.y ? 1 : -1;
          down++;
        }
      g_array_append_val (cells, from);
    }
}

UqVector
uq_vector_rotate (UqVector vector, double degrees)
{
  double angle = degrees * G_PI / 180;

  return (UqVector){ vector.x * cos (angle) - vector.y * sin (angle),
                     vector.x * sin (angle) + vector.y * cos (angle) };
}

UqVector
uq_vector_turned_reach (UqVector half, double degrees)
{
  UqVector first = uq_vector_rotate (half, degrees);
  UqVector second = uq_vector_rotate ((UqVector){ half.x, -half.y }, degrees);

  return (UqVector){ MAX (fabs (first.x), fabs (second.x)), MAX (fabs (first.y), fabs (second.y)) };
}
