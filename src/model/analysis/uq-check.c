#include "model/analysis/uq-check.h"

#include "model/adventure/uq-target.h"
#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-survey.h"
#include "model/analysis/uq-walking.h"
#include "model/records/uq-symbol-kinds.h"

#include "model/figures/uq-doorway.h"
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
} Checker;

/* What check_rooms() knows about one area, which may consist of several nodes. */
typedef struct
{
  gboolean is_reached;            /* from an entrance, or from stairs to any level */
  gboolean is_reached_from_above; /* from an entrance, or from stairs to an earlier level */
  gboolean is_reached_openly;     /* from above, and without a secret door */
  gboolean is_checked;
} AreaAccess;

/* A limit for find_ways_in() that every level is below. */
#define ANY_LEVEL G_MAXUINT

static void
problem_clear (gpointer problem)
{
  g_free (((UqProblem *) problem)->message);
}

static void
report (const Checker *checker, UqProblem problem)
{
  problem.level = checker->index;
  g_array_append_val (checker->problems, problem);
}

/* Returns a flag for each node: whether it is an entrance, or has stairs to a level whose index is
 * below @level_limit. If there is neither, the first room stands in. */
static gboolean *
find_ways_in (const Checker *checker, guint level_limit)
{
  const UqGraph *graph = checker->graph;
  gboolean *reached = g_new0 (gboolean, graph->n_nodes + 1);
  gboolean has_stairs = FALSE;

  UQ_FOR_EACH_SYMBOL (symbol, checker->level)
    {
      int node = uq_graph_node_of (graph, symbol);
      guint far_level = 0;
      gboolean is_linked =
          uq_stairs_follow (checker->map, checker->level, symbol, &far_level) != NULL;

      if (is_linked && far_level < level_limit && node >= 0)
        {
          reached[node] = TRUE;
          has_stairs = TRUE;
        }
    }
  uq_entrance_mark (graph, has_stairs ? UQ_ENTRANCE_OR_NOTHING : UQ_ENTRANCE_OR_FIRST_ROOM,
                    reached);
  return reached;
}

/* Returns an array that is indexed by area id. */
static AreaAccess *
find_area_access (const Checker *checker)
{
  const UqGraph *graph = checker->graph;
  g_autofree gboolean *reached = find_ways_in (checker, ANY_LEVEL);
  g_autofree gboolean *from_above = find_ways_in (checker, checker->index);
  g_autofree gboolean *openly = find_ways_in (checker, checker->index);
  AreaAccess *areas = g_new0 (AreaAccess, checker->level->areas.last_id + 1);

  uq_graph_flood (graph, reached, NULL, NULL);
  uq_graph_flood (graph, from_above, NULL, NULL);
  uq_graph_flood (graph, openly, uq_graph_link_is_open, NULL);
  for (int i = 0; i < graph->n_nodes; i++)
    {
      AreaAccess *access = &areas[graph->nodes[i].area];

      if (reached[i])
        access->is_reached = TRUE;
      if (from_above[i])
        access->is_reached_from_above = TRUE;
      if (openly[i])
        access->is_reached_openly = TRUE;
    }
  return areas;
}

static void
check_room (const Checker *checker, const UqNode *node, const AreaAccess *access)
{
  const UqArea *room = uq_level_area (checker->level, node->area);
  g_autofree char *name = uq_area_describe (room);
  UqProblem problem = { .cell = node->cell, .id = room->id };

  if (!access->is_reached && !access->is_reached_from_above)
    {
      problem.kind = UQ_PROBLEM_UNREACHABLE;
      problem.message = g_strdup_printf (_ ("%s cannot be reached"), name);
      report (checker, problem);
    }
  else if (room->role == UQ_ROLE_BOSS && access->is_reached && access->is_reached_from_above
           && !access->is_reached_openly)
    {
      problem.kind = UQ_PROBLEM_SECRET_BOSS;
      problem.message =
          g_strdup_printf (_ ("%s, the boss’s, can be reached only by a secret door"), name);
      report (checker, problem);
    }
}

