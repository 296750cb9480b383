#pragma once

#include "edit/selection/uq-piece.h"
#include "model/analysis/uq-survey.h"

/* Moves what is selected on a level, keeping doors and corridors attached. A move that would exceed
 * the level's limits is not made. */

/* Updates @selection to the new places. Doors that are selected without their floor stay where they
 * are: turning and mirroring change the way they swing and the end they hang on. */
void uq_move_selection (UqLevel *level, UqSelection *selection, UqTransform transform);
