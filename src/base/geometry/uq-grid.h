#pragma once

#include <glib.h>

/* Points, rectangles, directions and the sides of cells. Each unit of length has a type of its own.
 * In all of them x grows to the east, and y to the south. */

/* A cell, or the corner at its top left. Cell (x, y) spans corners (x, y) to (x + 1, y + 1). */
typedef struct
{
  int x, y;
} UqPoint;

/* The positions and sizes of symbols and labels are in units, of which a cell has this many. */
enum
{
  UQ_UNITS = 100
};

/* A place in UQ_UNITS. */
typedef struct
{
  int x, y;
} UqPosition;

/* A place in a picture. */
typedef struct
{
  int x, y;
} UqPixel;

typedef struct
{
  int x, y, width, height;
} UqRect;

/* A place or an offset in cells, which may be fractional. */
typedef struct
{
  double x, y;
} UqVector;

typedef gboolean (*UqCellTest) (UqPoint cell, gconstpointer data);

/* In clockwise order. */
typedef enum
{
  UQ_NORTH,
  UQ_EAST,
  UQ_SOUTH,
  UQ_WEST
} UqDirection;

/* One side of one cell. Every edge has two such names; see uq_side_normalize(). */
typedef struct
{
  UqPoint cell;
  UqDirection direction;
} UqSide;

/* The spellings in files, indexed by UqDirection and ended by NULL. */
extern const char *const uq_direction_ids[5];

#define UQ_FOR_EACH_DIRECTION(name) for (UqDirection name = UQ_NORTH; (name) <= UQ_WEST; (name)++)

/* Visits the cells of @rect row by row. `break` leaves the whole loop. */
#define UQ_FOR_EACH_CELL(name, rect)                                                               \
  for (UqPoint name = { (rect).x, (rect).y };                                                      \
       (rect).width > 0 && (name).y < (rect).y + (rect).height;                                    \
       (name) = uq_rect_next (rect, name))

/* Points @name at each element of a GArray that the body does not grow. */
#define UQ_FOR_EACH_IN(Type, name, array)                                                          \
  for (Type *name = (Type *) (gpointer) (array)->data; /* NOLINT(bugprone-macro-parentheses) */    \
       (name) != NULL && (name) < (Type *) (gpointer) (array)->data + (array)->len; (name)++)

/* Turns clockwise, or anticlockwise if @quarter_turns is negative. The mask takes the result modulo
 * 4, and unlike % it never gives a negative number. */
static inline UqDirection
uq_direction_turn (UqDirection direction, int quarter_turns)
{
  return (UqDirection) (((int) direction + quarter_turns) & 3);
}

static inline UqDirection
uq_direction_opposite (UqDirection direction)
{
  return uq_direction_turn (direction, 2);
}

static inline gboolean
uq_direction_is_vertical (UqDirection direction)
{
  return direction == UQ_NORTH || direction == UQ_SOUTH;
}

static inline UqPoint
uq_point_move (UqPoint point, UqDirection direction, int steps)
{
  /* Each of these is -1, 0 or 1. This is in most inner loops, so it avoids branches. */
  int east = (direction == UQ_EAST) - (direction == UQ_WEST);
  int south = (direction == UQ_SOUTH) - (direction == UQ_NORTH);

  return (UqPoint){ point.x + steps * east, point.y + steps * south };
}

static inline UqPoint
uq_point_step (UqPoint point, UqDirection direction)
{
  return uq_point_move (point, direction, 1);
}

static inline UqPoint
uq_point_add (UqPoint a, UqPoint b)
{
  return (UqPoint){ a.x + b.x, a.y + b.y };
}

