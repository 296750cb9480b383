#pragma once

#include "generate/furnish/uq-floor-plan.h"
#include "generate/furnish/uq-furnishings.h"
#include "generate/uq-random.h"

/* Replaces the furniture of @room with what a room of that @use has, and gives it a floor to suit.
 * Tokens, marks, columns and stairs stay. @use is an id from uq_uses. */
void uq_furnish (UqLevel *level, UqId room, const char *use, double feet_per_cell,
                 UqRandom *random);

/* The two halves of that, for generators. @wishes (of UqWish) are granted in turn. */
void uq_furnish_grant (UqLevel *level, const UqRoomToFurnish *room, const GArray *wishes,
                       UqRandom *random);

/* A cave keeps its own floor. */
void uq_furnish_lay_floor (UqLevel *level, UqId room, UqMaterial material);
