#include "generate/passes/uq-keys.h"
#include "generate/passes/uq-passes.h"
#include "model/analysis/uq-entrance.h"

enum
{
  BOSS_LOCK_FACTOR = 6,    /* the boss's room is locked this many times as often as any one door */
  SINGLE_DOOR_WEIGHT = 60, /* the theme has the weights of the rarer kinds */
  DOUBLE_DOOR_WEIGHT = 25,
  MIN_CELLS_FOR_DOUBLE_DOORS = 30,
  SWING_OUTWARDS_PERCENT = 15,
  OTHER_HINGE_PERCENT = 50
};

typedef struct
{
  UqSite *site;
  UqRandom *random;
  const UqGraph *graph;
  int door_chance;
  int flag_chances[UQ_N_DOOR_TRAITS];
} DoorPass;

static gboolean
is_new_edge (const UqSite *site, UqSide side)
{
  return uq_site_ground (site, side.cell) != UQ_GROUND_KEPT
         && uq_site_ground (site, uq_side_beyond (side)) != UQ_GROUND_KEPT;
}

static gboolean
is_open (const UqLevel *level, UqSide side)
{
  return uq_level_edge (level, side).type == UQ_EDGE_NONE;
}

/* Whether a wall or another door reaches each end of @side, so that a door there would not stand
 * free. Three other edges meet at each end. */
static gboolean
has_jambs (const UqLevel *level, UqSide side)
{
  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqDirection along = uq_direction_turn (side.direction, turn);
      UqSide before = { side.cell, along };
      UqSide behind = { uq_side_beyond (side), along };
      UqSide in_line = { uq_point_step (side.cell, along), side.direction };

      if (is_open (level, before) && is_open (level, behind) && is_open (level, in_line))
        return FALSE;
    }
  return TRUE;
}

/* The niche for the stairs needs no door. A passage that is one square long needs only one, unless
 * every doorway is to get a door. */
static gboolean
needs_no_door (const DoorPass *pass, const UqNode *beyond)
{
  if (beyond->is_room || beyond->cells > 1)
    return FALSE;
  if (beyond->n_links == 1)
    return beyond->area == pass->site->stair_niche;
  if (pass->door_chance >= 100)
    return FALSE;
  for (int i = 0; i < beyond->n_links; i++)
    if (uq_level_edge (pass->site->level, beyond->links[i].side).type == UQ_EDGE_DOOR)
      return TRUE;
  return FALSE;
}

static UqEdge
roll_door (const DoorPass *pass, UqSide side, const UqNode *room)
{
  const UqTheme *theme = &uq_themes[pass->site->theme];
  int weights[UQ_N_DOOR_KINDS] = {
    [UQ_DOOR_SINGLE] = SINGLE_DOOR_WEIGHT,
    [UQ_DOOR_DOUBLE] = room->cells >= MIN_CELLS_FOR_DOUBLE_DOORS ? DOUBLE_DOOR_WEIGHT : 0,
    [UQ_DOOR_ARCHWAY] = theme->archways,
    [UQ_DOOR_PORTCULLIS] = theme->portcullises,
    [UQ_DOOR_BARRED] = theme->barred_doors,
  };
  UqEdge door = uq_door_new (side, UQ_DOOR_SINGLE);
  guint n_kinds = UQ_N_DOOR_KINDS;

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    if (uq_random_chance (pass->random, pass->flag_chances[i]))
      door.flags |= 1 << i;

  /* An archway cannot be locked, stuck or trapped, and a secret door is always a single one. */
  if (door.flags != 0)
    weights[UQ_DOOR_ARCHWAY] = 0;
  if ((door.flags & UQ_DOOR_SECRET) != 0)
    n_kinds = UQ_DOOR_SINGLE + 1;
  door.kind = uq_random_weighted (pass->random, weights, n_kinds);

  if (uq_random_chance (pass->random, SWING_OUTWARDS_PERCENT))
    door.swing = side.direction;
  if (uq_random_chance (pass->random, OTHER_HINGE_PERCENT))
    door.hinge = uq_direction_opposite (door.hinge);
  return door;
}

static void
fill_doorways (const DoorPass *pass)
{
  UqLevel *level = pass->site->level;

  for (int i = 0; i < pass->graph->n_nodes; i++)
    {
      const UqNode *room = &pass->graph->nodes[i];

      if (!room->is_room)
        continue;
      for (int j = 0; j < room->n_links; j++)
        {
          UqLink link = room->links[j];
          const UqNode *beyond = &pass->graph->nodes[link.node];

          /* A doorway between two rooms is handled from the first of them. */
          if (beyond->is_room && link.node < i)
            continue;
          if (!is_new_edge (pass->site, link.side) || !has_jambs (level, link.side)
              || needs_no_door (pass, beyond))
            continue;
          if (uq_random_chance (pass->random, pass->door_chance))
            uq_level_set_edge (level, link.side, roll_door (pass, link.side, room));
        }
    }
}

