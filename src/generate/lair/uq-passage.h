#pragma once

#include "model/figures/uq-figure.h"

/* The course of a passage from one opening to another. */

/* An opening in a wall. It runs from its first edge to the right, as seen on the way through. */
typedef struct
{
  UqSide side;
  int width;
} UqPort;

static inline UqPoint
uq_port_cell (UqPort self, int lane)
{
  return uq_point_move (self.side.cell, uq_direction_turn (self.side.direction, 1), lane);
}

static inline UqPort
uq_port_advance (UqPort self, int steps)
{
  self.side.cell = uq_point_move (self.side.cell, self.side.direction, steps);
  return self;
}

/* The same opening, on the way back. */
UqPort uq_port_reverse (UqPort self);

UqVector uq_port_middle (UqPort self);

/* How many cells @cell lies beyond the opening. The cells just before it are at 0. */
int uq_port_measure_ahead (UqPort self, UqPoint cell);

typedef enum
{
  UQ_BEND_NONE,
  UQ_BEND_SQUARE,
  UQ_BEND_DIAGONAL,
  UQ_BEND_CURVED,
  UQ_BEND_DOGLEG /* it shifts aside on a diagonal, and goes on as before */
} UqBend;

typedef struct
{
  UqPort start; /* out of the place that it comes from */
  UqBend bend;
  int turn;   /* 1 to the right, or -1 */
  int before; /* cells up to the bend, or in all if there is none */
  int shift;  /* of a dogleg */
  int after;
  gboolean is_natural;
} UqPassage;

/* The opening at its far end, on the way out of it. */
UqPort uq_passage_end (const UqPassage *self);

static inline gboolean
uq_passage_is_empty (const UqPassage *self)
{
  return self->bend == UQ_BEND_NONE && self->before == 0;
}

/* Whether it is made of a figure, between a row of cells at each end. */
static inline gboolean
uq_passage_is_slanted (const UqPassage *self)
{
  return self->bend > UQ_BEND_SQUARE && !self->is_natural;
}

/* Sets @cells (of UqPoint) to those that it covers, wholly or in part. */
void uq_passage_list_cells (const UqPassage *self, GArray *cells);

/* Returns the vertices (UqVertex) of its middle line, which is @overshoot longer at each end. */
GArray *uq_passage_list_vertices (const UqPassage *self, double overshoot);
