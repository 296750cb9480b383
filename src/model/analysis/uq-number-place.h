#pragma once

#include "model/analysis/uq-survey.h"

/* Decides where an area's number is drawn: where it was put by hand, or else at a clear place near
 * the area's middle. */

/* The radius of the disc that is kept clear round a number, in cells. */
#define UQ_NUMBER_RADIUS 0.4

/* How far from a room's central cell a number may be placed automatically, in cells. */
enum
{
  UQ_NUMBER_REACH = 4
};

/* Sets @place and returns TRUE if the number was put by hand somewhere that is still in its area.
 */
gboolean uq_number_find_placed (const UqLevel *level, const UqSurvey *survey, const UqArea *area,
                                UqVector *place);

/* Returns the place for a number that was not put by hand. It is as near to the middle as it can be
 * while it keeps clear of walls, doors, shores, symbols and labels. */
UqVector uq_number_choose_place (const UqLevel *level, const UqSurvey *survey, UqId area);

/* Whether the disc at @place lies on one terrain of the area, with no wall or door in it. */
gboolean uq_number_is_clear (const UqLevel *level, UqId area, UqVector place);

/* Puts the number at @place by hand. */
void uq_number_move (UqLevel *level, const UqSurvey *survey, UqId area, UqVector place);
