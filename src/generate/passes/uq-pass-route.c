#include "generate/passes/uq-passes.h"
#include "generate/uq-stack.h"
#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-numbering.h"
#include "model/analysis/uq-survey.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

static void
set_role (UqLevel *level, UqId id, UqRole role)
{
  UqArea area = *uq_level_area (level, id);

  area.role = role;
  uq_level_put_area (level, &area);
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
    for (int aside = -1; aside <= 1; aside++)
      if (!uq_level_is_solid (
              site->level,
              uq_point_move (uq_point_move (niche, side.direction, out), along, aside)))
        return FALSE;
  return uq_site_is_free (site, niche);
}

/* In a niche of their own, as near to the middle of an outward wall as can be; else in the room. */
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
        int cost = (uq_direction_is_vertical (direction) ? ABS (cell.x - central_cell.x)
                                                         : ABS (cell.y - central_cell.y))
                       * 2
                   + (direction != outwards);

        if (uq_level_area_id (level, cell) != room
            || uq_level_edge (level, side).type != UQ_EDGE_WALL)
          continue;
        cost += has_room_for_niche (site, side) ? 0 : UQ_MAX_LEVEL_SIDE;
        if (cost < least)
          {
            least = cost;
            best = side;
          }
      }
  if (least < UQ_MAX_LEVEL_SIDE)
    {
      best.cell = uq_side_beyond (best);
      site->stair_niche =
          uq_site_add_area (site, UQ_AREA_CORRIDOR, uq_rect_of_cell (best.cell), UQ_OUTLINE_SQUARE);
      uq_site_changed (site);
    }
  put_stairs (level, best.cell, uq_direction_opposite (best.direction));
}

/* The deepest new room, seen from the kept boss or else from any room: an end of the dungeon. */
static UqId
choose_entrance (UqSite *site)
{
  const UqArea *boss = uq_level_find_role (site->level, UQ_ROLE_BOSS);
  const UqGraph *graph;
  g_autofree int *depths = NULL;
  int deepest = -1;

  if (site->entrance != 0 && boss == NULL)
    return site->entrance;
  graph = uq_site_graph (site);
  depths = uq_graph_measure_depths (
      graph, boss != NULL ? uq_graph_find_area (graph, boss->id) : uq_entrance_find (graph), 0,
      NULL);
  for (int i = 0; i < graph->n_nodes; i++)
    if (graph->nodes[i].is_room && uq_site_is_new (site, graph->nodes[i].area)
        && (deepest < 0 || depths[i] > depths[deepest]))
      deepest = i;
  return deepest >= 0 ? graph->nodes[deepest].area : 0;
}

int
uq_choose_boss (const UqSite *site, const UqGraph *graph, const int *depths)
{
  int deepest = 0;
  int best = -1;

  for (int i = 0; i < graph->n_nodes; i++)
    if (graph->nodes[i].is_room && uq_site_is_new (site, graph->nodes[i].area))
      deepest = MAX (deepest, depths[i]);
  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      if (!node->is_room || !uq_site_is_new (site, node->area) || depths[i] < CLAMP (deepest, 1, 2)
          || 5 * depths[i] < 4 * deepest)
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

  put_stairs (site->level, cell,
              uq_can_cross (UQ_CROSS_ANYHOW, site->level, (UqSide){ cell, UQ_EAST }) ? UQ_EAST
                                                                                     : UQ_SOUTH);
}

static gboolean
mark_route (UqSite *site, UqRandom *random, GError **error)
{
  const UqArea *kept = uq_level_find_role (site->level, UQ_ROLE_ENTRANCE);
  const UqGraph *graph;
  UqId entrance;

  if (site->above != NULL && uq_stack_add_stairs (site))
    kept = uq_level_room_at (
        site->level, uq_position_cell (uq_level_symbol (site->level, site->landing)->position));
  entrance = kept != NULL ? kept->id : choose_entrance (site);

  if (entrance != 0)
    set_role (site->level, entrance, UQ_ROLE_ENTRANCE);
  if (!has_stairs (site->level))
    {
      if (entrance == 0)
        add_stairs_to_corridor (site);
      else if (uq_site_is_new (site, entrance))
        add_stairs (site, entrance);
    }

  graph = uq_site_graph (site);
  if (uq_level_find_role (site->level, UQ_ROLE_BOSS) == NULL)
    {
      g_autofree int *depths = uq_graph_measure_depths (graph, uq_entrance_find (graph), 0, NULL);
      int boss = uq_choose_boss (site, graph, depths);

      if (boss >= 0)
        set_role (site->level, graph->nodes[boss].area, UQ_ROLE_BOSS);
    }
  uq_numbering_fill_gaps (graph, site->level);
  return TRUE;
}

const UqPass uq_pass_route = { "route", mark_route };
