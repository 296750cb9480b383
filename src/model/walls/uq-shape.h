#pragma once

#include "base/geometry/uq-path.h"
#include "model/records/uq-records.h"

/* The ideal figure of a round or octagonal room. */
typedef struct
{
  UqOutline outline;
  UqRect frame;
} UqShape;

static inline UqShape
uq_area_shape (const UqArea *area)
{
  return (UqShape){ area->outline, area->frame };
}

/* Whether a room of this shape has @cell: whether the cell's middle is inside. Outlines without a
 * frame have the whole rectangle. */
gboolean uq_shape_covers (UqShape shape, UqPoint cell);

/* Whether @point is within the figure of a round or octagonal room. */
gboolean uq_shape_contains (UqShape shape, UqVector point);
/* Whether @side is on the figure's rim, in these cells or in the ones that they were split from. */
gboolean uq_shape_follows (UqShape shape, UqSide side);

/* Where the ray from the middle through @point meets the figure. */
UqVector uq_shape_project (UqShape shape, UqVector point);

/* Where the grid line through @point along @direction meets the figure close by, or else the
 * same as uq_shape_project(). */
UqVector uq_shape_project_along (UqShape shape, UqVector point, UqDirection direction);

/* Follows the figure the short way round from @from, the path's current point, to @to. */
void uq_shape_trace (UqShape shape, UqPath *path, UqVector from, UqVector to);
