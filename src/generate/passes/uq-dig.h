#pragma once

#include "generate/uq-site.h"

/* Digs corridors through a site's rock, along the cheapest route. */

typedef struct
{
  UqPoint start;
  gboolean (*is_goal) (UqPoint cell, gconstpointer data);
  gconstpointer data;
  const UqPoint *target; /* where the goal is, if that is known */
  gboolean natural;      /* a winding tunnel, not a built corridor */
} UqDig;

/* Digs a corridor from the start to the goal that keeps clear of other floor where it can, and is
 * walled off from it where it cannot. Returns FALSE if there is no route. */
gboolean uq_dig (UqSite *site, const UqDig *dig);

/* Digs in the same way from the cell @from to the area that contains the cell @to. */
gboolean uq_dig_between (UqSite *site, UqPoint from, UqPoint to, gboolean natural);

/* Turns one cell of rock into floor of @area, walled off from the floor beside it. */
void uq_dig_sealed_cell (UqSite *site, UqPoint cell, UqId area);
