#pragma once

#include "edit/selection/uq-selection.h"

/* A piece is a small level that holds a copy of some contents, with their ids and coordinates. The
 * walls round its floor are stored, so that it knows which of its borders were open. */

/* How a piece is put down again: mirrored from west to east, then turned in place, then shifted. */
typedef struct
{
  gboolean mirrored;
  int turns;         /* quarters, clockwise */
  UqPosition offset; /* in UQ_UNITS; whole cells for a piece that has any */
} UqTransform;

/* A pose worked out for one piece. */
typedef struct
{
  UqTransform transform;
  UqPosition from, to; /* the middles, doubled, in UQ_UNITS */
} UqPlacement;

/* @first and then @second. */
UqTransform uq_transform_then (UqTransform first, UqTransform second);
UqPlacement uq_piece_plan (const UqLevel *piece, UqTransform transform);
UqSide uq_placement_side (const UqPlacement *self, UqSide side);
UqRect uq_placement_rect (const UqPlacement *self, UqRect rect);
UqEdge uq_placement_edge (const UqPlacement *self, UqEdge edge);

/* NULL for contents that are empty or lie too far apart. */
UqLevel *uq_piece_lift (const UqLevel *level, const UqContents *contents);
/* NULL past the limits. */
UqLevel *uq_piece_place (const UqLevel *piece, const UqPlacement *placement);
UqCells *uq_piece_cells (const UqLevel *piece);
/* Gives its areas, symbols and labels ids that are free on @level, and takes from them the
 * numbers and roles that are in use there. */
UqLevel *uq_piece_adopt (const UqLevel *piece, const UqLevel *level);
/* Puts it on @level, whose bounds must hold it, in place of what is there. Passages that it cuts
 * lead into it. An area that the level has keeps its record. */
void uq_piece_stamp (const UqLevel *piece, UqLevel *level);
