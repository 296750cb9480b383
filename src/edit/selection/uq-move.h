#pragma once

#include "edit/selection/uq-piece.h"
#include "model/analysis/uq-survey.h"

/* Moving what is on a level, with doors and corridors staying attached. Past the
 * limits, the level is left as it is. */

/* @selection follows. Doors that are selected without their floor swing the other way when they
 * are turned, and change hinges when mirrored. */
void uq_move_selection (UqLevel *level, UqSelection *selection, UqTransform transform);
