#pragma once

#include "base/geometry/uq-path.h"

/* The boundary of a set of cells, as closed loops of sides that run clockwise round the set. */

typedef struct
{
  const UqSide *sides;
  int length;
} UqLoop;

typedef void (*UqLoopFunc) (UqLoop loop, gpointer data);

/* Calls @func for each loop round the cells of @window that pass @test. Cells that touch only at a
 * corner count as apart. */
void uq_contour_trace (UqRect window, UqCellTest test, gconstpointer test_data, UqLoopFunc func,
                       gpointer data);

/* @index may be past either end. */
static inline UqSide
uq_loop_side (UqLoop loop, int index)
{
  return loop.sides[index - uq_floor_divide (index, loop.length) * loop.length];
}

/* A point for the side at @index, pulled towards its neighbours' so that a curve along such
 * points shows no steps, and pushed about by up to @roughness cells. */
UqVector uq_loop_smooth_point (UqLoop loop, int index, double roughness);

/* The boundary along the grid. */
UqPath *uq_contour_square (UqRect window, UqCellTest test, gconstpointer test_data);

/* The boundary as a flowing curve, @inset cells further in. */
UqPath *uq_contour_smooth (UqRect window, UqCellTest test, gconstpointer test_data,
                           double roughness, double inset);
