#pragma once

#include "edit/selection/uq-piece.h"

/* The ways out of floor that is about to be moved, so that they can be made to lead on again. */

typedef struct
{
  UqSide side; /* named from the floor that moves */
  UqEdge edge;
  UqSide new_side; /* these two are for the caller to set */
  UqEdge new_edge;
  gboolean may_slide; /* along its wall, to stay in line with its corridor */
} UqConnection;

/* Adds to @cells the short corridors that lead to no other floor. */
void uq_reconnect_gather_dead_ends (const UqLevel *level, UqCells *cells);
/* Those that one tie leads to, or NULL when it leads to more. */
UqCells *uq_reconnect_find_dead_end (const UqConnection *connection, const UqLevel *level,
                                     const UqCells *cells);
/* The side of the rim of @cells that is most like @wanted, and has no door on @level. */
UqSide uq_find_rim_side (const UqCells *cells, UqSide wanted, const UqLevel *level);
/* A UqConnection for each door, and for each corridor or room that @cells are open to. */
GArray *uq_reconnect_list (const UqLevel *level, const UqCells *cells);
/* Takes @contents off @level and puts @piece down. Digs what @connections need, and fills in the
 * corridor ends that are left over. FALSE when a corridor had to cross other floor or a door had to
 * leave its new side. */
gboolean uq_reconnect_replace (UqLevel *level, const UqContents *contents, const UqLevel *piece,
                               const GArray *connections);

/* Takes @selection off @level, and with its rooms the corridors that led only to them. */
void uq_reconnect_delete (UqLevel *level, const UqSelection *selection);

/* Not in a round room, where a door off the middle would spoil the curve. */
gboolean uq_doorway_may_slide (const UqLevel *level, UqSide side);
/* @door, which was on @from, as it hangs on @to. */
UqEdge uq_door_rehang (UqEdge door, UqSide from, UqSide to);
