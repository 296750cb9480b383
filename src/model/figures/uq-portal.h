#pragma once

#include "base/geometry/uq-polyline.h"
#include "model/uq-cell.h"

/* A portal is a door or a window that is not on an edge of the grid. It opens any wall or line that
 * runs through its doorway, so it needs no tie to one. */
typedef struct
{
  UqId id;
  UqPosition position; /* of its middle */
  UqPosition to_hinge; /* from its middle to the end that it hangs on; never 0, 0 */
  UqDoorKind kind;
  UqDoorFlags flags;
  gboolean swings_left; /* as seen from the hinge, looking along the closed door */
} UqPortal;

/* Directions are of length 1, and all else is in cells. */
static inline UqVector
uq_portal_hinge (const UqPortal *self)
{
  return uq_position_vector (uq_position_add (self->position, self->to_hinge));
}

static inline UqVector
uq_portal_free_end (const UqPortal *self)
{
  return uq_vector_sub (uq_position_vector (self->position), uq_position_vector (self->to_hinge));
}

static inline double
uq_portal_width (const UqPortal *self)
{
  return 2 * uq_vector_length (uq_position_vector (self->to_hinge));
}

static inline UqVector
uq_portal_along (const UqPortal *self)
{
  return uq_vector_towards (uq_position_vector (self->to_hinge), (UqVector){ 0, 0 });
}

static inline UqVector
uq_portal_swing (const UqPortal *self)
{
  return uq_vector_scale (uq_vector_right (uq_portal_along (self)), self->swings_left ? -1 : 1);
}

/* How far the doorway reaches to each side of the door, since a curved wall leaves its line. */
double uq_portal_depth (const UqPortal *self);

/* Puts the hinge and the free end on two points, as nearly as the limits allow. */
void uq_portal_set_ends (UqPortal *self, UqVector hinge, UqVector free_end);

/* Whether the portal opens a wall that runs through @point in the direction @along. */
gboolean uq_portal_opens (const UqPortal *self, UqVector point, UqVector along);

/* The portal as a door on @side, which swings and hangs as nearly the same way as it can. */
UqEdge uq_portal_edge (const UqPortal *self, UqSide side);

static inline gboolean
uq_portal_is_concealed (const UqPortal *self)
{
  return uq_edge_is_concealed ((UqEdge){ .type = UQ_EDGE_DOOR, .flags = self->flags });
}

/* Returns a new line from its hinge to its free end. */
UqPolyline *uq_portal_line (const UqPortal *self);
