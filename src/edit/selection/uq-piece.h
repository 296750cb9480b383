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

/* A transform that has been worked out for one piece. The piece's middle goes from @from to @to.
 * Both are doubled, so that a middle between two units is still a whole number. */
typedef struct
{
  UqTransform transform;
  UqPosition from, to; /* in UQ_UNITS, doubled */
} UqPlacement;

/* Returns the transform that has the effect of @first followed by @second. */
UqTransform uq_transform_then (UqTransform first, UqTransform second);
UqPlacement uq_piece_plan_placement (const UqLevel *piece, UqTransform transform);
UqRecordChange uq_placement_change (const UqPlacement *self, gboolean has_floor);

/* These return what a side, a rectangle or an edge of the piece becomes when it is placed. */
UqSide uq_placement_side (const UqPlacement *self, UqSide side);
UqRect uq_placement_rect (const UqPlacement *self, UqRect rect);
UqEdge uq_placement_edge (const UqPlacement *self, UqEdge edge);

/* Returns a new piece with a copy of @parts, or NULL if they are empty or lie too far apart. */
UqLevel *uq_piece_copy_out (const UqLevel *level, const UqParts *parts);
/* Returns a transformed copy of @piece, or NULL if that would exceed the limits. */
UqLevel *uq_piece_place (const UqLevel *piece, const UqPlacement *placement);
/* Returns a new set of the cells of @piece that are not solid rock. */
UqCells *uq_piece_cells (const UqLevel *piece);
/* The same, with the floor of its figures. */
UqCells *uq_piece_floor (const UqLevel *piece);

/* Returns a copy of @piece whose areas and records have ids that are free on @level. Rooms whose
 * numbers are in use there are renumbered, and those whose roles are in use lose them. */
UqLevel *uq_piece_renumber_for (const UqLevel *piece, const UqLevel *level);
/* Puts @piece on @level in place of what is there. The level's bounds must hold it. Passages that
 * the piece cuts lead into it. An area that the level already has keeps its record. */
void uq_piece_stamp (const UqLevel *piece, UqLevel *level);
