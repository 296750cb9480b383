#include "edit/uq-tunnel.h"

#include "base/geometry/uq-router.h"
#include "edit/uq-draw.h"
#include "model/analysis/uq-survey.h"
#include "model/uq-corridor.h"

enum
{
  STEP = 10,
  TURN = 14,
  BESIDE_FLOOR = 25,
  ALONG_CORRIDOR = 30,
  THROUGH_WALL = 40,
  THROUGH_ROOM = 90,
  DETOUR = 12 /* cells */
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

  return search->tunnel->is_goal != NULL ? search->tunnel->is_goal (cell, search->tunnel->data)
                                         : uq_point_equal (cell, search->tunnel->target);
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
price_step (UqSide side, gconstpointer data)
{
  const Search *search = data;
  const UqTunnel *tunnel = search->tunnel;
  UqPoint next = uq_side_beyond (side);
  UqId area = uq_level_area_id (search->level, next);
  int price =
      STEP + (uq_level_stored_edge (search->level, side).type == UQ_EDGE_WALL ? THROUGH_WALL : 0);

  if (tunnel->barred != NULL && uq_cells_has (tunnel->barred, next))
    return UQ_ROUTE_BLOCKED;
  if (is_goal (next, data)
      || (area != 0 && (area == tunnel->own_areas[0] || area == tunnel->own_areas[1])))
    return price;
  if (tunnel->is_strict
      && (!uq_level_is_solid (search->level, next) || touches_curve (search->level, next)))
    return UQ_ROUTE_BLOCKED;
  if (!uq_level_is_solid (search->level, next))
    return price + (uq_level_room_at (search->level, next) != NULL ? THROUGH_ROOM : ALONG_CORRIDOR);
  return price + BESIDE_FLOOR * uq_count_floor_beside_step (search->level, side);
}

gboolean
uq_tunnel_plan (const UqTunnel *self, const UqLevel *level, GArray *cells)
{
  UqRect bounds = uq_rect_grow (uq_rect_spanning (self->start, self->target), DETOUR);
  g_autoptr (UqRouter) router = uq_router_new (bounds);
  Search search = { self, level };
  UqRouteQuery query = { .start = self->start,
                         .cost = price_step,
                         .is_goal = is_goal,
                         .data = &search,
                         .turn_cost = TURN,
                         .target = self->target,
                         .pull = STEP / 2 };

  return uq_corridor_route (router, &query, cells);
}

void
uq_tunnel_join_rooms (UqLevel *level, UqId from, UqId to, gboolean with_doors)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqPoint end = uq_survey_central_cell (survey, level, to);

  if (uq_tunnel_plan (
          &(UqTunnel){
              uq_survey_central_cell (survey, level, from), NULL, NULL, end, { from, to } },
          level, cells))
    uq_draw_corridor (level, cells, 0, UQ_DIG_SEALED | (with_doors ? UQ_DIG_DOORS : 0));
}
