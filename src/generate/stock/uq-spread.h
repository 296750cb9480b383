#pragma once

#include "generate/uq-site.h"

/* Spreads things evenly over a level, and lists the kinds of token that the user can ask for. */

typedef struct
{
  const GArray *cells; /* of UqPoint: the candidates, shuffled */
  int count;
  int spacing; /* steps wanted between two of them; 0 for as many as there is room for */
  /* Puts one on @cell, or returns FALSE where none may go. */
  gboolean (*place) (UqPoint cell, gpointer data);
  gpointer data;
} UqSpread;

/* Places the things, and returns how many it placed. The count matters more than the spacing, which
 * is reduced until all of them fit. */
int uq_spread (const UqSite *site, const UqSpread *spread);

/* A budget is a kind of token whose number the user can set with an option. */
typedef struct
{
  const UqOption *option;
  const char *symbol;
  UqAudience audience;

  int usual_per_100_rooms;
  gboolean is_reward; /* it goes into dead ends first */
} UqBudget;

enum
{
  UQ_N_BUDGETS = 4
};

/* The kinds that block walking come first, since they have the fewest places to go. */
extern const UqBudget uq_budgets[UQ_N_BUDGETS];

/* Rolls how many tokens to add, less those that a reroll kept. It is -1 if the option is unset. */
int uq_budget_roll (const UqBudget *budget, const UqSite *site, UqRandom *random);

/* Returns a token of this kind for @cell, with its hit points rolled, for the caller to add. */
UqSymbol uq_budget_token (const UqBudget *budget, const UqSite *site, UqRandom *random,
                          UqPoint cell);