static void
unlock_and_reveal (const DoorPass *pass, UqSide side)
{
  UqEdge door = uq_level_edge (pass->site->level, side);

  door.flags &= ~(UQ_DOOR_LOCKED | UQ_DOOR_SECRET);
  if (door.type == UQ_EDGE_DOOR && is_new_edge (pass->site, side))
    uq_level_set_edge (pass->site->level, side, door);
}

/* Returns the link from @node to the neighbour with the highest rank, or NULL. Kept secret doors
 * are passed over, because they cannot be changed. */
static const UqLink *
find_link_to_entrance (const DoorPass *pass, const UqNode *node, const guint *ranks)
{
  const UqLink *best = NULL;

  for (int i = 0; i < node->n_links; i++)
    {
      const UqLink *link = &node->links[i];

      if (!is_new_edge (pass->site, link->side)
          && uq_edge_is_secret (uq_level_edge (pass->graph->level, link->side)))
        continue;
      if (best == NULL || ranks[link->node] > ranks[best->node])
        best = link;
    }
  return best;
}

/* Unlocks and reveals the doors on one way from @boss back to the entrance. @order lists the nodes
 * by their distance from the entrance. It was measured before any new door was added, so the way
 * avoids kept secret doors where it can. */
static void
clear_way (const DoorPass *pass, const GArray *order, int boss)
{
  const UqGraph *graph = pass->graph;
  g_autofree guint *ranks = g_new0 (guint, graph->n_nodes);
  guint entrance_rank = order->len;
  int node = boss;

  /* Ranks fall with the distance from the entrance, and are 0 for nodes that were not reached. */
  for (guint i = 0; i < order->len; i++)
    ranks[g_array_index (order, int, i)] = entrance_rank - i;

  while (ranks[node] > 0 && ranks[node] < entrance_rank)
    {
      const UqLink *back = find_link_to_entrance (pass, &graph->nodes[node], ranks);

      if (back == NULL)
        return;
      unlock_and_reveal (pass, back->side);
      node = back->node;
    }
}

/* Locks every way into @room, or does nothing if one of them cannot be given a door. */
static void
lock_room (const DoorPass *pass, const UqNode *room)
{
  UqLevel *level = pass->site->level;

  for (int i = 0; i < room->n_links; i++)
    if (!is_new_edge (pass->site, room->links[i].side) || !has_jambs (level, room->links[i].side))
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

static gboolean
add_doors (UqSite *site, UqRandom *random, GError **error)
{
  const UqOption *const flag_options[UQ_N_DOOR_TRAITS] = { UQ_DOOR_FLAG_OPTIONS };
  DoorPass pass = {
    .site = site,
    .random = random,
    .graph = uq_site_graph (site),
    .door_chance = uq_option_integer (&uq_option_doors, site->values),
  };
  int boss_lock_chance = BOSS_LOCK_FACTOR * uq_option_integer (&uq_option_locked, site->values);
  const UqArea *boss_room = uq_level_find_role (site->level, UQ_ROLE_BOSS);
  int boss = boss_room != NULL ? uq_graph_find_area (pass.graph, boss_room->id) : -1;
  int entrance = uq_entrance_find (pass.graph);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *depths = NULL;

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    pass.flag_chances[i] = uq_option_integer (flag_options[i], site->values);
  /* Only the order is needed here, not the depths. */
  g_free (uq_graph_measure_depths (pass.graph, entrance, UQ_DOOR_SECRET, order));
  fill_doorways (&pass);
  if (boss < 0)
    return TRUE;

  clear_way (&pass, order, boss);
  if (pass.door_chance > 0 && uq_random_chance (random, boss_lock_chance))
    lock_room (&pass, &pass.graph->nodes[boss]);
  depths = uq_graph_measure_depths (pass.graph, entrance, UQ_DOOR_LOCKED | UQ_DOOR_SECRET, NULL);
  if (depths[boss] < 0 && !uq_keys_can_be_reached (pass.graph, site->level, depths))
    uq_keys_hide (site, pass.graph, depths, pass.graph->nodes[boss].area, random);
  return TRUE;
}

const UqPass uq_pass_doors = { .name = "doors", .run = add_doors };
