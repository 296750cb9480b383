#pragma once

#include "model/walls/uq-ground.h"

/* What the steps that work out a part of a flat level share.
 *
 * Each cell is stood for by one point. That is its middle, unless a narrow figure takes a cell
 * whose middle it misses: then it is a point of that figure. A step between two cells is the
 * straight line between their points, and its edge is whatever that line crosses. */

typedef struct
{
  UqTerrain terrain;
  UqId area;
  UqVector point;
  gboolean is_in_figure; /* of floor */
  gboolean is_off_floor; /* a cell of a round room whose middle is outside its wall */
  gboolean is_bridged;
} UqFlatCell;

typedef struct
{
  const UqLevel *level;
  const UqGround *ground;
  UqRect window;
  UqFlatCell *states;
  GPtrArray *courses;   /* of the passages */
  UqPieceRows barriers; /* owned by their UqFigureKind */
  GArray *near;         /* of UqRowPiece; scratch space */
} UqDerivation;

/* Returns NULL for a cell that is outside the window or the level. */
static inline UqFlatCell *
uq_derivation_cell (const UqDerivation *self, UqPoint cell)
{
  if (!uq_rect_contains (self->window, cell) || !uq_rect_contains (self->level->bounds, cell))
    return NULL;
  return &self->states[uq_rect_index (self->window, cell)];
}

static inline gboolean
uq_flat_cell_is_floor (const UqFlatCell *state)
{
  return state != NULL && uq_terrain_is_walled (state->terrain);
}

void uq_derivation_find_barriers (UqDerivation *self);

gboolean uq_derivation_has_rock_figure (const UqDerivation *self, UqRect cells);

/* Returns a way within @cells that crosses no barrier, or NULL. It may bend. */
UqPolyline *uq_derivation_find_way (const UqDerivation *self, UqRect cells, const UqFlatCell *from,
                                    const UqFlatCell *to);
