#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* Finds the ways out of floor that is about to be moved, resized or deleted, and the places where
 * their doorways may go. uq-reconnect.h restores them afterwards. */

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

/* Returns a new array with a UqConnection for each door out of @cells, and for each corridor or
 * room that they are open to. */
GArray *uq_connections_list (const UqLevel *level, const UqCells *cells);

/* Returns a new set of the corridor cells beyond @connection, or NULL if they are no dead end. */
UqCells *uq_connection_find_dead_end (const UqConnection *connection, const UqLevel *level,
                                      const UqCells *cells);

/* Adds to @cells the short corridors that lead from them to no other floor. */
void uq_connections_gather_dead_ends (const UqLevel *level, UqCells *cells);

/* Returns the side on the rim of @cells that is most like @wanted. It avoids sides that have a door
 * on @level. */
UqSide uq_find_rim_side (const UqCells *cells, UqSide wanted, const UqLevel *level);

/* Whether a doorway on @side may move along its wall. It may if it is one cell wide, in a room that
 * is not round or octagonal. In those, a door off the middle would spoil the outline. */
gboolean uq_doorway_may_slide (const UqLevel *level, UqSide side);

/* The part of a level that stays where it is: all of @level but the @moving cells. */
typedef struct
{
  const UqLevel *level;
  const UqCells *moving;
} UqOutside;

/* Whether one can cross @side, and arrive on floor that does not move. */
gboolean uq_outside_can_enter (const UqOutside *outside, UqSide side);

/* Returns a new set of the corridor cells beyond @side, nearest first. @is_whole is set to FALSE if
 * there are none, or too many to follow. */
UqCells *uq_outside_follow_corridors (const UqOutside *outside, UqSide side, gboolean *is_whole);
