#pragma once

#include "edit/selection/uq-connections.h"
#include "edit/selection/uq-piece.h"

/* Keeps floor joined to the rest of the level when it is moved or resized. The caller lists the
 * connections out of the floor, says where each should go, and then replaces the floor. */

/* Takes @parts off @level and puts @piece down. Digs the corridors that @connections need, and
 * fills in the corridor ends that are left over. Returns FALSE if a corridor had to cross other
 * floor or a door had to leave its new side. */
gboolean uq_reconnect_replace (UqLevel *level, const UqParts *parts, const UqLevel *piece,
                               const GArray *connections);

/* Takes @selection off @level, and with its rooms the corridors that led only to them. */
void uq_reconnect_delete (UqLevel *level, const UqSelection *selection);
