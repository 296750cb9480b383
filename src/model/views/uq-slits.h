#pragma once

#include "model/uq-level.h"

/* A wall becomes a narrow slit of rock on a scratch level, so that tracing its floor gives each
 * side of the wall a loop of its own. */

/* Puts a band of rock along @course. It reaches @overshoot past each end. */
void uq_slits_add_band (UqLevel *level, const UqPolyline *course, double width, double overshoot);
void uq_slits_add (UqLevel *level, const UqPolyline *course);
void uq_slits_add_side (UqLevel *level, UqSide side);

/* Returns the loops round the floor of @level. Those that run anticlockwise are holes. */
GPtrArray *uq_slits_trace (const UqLevel *level);

/* Whether @point is within @outer, which is one of @loops, and in none of its holes. */
gboolean uq_slits_loop_holds (const GPtrArray *loops, const UqPolyline *outer, UqVector point);

/* Appends @outer to @shape, with those of its holes that are more than a slit. */
void uq_slits_append_loop (UqPolyline *shape, const GPtrArray *loops, const UqPolyline *outer);
