#include "generate/passes/uq-dig.h"

#include "base/geometry/uq-noise.h"
#include "model/uq-corridor.h"
#include "model/uq-crossing.h"

/* What a step of a route costs. */
enum
{
  COST_OWN_FLOOR = 6, /* in the area where it starts, or in the goal */
  COST_ROCK = 10,
  COST_TURN = 14,
  COST_HUGGING = 45, /* for each floor cell that it runs beside */
  COST_OTHER_FLOOR = 150,
  COST_WINDING = 30, /* the most that chance adds to a step of a natural tunnel */
};

enum
{
  WINDING_LEVELS = 4 /* how many different amounts chance can add */
};

/* What the router expects each remaining step to cost. A little more than the least that rock
 * costs makes it search less. */
enum
{
  PULL_BUILT = COST_ROCK + 2,
  PULL_NATURAL = COST_ROCK + COST_WINDING / 3
};

typedef struct
{
  const UqSite *site;
  const UqDig *dig;
  UqId own_area;
} Search;

static gboolean
is_goal (UqPoint cell, gconstpointer data)
{
  const Search *search = data;

  return !uq_level_is_solid (search->site->level, cell)
         && search->dig->is_goal (cell, search->dig->data);
}

/* The cost of a doorway through this side of a floor cell. It is higher in a corner. */
static int
doorway_cost (const UqLevel *level, UqSide side)
{
  int cost = 0;

  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqPoint beside = uq_point_step (side.cell, uq_direction_turn (side.direction, turn));

      if (uq_level_is_solid (level, beside))
        cost += COST_TURN;
    }
  return cost;
}

static int
rock_cost (const Search *search, UqSide side)
{
  const UqLevel *level = search->site->level;
  UqPoint cell = uq_side_beyond (side);
  int cost = COST_ROCK + COST_HUGGING * uq_count_floor_beside_step (level, side);

  if (search->dig->natural)
    {
      int hardness = (int) (uq_hash (cell, 0) % WINDING_LEVELS);

      cost += COST_WINDING * hardness / (WINDING_LEVELS - 1);
    }
  return cost;
}

/* While there are anchors, kept floor is reached through those alone and gets no new doorway. */
static gboolean
refuses_new_doorway (const UqSite *site, UqPoint cell)
{
  return site->anchors->len > 0 && uq_site_ground (site, cell) == UQ_GROUND_KEPT;
}

static int
step_into_rock_cost (const Search *search, UqSide side, gboolean from_rock)
{
  const UqSite *site = search->site;

  if (uq_site_ground (site, uq_side_beyond (side)) >= UQ_GROUND_KEPT)
    return UQ_ROUTE_BLOCKED;
  if (from_rock)
    return rock_cost (search, side);
  if (refuses_new_doorway (site, side.cell))
    return UQ_ROUTE_BLOCKED;
  return rock_cost (search, side) + doorway_cost (site->level, side);
}

static int
step_cost (UqSide side, gconstpointer data)
{
  const Search *search = data;
  const UqSite *site = search->site;
  UqPoint cell = uq_side_beyond (side);
  UqCell here = uq_level_cell (site->level, side.cell);
  UqCell there = uq_level_cell (site->level, cell);
  gboolean from_rock = here.terrain == UQ_TERRAIN_SOLID;
  gboolean needs_doorway;
  int cost = 0;

  if (there.terrain == UQ_TERRAIN_SOLID)
    return step_into_rock_cost (search, side, from_rock);

  needs_doorway = from_rock || !uq_can_cross (UQ_CROSS_ALL_DOORS, site->level, side);
  if (needs_doorway)
    {
      if (refuses_new_doorway (site, cell) || refuses_new_doorway (site, side.cell))
        return UQ_ROUTE_BLOCKED;
      cost += doorway_cost (site->level, uq_side_flip (side));
      if (!from_rock)
        cost += COST_HUGGING;
    }
  if (there.area == search->own_area || is_goal (cell, search))
    return cost + COST_OWN_FLOOR;
  return cost + COST_OTHER_FLOOR;
}

void
uq_dig_sealed_cell (UqSite *site, UqPoint cell, UqId area)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  g_array_append_val (cells, cell);
  uq_corridor_dig (site->level, cells, (UqCorridor){ .area = area, .seal = UQ_SEAL_ALL_FLOOR });
}

/* A tunnel breaks into whatever new cave it touches, since caves have no thin walls. */
static gboolean
is_free (UqPoint cell, gconstpointer site)
{
  return uq_site_is_free (site, cell);
}

gboolean
uq_dig (UqSite *site, const UqDig *dig)
{
  Search search = { .site = site,
                    .dig = dig,
                    .own_area = uq_level_area_id (site->level, dig->start) };
  UqRouteQuery query = { .start = dig->start,
                         .cost = step_cost,
                         .is_goal = is_goal,
                         .data = &search,
                         .turn_cost = dig->natural ? 0 : COST_TURN };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqCorridor corridor = { .outline = dig->natural ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE,
                          .seal = UQ_SEAL_ALL_FLOOR,
                          .is_unsealed = dig->natural ? is_free : NULL,
                          .data = site,
                          .splits_at_floor = TRUE };

  if (dig->target != NULL)
    {
      query.target = *dig->target;
      query.pull = dig->natural ? PULL_NATURAL : PULL_BUILT;
    }
  if (site->router == NULL)
    site->router = uq_router_new (site->level->bounds);
  if (!uq_corridor_route (site->router, &query, cells))
    return FALSE;
  uq_corridor_dig (site->level, cells, corridor);
  return TRUE;
}

gboolean
uq_dig_between (UqSite *site, UqPoint from, UqPoint to, gboolean natural)
{
  UqLevelArea goal = { site->level, uq_level_area_id (site->level, to) };
  UqDig dig = {
    .start = from, .is_goal = uq_cell_is_in_area, .data = &goal, .target = &to, .natural = natural
  };

  return uq_dig (site, &dig);
}
