#pragma once

#include "generate/layouts/uq-outdoors.h"

/* A roofless hall in the open, with the stump of a tower at one corner and a well at another. */

/* The places of it that are worth a number in the key. */
typedef struct
{
  UqVector inside;
  UqVector tower;
  UqVector by_well;
  UqVector breach; /* of those in its walls, the nearest to where visitors come from */
} UqRuinedHall;

UqRuinedHall uq_ruined_hall_add (const UqOutdoors *outdoors, UqVector middle, UqVector approach,
                                 gboolean is_large);
