#pragma once

#include "base/geometry/uq-cells.h"
#include "model/uq-level.h"

/* Finds new places for the things in a room that has been resized. */

/* Puts the symbols and labels of @piece, a room that had @old_extent, into @room, whose floor is
 * @cells. What still fits stays where it is, or keeps its relative place if the room is curved. The
 * rest goes to the nearest free cell. Things share a cell only if there are too few free ones. */
void uq_refit_things (const UqLevel *piece, UqRect old_extent, const UqCells *cells, UqLevel *room);