static void
check_rooms (const Checker *checker)
{
  g_autofree AreaAccess *areas = find_area_access (checker);

  for (int i = 0; i < checker->graph->n_nodes; i++)
    {
      const UqNode *node = &checker->graph->nodes[i];
      AreaAccess *access = &areas[node->area];

      if (node->is_room && !access->is_checked)
        check_room (checker, node, access);
      access->is_checked = TRUE;
    }
}

/* Returns the cells that can be walked to. The walk starts from every cell of each way in, because
 * an entrance or landing that an obstacle cuts in two may be entered on either side. */
static UqCells *
walk_from_ways_in (const Checker *checker, const UqWalking *walking, const gboolean *is_way_in)
{
  UqCells *walked = uq_cells_new (checker->level->bounds);

  UQ_FOR_EACH_CELL (cell, checker->level->bounds)
    {
      int node = uq_graph_node_at (checker->graph, cell);

      if (node >= 0 && is_way_in[node] && !uq_cells_has (walking->obstacles, cell))
        uq_walking_flood (walking, cell, walked);
    }
  return walked;
}

/* Reports the rooms that doors and passages lead to, but that obstacles keep one from walking to.
 */
static void
check_obstacles (const Checker *checker)
{
  const UqGraph *graph = checker->graph;
  g_auto (UqWalking) walking = uq_walking_new (checker->level);
  g_autofree gboolean *reached = find_ways_in (checker, ANY_LEVEL);
  g_autofree gboolean *is_checked = g_new0 (gboolean, checker->level->areas.last_id + 1);
  g_autoptr (UqCells) walked = NULL;

  if (!uq_walking_has_hindrances (&walking))
    return;
  walked = walk_from_ways_in (checker, &walking, reached);
  if (walked->list->len == 0)
    return;
  uq_graph_flood (graph, reached, NULL, NULL);
  UQ_FOR_EACH_IN (UqPoint, cell, walked->list)
    is_checked[uq_level_area_id (checker->level, *cell)] = TRUE;
  UQ_FOR_EACH_CELL (cell, checker->level->bounds)
    {
      const UqArea *room = uq_level_room_at (checker->level, cell);
      UqProblem problem = { .kind = UQ_PROBLEM_BLOCKED, .cell = cell };
      g_autofree char *name = NULL;

      if (room == NULL || is_checked[room->id] || !reached[uq_graph_node_at (graph, cell)]
          || uq_cells_has (walking.obstacles, cell))
        continue;
      is_checked[room->id] = TRUE;
      name = uq_area_describe (room);
      problem.id = room->id;
      problem.message =
          g_strdup_printf (_ ("%s is cut off by a pit, a barrier or a one-way door"), name);
      report (checker, problem);
    }
}

static void
check_numbers (const Checker *checker)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_AREA (area, checker->level)
    {
      UqProblem problem = { .kind = UQ_PROBLEM_NUMBER_TWICE, .id = area->id };
      gboolean is_first_use;

      if (area->number == 0)
        continue;
      is_first_use = g_hash_table_add (numbers, GINT_TO_POINTER (area->number));
      if (is_first_use)
        continue;
      problem.cell = uq_survey_central_cell (checker->survey, checker->level, area->id);
      problem.message = g_strdup_printf (_ ("The number %d is used more than once"), area->number);
      report (checker, problem);
    }
}

/* The state of the key to an area's locks. A key to area 0 fits every lock. Where several keys fit
 * a lock, the highest state counts. */
typedef enum
{
  KEY_NONE,
  KEY_LYING, /* on the level, but not picked up yet */
  KEY_HELD
} KeyState;

/* A locked door stops the walk only while its key is yet to be picked up. A lock that no key fits
 * is meant to be picked. @data has a KeyState for each area id. */
static gboolean
can_unlock (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  const guint8 *keys = data;
  gboolean is_locked = (uq_level_edge (graph->level, link->side).flags & UQ_DOOR_LOCKED) != 0;
  KeyState master_key = keys[0];
  KeyState near_key = keys[uq_level_area_id (graph->level, link->side.cell)];
  KeyState far_key = keys[graph->nodes[link->node].area];
  KeyState best = MAX (master_key, MAX (near_key, far_key));

  return !is_locked || best != KEY_LYING;
}

