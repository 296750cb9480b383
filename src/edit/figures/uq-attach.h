#pragma once

#include "edit/selection/uq-selection.h"

/* Keeps floor that is moved joined to the rest where figures are part of the way. A passage's end
 * moves with the room that it is in. Any other way out gets a new, straight passage. */

/* What happens to a point of the floor: @change about @from, which then goes to @to. */
typedef struct
{
  UqVector from, to;
  UqRecordChange change;
} UqMotion;

/* @before is the level before @parts were moved by @motion, and @level the level after. */
void uq_attach_passages (UqLevel *level, const UqLevel *before, const UqParts *parts,
                         UqMotion motion);

/* Turns @selection about its middle by any angle. Its cells become figures first. */
void uq_rotate_selection (UqLevel *level, UqSelection *selection, int degrees);

/* Returns the point that uq_rotate_selection() turns @selection about. */
UqVector uq_selection_find_pivot (const UqLevel *level, const UqSelection *selection);

/* Adds to @parts each passage that is no more than a flight of stairs out of their floor. */
void uq_attach_stairwells (UqParts *parts, const UqSelection *selection, const UqLevel *level);
