#pragma once

#include "base/geometry/uq-path.h"
#include "model/records/uq-records.h"

/* The exact figure of a round or octagonal room: an ellipse or an octagon fitted to a frame of
 * cells. The room's cells only approximate this figure, but its wall is drawn along it. */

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

/* Whether a room of this shape includes @cell, which it does if the cell's middle is inside. Any
 * outline that is neither round nor octagonal covers the whole frame. */
gboolean uq_shape_covers (UqShape shape, UqPoint cell);

/* Whether @point is within the figure of a round or octagonal room. */
gboolean uq_shape_contains (UqShape shape, UqVector point);

/* Whether @side is on the boundary of the cells that the shape covers. The boundary on a coarser
 * grid counts too, so that a room keeps its outline after the level's cells have been split. */
gboolean uq_shape_follows (UqShape shape, UqSide side);

/* Where the ray from the middle through @point meets the figure. */
UqVector uq_shape_project (UqShape shape, UqVector point);

/* Where the grid line through @point along @direction meets the figure. If it does not meet it
 * within a cell of @point, the result is that of uq_shape_project(). */
UqVector uq_shape_project_along (UqShape shape, UqVector point, UqDirection direction);

/* Extends @path along the figure, the short way round, from its current point @from to @to. */
void uq_shape_trace (UqShape shape, UqPath *path, UqVector from, UqVector to);
