#include "edit/uq-tunnel.h"

#include "base/geometry/uq-router.h"
#include "edit/uq-draw.h"
#include "model/analysis/uq-survey.h"
#include "model/uq-corridor.h"
#include "model/uq-crossing.h"

/* What a route pays. Every step costs STEP_COST, and the others are added to that. */
enum
{
  STEP_COST = 10,
  TURN_COST = 14,
  BESIDE_FLOOR_COST = 25, /* for each cell of floor to the left or right */
  ALONG_CORRIDOR_COST = 30,
  THROUGH_WALL_COST = 40,
  THROUGH_ROOM_COST = 90
};

/* How far a route may stray from the box round its start and its target, in cells. */
enum
{
  MAX_DETOUR = 12
};

typedef struct
{
  const UqTunnel *tunnel;
  const UqLevel *level;
} Search;

static gboolean
is_goal (UqPoint cell, gconstpointer data)
{
  const Search *search = data;
  const UqTunnel *tunnel = search->tunnel;

  if (tunnel->is_goal != NULL)
    return tunnel->is_goal (cell, tunnel->data);
  return uq_point_equal (cell, tunnel->target);
}

static gboolean
touches_curve (const UqLevel *level, UqPoint cell)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      const UqArea *area = uq_level_area_at (level, uq_point_step (cell, direction));

      if (area != NULL && uq_outline_has_frame (area->outline))
        return TRUE;
    }
  return FALSE;
}

static int
step_cost (UqSide side, gconstpointer data)
{
  const Search *search = data;
  const UqTunnel *tunnel = search->tunnel;
  const UqLevel *level = search->level;
  UqPoint next = uq_side_beyond (side);
  UqId area = uq_level_area_id (level, next);
  gboolean is_own_area =
      area != 0 && (area == tunnel->own_areas[0] || area == tunnel->own_areas[1]);
  gboolean is_rock = uq_level_is_solid (level, next);
  int cost = STEP_COST;

  if (tunnel->barred != NULL && uq_cells_has (tunnel->barred, next))
    return UQ_ROUTE_BLOCKED;
  if (!uq_can_cross_edge (UQ_CROSS_ALL_DOORS, uq_level_stored_edge (level, side)))
    cost += THROUGH_WALL_COST;
  if (is_goal (next, data) || is_own_area)
    return cost;
  if (tunnel->is_strict && (!is_rock || touches_curve (level, next)))
    return UQ_ROUTE_BLOCKED;
  if (is_rock)
    return cost + BESIDE_FLOOR_COST * uq_count_floor_beside_step (level, side);
  if (uq_level_room_at (level, next) != NULL)
    return cost + THROUGH_ROOM_COST;
  return cost + ALONG_CORRIDOR_COST;
}

gboolean
uq_tunnel_plan (const UqTunnel *self, const UqLevel *level, GArray *cells)
{
  UqRect bounds = uq_rect_grow (uq_rect_spanning (self->start, self->target), MAX_DETOUR);
  g_autoptr (UqRouter) router = uq_router_new (bounds);
  Search search = { self, level };
  UqRouteQuery query = { .start = self->start,
                         .cost = step_cost,
                         .is_goal = is_goal,
                         .data = &search,
                         .turn_cost = TURN_COST,
                         .target = self->target,
                         .pull = STEP_COST / 2 };

  return uq_corridor_route (router, &query, cells);
}

void
uq_tunnel_join_rooms (UqLevel *level, UqId from, UqId to, UqDigFlags flags)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqTunnel tunnel = {
    .start = uq_survey_central_cell (survey, level, from),
    .target = uq_survey_central_cell (survey, level, to),
    .own_areas = { from, to },
  };

  if (uq_tunnel_plan (&tunnel, level, cells))
    uq_draw_corridor (level, cells, 0, flags | UQ_DIG_SEALED);
}
