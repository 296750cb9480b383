#pragma once

#include "base/geometry/uq-polyline.h"

/* New lines that run beside a line, or round it. They may cross themselves where it bends sharply,
 * but they still wind round the right ground. */

/* Runs at @distance to the right of @line, or to its left if that is negative. */
UqPolyline *uq_offset_line (const UqPolyline *line, double distance);

/* The closed outline of a band of @width along an open @line. The band reaches @overshoot past both
 * ends, and is cut off square there. */
UqPolyline *uq_offset_band (const UqPolyline *line, double width, double overshoot);

/* A jagged copy of @line, which strays by up to @amount. The jags move with the line. */
UqPolyline *uq_offset_jagged (const UqPolyline *line, double amount);
