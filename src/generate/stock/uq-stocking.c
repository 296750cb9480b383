#include "generate/stock/uq-stocking.h"

#include "base/geometry/uq-noise.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

enum
{
  MAX_UNSAMPLED_ROOMS = 100,
  SAMPLE_MASK = 7,  /* a sample has the cells whose hash has none of these bits: one in eight */
  PICKY_SPACING = 1 /* steps; one token to a room spreads them well enough */
};

/* Tokens are placed in up to three rounds, each less picky than the one before. */
typedef enum
{
  ROUND_DEAD_ENDS,    /* like the next, but only in dead ends */
  ROUND_ONE_PER_ROOM, /* one of a kind to a room, and none at the entrance */
  ROUND_ANYWHERE
} Round;

typedef struct
{
  UqStocking *stocking;
  const UqBudget *budget;
  UqRandom *random;
  Round round;
} Placing;

/* Tokens keep out of the entrance, and away from walls that may cut through their cell. */
static gboolean
is_good_room_cell (const UqLevel *level, UqPoint cell)
{
  const UqArea *room = uq_level_area_at (level, cell);

  if (room->role == UQ_ROLE_ENTRANCE)
    return FALSE;
  if (room->outline == UQ_OUTLINE_SQUARE)
    return TRUE;
  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_level_is_solid (level, uq_point_step (cell, direction)))
      return FALSE;
  return TRUE;
}

static gboolean
place_token (UqPoint cell, gpointer data)
{
  const Placing *placing = data;
  UqStocking *stocking = placing->stocking;
  int index = uq_graph_node_at (stocking->graph, cell);
  const UqNode *node = &stocking->graph->nodes[index];
  guint8 flag = uq_holds_budget ((int) (placing->budget - uq_budgets));
  gboolean is_picky = placing->round != ROUND_ANYWHERE && node->is_room;
  UqSymbol token;

  if (is_picky && (stocking->holdings[index] & flag) != 0)
    return FALSE;
  if (is_picky && placing->round == ROUND_DEAD_ENDS && node->n_links > 1)
    return FALSE;
  if (!uq_floor_space_is_empty (&stocking->space, cell))
    return FALSE;
  if (uq_symbol_kind (placing->budget->symbol)->blocks_walking
      && !uq_floor_space_can_block (&stocking->space, cell))
    return FALSE;
  if (is_picky && !is_good_room_cell (stocking->site->level, cell))
    return FALSE;

  token = uq_budget_token (placing->budget, stocking->site, placing->random, cell);
  uq_floor_space_put (&stocking->space, &token);
  stocking->holdings[index] |= flag;
  return TRUE;
}

/* Returns, in a random order, the cells of the new rooms or, on a map without rooms, all new floor.
 * With @may_sample, a large map gives only a sample of them. */
static GArray *
list_token_cells (const UqStocking *stocking, int rooms, gboolean may_sample, UqRandom *random)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  gboolean is_sampled = may_sample && rooms > MAX_UNSAMPLED_ROOMS;
  guint32 salt = uq_random_bits (random);

  UQ_FOR_EACH_CELL (cell, stocking->site->extent)
    {
      int node;

      if (is_sampled && (uq_hash (cell, salt) & SAMPLE_MASK) != 0)
        continue;
      node = uq_graph_node_at (stocking->graph, cell);
      /* A cell that only a figure covers may be cut by its wall. */
      if (node >= 0 && !uq_flat_is_covered (stocking->graph->level, cell)
          && uq_site_is_free (stocking->site, cell)
          && (rooms == 0 || uq_stocking_is_new_room (stocking, &stocking->graph->nodes[node])))
        g_array_append_val (cells, cell);
    }
  uq_random_shuffle (random, cells);
  return cells;
}

/* The fraction of a token that is left over becomes the chance of one more. */
static int
roll_usual_count (const UqBudget *budget, int rooms, UqRandom *random)
{
  int hundredths = rooms * budget->usual_per_100_rooms;

  return (hundredths + uq_random_int (random, 0, 99)) / 100;
}

/* Returns how many were placed. Only a count that the user asked for gets the last round. */
static int
place_in_rounds (UqStocking *self, const UqBudget *budget, UqRandom *random, int rooms, int count,
                 gboolean was_asked)
{
  g_autoptr (GArray) cells = list_token_cells (self, rooms, !was_asked, random);
  Round first = budget->is_reward ? ROUND_DEAD_ENDS : ROUND_ONE_PER_ROOM;
  Round last = was_asked ? ROUND_ANYWHERE : ROUND_ONE_PER_ROOM;
  int left = count;

  for (Round round = first; round <= last && left > 0; round++)
    {
      Placing placing = { .stocking = self, .budget = budget, .random = random, .round = round };
      UqSpread spread = { .cells = cells, .count = left, .place = place_token, .data = &placing };

      /* Dead ends get two thirds of the rewards, rounded up. */
      if (round == ROUND_DEAD_ENDS)
        spread.count = (left * 2 + 2) / 3;
      if (rooms > 0 && round != ROUND_ANYWHERE)
        spread.spacing = PICKY_SPACING;
      left -= uq_spread (self->site, &spread);
    }
  return count - left;
}

static gboolean
fail_to_fit (const UqSite *site, const UqBudget *budget, int asked, int placed, GError **error)
{
  if (site->is_reroll)
    return uq_site_fail_reroll (error);
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  ngettext ("%s: %d does not fit; there is room for %d. Ask for fewer, or "
                            "for more rooms or a larger map size",
                            "%s: %d do not fit; there is room for %d. Ask for fewer, or for "
                            "more rooms or a larger map size",
                            asked),
                  _ (budget->option->label), asked, placed);
}

gboolean
uq_stocking_place_tokens (UqStocking *self, gboolean use_usual_counts, GError **error)
{
  int rooms = 0;

  for (int i = 0; i < self->graph->n_nodes; i++)
    if (uq_stocking_is_new_room (self, &self->graph->nodes[i]))
      rooms++;

  for (int i = 0; i < UQ_N_BUDGETS; i++)
    {
      const UqBudget *budget = &uq_budgets[i];
      UqRandom random = uq_random_new (self->site->seed, budget->symbol);
      int count = uq_budget_roll (budget, self->site, &random);
      gboolean was_asked = count >= 0;
      int placed;

      if (!was_asked)
        count = use_usual_counts ? roll_usual_count (budget, rooms, &random) : 0;
      if (count == 0)
        continue;
      placed = place_in_rounds (self, budget, &random, rooms, count, was_asked);
      if (was_asked && placed < count)
        return fail_to_fit (self->site, budget, count, placed, error);
    }
  return TRUE;
}
