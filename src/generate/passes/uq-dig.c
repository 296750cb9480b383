#include "generate/passes/uq-dig.h"

#include "base/geometry/uq-noise.h"
#include "model/uq-corridor.h"
#include "model/uq-crossing.h"

enum
{
  COST_OWN_FLOOR = 6,
  COST_ROCK = 10,
  COST_TURN = 14,
  COST_HUGGING = 45,
  COST_OTHER_FLOOR = 150,
  COST_WINDING = 30,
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

/* How awkward a doorway through this side of a floor cell would be. */
static int
doorway_cost (const UqLevel *level, UqSide side)
{
  int cost = 0;

  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqPoint beside = uq_point_step (side.cell, uq_direction_turn (side.direction, turn));

      cost += uq_level_is_solid (level, beside) ? COST_TURN : 0;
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
    cost += COST_WINDING * (int) (uq_hash (cell, 0) % 4) / 3;
  return cost;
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
  gboolean open;
  int cost;

  if (there.terrain == UQ_TERRAIN_SOLID)
    {
      if (uq_site_ground (site, cell) == UQ_GROUND_KEPT)
        return UQ_ROUTE_BLOCKED;
      if (from_rock)
        return rock_cost (search, side);
      cost = rock_cost (search, side) + doorway_cost (site->level, side);
      return uq_site_ground (site, side.cell) == UQ_GROUND_KEPT && site->anchors->len > 0
                 ? UQ_ROUTE_BLOCKED
                 : cost;
    }

  /* A kept room gets a new way in only when it had none at all. */
  open = !from_rock && uq_can_cross (UQ_CROSS_ANYHOW, site->level, side);
  if (!open && site->anchors->len > 0
      && (uq_site_ground (site, cell) == UQ_GROUND_KEPT
          || uq_site_ground (site, side.cell) == UQ_GROUND_KEPT))
    return UQ_ROUTE_BLOCKED;
  cost =
      open ? 0 : doorway_cost (site->level, uq_side_flip (side)) + (from_rock ? 0 : COST_HUGGING);
  return cost
         + (there.area == search->own_area || is_goal (cell, search) ? COST_OWN_FLOOR
                                                                     : COST_OTHER_FLOOR);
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
  Search search = { site, dig, uq_level_area_id (site->level, dig->start) };
  UqRouteQuery query = { dig->start, step_cost, is_goal, &search,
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
      query.pull = dig->natural ? COST_ROCK + COST_WINDING / 3 : COST_ROCK + 2;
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

  return uq_dig (site, &(UqDig){ from, uq_cell_is_in_area, &goal, &to, natural });
}