/* Lists the keys (UqSymbol) that could be reached if no door were locked, without those to areas
 * that no longer exist. */
static GArray *
list_reachable_keys (const Checker *checker)
{
  g_autofree gboolean *reachable = find_ways_in (checker, checker->index);
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (UqSymbol));

  uq_graph_flood (checker->graph, reachable, NULL, NULL);
  UQ_FOR_EACH_SYMBOL (symbol, checker->level)
    {
      int node = uq_graph_node_of (checker->graph, symbol);

      if (uq_symbol_role (symbol) != UQ_SYMBOL_KEY || node < 0 || !reachable[node])
        continue;
      if (symbol->opens == 0 || uq_level_area (checker->level, symbol->opens) != NULL)
        g_array_append_vals (keys, symbol, 1);
    }
  return keys;
}

/* Plays the level through: walks as far as the locks allow, picks up the keys that were reached,
 * and repeats until there is no new key. Any key that is still lying then is locked in. */
static void
check_keys (const Checker *checker)
{
  const UqGraph *graph = checker->graph;
  g_autofree gboolean *reached = find_ways_in (checker, checker->index);
  g_autofree guint8 *states = g_new0 (guint8, checker->level->areas.last_id + 1);
  g_autoptr (GArray) keys = list_reachable_keys (checker);
  gboolean picked_up = TRUE;

  UQ_FOR_EACH_IN (UqSymbol, key, keys)
    states[key->opens] = KEY_LYING;

  while (picked_up)
    {
      picked_up = FALSE;
      uq_graph_flood (graph, reached, can_unlock, states);
      UQ_FOR_EACH_IN (UqSymbol, key, keys)
        if (states[key->opens] == KEY_LYING && reached[uq_graph_node_of (graph, key)])
          {
            states[key->opens] = KEY_HELD;
            picked_up = TRUE;
          }
    }

  UQ_FOR_EACH_IN (UqSymbol, key, keys)
    if (states[key->opens] == KEY_LYING)
      report (checker, (UqProblem){ .kind = UQ_PROBLEM_LOCKED_KEY,
                                    .cell = uq_position_cell (key->position),
                                    .id = key->id,
                                    .message = g_strdup (_ ("A key lies behind its own lock")) });
}

static void
check_doors (const Checker *checker)
{
  g_autoptr (GArray) doorways = uq_doorway_list (checker->level);

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    {
      const UqSide *door = &doorway->side;
      UqPoint beyond = uq_side_beyond (*door);
      gboolean near_is_rock = uq_level_is_solid (checker->level, door->cell);
      gboolean far_is_rock = uq_level_is_solid (checker->level, beyond);

      if (!near_is_rock && !far_is_rock)
        continue;
      /* A window in an outer wall looks out on what the map does not show. */
      if (uq_edge_is_window (doorway->door))
        continue;
      if (uq_door_leads_outside (checker->level, *door, checker->survey->floor_extent))
        continue;
      report (checker, (UqProblem){ .kind = UQ_PROBLEM_BLIND_DOOR,
                                    .cell = near_is_rock ? beyond : door->cell,
                                    .id = doorway->portal,
                                    .door = *door,
                                    .message = g_strdup (_ ("A door opens into solid rock")) });
    }
}

static void
check_stairs (const Checker *checker)
{
  UQ_FOR_EACH_SYMBOL (symbol, checker->level)
    if (symbol->link.level != 0
        && uq_stairs_follow (checker->map, checker->level, symbol, NULL) == NULL)
      report (checker,
              (UqProblem){ .kind = UQ_PROBLEM_BROKEN_STAIRS,
                           .cell = uq_position_cell (symbol->position),
                           .id = symbol->id,
                           .message = g_strdup (_ ("The far end of these stairs is gone")) });
}

static gboolean
has_lost_target (const UqContent *content, const UqMap *map, const UqLevel *home)
{
  return content->target.kind != UQ_TARGET_NONE
         && !uq_target_locate (content->target, map, home, NULL);
}

