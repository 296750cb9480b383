#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* Works out where one can walk on a level. Every door can be passed, though a one-way door only one
 * way. A bridge leads over whatever is under it, and stairs lead over a ledge. */

typedef struct
{
  UqLevel *level;      /* flat */
  UqCells *steps;      /* the cells under stairs */
  GArray *underpasses; /* of UqUnderpass */
  UqCells *obstacles;  /* the floor that cannot be stood on */
} UqWalking;

UqWalking uq_walking_new (const UqLevel *level);
void uq_walking_clear (UqWalking *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqWalking, uq_walking_clear)

/* Whether anything on the level may stop a walk that its graph allows. */
gboolean uq_walking_has_hindrances (const UqWalking *self);

/* Adds to @walked all that can be walked to from @start. */
void uq_walking_flood (const UqWalking *self, UqPoint start, UqCells *walked);

/* Returns the cells (UqPoint) of a shortest walk, from @from to @to, or NULL if there is none. Sets
 * @length to its number of steps. */
GArray *uq_walking_find_way (const UqWalking *self, UqPoint from, UqPoint to, int *length);

/* Whether a door with rock on one side is meant as a way out, and is not a mistake. That is so for
 * a door of the entrance room, and for one that leads out of @floor_extent, unless from the boss's
 * room. */
gboolean uq_door_leads_outside (const UqLevel *level, UqSide door, UqRect floor_extent);
