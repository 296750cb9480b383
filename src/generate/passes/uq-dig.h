#pragma once

#include "generate/uq-site.h"

typedef struct
{
  UqPoint start;
  gboolean (*is_goal) (UqPoint cell, gconstpointer data);
  gconstpointer data;
  const UqPoint *target; /* where the goal is, if that is known */
  gboolean natural;      /* a winding tunnel, not a built corridor */
} UqDig;

/* Digs a corridor from the start to the goal that keeps clear of other floor where it can, and is
 * walled off from it where it cannot. FALSE when there is no way. */
gboolean uq_dig (UqSite *site, const UqDig *dig);

/* The same, from a cell of one room to the room that has the cell @to. */
gboolean uq_dig_between (UqSite *site, UqPoint from, UqPoint to, gboolean natural);

/* Floors one cell of rock, walled off from all floor beside it. */
void uq_dig_sealed_cell (UqSite *site, UqPoint cell, UqId area);