static void
check_targets (const Checker *checker)
{
  UQ_FOR_EACH_CONTENT (content, &checker->level->contents)
    {
      const UqArea *room = uq_level_area (checker->level, content->area);
      g_autofree char *name = NULL;

      if (room == NULL || !has_lost_target (content, checker->map, checker->level))
        continue;
      name = uq_area_describe (room);
      report (
          checker,
          (UqProblem){ .kind = UQ_PROBLEM_LOST_TARGET,
                       .cell = uq_survey_central_cell (checker->survey, checker->level, room->id),
                       .id = room->id,
                       .message = g_strdup_printf (_ ("%s: “%s” points at something that is gone"),
                                                   name, uq_content_display_name (content)) });
    }
}

/* These problems are in no room, so they are filed under the first level. */
static void
check_adventure (const UqMap *map, GArray *problems)
{
  int rumors = 0;

  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    {
      UqProblem problem = { .kind = UQ_PROBLEM_LOST_TARGET,
                            .cell = uq_rect_center (uq_map_level (map, 0)->bounds) };

      rumors += line->kind == UQ_CONTENT_RUMOR ? 1 : 0;
      if (!has_lost_target (line, map, NULL))
        continue;
      if (line->kind == UQ_CONTENT_RUMOR)
        problem.message =
            g_strdup_printf (_ ("Rumour %d points at something that is gone"), rumors);
      else
        problem.message =
            g_strdup_printf (_ ("The adventure’s “%s” points at something that is gone"),
                             uq_content_display_name (line));
      g_array_append_val (problems, problem);
    }
}

static GArray *
problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (UqProblem));

  g_array_set_clear_func (problems, problem_clear);
  return problems;
}

/* Returns a flag for each level: whether stairs join it to the first level that has an entrance. A
 * level with broken stairs counts as joined, because those stairs get a warning of their own. */
static gboolean *
find_joined_levels (const UqMap *map)
{
  g_auto (UqSets) groups = uq_sets_new ((int) map->levels->len);
  gboolean *is_joined = g_new0 (gboolean, map->levels->len);
  int first = -1;
  int main_group;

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

  main_group = uq_sets_find (&groups, MAX (first, 0));
  for (guint i = 0; i < map->levels->len; i++)
    if (uq_sets_find (&groups, (int) i) == main_group)
      is_joined[i] = TRUE;
  return is_joined;
}

static void
report_missing_stairs (const Checker *checker)
{
  int node = uq_entrance_find (checker->graph);

  if (node >= 0)
    report (checker, (UqProblem){ .kind = UQ_PROBLEM_NO_STAIRS,
                                  .cell = checker->graph->nodes[node].cell,
                                  .id = checker->graph->nodes[node].area,
                                  .message = g_strdup (_ ("No stairs lead to this level")) });
}

static void
check_level (const UqMap *map, guint index, gboolean is_joined, gboolean checks_targets,
             GArray *problems)
{
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, index));
  g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);
  Checker checker = {
    .map = map,
    .index = index,
    .level = graph->level,
    .graph = graph,
    .survey = survey,
    .problems = problems,
  };

  if (!is_joined)
    report_missing_stairs (&checker);
  check_rooms (&checker);
  check_obstacles (&checker);
  check_numbers (&checker);
  check_keys (&checker);
  check_doors (&checker);
  check_stairs (&checker);
  if (checks_targets)
    check_targets (&checker);
}

GArray *
uq_check_map (const UqMap *map, GCancellable *cancellable)
{
  GArray *problems = problems_new ();
  g_autofree gboolean *is_joined = find_joined_levels (map);

  for (guint i = 0; i < map->levels->len && !g_cancellable_is_cancelled (cancellable); i++)
    check_level (map, i, is_joined[i], TRUE, problems);
  check_adventure (map, problems);
  return problems;
}

GArray *
uq_check_level (const UqMap *map, guint level)
{
  GArray *problems = problems_new ();

  check_level (map, level, TRUE, FALSE, problems);
  return problems;
}
