#include "generate/passes/uq-passes.h"
#include "generate/stock/uq-floor-space.h"
#include "model/analysis/uq-entrance.h"
#include "model/records/uq-symbol-kinds.h"

/* The boss's room is locked this many times as often as any one door. */
enum
{
  BOSS_LOCK_FACTOR = 6
};

typedef struct
{
  UqSite *site;
  UqRandom *random;
  const UqGraph *graph;
  int door_chance;
  int flag_chances[UQ_N_DOOR_TRAITS];
} Hanging;

static gboolean
is_new_edge (const UqSite *site, UqSide side)
{
  return uq_site_ground (site, side.cell) != UQ_GROUND_KEPT
         && uq_site_ground (site, uq_side_beyond (side)) != UQ_GROUND_KEPT;
}

/* Whether a wall or another door reaches each end of @side. */
static gboolean
has_jambs (const UqLevel *level, UqSide side)
{
  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqDirection along = uq_direction_turn (side.direction, turn);

      if (uq_level_edge (level, (UqSide){ side.cell, along }).type == UQ_EDGE_NONE
          && uq_level_edge (level, (UqSide){ uq_side_beyond (side), along }).type == UQ_EDGE_NONE
          && uq_level_edge (level, (UqSide){ uq_point_step (side.cell, along), side.direction })
                     .type
                 == UQ_EDGE_NONE)
        return FALSE;
    }
  return TRUE;
}

/* Stairs in a niche need no door, and unless all doorways get one, one is enough for a passage
 * that is a single square long. */
static gboolean
needs_no_door (const Hanging *hanging, const UqNode *beyond)
{
  if (beyond->is_room || beyond->cells > 1)
    return FALSE;
  if (beyond->n_links == 1)
    return beyond->area == hanging->site->stair_niche;
  for (int i = 0; i < beyond->n_links; i++)
    if (hanging->door_chance < 100
        && uq_level_edge (hanging->site->level, beyond->links[i].side).type == UQ_EDGE_DOOR)
      return TRUE;
  return FALSE;
}

static UqEdge
roll_door (const Hanging *hanging, UqSide side, const UqNode *room)
{
  const UqTheme *theme = &uq_themes[hanging->site->theme];
  int weights[UQ_N_DOOR_KINDS] = {
    [UQ_DOOR_SINGLE] = 60,
    [UQ_DOOR_DOUBLE] = room->cells >= 30 ? 25 : 0,
    [UQ_DOOR_ARCHWAY] = theme->archways,
    [UQ_DOOR_PORTCULLIS] = theme->portcullises,
    [UQ_DOOR_BARRED] = theme->barred_doors,
  };
  UqEdge door = uq_door_new (side, UQ_DOOR_SINGLE);

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    door.flags |= uq_random_chance (hanging->random, hanging->flag_chances[i]) << i;
  if (door.flags != 0)
    weights[UQ_DOOR_ARCHWAY] = 0;
  door.kind = uq_random_weighted (hanging->random, weights,
                                  (door.flags & UQ_DOOR_SECRET) != 0 ? 1 : UQ_N_DOOR_KINDS);
  if (uq_random_chance (hanging->random, 15))
    door.swing = side.direction;
  if (uq_random_chance (hanging->random, 50))
    door.hinge = uq_direction_opposite (door.hinge);
  return door;
}

static void
hang_doors (const Hanging *hanging)
{
  UqLevel *level = hanging->site->level;

  for (int i = 0; i < hanging->graph->n_nodes; i++)
    {
      const UqNode *room = &hanging->graph->nodes[i];

      for (int j = 0; room->is_room && j < room->n_links; j++)
        {
          UqLink link = room->links[j];
          const UqNode *beyond = &hanging->graph->nodes[link.node];

          if ((beyond->is_room && link.node < i) || !is_new_edge (hanging->site, link.side)
              || !has_jambs (level, link.side) || needs_no_door (hanging, beyond))
            continue;
          if (uq_random_chance (hanging->random, hanging->door_chance))
            uq_level_set_edge (level, link.side, roll_door (hanging, link.side, room));
        }
    }
}

static void
clear_flags (const Hanging *hanging, UqSide side)
{
  UqEdge door = uq_level_edge (hanging->site->level, side);

  door.flags &= ~(UQ_DOOR_LOCKED | UQ_DOOR_SECRET);
  if (door.type == UQ_EDGE_DOOR && is_new_edge (hanging->site, side))
    uq_level_set_edge (hanging->site->level, side, door);
}

/* Takes locks and secrets off one way between the entrance and @boss. @order is from before any
 * new door was hung, so the way avoids kept secret doors where it can. */
