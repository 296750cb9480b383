#pragma once

#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-survey.h"
#include "model/uq-map.h"

/* Words the exits of a level's rooms, such as "north: locked door to 4". */

/* Returns a table from the id of each room that has exits to a GStrv of them, clockwise from the
 * north. */
GHashTable *uq_exits_list (const UqMap *map, const UqGraph *graph, const UqSurvey *survey);

/* Returns a new string such as "locked, trapped door". */
char *uq_exits_name_door (UqEdge door);

/* Orders areas as the key does. */
int uq_compare_area_numbers (const UqArea *a, const UqArea *b);
