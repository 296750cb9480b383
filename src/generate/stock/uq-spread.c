#include "generate/stock/uq-spread.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

/* The square of the widest spacing that is likely to fit, divided by the cells for each thing. */
static const double PACKING_FACTOR = 1.4;

const UqBudget uq_budgets[UQ_N_BUDGETS] = {
  {
      .option = &uq_option_holes,
      .symbol = "hole",
      .audience = UQ_AUDIENCE_EVERYONE,
      .usual_per_100_rooms = 7,
  },
  {
      .option = &uq_option_chests,
      .symbol = "chest",
      .audience = UQ_AUDIENCE_GM,
      .usual_per_100_rooms = 22,
      .is_reward = TRUE,
  },
  {
      .option = &uq_option_enemies,
      .symbol = "enemy",
      .audience = UQ_AUDIENCE_GM,

  },
  {
      .option = &uq_option_ghosts,
      .symbol = "ghost",
      .audience = UQ_AUDIENCE_GM,

  },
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
      if (g_str_equal (symbol->name, budget->symbol))
        count--;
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
    if (uq_point_distance (cell, other) < spacing)
      near[uq_rect_index (bounds, other)] = TRUE;
}

static int
choose_first_spacing (const UqSite *site, const UqSpread *spread)
{
  int widest = (int) sqrt (PACKING_FACTOR * uq_rect_area (site->extent) / MAX (spread->count, 1));
  int spacing = widest * 2 / 3;

  /* A spacing far beyond what fits would only waste sweeps. */
  if (spread->spacing > 0)
    spacing = MIN (spread->spacing, 2 * widest);
  return MAX (spacing, 1);
}

/* Sweeps over the candidates and takes each that is far enough from all that were taken before.
 * After each sweep the spacing shrinks by a quarter, until the count is met or no more fit. */
int
uq_spread (const UqSite *site, const UqSpread *spread)
{
  UqRect bounds = site->level->bounds;
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  int spacing = choose_first_spacing (site, spread);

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
