#include "generate/passes/uq-keys.h"

#include "generate/stock/uq-floor-space.h"
#include "model/analysis/uq-entrance.h"
#include "model/records/uq-symbol-kinds.h"

enum
{
  KEY_SIZE = UQ_UNITS * 3 / 4,
  KEY_REACH = 8,         /* cells from the first cell of its node */
  KEY_DEAD_END_BONUS = 3 /* a dead end counts as this many rooms deeper */
};

UqSymbol
uq_key_symbol_new (UqPoint cell, UqId opens)
{
  UqSymbol key = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_KEY), cell, UQ_NORTH);

  key.audience = UQ_AUDIENCE_GM;
  key.size = KEY_SIZE;
  key.opens = opens;
  return key;
}

static void
put_key (UqSite *site, const UqGraph *graph, const UqNode *node, UqId opens, UqRandom *random)
{
  g_auto (UqFloorSpace) space = uq_floor_space_new (site);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqRect near = uq_rect_grow (uq_rect_of_cell (node->cell), KEY_REACH);
  UqSymbol key = uq_key_symbol_new (node->cell, opens);

  UQ_FOR_EACH_CELL (cell, near)
    if (uq_graph_node_at (graph, cell) == node - graph->nodes)
      g_array_append_val (cells, cell);
  uq_random_shuffle (random, cells);
  /* In a room with no empty square, it lies in a doorway rather than nowhere. */
  if (!uq_floor_space_furnish (&space, cells, node->cell, key, UQ_PLACE_ANYWHERE))
    uq_floor_space_put (&space, &key);
}

/* Any room scores more than a corridor. */
static int
rate_key_place (const UqNode *node, int depth)
{
  int score = 1 + depth;

  if (!node->is_room)
    return 0;
  if (node->n_links == 1)
    score += KEY_DEAD_END_BONUS;
  return score;
}

gboolean
uq_keys_can_be_reached (const UqGraph *graph, const UqLevel *level, const int *depths)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      int node = uq_graph_node_of (graph, symbol);

      if (uq_symbol_role (symbol) == UQ_SYMBOL_KEY && node >= 0 && depths[node] >= 0)
        return TRUE;
    }
  return FALSE;
}

void
uq_keys_hide (UqSite *site, const UqGraph *graph, const int *depths, UqId opens, UqRandom *random)
{
  const UqNode *best = NULL;
  int best_score = -1;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      int score = rate_key_place (node, depths[i]);

      if (depths[i] >= 0 && uq_site_is_new (site, node->area) && score > best_score)
        {
          best = node;
          best_score = score;
        }
    }
  if (best != NULL)
    put_key (site, graph, best, opens, random);
}

static gboolean
has_key_to (const UqLevel *level, UqId area)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (uq_symbol_role (symbol) == UQ_SYMBOL_KEY && symbol->opens == area)
      return TRUE;
  return FALSE;
}

static gboolean
has_locked_door (const UqGraph *graph, UqId area)
{
  int node = uq_graph_find_area (graph, area);

  for (int i = 0; node >= 0 && i < graph->nodes[node].n_links; i++)
    if ((uq_level_edge (graph->level, graph->nodes[node].links[i].side).flags & UQ_DOOR_LOCKED)
        != 0)
      return TRUE;
  return FALSE;
}

static void
replace_key (UqSite *site, UqId opens, UqRandom *random)
{
  g_autoptr (UqGraph) graph = uq_graph_new (site->level);
  g_autofree int *depths = uq_graph_measure_depths (graph, uq_entrance_find (graph),
                                                    UQ_DOOR_LOCKED | UQ_DOOR_SECRET, NULL);

  if (has_locked_door (graph, opens))
    uq_keys_hide (site, graph, depths, opens, random);
}

void
uq_keys_replace_lost (UqSite *site, const UqLevel *before)
{
  UqRandom random = uq_random_new (site->seed, "keys");

  UQ_FOR_EACH_SYMBOL (key, before)
    if (uq_symbol_role (key) == UQ_SYMBOL_KEY && uq_level_area (site->level, key->opens) != NULL
        && !has_key_to (site->level, key->opens))
      replace_key (site, key->opens, &random);
}
