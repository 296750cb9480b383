#pragma once

#include "model/figures/uq-doorway.h"

/* Ties door notes to their doors. Every level here is flat, unless it is written to. */

/* Sets @doorway to the door at @position, such as that of a note. Returns FALSE if there is none.
 */
gboolean uq_doorway_find_at (const UqLevel *flat, UqPosition position, UqDoorway *doorway);

/* Returns NULL if the door has no note. */
const UqDoorNote *uq_door_notes_find (const UqLevel *flat, const UqDoorway *doorway);

/* The same in @store, which may be newer than that of @flat. */
const UqDoorNote *uq_door_notes_find_in (const UqStore *store, const UqLevel *flat,
                                         const UqDoorway *doorway);

/* The door that @side is an edge of, whichever sort it is. */
UqDoorway uq_doorway_on_side (const UqLevel *flat, UqSide side);

/* Where the note of @doorway belongs: in a room if one is beside it, so that it moves with that. */
UqPosition uq_door_notes_choose_position (const UqLevel *flat, const UqDoorway *doorway);

/* Where a door is, as the key tells it. */
typedef struct
{
  UqDoorway doorway;
  const UqArea *room;     /* whose entry describes it */
  const UqArea *far_room; /* right behind it, or NULL */
  UqDirection direction;  /* from that first room */
  gboolean is_in_passage; /* some way off from the room */
} UqDoorPlace;

/* Returns FALSE if the note's door is gone, or no room is near it. */
gboolean uq_door_notes_locate (const UqLevel *flat, const UqDoorNote *note, UqDoorPlace *place);

/* The direction in which one crosses @side. The edges of a slanted door face two ways, so there its
 * own direction counts. */
UqDirection uq_door_find_direction (const UqLevel *flat, UqSide side);

/* After an edit, moves each note to where its door went, and removes those whose doors are gone. If
 * @before is NULL, no door is taken to have moved. */
void uq_door_notes_follow (UqLevel *level, const UqLevel *before);
