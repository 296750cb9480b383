#pragma once

#include "base/geometry/uq-path.h"

/* Traces the boundary of a set of cells as closed loops of sides. A loop runs clockwise round the
 * set, and anticlockwise round a hole in it. */

typedef struct
{
  const UqSide *sides;
  int length;
} UqLoop;

typedef void (*UqLoopFunc) (UqLoop loop, gpointer data);

/* Calls @func for each loop round the cells of @window that pass @test. Cells that touch only at a
 * corner count as apart. The loop's sides are valid only during the call. */
void uq_contour_trace (UqRect window, UqCellTest test, gconstpointer test_data, UqLoopFunc func,
                       gpointer data);

/* @index wraps round, so it may be negative or past the end. */
static inline UqSide
uq_loop_side (UqLoop loop, int index)
{
  return loop.sides[index - uq_floor_divide (index, loop.length) * loop.length];
}

/* Returns a point for the side at @index. It is pulled towards the neighbouring sides, so that a
 * curve along such points shows no steps, and shifted by up to @roughness cells along each axis. */
UqVector uq_loop_smooth_point (UqLoop loop, int index, double roughness);

/* Returns a new path that follows the boundary exactly, along the grid lines. */
UqPath *uq_contour_square (UqRect window, UqCellTest test, gconstpointer test_data);

/* Returns a new path that follows the boundary as a smooth curve, @inset cells further in. */
UqPath *uq_contour_smooth (UqRect window, UqCellTest test, gconstpointer test_data,
                           double roughness, double inset);
