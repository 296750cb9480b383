#pragma once

#include "model/uq-level.h"

/* Fits portals into walls, fences and passages. */

typedef enum
{
  UQ_SEAT_NONE,
  UQ_SEAT_GRID, /* an edge of the grid, where an ordinary door does as well */
  UQ_SEAT_WALL,
  UQ_SEAT_SEAM,   /* where a passage opens into a room */
  UQ_SEAT_PASSAGE /* across it */
} UqSeat;

typedef struct
{
  UqVector point;
  double width;  /* in cells; a door in a seam or across a passage takes that one's width */
  double reach;  /* how far from the point a wall may be, in cells */
  UqSeat wanted; /* or UQ_SEAT_NONE for whichever is nearest */
} UqFitRequest;

/* Sets the ends of @portal, unless there is no seat. It keeps the sides that it hangs and swings on
 * as nearly as it can. A new one, which is all zero, swings into the room or towards the point. */
UqSeat uq_portal_fit (const UqLevel *level, UqFitRequest request, UqPortal *portal);

/* Returns what @portal sits in now. */
UqSeat uq_portal_find_seat (const UqLevel *level, const UqPortal *portal);

/* Moves the portal @id into the nearest seat of the kind @seat to @point, if there is one close by.
 */
void uq_portal_reseat (UqLevel *level, UqId id, UqSeat seat, UqVector point);

/* Returns the portal at @point, or 0. */
UqId uq_portal_at (const UqLevel *level, UqVector point);

/* Puts a door into each seam between the area @corridor and other floor, within @cells. Seams of
 * caves, and those too narrow or too wide for a door, stay open. */
void uq_portals_close_seams (UqLevel *level, UqId corridor, UqRect cells);

/* Whether no figure makes a floor or a wall near @cell. */
gboolean uq_level_is_plain_near (const UqLevel *level, UqPoint cell);
