#pragma once

#include "model/uq-level.h"

/* Finds the rooms of a level whose file has only floor, walls and doors, at any angle. A room is
 * where the floor is at least three squares wide, or a small space of its own. The rest is
 * corridors. The level's floor must be cells without areas. */
void uq_recover_rooms (UqLevel *level);
