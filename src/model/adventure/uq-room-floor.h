#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* The floor of one room, or the ground round a spot, and where on it a token can still stand. */
typedef struct
{
  const UqLevel *flat;
  UqId area;
  UqCells *cells; /* the part that is seen from its middle, without finding a secret door */
  UqPoint middle;
  guint8 *costs; /* for each cell within their bounds: how badly it suits a token */
} UqRoomFloor;

/* @extent is the box round the area's cells, which is empty for a spot. @flat is borrowed. */
UqRoomFloor uq_room_floor_new (const UqLevel *flat, UqId area, UqRect extent);
void uq_room_floor_clear (UqRoomFloor *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqRoomFloor, uq_room_floor_clear)

/* How many cells are neither furnished nor taken. */
int uq_room_floor_count_free (const UqRoomFloor *self);

/* Whether a token that is @side cells across fits anywhere, if need be over furniture. */
gboolean uq_room_floor_fits (const UqRoomFloor *self, int side);

/* Takes the best place near @near for a token that is @side cells across, and returns its middle.
 * In a room that is full, tokens share cells. */
UqPosition uq_room_floor_take (UqRoomFloor *self, UqPoint near, int side);

/* Returns the area that a token at @position is in, or else the spot that it is near, or 0. */
UqId uq_area_find_home (const UqLevel *flat, UqPosition position);

/* Returns the cell of a spot's pin. */
UqPoint uq_area_find_pin (const UqLevel *flat, UqId spot);