static void
clear_way (const Hanging *hanging, const GArray *order, int boss)
{
  const UqGraph *graph = hanging->graph;
  g_autofree guint *ranks = g_new0 (guint, graph->n_nodes);

  for (guint i = 0; i < order->len; i++)
    ranks[g_array_index (order, int, i)] = order->len - i;
  for (int node = boss; ranks[node] > 0 && ranks[node] < order->len;)
    {
      const UqLink *back = NULL;

      for (int i = 0; i < graph->nodes[node].n_links; i++)
        {
          const UqLink *link = &graph->nodes[node].links[i];

          if (!is_new_edge (hanging->site, link->side)
              && uq_edge_is_secret (uq_level_edge (graph->level, link->side)))
            continue;
          if (back == NULL || ranks[link->node] > ranks[back->node])
            back = link;
        }
      if (back == NULL)
        return;
      clear_flags (hanging, back->side);
      node = back->node;
    }
}

static void
lock_room (const Hanging *hanging, const UqNode *room)
{
  UqLevel *level = hanging->site->level;

  for (int i = 0; i < room->n_links; i++)
    if (!is_new_edge (hanging->site, room->links[i].side)
        || !has_jambs (level, room->links[i].side))
      return;
  for (int i = 0; i < room->n_links; i++)
    {
      UqSide side = room->links[i].side;
      UqEdge door = uq_door_new (side, UQ_DOOR_DOUBLE);

      if (uq_edge_is_secret (uq_level_edge (level, side)))
        door = uq_level_edge (level, side);
      door.flags |= UQ_DOOR_LOCKED;
      uq_level_set_edge (level, side, door);
    }
}

static void
put_key (const Hanging *hanging, const UqNode *node, UqId opens)
{
  enum
  {
    REACH = 8
  };

  g_auto (UqFloorSpace) space = uq_floor_space_new (hanging->site);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqRect near = uq_rect_grow (uq_rect_of_cell (node->cell), REACH);
  UqSymbol key = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_KEY), node->cell, UQ_NORTH);

  key.audience = UQ_AUDIENCE_GM;
  key.size = UQ_UNITS * 3 / 4;
  key.opens = opens;
  UQ_FOR_EACH_CELL (cell, near)
    if (uq_graph_node_at (hanging->graph, cell) == node - hanging->graph->nodes)
      g_array_append_val (cells, cell);
  uq_random_shuffle (hanging->random, cells);
  /* In a room with no empty square, it lies in a doorway rather than nowhere. */
  if (!uq_floor_space_furnish (&space, cells, node->cell, key, UQ_PLACE_ANYWHERE))
    uq_floor_space_put (&space, &key);
}

/* In a far room that can be reached without a lock or a secret; best of all, a dead end. */
static void
hide_key (const Hanging *hanging, const int *depths, UqId opens)
{
  const UqGraph *graph = hanging->graph;
  UqLevel *level = hanging->site->level;
  const UqNode *best = NULL;
  int best_score = -1;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      int node = uq_graph_node_of (graph, symbol);

      if (uq_symbol_role (symbol) == UQ_SYMBOL_KEY && node >= 0 && depths[node] >= 0)
        return;
    }
  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      int score = node->is_room ? 1 + depths[i] + (node->n_links == 1 ? 3 : 0) : 0;

      if (depths[i] >= 0 && uq_site_is_new (hanging->site, node->area) && score > best_score)
        {
          best = node;
          best_score = score;
        }
    }
  if (best != NULL)
    put_key (hanging, best, opens);
}

static gboolean
add_doors (UqSite *site, UqRandom *random, GError **error)
{
  const UqOption *const flag_options[UQ_N_DOOR_TRAITS] = { UQ_DOOR_FLAG_OPTIONS };
  Hanging hanging = {
    site, random, uq_site_graph (site), uq_option_integer (&uq_option_doors, site->values), { 0 }
  };
  const UqArea *boss_room = uq_level_find_role (site->level, UQ_ROLE_BOSS);
  int boss = boss_room != NULL ? uq_graph_find_area (hanging.graph, boss_room->id) : -1;
  int entrance = uq_entrance_find (hanging.graph);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *depths = NULL;

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    hanging.flag_chances[i] = uq_option_integer (flag_options[i], site->values);
  g_free (uq_graph_measure_depths (hanging.graph, entrance, UQ_DOOR_SECRET, order));
  hang_doors (&hanging);
  if (boss < 0)
    return TRUE;

  clear_way (&hanging, order, boss);
  if (hanging.door_chance > 0
      && uq_random_chance (random,
                           BOSS_LOCK_FACTOR * uq_option_integer (&uq_option_locked, site->values)))
    lock_room (&hanging, &hanging.graph->nodes[boss]);
  depths = uq_graph_measure_depths (hanging.graph, entrance, UQ_DOOR_LOCKED | UQ_DOOR_SECRET, NULL);
  if (depths[boss] < 0)
    hide_key (&hanging, depths, hanging.graph->nodes[boss].area);
  return TRUE;
}

const UqPass uq_pass_doors = { "doors", add_doors };
