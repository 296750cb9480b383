#pragma once

#include "base/geometry/uq-path.h"

/* A line of straight pieces: a GArray of UqVector, in cells. No two points in a row are the same.
 * A closed line ends with its first point. */
typedef GArray UqPolyline;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqPolyline, g_array_unref)

UqPolyline *uq_polyline_new (void);

/* Returns a new array that owns the lines that are added to it. */
GPtrArray *uq_polylines_new (void);

/* Does nothing if the line ends at @point already. */
void uq_polyline_add (UqPolyline *self, UqVector point);

static inline UqVector
uq_polyline_at (const UqPolyline *self, guint index)
{
  return g_array_index (self, UqVector, index);
}

static inline UqVector
uq_polyline_last (const UqPolyline *self)
{
  return uq_polyline_at (self, self->len - 1);
}

/* Adds the closed @loop, and a way back to the line's first point. That way is walked in both
 * directions, so it encloses nothing, and one closed line can have several parts and holes. */
void uq_polyline_add_loop (UqPolyline *self, const UqPolyline *loop);

gboolean uq_polyline_is_closed (const UqPolyline *self);
double uq_polyline_length (const UqPolyline *self);
void uq_polyline_shift (UqPolyline *self, UqVector by);
void uq_polyline_reverse (UqPolyline *self);

/* The area within a closed line. It is negative if the line runs anticlockwise. */
double uq_polyline_area (const UqPolyline *self);

/* Whether a closed line winds round @point. */
gboolean uq_polyline_contains (const UqPolyline *self, UqVector point);

typedef struct
{
  UqVector point;
  UqVector along;  /* the line's direction there, of length 1 */
  double distance; /* from the line's start */
} UqLinePlace;

/* The point @distance to the right of @place, or to its left if that is negative. */
static inline UqVector
uq_line_place_beside (UqLinePlace place, double distance)
{
  return uq_vector_add_scaled (place.point, uq_vector_right (place.along), distance);
}

/* These need a line of at least one point. @distance is clamped to its length. */
UqLinePlace uq_polyline_place (const UqPolyline *self, double distance);
UqLinePlace uq_polyline_nearest (const UqPolyline *self, UqVector point);

/* Cuts the line into equal stretches of about @spacing, and returns the middle of each as a new
 * array of UqLinePlace. */
GArray *uq_polyline_sample (const UqPolyline *self, double spacing);

/* The functions from here on return new lines. */

/* The stretch between two distances from the start. */
UqPolyline *uq_polyline_part (const UqPolyline *self, double from, double to);

typedef gboolean (*UqPlaceTest) (UqLinePlace place, gconstpointer data);

/* The stretches that pass @test. One that is shorter than a tenth of a cell may be missed. */
GPtrArray *uq_polyline_filter (const UqPolyline *self, UqPlaceTest test, gconstpointer data);

/* The same line, with each piece cut into equal ones of at most @longest. */
UqPolyline *uq_polyline_subdivide (const UqPolyline *self, double longest);

/* A line through fewer of the same points, which strays by at most @tolerance. */
UqPolyline *uq_polyline_simplify (const UqPolyline *self, double tolerance);

/* Each part of @path as a line, with its curves flattened. */
GPtrArray *uq_path_list_polylines (const UqPath *path);

void uq_path_add_polyline (UqPath *path, const UqPolyline *line);

/* How the piece from @from to @to changes the winding number at @point: 1, -1 or 0. */
static inline int
uq_piece_winding (UqVector from, UqVector to, UqVector point)
{
  gboolean goes_down = to.y > point.y;
  double side;

  if (goes_down == (from.y > point.y))
    return 0;
  side = uq_vector_cross (uq_vector_sub (to, from), uq_vector_sub (point, from));
  if (goes_down)
    return side < 0 ? -1 : 0;
  return side > 0 ? 1 : 0;
}

/* Whether the pieces from @a to @b and from @c to @d meet, and are not parallel. If so, @share is
 * how far along the first they do, from 0 to 1. */
gboolean uq_pieces_cross (UqVector a, UqVector b, UqVector c, UqVector d, double *share);

/* Cuts the line from @from to @to down to its part within @rect. Returns FALSE if it has none. */
gboolean uq_segment_clip (UqVector *from, UqVector *to, UqRect rect);
