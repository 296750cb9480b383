#pragma once

#include "edit/selection/uq-selection.h"

/* Makes one room of all the selected floor, and selects it. Of the rooms that are wholly in it,
 * the one with the lowest number lives on, and takes over the others' words. Walls between them
 * go, and so does rock one square thick. */
void uq_rooms_merge (UqLevel *level, UqSelection *selection);
/* Makes a room of each part that walls cut @room into; without such walls, it builds one with a
 * door across the middle. The largest part keeps the number and the words. */
void uq_rooms_split (UqLevel *level, UqId room);
/* Gives @room the role, and takes it from all others. */
void uq_rooms_assign_role (UqLevel *level, UqId room, UqRole role);
