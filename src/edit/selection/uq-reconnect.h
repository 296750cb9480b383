#pragma once

#include "edit/selection/uq-piece.h"

/* Keeps floor joined to the rest of the level when it is moved or resized. The caller lists the
 * connections out of the floor, says where each should go, and then replaces the floor. */

/* One way out of the floor that is about to move. */
typedef struct
{
  UqSide side; /* its cell is on the floor that moves */
  UqEdge edge;

  /* The caller sets the rest. */
  UqSide new_side;
  UqEdge new_edge;
  gboolean may_slide; /* the doorway may move along its wall, to stay in line with its corridor */
} UqConnection;

/* Adds to @cells the short corridors that lead from them to no other floor. */
void uq_reconnect_gather_dead_ends (const UqLevel *level, UqCells *cells);
/* Returns a new set of the corridor cells beyond @connection, or NULL if they are no dead end. */
UqCells *uq_reconnect_find_dead_end (const UqConnection *connection, const UqLevel *level,
                                     const UqCells *cells);
/* Returns the side on the rim of @cells that is most like @wanted. It avoids sides that have a door
 * on @level. */
UqSide uq_find_rim_side (const UqCells *cells, UqSide wanted, const UqLevel *level);
/* Returns a new array with a UqConnection for each door out of @cells, and for each corridor or
 * room that they are open to. */
GArray *uq_reconnect_list (const UqLevel *level, const UqCells *cells);
/* Takes @contents off @level and puts @piece down. Digs the corridors that @connections need, and
 * fills in the corridor ends that are left over. Returns FALSE if a corridor had to cross other
 * floor or a door had to leave its new side. */
gboolean uq_reconnect_replace (UqLevel *level, const UqParts *parts, const UqLevel *piece,
                               const GArray *connections);

/* Takes @selection off @level, and with its rooms the corridors that led only to them. */
void uq_reconnect_delete (UqLevel *level, const UqSelection *selection);

/* Whether a doorway on @side may move along its wall. It may in a room that is not round or
 * octagonal. In those, a door off the middle would spoil the outline. */
gboolean uq_doorway_may_slide (const UqLevel *level, UqSide side);
/* Returns @door, which was on @from, with its swing and hinge turned to suit @to. */
UqEdge uq_door_rehang (UqEdge door, UqSide from, UqSide to);
