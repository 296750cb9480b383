#pragma once

#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-graph.h"
#include "model/figures/uq-doorway.h"
#include "model/uq-map.h"

/* One change to what has happened at the table, on one level. Make a turn, change it with the
 * functions below, and take its marks with uq_turn_finish(). */

typedef struct
{
  UqMap *map; /* a copy, whose play is changed */
  guint level;
  UqGraph *graph; /* of the level with its found doors */
  UqCells *revealed;
  UqMark party;
} UqTurn;

/* Revealing floor on any level but the party's takes the party there. */
UqTurn *uq_turn_new (const UqMap *map, guint level);
void uq_turn_free (UqTurn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTurn, uq_turn_free)

/* Brings the party to the turn's level, at @cell, unless it is on that level already. */
void uq_turn_bring_party (UqTurn *self, UqPoint cell);

/* Reveals the room or corridor at @cell, or hides it if it is revealed. The corridor between a room
 * and revealed floor comes and goes with it. */
void uq_turn_toggle_place (UqTurn *self, UqPoint cell);

/* Opens a door and reveals what is behind it, or closes it and hides that again. A secret door
 * that has not been found stays as it is. */
void uq_turn_toggle_door (UqTurn *self, const UqDoorway *doorway);
void uq_turn_set_found (UqTurn *self, const UqDoorway *doorway, gboolean is_found);

/* Reveals or hides the cells near @cell that no wall or door parts from it. */
void uq_turn_brush (UqTurn *self, UqPoint cell, gboolean reveals);

/* Reveals what is in the party's view, if its token sees. */
void uq_turn_look (UqTurn *self);

/* Calls uq_turn_look(), and returns the marks, which are borrowed from the turn. */
const UqStore *uq_turn_finish (UqTurn *self);
