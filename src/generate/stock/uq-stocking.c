#include "generate/stock/uq-stocking.h"

#include "base/geometry/uq-noise.h"
#include "model/records/uq-symbol-kinds.h"

enum
{
  SAMPLED_FROM_ROOMS = 100
};

typedef struct
{
  UqStocking *stocking;
  const UqBudget *budget;
  UqRandom *random;
  gboolean choosy; /* one of a kind to a room, and none at the entrance */
  gboolean dead_ends_only;
} Placing;

static gboolean
place_token (UqPoint cell, gpointer data)
{
  const Placing *placing = data;
  UqStocking *stocking = placing->stocking;
  int node = uq_graph_node_at (stocking->graph, cell);
  guint8 bit = 1 << (placing->budget - uq_budgets);
  gboolean is_choosy = placing->choosy && stocking->graph->nodes[node].is_room;
  UqSymbol token;

  if (is_choosy
      && ((stocking->holdings[node] & bit) != 0
          || (placing->dead_ends_only && stocking->graph->nodes[node].n_links > 1)))
    return FALSE;

  if (!uq_floor_space_is_empty (&stocking->space, cell)
      || (uq_symbol_kind (placing->budget->symbol)->blocks_walking
          && !uq_floor_space_can_block (&stocking->space, cell)))
    return FALSE;
  if (is_choosy)
    {
      const UqArea *room = uq_level_area_at (stocking->site->level, cell);

      if (room->role == UQ_ROLE_ENTRANCE)
        return FALSE;
      UQ_FOR_EACH_DIRECTION (direction)
        if (room->outline != UQ_OUTLINE_SQUARE
            && uq_level_is_solid (stocking->site->level, uq_point_step (cell, direction)))
          return FALSE;
    }
  token = uq_budget_token (placing->budget, stocking->site, placing->random, cell);
  uq_floor_space_put (&stocking->space, &token);
  stocking->holdings[node] |= bit;
  return TRUE;
}

/* The cells of the new rooms or, on a map without rooms, all new floor. On a large map, a sample
 * of them is plenty, unless a count has to be met. */
static GArray *
list_token_cells (const UqStocking *stocking, int rooms, gboolean may_sample, UqRandom *random)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  guint32 skipped = may_sample && rooms > SAMPLED_FROM_ROOMS ? 7 : 0;
  guint32 salt = uq_random_bits (random);

  UQ_FOR_EACH_CELL (cell, stocking->site->extent)
    {
      int node =
          (uq_hash (cell, salt) & skipped) == 0 ? uq_graph_node_at (stocking->graph, cell) : -1;

      if (node >= 0 && uq_site_is_free (stocking->site, cell)
          && (rooms == 0 || uq_stocking_is_new_room (stocking, &stocking->graph->nodes[node])))
        g_array_append_val (cells, cell);
    }
  uq_random_shuffle (random, cells);
  return cells;
}

gboolean
uq_stocking_place_tokens (UqStocking *self, gboolean stocks, GError **error)
{
  UqSite *site = self->site;
  int rooms = 0;

  for (int i = 0; i < self->graph->n_nodes; i++)
    rooms += uq_stocking_is_new_room (self, &self->graph->nodes[i]);
  for (const UqBudget *budget = uq_budgets; budget < uq_budgets + UQ_N_BUDGETS; budget++)
    {
      UqRandom stream = uq_random_new (site->seed, budget->symbol);
      int asked = uq_budget_roll (budget, site, &stream);
      int left = asked >= 0 ? asked
                 : stocks
                     ? (rooms * budget->usual_per_100_rooms + uq_random_int (&stream, 0, 99)) / 100
                     : 0;

      g_autoptr (GArray) cells = NULL;

      if (left == 0)
        continue;
      cells = list_token_cells (self, rooms, asked < 0, &stream);
      /* Only a count that was asked for is met at any price. */
      for (int round = budget->is_reward ? 0 : 1; left > 0 && round < (asked >= 0 ? 3 : 2); round++)
        {
          Placing placing = { self, budget, &stream, round < 2, round == 0 };

          left -= uq_spread (site, &(UqSpread){ cells, round == 0 ? (left * 2 + 2) / 3 : left,
                                                rooms > 0 && round < 2, place_token, &placing });
        }
      if (asked >= 0 && left > 0 && site->is_reroll)
        return uq_site_fail_reroll (error);
      if (asked >= 0 && left > 0)
        return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                        ngettext ("%s: %d does not fit; there is room for %d. Ask for fewer, or "
                                  "for more rooms or a larger map size",
                                  "%s: %d do not fit; there is room for %d. Ask for fewer, or for "
                                  "more rooms or a larger map size",
                                  asked),
                        _ (budget->option->label), asked, asked - left);
    }
  return TRUE;
}