static inline gboolean
uq_point_equal (UqPoint a, UqPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline UqPosition
uq_position_add (UqPosition a, UqPosition b)
{
  return (UqPosition){ a.x + b.x, a.y + b.y };
}

static inline gboolean
uq_position_equal (UqPosition a, UqPosition b)
{
  return a.x == b.x && a.y == b.y;
}

/* Converts a corner, or an offset in whole cells, to UQ_UNITS. */
static inline UqPosition
uq_position_of_point (UqPoint point)
{
  return (UqPosition){ point.x * UQ_UNITS, point.y * UQ_UNITS };
}

/* Returns the number of steps along the grid from @a to @b: the Manhattan distance. */
static inline int
uq_point_distance (UqPoint a, UqPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

/* Returns the direction towards @to along the axis on which it is further away. A tie goes to east
 * or west. */
static inline UqDirection
uq_point_heading (UqPoint from, UqPoint to)
{
  if (ABS (to.x - from.x) >= ABS (to.y - from.y))
    return to.x >= from.x ? UQ_EAST : UQ_WEST;
  return to.y > from.y ? UQ_SOUTH : UQ_NORTH;
}

/* Divides by a positive @divisor and rounds down, where C would round towards zero. */
static inline int
uq_floor_divide (int value, int divisor)
{
  int quotient = value / divisor;

  return value % divisor < 0 ? quotient - 1 : quotient;
}

static inline UqPoint
uq_position_cell (UqPosition position)
{
  return (UqPoint){ uq_floor_divide (position.x, UQ_UNITS),
                    uq_floor_divide (position.y, UQ_UNITS) };
}

/* Like uq_position_cell(), but a position on a grid line belongs to the cell to its north or west.
 * Something on a line or a corner stands on both cells. */
static inline UqPoint
uq_position_cell_before (UqPosition position)
{
  return uq_position_cell ((UqPosition){ position.x - 1, position.y - 1 });
}

/* Returns the position of the middle of @cell. */
static inline UqPosition
uq_cell_position (UqPoint cell)
{
  return (UqPosition){ cell.x * UQ_UNITS + UQ_UNITS / 2, cell.y * UQ_UNITS + UQ_UNITS / 2 };
}

static inline UqVector
uq_position_vector (UqPosition position)
{
  return (UqVector){ (double) position.x / UQ_UNITS, (double) position.y / UQ_UNITS };
}

static inline gboolean
uq_rect_is_empty (UqRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
uq_rect_equal (UqRect a, UqRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
uq_rect_contains (UqRect rect, UqPoint point)
{
  return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width
         && point.y < rect.y + rect.height;
}

static inline UqRect
uq_rect_of_cell (UqPoint cell)
{
  return (UqRect){ cell.x, cell.y, 1, 1 };
}

static inline UqRect
uq_rect_grow (UqRect rect, int margin)
{
  return (UqRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                   rect.height + 2 * margin };
}

/* Adds a column to the east and a row to the south. An edge is stored as a north or west side, so
 * those cells hold the east and south edges of @rect. */
static inline UqRect
uq_rect_with_far_edges (UqRect rect)
{
  return (UqRect){ rect.x, rect.y, rect.width + 1, rect.height + 1 };
}

static inline UqRect
uq_rect_shift (UqRect rect, UqPoint by)
{
  return (UqRect){ rect.x + by.x, rect.y + by.y, rect.width, rect.height };
}

static inline UqPoint
uq_rect_center (UqRect rect)
{
  return (UqPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

/* The exact middle, which uq_rect_center() rounds to a cell. */
static inline UqVector
uq_rect_middle (UqRect rect)
{
  return (UqVector){ rect.x + rect.width / 2.0, rect.y + rect.height / 2.0 };
}

static inline int
uq_rect_area (UqRect rect)
{
  return rect.width * rect.height;
}

/* Where @point is kept in a row-by-row array of @rect's cells. */
static inline int
uq_rect_index (UqRect rect, UqPoint point)
{
  return (point.y - rect.y) * rect.width + point.x - rect.x;
}

static inline UqPoint
uq_rect_cell (UqRect rect, int index)
{
  return (UqPoint){ rect.x + index % rect.width, rect.y + index / rect.width };
}

static inline UqPoint
uq_rect_next (UqRect rect, UqPoint point)
{
  return point.x + 1 < rect.x + rect.width ? (UqPoint){ point.x + 1, point.y }
                                           : (UqPoint){ rect.x, point.y + 1 };
}

static inline UqPoint
uq_side_beyond (UqSide side)
{
  return uq_point_step (side.cell, side.direction);
}

/* The same edge, named from the other cell. */
static inline UqSide
uq_side_flip (UqSide side)
{
  return (UqSide){ uq_side_beyond (side), uq_direction_opposite (side.direction) };
}

/* The same edge, named as a north or west side: the name under which it is stored. */
static inline UqSide
uq_side_normalize (UqSide side)
{
  return side.direction == UQ_NORTH || side.direction == UQ_WEST ? side : uq_side_flip (side);
}

gboolean uq_side_equal (UqSide a, UqSide b);

/* The corner at which @side starts when its cell is walked round clockwise. */
UqPoint uq_side_start (UqSide side);
UqPoint uq_side_end (UqSide side);
UqVector uq_side_middle (UqSide side);
UqSide uq_side_nearest (UqVector position);

/* Returns how far a box reaches from its middle along each axis once it is turned. @half is half
 * its width and height before that. */
UqVector uq_vector_turned_reach (UqVector half, double degrees);

/* Rotates clockwise about the origin. */
UqVector uq_vector_rotate (UqVector vector, double degrees);
UqPoint uq_vector_cell (UqVector position);
UqVector uq_cell_middle (UqPoint cell);

/* The smallest rectangle that holds both cells. */
UqRect uq_rect_spanning (UqPoint a, UqPoint b);
UqRect uq_rect_union (UqRect a, UqRect b);
UqRect uq_rect_intersect (UqRect a, UqRect b);
gboolean uq_rect_overlaps (UqRect a, UqRect b);
gboolean uq_rect_encloses (UqRect outer, UqRect inner);

/* The squares of a coarser grid, @size cells a side, that @rect touches. */
UqRect uq_rect_coarsen (UqRect rect, int size);

/* Appends the cells (UqPoint) of a straight line, without @from but with @to. Each shares an edge
 * with the one before it. */
void uq_line_append (GArray *cells, UqPoint from, UqPoint to);
