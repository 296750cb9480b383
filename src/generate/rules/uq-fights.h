#pragma once

#include "generate/rules/uq-system.h"
#include "generate/uq-random.h"

/* Chooses creatures for a fight within a budget. */

/* At most one leader, and any number of one other creature. Either may be NULL. */
typedef struct
{
  const UqCreature *leader;
  const UqCreature *member;
  int count; /* of that member */
} UqFight;

typedef struct
{
  const GPtrArray *members; /* of UqCreature */
  const GPtrArray *leaders; /* may be NULL */
  gboolean needs_leader;
  int least_threat; /* the fight should have more than this */
  int most_threat;
  int party_level;
  int least_members, most_members;
  int widest_space; /* in feet */
  int square_feet;  /* that they may fill together */
  double feet_per_cell;
  UqNeeds met;
} UqFightRequest;

/* Returns a request for a fight of @danger in a room that is large enough for anything. It has no
 * creatures yet. */
UqFightRequest uq_fight_request_new (const UqAdventure *adventure, UqDanger danger);

gboolean uq_fight_request_is_met (const UqFightRequest *request, UqFight fight);

/* If no fight is within the range, returns the hardest one below it. Only a leader or members that
 * the request demands can take it over the budget. */
UqFight uq_fight_choose (const UqFightRequest *request, UqRandom *random);

gint64 uq_fight_threat (UqFight self);
