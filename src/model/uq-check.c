#include "model/uq-check.h"

#include "model/uq-graph.h"
#include "model/uq-stairs.h"

#include <glib/gi18n.h>

typedef struct
{
  const UqMap *map;
  guint index;
  const UqLevel *level;
  const UqGraph *graph;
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
  gboolean found = uq_graph_mark_entrances (graph, reached);
  int fallback = uq_graph_find_entrance (graph);
  guint far_level = 0;

  UQ_FOR_EACH_SYMBOL (symbol, checking->level)
    if (uq_stairs_follow (checking->map, checking->level, symbol, &far_level) != NULL
        && far_level < levels && uq_graph_node_of (graph, symbol) >= 0)
      found = reached[uq_graph_node_of (graph, symbol)] = TRUE;

  if (!found && fallback >= 0)
    reached[fallback] = TRUE;
  return reached;
}

static gboolean
is_not_secret (const UqGraph *graph, const UqLink *link, gconstpointer data)
{
  return !uq_edge_is_secret (uq_level_edge (graph->level, link->side));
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
  uq_graph_spread (graph, openly, is_not_secret, NULL);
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
    if (g_str_equal (symbol->name, "key") && uq_graph_node_of (graph, symbol) >= 0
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
    if (uq_level_is_solid (checking->level, door->cell)
        || uq_level_is_solid (checking->level, uq_side_beyond (*door)))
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

GArray *
uq_map_check (const UqMap *map, GCancellable *cancellable)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (UqProblem));

  g_array_set_clear_func (problems, problem_clear);
  for (guint i = 0; i < map->levels->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, i));
      Checking checking = { map, i, graph->level, graph, problems };

      check_rooms (&checking);
      check_keys (&checking);
      check_doors (&checking);
      check_stairs (&checking);
    }
  return problems;
}
