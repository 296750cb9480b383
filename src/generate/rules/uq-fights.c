/* Every leader is tried with every member and count, and one of the fights that are within the
 * range is kept by weighted chance. */

#include "generate/rules/uq-fights.h"

#include "base/uq-limits.h"

enum
{
  MIXED_WEIGHT = 1, /* of a fight with a leader that it could do without */
  PLAIN_WEIGHT = 12,
  HANDY_FACTOR = 3, /* for a group that is quick to run, and yet more than a duel */
  LARGEST_HANDY_GROUP = 5,
  CREATURES_PER_CHARACTER = 2,
  LEADER_SHARES = 10 /* a leader's share of the threat is counted in tenths */
};

typedef struct
{
  const UqFightRequest *request;
  UqRandom *random;
  UqFight chosen;
  int total_weight;
  UqFight nearest; /* to the range, of those outside it */
  gint64 nearest_gap;
} Search;

gint64
uq_fight_threat (UqFight self)
{
  gint64 threat = self.member != NULL ? (gint64) self.member->threat * self.count : 0;

  return self.leader != NULL ? threat + self.leader->threat : threat;
}

UqFightRequest
uq_fight_request_new (const UqAdventure *adventure, UqDanger danger)
{
  const int *budgets = adventure->budgets;

  return (UqFightRequest){
    .least_threat = danger == UQ_DANGER_LOW ? budgets[danger] / 2 : budgets[danger - 1],
    .most_threat = budgets[danger],
    .party_level = adventure->party_level,
    .most_members = CREATURES_PER_CHARACTER * adventure->party,
    .widest_space = UQ_MAX_CREATURE_SPACE,
    .square_feet = G_MAXINT16,
    .feet_per_cell = 1,
  };
}

gboolean
uq_fight_request_is_met (const UqFightRequest *request, UqFight fight)
{
  gint64 threat = uq_fight_threat (fight);

  return threat > request->least_threat && threat <= request->most_threat;
}

static gboolean
is_allowed (const UqFightRequest *request, const UqCreature *creature)
{
  return creature->least_level <= request->party_level && creature->space <= request->widest_space
         && (creature->needs & ~request->met) == 0 && creature->threat > 0;
}

static double
measure_footprint (const UqFightRequest *request, const UqCreature *creature)
{
  double side = creature != NULL ? MAX (creature->space, request->feet_per_cell) : 0;

  return side * side;
}

/* A boss should be the greater part of its fight. */
static int
weigh (const UqFightRequest *request, UqFight fight)
{
  int weight = fight.leader == NULL ? PLAIN_WEIGHT : MIXED_WEIGHT;

  if (request->needs_leader && fight.leader != NULL)
    {
      int share = (int) (LEADER_SHARES * (gint64) fight.leader->threat / uq_fight_threat (fight));

      weight = 1 + share * share;
    }
  return fight.count >= 2 && fight.count <= LARGEST_HANDY_GROUP ? HANDY_FACTOR * weight : weight;
}

static void
consider (Search *search, UqFight fight)
{
  const UqFightRequest *request = search->request;
  gint64 threat = uq_fight_threat (fight);
  /* Any fight over the budget is further off than any under it. */
  gint64 gap = threat > request->most_threat ? threat : request->least_threat - threat;
  int weight;

  if (gap >= 0)
    {
      if (gap < search->nearest_gap)
        {
          search->nearest = fight;
          search->nearest_gap = gap;
        }
      return;
    }
  weight = weigh (request, fight);
  search->total_weight = (int) MIN ((gint64) search->total_weight + weight, G_MAXINT / 2);
  if (uq_random_int (search->random, 1, search->total_weight) <= weight)
    search->chosen = fight;
}

static void
try_counts (Search *search, const UqCreature *leader, const UqCreature *member)
{
  const UqFightRequest *request = search->request;
  double square_feet = request->square_feet - measure_footprint (request, leader);
  int fitting = (int) (square_feet / measure_footprint (request, member));
  int least = MAX (request->least_members, 1);
  int most =
      MAX (MIN (request->most_members - (leader != NULL ? 1 : 0), fitting), request->least_members);

  for (int count = least; count <= most; count++)
    {
      UqFight fight = { leader, member, count };

      if (count > request->least_members && uq_fight_threat (fight) > request->most_threat)
        return;
      consider (search, fight);
    }
}

static void
try_members (Search *search, const UqCreature *leader)
{
  const UqFightRequest *request = search->request;

  if (leader != NULL && request->needs_leader && request->least_members == 0)
    consider (search, (UqFight){ .leader = leader });
  UQ_FOR_EACH_FOUND (UqCreature, member, request->members)
    {
      gboolean is_lesser = leader == NULL || member->threat < leader->threat
                           || (member->threat == leader->threat && request->needs_leader);

      if (is_allowed (request, member) && is_lesser)
        try_counts (search, leader, member);
    }
}

UqFight
uq_fight_choose (const UqFightRequest *request, UqRandom *random)
{
  Search search = { .request = request, .random = random, .nearest_gap = G_MAXINT64 };

  if (!request->needs_leader)
    try_members (&search, NULL);
  if (request->leaders != NULL)
    UQ_FOR_EACH_FOUND (UqCreature, leader, request->leaders)
      if (is_allowed (request, leader))
        try_members (&search, leader);
  return search.total_weight > 0 ? search.chosen : search.nearest;
}
