#pragma once

#include "generate/layouts/uq-delve-plan.h"

/* The habits of a builder, which grow a plan room by room from the entrance. All are percentages.
 */
typedef struct
{
  int symmetry; /* that a room gets a mirror image */
  int axial;    /* that the next room lies straight ahead, and grows from the newest */
  int centered; /* that a door is in the middle of its wall */
  int round;
  int octagonal;
  int rough;
  int pillared;
} UqDelveTraits;

/* Plans the site's count of rooms, or as many as fit. The last room is the boss's. */
UqDelvePlan *uq_delve_grow (const UqSite *site, UqRandom *random, const UqDelveTraits *traits,
                            gboolean cramped);

/* How many loops a plan of @rooms rooms should have, by the site's options. */
int uq_delve_loops_wanted (const UqSite *site, int rooms);
