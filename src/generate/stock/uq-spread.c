#include "generate/stock/uq-spread.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

const UqBudget uq_budgets[UQ_N_BUDGETS] = {
  { &uq_option_holes, "hole", UQ_AUDIENCE_EVERYONE, 7 },
  { &uq_option_chests, "chest", UQ_AUDIENCE_GM, 22, .is_reward = TRUE },
  { &uq_option_enemies, "enemy", UQ_AUDIENCE_GM, 32 },
  { &uq_option_ghosts, "ghost", UQ_AUDIENCE_GM },
};

int
uq_budget_roll (const UqBudget *budget, const UqSite *site, UqRandom *random)
{
  int count;

  if (uq_option_text (budget->option, site->values) == NULL)
    return -1;
  count = uq_site_roll (site, random, budget->option);
  if (site->is_reroll)
    UQ_FOR_EACH_SYMBOL (symbol, site->level)
      count -= g_str_equal (symbol->name, budget->symbol);
  return MAX (count, 0);
}

UqSymbol
uq_budget_token (const UqBudget *budget, const UqSite *site, UqRandom *random, UqPoint cell)
{
  UqSymbol token = uq_symbol_in_cell (budget->symbol, cell, UQ_NORTH);

  token.audience = budget->audience;
  if (uq_symbol_kind (budget->symbol)->is_token
      && uq_option_text (&uq_option_hit_points, site->values) != NULL)
    token.hit_points = uq_site_roll (site, random, &uq_option_hit_points);
  return token;
}

static void
mark_near (guint8 *near, UqRect bounds, UqPoint cell, int spacing)
{
  UqRect around = uq_rect_intersect (uq_rect_grow (uq_rect_of_cell (cell), spacing - 1), bounds);

  UQ_FOR_EACH_CELL (other, around)
    near[uq_rect_index (bounds, other)] |= uq_point_distance (cell, other) < spacing;
}

int
uq_spread (const UqSite *site, const UqSpread *spread)
{
  UqRect bounds = site->level->bounds;
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  int widest = (int) sqrt (1.4 * uq_rect_area (site->extent) / MAX (spread->count, 1));
  int spacing = MAX (spread->spacing > 0 ? MIN (spread->spacing, 2 * widest) : widest * 2 / 3, 1);

  while ((int) placed->len < spread->count && !uq_site_is_cancelled (site))
    {
      g_autofree guint8 *near = g_new0 (guint8, uq_rect_area (bounds));
      guint before = placed->len;

      UQ_FOR_EACH_IN (UqPoint, cell, placed)
        mark_near (near, bounds, *cell, spacing);
      UQ_FOR_EACH_IN (UqPoint, cell, spread->cells)
        {
          if (near[uq_rect_index (bounds, *cell)] || !spread->place (*cell, spread->data))
            continue;
          g_array_append_vals (placed, cell, 1);
          if ((int) placed->len == spread->count)
            break;
          mark_near (near, bounds, *cell, spacing);
        }
      if (spacing == 1 && placed->len == before)
        break;
      spacing = MAX (spacing * 3 / 4, 1);
    }
  return (int) placed->len;
}
