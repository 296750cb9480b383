#pragma once

#include "base/geometry/uq-grid.h"

#include <math.h>

/* A reference-counted path of lines and cubic curves, measured in cells, and the arithmetic of
 * vectors. */

typedef enum
{
  UQ_PATH_MOVE,
  UQ_PATH_LINE,
  UQ_PATH_CURVE,
  UQ_PATH_CLOSE
} UqPathVerb;

typedef struct
{
  UqPathVerb verb;
  UqVector to; /* for UQ_PATH_CLOSE, where the figure began */
  UqVector controls[2];
} UqSegment;

typedef struct
{
  GArray *segments; /* of UqSegment */
  UqVector start;   /* of the last figure */
} UqPath;

UqPath *uq_path_new (void);
UqPath *uq_path_ref (UqPath *self);
void uq_path_unref (UqPath *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqPath, uq_path_unref)

static inline gboolean
uq_path_is_empty (const UqPath *self)
{
  return self->segments->len == 0;
}

void uq_path_move_to (UqPath *self, UqVector to);

/* If the new line continues a horizontal or vertical one, that line is lengthened instead. A line
 * of no length is left out. */
void uq_path_line_to (UqPath *self, UqVector to);
void uq_path_curve_to (UqPath *self, UqVector first, UqVector second, UqVector to);

/* Adds a quadratic curve, which has one control point. */
void uq_path_bend_to (UqPath *self, UqVector control, UqVector to);

/* Adds an arc of an ellipse. The current point must be on it at the angle @from, and the arc ends
 * at the angle @to. Both are in radians. */
void uq_path_arc (UqPath *self, UqVector center, UqVector radii, double from, double to);
void uq_path_close (UqPath *self);

/* Moves to @to unless the path is there already. */
void uq_path_continue_at (UqPath *self, UqVector to);
void uq_path_add_segment (UqPath *self, const UqSegment *segment);
void uq_path_add_line (UqPath *self, UqVector from, UqVector to);
void uq_path_add_polygon (UqPath *self, const UqVector *corners, guint n_corners);
void uq_path_add_box (UqPath *self, UqVector corner, UqVector opposite);
void uq_path_add_rect (UqPath *self, UqRect rect);
void uq_path_add_circle (UqPath *self, UqVector center, double radius);

/* Returns a new path with each curve replaced by enough straight lines to look smooth at @cell_size
 * pixels a cell. A curve is always cut up in the same way, whatever else is in the path. */
UqPath *uq_path_flatten (const UqPath *self, int cell_size);

/* Returns a new path whose filling is the same as that of @self between the corners @low and @high.
 * What runs along outside that box is cut short. */
UqPath *uq_path_trim (const UqPath *self, UqVector low, UqVector high);

/* The cell size, in pixels, at which to flatten a path that is to be measured and not drawn. */
enum
{
  UQ_FLAT_ENOUGH = 64
};

/* Returns the point that is @share of the way from @a to @b. */
static inline UqVector
uq_vector_mix (UqVector a, UqVector b, double share)
{
  return (UqVector){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static inline UqVector
uq_vector_add (UqVector a, UqVector b)
{
  return (UqVector){ a.x + b.x, a.y + b.y };
}

static inline UqVector
uq_vector_sub (UqVector a, UqVector b)
{
  return (UqVector){ a.x - b.x, a.y - b.y };
}

static inline UqVector
uq_vector_scale (UqVector vector, double factor)
{
  return (UqVector){ vector.x * factor, vector.y * factor };
}

/* @a plus @factor times @b. */
static inline UqVector
uq_vector_add_scaled (UqVector a, UqVector b, double factor)
{
  return uq_vector_add (a, uq_vector_scale (b, factor));
}

/* Returns the offset to @point from the nearest point of the line between @from and @to. */
static inline UqVector
uq_vector_off_line (UqVector point, UqVector from, UqVector to)
{
  UqVector along = uq_vector_sub (to, from);
  UqVector offset = uq_vector_sub (point, from);
  double squared = along.x * along.x + along.y * along.y;
  double share = squared > 0 ? (offset.x * along.x + offset.y * along.y) / squared : 0;

  return uq_vector_add_scaled (offset, along, -CLAMP (share, 0, 1));
}

static inline double
uq_vector_dot (UqVector a, UqVector b)
{
  return a.x * b.x + a.y * b.y;
}

/* This is positive if @b points to the right of @a. */
static inline double
uq_vector_cross (UqVector a, UqVector b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
uq_vector_length (UqVector vector)
{
  return sqrt (uq_vector_dot (vector, vector));
}

static inline double
uq_vector_distance (UqVector a, UqVector b)
{
  return uq_vector_length (uq_vector_sub (a, b));
}

/* Returns the vector of length 1 from @from towards @to, or to the east if they are the same. */
static inline UqVector
uq_vector_towards (UqVector from, UqVector to)
{
  double length = uq_vector_distance (from, to);

  if (length == 0)
    return (UqVector){ 1, 0 };
  return uq_vector_scale (uq_vector_sub (to, from), 1 / length);
}

/* Returns @vector turned by a quarter, clockwise. */
static inline UqVector
uq_vector_right (UqVector vector)
{
  return (UqVector){ -vector.y, vector.x };
}

/* Returns the direction of @vector in degrees, clockwise from the east. */
static inline double
uq_vector_degrees (UqVector vector)
{
  return atan2 (vector.y, vector.x) * 180 / G_PI;
}

static inline UqPosition
uq_vector_position (UqVector vector)
{
  return (UqPosition){ (int) lround (vector.x * UQ_UNITS), (int) lround (vector.y * UQ_UNITS) };
}

/* Returns the compass direction that is most like @vector. */
static inline UqDirection
uq_vector_heading (UqVector vector)
{
  if (fabs (vector.x) >= fabs (vector.y))
    return vector.x >= 0 ? UQ_EAST : UQ_WEST;
  return vector.y > 0 ? UQ_SOUTH : UQ_NORTH;
}

static inline UqVector
uq_point_vector (UqPoint point)
{
  return (UqVector){ point.x, point.y };
}

static inline UqVector
uq_direction_vector (UqDirection direction)
{
  return uq_point_vector (uq_point_step ((UqPoint){ 0, 0 }, direction));
}
