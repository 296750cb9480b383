#pragma once

#include "generate/furnish/uq-furnishings.h"
#include "generate/uq-random.h"

/* Replaces the furniture of @room with what a room of that @use has, and gives it a floor to suit.
 * Tokens, marks, columns and stairs stay. @use is an id from uq_uses. */
void uq_furnish (UqLevel *level, UqId room, const char *use, double feet_per_cell,
                 UqRandom *random);
