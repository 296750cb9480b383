#pragma once

#include "edit/selection/uq-selection.h"

/* Edits on whole rooms: merging them, splitting them and giving them roles. */

/* Makes one room of all the selected floor, and selects it. Of the rooms that are wholly selected,
 * the one with the lowest number is kept, and takes over the others' texts. Walls between them are
 * removed, and so is rock that is one cell thick. */
void uq_rooms_merge (UqLevel *level, UqSelection *selection);
/* Makes a room of each part that walls cut @room into. If there are no such walls, it first builds
 * one across the middle, with a door. The largest part keeps the number and the texts. */
void uq_rooms_split (UqLevel *level, UqId room);
/* Gives @room the role, and takes it from all others. */
void uq_rooms_assign_role (UqLevel *level, UqId room, UqRole role);
