#pragma once

#include "generate/uq-site.h"

/* Scatters rectangles, called plots, over a site, and works out which of them to link. The scatter
 * and cave generators build their rooms on these. */

typedef struct
{
  int first, second; /* indices of plots */
} UqPlotPair;

/* Returns a new array of UqRect, with the site's number of rooms or as many as fit. A few large
 * ones come first, then many small ones. No two are nearer than the least corridor length. */
GArray *uq_plots_strew (UqSite *site, UqRandom *random);

/* Returns a new array of UqPlotPair: the shortest links between neighbours that join all the plots,
 * and then @loop_percent of the other links between neighbours. */
GArray *uq_plots_link (const GArray *plots, UqRandom *random, int loop_percent);

/* Digs between the middles of each of the @pairs of @plots; see uq_dig_between(). */
void uq_plots_dig (UqSite *site, const GArray *plots, const GArray *pairs, gboolean natural);

/* Bounds with room to spare for the site's rooms. */
UqRect uq_plots_choose_bounds (const UqSite *site);
