#pragma once

#include "model/uq-cells.h"
#include "model/uq-level.h"

/* The ways out of floor that is about to be moved, so that they can be made to lead on again. */

typedef struct
{
  UqSide side; /* named from the floor that moves */
  UqEdge edge;
  UqSide new_side; /* these two are for the caller to set */
  UqEdge new_edge;
  gboolean may_slide; /* along its wall, to stay in line with its corridor */
} UqTie;

/* Adds to @cells the short corridors that lead to no other floor. */
void uq_ties_gather_appendages (const UqLevel *level, UqCells *cells);
/* Those that one tie leads to, or NULL when it leads to more. */
UqCells *uq_tie_find_appendage (const UqTie *tie, const UqLevel *level, const UqCells *cells);
/* The side of the rim of @cells that is most like @wanted, and has no door on @level. */
UqSide uq_find_rim_side (const UqCells *cells, UqSide wanted, const UqLevel *level);
/* A UqTie for each door, and for each corridor or room that @cells are open to. */
GArray *uq_ties_list (const UqLevel *level, const UqCells *cells);
/* @level is @before with @old_cells taken off and @new_cells put down. Digs what is needed, and
 * fills in the corridor ends that are left over. FALSE when a corridor had to cross other floor or
 * a door had to leave its new side. */
gboolean uq_ties_mend (const GArray *ties, const UqLevel *before, const UqCells *old_cells,
                       const UqCells *new_cells, UqLevel *level);
/* @door, which was on @from, as it hangs on @to. */
UqEdge uq_door_rehang (UqEdge door, UqSide from, UqSide to);
