#include "model/analysis/uq-check.h"

#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-survey.h"
#include "model/analysis/uq-walking.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"

#include <glib/gi18n.h>

typedef struct
{
  const UqMap *map;
  guint index;
  const UqLevel *level;
  const UqGraph *graph;
  const UqSurvey *survey;
  GArray *problems;
} Checking;

static void
problem_clear (gpointer problem)
{
  g_free (((UqProblem *) problem)->message);
}

static void
report (const Checking *checking, UqProblem problem)
{
  problem.level = checking->index;
  g_array_append_val (checking->problems, problem);
}

/* The entrances, and the stairs from levels with an index below @levels. */
static gboolean *
find_ways_in (const Checking *checking, guint levels)
{
  const UqGraph *graph = checking->graph;
  gboolean *reached = g_new0 (gboolean, graph->n_nodes + 1);
  gboolean has_stairs = FALSE;

  UQ_FOR_EACH_SYMBOL (symbol, checking->level)
    {
      guint far_level = 0;
      gboolean is_linked =
          uq_stairs_follow (checking->map, checking->level, symbol, &far_level) != NULL;

      if (is_linked && far_level < levels && uq_graph_node_of (graph, symbol) >= 0)
        {
          reached[uq_graph_node_of (graph, symbol)] = TRUE;
          has_stairs = TRUE;
        }
    }
  uq_entrance_mark (graph, has_stairs ? UQ_ENTRANCE_OR_NOTHING : UQ_ENTRANCE_OR_FIRST_ROOM,
                    reached);
  return reached;
}

static void
check_rooms (const Checking *checking)
{
  enum
  {
    REACHED = 1,
    REACHED_OPENLY = 2,
    REACHED_FROM_ABOVE = 4,
    REPORTED = 8
  };

  const UqGraph *graph = checking->graph;
  g_autofree gboolean *somehow = find_ways_in (checking, G_MAXUINT);
  g_autofree gboolean *openly = find_ways_in (checking, checking->index);
  g_autofree gboolean *from_above = find_ways_in (checking, checking->index);
  g_autofree guint8 *states = g_new0 (guint8, checking->level->areas.last_id + 1);

  uq_graph_spread (graph, somehow, NULL, NULL);
  uq_graph_spread (graph, from_above, NULL, NULL);
  uq_graph_spread (graph, openly, uq_graph_link_is_open, NULL);
  for (int i = 0; i < graph->n_nodes; i++)
    states[graph->nodes[i].area] |=
        somehow[i] * REACHED | openly[i] * REACHED_OPENLY | from_above[i] * REACHED_FROM_ABOVE;
  for (const UqNode *node = graph->nodes; node < graph->nodes + graph->n_nodes; node++)
    {
      const UqArea *room = node->is_room ? uq_level_area (checking->level, node->area) : NULL;
      g_autofree char *name = room != NULL ? uq_area_describe (room) : NULL;

      if (room != NULL && states[room->id] == 0)
        report (checking,
                (UqProblem){ UQ_PROBLEM_UNREACHABLE, .cell = node->cell, .id = room->id,
                             .message = g_strdup_printf (_ ("%s cannot be reached"), name) });
      else if (room != NULL && room->role == UQ_ROLE_BOSS
               && states[room->id] == (REACHED | REACHED_FROM_ABOVE))
        report (
            checking,
            (UqProblem){ UQ_PROBLEM_SECRET_BOSS, .cell = node->cell, .id = room->id,
                         .message = g_strdup_printf (
                             _ ("%s, the boss’s, can be reached only by a secret door"), name) });
      states[node->area] |= REPORTED;
    }
}

/* An entrance or landing that is cut in two may be come into on either side. */
static UqCells *
walk_from_ways_in (const Checking *checking, const UqWalking *walking, const gboolean *is_way_in)
{
  UqCells *walked = uq_cells_new (checking->level->bounds);

  UQ_FOR_EACH_CELL (cell, checking->level->bounds)
    {
      int node = uq_graph_node_at (checking->graph, cell);

      if (node >= 0 && is_way_in[node] && !uq_cells_has (walking->obstacles, cell))
        uq_cells_flood (walked, cell, uq_walking_passes, walking, G_MAXUINT);
    }
  return walked;
}

