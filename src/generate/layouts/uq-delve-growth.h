#pragma once

#include "generate/layouts/uq-delve-plan.h"

/* Grows a delve plan room by room from the entrance, and then adds loops and the boss's room. */

/* A style of building. Each member is a chance in percent. */
typedef struct
{
  int symmetry; /* that a room gets a mirror image */
  int axial;    /* that growth goes on from the newest room, and that it goes straight ahead */
  int centered; /* that a door is in the middle of its wall */
  int round;    /* that a room has this outline, if its size allows; likewise the next two */
  int octagonal;
  int rough;
  int pillared; /* that a room has columns, if its size allows */
} UqDelveTraits;

/* Returns a new plan with the site's number of rooms, or as many as fit. The last room is meant for
 * the boss. With @cramped, rooms and the halls to them are as small as the options allow. */
UqDelvePlan *uq_delve_grow (const UqSite *site, UqRandom *random, const UqDelveTraits *traits,
                            gboolean cramped);
