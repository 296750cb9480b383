#include "generate/passes/uq-passes.h"
#include "generate/uq-stack.h"
#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-numbering.h"
#include "model/analysis/uq-survey.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

/* What a wall costs as a place for the entrance stairs. */
enum
{
  COST_FACING_INWARDS = 1,
  COST_PER_CELL_OFF_CENTER = 2,
  COST_NO_NICHE = UQ_MAX_LEVEL_SIDE
};

enum
{
  MIN_BOSS_DEPTH = 2,         /* rooms from the entrance, if the level is that deep */
  MIN_BOSS_DEPTH_PERCENT = 80 /* of the depth of the deepest room */
};

static gboolean
is_new_room (const UqSite *site, const UqNode *node)
{
  return node->is_room && uq_site_is_new (site, node->area);
}

static void
put_stairs (UqLevel *level, UqPoint cell, UqDirection inwards)
{
  UqSymbol stairs = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_STAIRS_UP), cell, inwards);

  uq_level_put_symbol (level, &stairs);
}

static gboolean
has_stairs (const UqLevel *level)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (uq_symbol_role (symbol) == UQ_SYMBOL_STAIRS_UP)
      return TRUE;
  return FALSE;
}

/* Whether a niche beyond @side would have rock on its three other sides. */
static gboolean
has_room_for_niche (const UqSite *site, UqSide side)
{
  UqPoint niche = uq_side_beyond (side);
  UqDirection along = uq_direction_turn (side.direction, 1);

  for (int out = 0; out <= 1; out++)
    {
      UqPoint middle = uq_point_move (niche, side.direction, out);

      for (int aside = -1; aside <= 1; aside++)
        if (!uq_level_is_solid (site->level, uq_point_move (middle, along, aside)))
          return FALSE;
    }
  return uq_site_is_free (site, niche);
}

static int
stairs_cost (const UqSite *site, UqSide wall, UqPoint central_cell, UqDirection outwards)
{
  int off_center = uq_direction_is_vertical (wall.direction) ? ABS (wall.cell.x - central_cell.x)
                                                             : ABS (wall.cell.y - central_cell.y);
  int cost = COST_PER_CELL_OFF_CENTER * off_center;

  if (wall.direction != outwards)
    cost += COST_FACING_INWARDS;
  if (!has_room_for_niche (site, wall))
    cost += COST_NO_NICHE;
  return cost;
}

/* Puts the entrance stairs in a niche of their own, near the middle of a wall of @room and if
 * possible facing away from the dungeon. If no niche fits, they go into the room itself. */
static void
add_stairs (UqSite *site, UqId room)
{
  UqLevel *level = site->level;
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqRect extent = uq_survey_area (survey, room).extent;
  UqPoint central_cell = uq_survey_central_cell (survey, level, room);
  UqDirection outwards = uq_point_heading (uq_rect_center (survey->floor_extent), central_cell);
  UqSide best = { central_cell, outwards };
  int least = G_MAXINT;

  UQ_FOR_EACH_CELL (cell, extent)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        int cost;

        if (uq_level_area_id (level, cell) != room
            || uq_level_edge (level, side).type != UQ_EDGE_WALL)
          continue;
        cost = stairs_cost (site, side, central_cell, outwards);
        if (cost < least)
          {
            least = cost;
            best = side;
          }
      }
  if (least < COST_NO_NICHE)
    {
      best.cell = uq_side_beyond (best);
      site->stair_niche =
          uq_site_add_area (site, UQ_AREA_CORRIDOR, uq_rect_of_cell (best.cell), UQ_OUTLINE_SQUARE);
      uq_site_changed (site);
    }
  put_stairs (level, best.cell, uq_direction_opposite (best.direction));
}

/* Takes the layout's proposal unless a boss's room was kept. Otherwise it picks an end of the
 * dungeon: the new room furthest from the boss, or from uq_entrance_find()'s guess. Returns 0 if
 * there is no new room. */
static UqId
choose_entrance (UqSite *site)
{
  const UqArea *boss = uq_level_find_role (site->level, UQ_ROLE_BOSS);
  const UqGraph *graph;
  g_autofree int *depths = NULL;
  int deepest = -1;
  int start;

  if (site->entrance != 0 && boss == NULL)
    return site->entrance;
  graph = uq_site_graph (site);
  start = boss != NULL ? uq_graph_find_area (graph, boss->id) : uq_entrance_find (graph);
  depths = uq_graph_measure_depths (graph, start, 0, NULL);
  for (int i = 0; i < graph->n_nodes; i++)
    if (is_new_room (site, &graph->nodes[i]) && (deepest < 0 || depths[i] > depths[deepest]))
      deepest = i;
  return deepest >= 0 ? graph->nodes[deepest].area : 0;
}

int
uq_choose_boss (const UqSite *site, const UqGraph *graph, const int *depths)
{
  int deepest = 0;
  int best = -1;

  for (int i = 0; i < graph->n_nodes; i++)
    if (is_new_room (site, &graph->nodes[i]))
      deepest = MAX (deepest, depths[i]);
  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      if (!is_new_room (site, node))
        continue;
      if (depths[i] < CLAMP (deepest, 1, MIN_BOSS_DEPTH)
          || 100 * depths[i] < MIN_BOSS_DEPTH_PERCENT * deepest)
        continue;
      if (node->area == site->boss)
        return i;
      if (best < 0 || node->cells + depths[i] > graph->nodes[best].cells + depths[best])
        best = i;
    }
  return best;
}

/* A maze without rooms starts in its first cell. */
static void
add_stairs_to_corridor (UqSite *site)
{
  UqPoint cell = uq_site_graph (site)->nodes[0].cell;
  gboolean opens_east = uq_can_cross (UQ_CROSS_ALL_DOORS, site->level, (UqSide){ cell, UQ_EAST });

  put_stairs (site->level, cell, opens_east ? UQ_EAST : UQ_SOUTH);
}

/* On a lower level, the entrance is the room where the stairs from above arrive. */
static void
mark_entrance (UqSite *site)
{
  const UqArea *room = uq_level_find_role (site->level, UQ_ROLE_ENTRANCE);
  UqId entrance;

  if (site->above != NULL && site->landing == 0 && uq_stack_add_stairs (site))
    {
      const UqSymbol *landing = uq_level_symbol (site->level, site->landing);

      room = uq_level_room_at (site->level, uq_position_cell (landing->position));
    }
  entrance = room != NULL ? room->id : choose_entrance (site);
  if (entrance != 0)
    uq_level_set_role (site->level, entrance, UQ_ROLE_ENTRANCE);

  if (has_stairs (site->level))
    return;
  if (entrance == 0)
    add_stairs_to_corridor (site);
  else if (uq_site_is_new (site, entrance))
    add_stairs (site, entrance);
}

static void
mark_boss_room (UqSite *site, const UqGraph *graph)
{
  g_autofree int *depths = uq_graph_measure_depths (graph, uq_entrance_find (graph), 0, NULL);
  int boss = uq_choose_boss (site, graph, depths);

  if (boss >= 0)
    uq_level_set_role (site->level, graph->nodes[boss].area, UQ_ROLE_BOSS);
}

static gboolean
mark_route (UqSite *site, UqRandom *random, GError **error)
{
  const UqGraph *graph;

  mark_entrance (site);
  graph = uq_site_graph (site);
  if (uq_level_find_role (site->level, UQ_ROLE_BOSS) == NULL)
    mark_boss_room (site, graph);
  uq_numbering_fill_gaps (graph, site->level);
  return TRUE;
}

const UqPass uq_pass_route = { .name = "route", .run = mark_route };