static void
check_obstacles (const Checking *checking)
{
  const UqGraph *graph = checking->graph;
  g_auto (UqWalking) walking = uq_walking_new (checking->level);
  g_autofree gboolean *reached = find_ways_in (checking, G_MAXUINT);
  g_autofree gboolean *is_settled = g_new0 (gboolean, checking->level->areas.last_id + 1);
  g_autoptr (UqCells) walked = NULL;

  if (walking.obstacles->list->len == 0)
    return;
  walked = walk_from_ways_in (checking, &walking, reached);
  if (walked->list->len == 0)
    return;
  uq_graph_spread (graph, reached, NULL, NULL);
  UQ_FOR_EACH_IN (UqPoint, cell, walked->list)
    is_settled[uq_level_area_id (checking->level, *cell)] = TRUE;
  UQ_FOR_EACH_CELL (cell, checking->level->bounds)
    {
      const UqArea *room = uq_level_room_at (checking->level, cell);
      g_autofree char *name = NULL;

      if (room == NULL || is_settled[room->id] || !reached[uq_graph_node_at (graph, cell)]
          || uq_cells_has (walking.obstacles, cell))
        continue;
      is_settled[room->id] = TRUE;
      name = uq_area_describe (room);
      report (
          checking,
          (UqProblem){
              .kind = UQ_PROBLEM_BLOCKED,
              .cell = cell,
              .id = room->id,
              .message = g_strdup_printf (
                  _ ("%s is cut off by a pit or other ground that cannot be walked on"), name) });
    }
}

static void
check_numbers (const Checking *checking)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_AREA (area, checking->level)
    {
      if (area->number == 0 || g_hash_table_add (numbers, GINT_TO_POINTER (area->number)))
        continue;
      report (
          checking,
          (UqProblem){ .kind = UQ_PROBLEM_NUMBER_TWICE,
                       .cell = uq_survey_central_cell (checking->survey, checking->level, area->id),
                       .id = area->id,
                       .message = g_strdup_printf (_ ("The number %d is used more than once"),
                                                   area->number) });
    }
}

/* By area; a key for area 0 fits every lock. */
typedef enum
{
  KEY_NONE,
  KEY_LYING,
  KEY_HELD
} KeyState;

/* A lock that no key fits is there to be picked. */
static gboolean
can_unlock (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  const guint8 *keys = data;
  KeyState best = MAX (keys[0], MAX (keys[uq_level_area_id (graph->level, link->side.cell)],
                                     keys[graph->nodes[link->node].area]));

  return (uq_level_edge (graph->level, link->side).flags & UQ_DOOR_LOCKED) == 0
         || best != KEY_LYING;
}

static void
check_keys (const Checking *checking)
{
  const UqGraph *graph = checking->graph;
  g_autofree gboolean *reached = find_ways_in (checking, checking->index);
  g_autofree gboolean *reachable = find_ways_in (checking, checking->index);
  g_autofree guint8 *keys = g_new0 (guint8, checking->level->areas.last_id + 1);
  g_autoptr (GArray) lying = g_array_new (FALSE, FALSE, sizeof (UqSymbol));
  gboolean picked_up = TRUE;

  uq_graph_spread (graph, reachable, NULL, NULL);
  UQ_FOR_EACH_SYMBOL (symbol, checking->level)
    if (uq_symbol_role (symbol) == UQ_SYMBOL_KEY && uq_graph_node_of (graph, symbol) >= 0
        && reachable[uq_graph_node_of (graph, symbol)]
        && (symbol->opens == 0 || uq_level_area (checking->level, symbol->opens) != NULL))
      {
        keys[symbol->opens] = KEY_LYING;
        g_array_append_vals (lying, symbol, 1);
      }
  while (picked_up)
    {
      picked_up = FALSE;
      uq_graph_spread (graph, reached, can_unlock, keys);
      UQ_FOR_EACH_IN (UqSymbol, key, lying)
        if (keys[key->opens] == KEY_LYING && reached[uq_graph_node_of (graph, key)])
          {
            keys[key->opens] = KEY_HELD;
            picked_up = TRUE;
          }
    }
  UQ_FOR_EACH_IN (UqSymbol, key, lying)
    if (keys[key->opens] == KEY_LYING)
      report (checking, (UqProblem){ UQ_PROBLEM_LOCKED_KEY,
                                     .cell = uq_position_cell (key->position), .id = key->id,
                                     .message = g_strdup (_ ("A key lies behind its own lock")) });
}

