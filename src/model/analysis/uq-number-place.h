#pragma once

#include "model/analysis/uq-survey.h"

/* Where an area's number is drawn. */

/* Of the disc that is kept clear round it, in cells. */
#define UQ_NUMBER_RADIUS 0.4

/* How far from a room's central cell its number may stand by itself. */
enum
{
  UQ_NUMBER_REACH = 4
};

/* Sets @place and returns TRUE if the number was put by hand somewhere that is still in its area.
 */
gboolean uq_number_find_placed (const UqLevel *level, const UqSurvey *survey, const UqArea *area,
                                UqVector *place);
/* Else it goes as near to the middle as it can while it keeps clear of walls, doors, shores,
 * symbols and labels. */
UqVector uq_number_choose_place (const UqLevel *level, const UqSurvey *survey, UqId area);
/* Whether the disc at @place lies on one terrain of the area, with no wall or door in it. */
gboolean uq_number_is_clear (const UqLevel *level, UqId area, UqVector place);

/* Puts the number at @place by hand. */
void uq_number_move (UqLevel *level, const UqSurvey *survey, UqId area, UqVector place);
