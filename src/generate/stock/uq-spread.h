#pragma once

#include "generate/uq-site.h"

/* Places a budget of things evenly. */
typedef struct
{
  const GArray *cells; /* of UqPoint: the candidates, shuffled */
  int count;
  int spacing; /* steps wanted between two of them; 0 for as many as there is room for */
  /* Puts one on @cell, or returns FALSE where none may go. */
  gboolean (*place) (UqPoint cell, gpointer data);
  gpointer data;
} UqSpread;

/* The count comes first: the spacing gives way until it is met. Returns how many were placed. */
int uq_spread (const UqSite *site, const UqSpread *spread);

/* A kind of token with a budget option. */
typedef struct
{
  const UqOption *option;
  const char *symbol; /* also its stocking table */
  UqAudience audience;

  int usual_per_100_rooms;
  gboolean is_reward; /* it goes into dead ends first */
} UqBudget;

/* Those that block come first. */
enum
{
  UQ_N_BUDGETS = 4
};

extern const UqBudget uq_budgets[UQ_N_BUDGETS];

/* The budget's roll, less the tokens that a reroll kept. -1 when the option is unset. */
int uq_budget_roll (const UqBudget *budget, const UqSite *site, UqRandom *random);

/* The token for one of @budget, with its hit points rolled. */
UqSymbol uq_budget_token (const UqBudget *budget, const UqSite *site, UqRandom *random,
                          UqPoint cell);