static void
check_doors (const Checking *checking)
{
  g_autoptr (GArray) doors = uq_level_list_edges (checking->level, UQ_EDGE_DOOR);

  UQ_FOR_EACH_IN (UqSide, door, doors)
    if ((uq_level_is_solid (checking->level, door->cell)
         || uq_level_is_solid (checking->level, uq_side_beyond (*door)))
        && !uq_door_leads_outside (checking->level, *door, checking->survey->floor_extent))
      report (checking, (UqProblem){ UQ_PROBLEM_BLIND_DOOR,
                                     .cell = uq_level_is_solid (checking->level, door->cell)
                                                 ? uq_side_beyond (*door)
                                                 : door->cell,
                                     .door = *door,
                                     .message = g_strdup (_ ("A door opens into solid rock")) });
}

static void
check_stairs (const Checking *checking)
{
  UQ_FOR_EACH_SYMBOL (symbol, checking->level)
    if (symbol->link.level != 0
        && uq_stairs_follow (checking->map, checking->level, symbol, NULL) == NULL)
      report (checking,
              (UqProblem){ UQ_PROBLEM_BROKEN_STAIRS, .cell = uq_position_cell (symbol->position),
                           .id = symbol->id,
                           .message = g_strdup (_ ("The far end of these stairs is gone")) });
}

static GArray *
problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (UqProblem));

  g_array_set_clear_func (problems, problem_clear);
  return problems;
}

/* Stairs whose far end is gone have a warning of their own, so they count as a way here. */
static gboolean *
find_joined_levels (const UqMap *map)
{
  g_auto (UqSets) groups = uq_sets_new ((int) map->levels->len);
  gboolean *is_joined = g_new0 (gboolean, map->levels->len);
  int first = -1;

  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);
      guint far_level = 0;

      if (first < 0 && uq_level_find_role (level, UQ_ROLE_ENTRANCE) != NULL)
        first = (int) i;
      UQ_FOR_EACH_SYMBOL (symbol, level)
        if (uq_stairs_follow (map, level, symbol, &far_level) != NULL)
          uq_sets_join (&groups, (int) i, (int) far_level);
        else if (symbol->link.level != 0)
          is_joined[i] = TRUE;
    }
  for (guint i = 0; i < map->levels->len; i++)
    is_joined[i] |= uq_sets_find (&groups, (int) i) == uq_sets_find (&groups, MAX (first, 0));
  return is_joined;
}

static void
report_missing_stairs (const Checking *checking)
{
  int node = uq_entrance_find (checking->graph);

  if (node >= 0)
    report (checking, (UqProblem){ .kind = UQ_PROBLEM_NO_STAIRS,
                                   .cell = checking->graph->nodes[node].cell,
                                   .id = checking->graph->nodes[node].area,
                                   .message = g_strdup (_ ("No stairs lead to this level")) });
}

static void
check_level (const UqMap *map, guint index, gboolean is_joined, GArray *problems)
{
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, index));
  g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);
  Checking checking = { map, index, graph->level, graph, survey, problems };

  if (!is_joined)
    report_missing_stairs (&checking);
  check_rooms (&checking);
  check_obstacles (&checking);
  check_numbers (&checking);
  check_keys (&checking);
  check_doors (&checking);
  check_stairs (&checking);
}

GArray *
uq_check_map (const UqMap *map, GCancellable *cancellable)
{
  GArray *problems = problems_new ();
  g_autofree gboolean *is_joined = find_joined_levels (map);

  for (guint i = 0; i < map->levels->len && !g_cancellable_is_cancelled (cancellable); i++)
    check_level (map, i, is_joined[i], problems);
  return problems;
}

GArray *
uq_check_level (const UqMap *map, guint level)
{
  GArray *problems = problems_new ();

  check_level (map, level, TRUE, problems);
  return problems;
}
