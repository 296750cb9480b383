#pragma once

#include "generate/uq-site.h"

/* Rectangles strewn over a site, and which of them are neighbours. Scatter and cave build on these.
 */

typedef struct
{
  int first, second;
} UqPlotPair;

/* The site's count of rooms, or as many as fit, as UqRects: a few large ones, which come first,
 * and many small. No two are nearer than the corridor length. */
GArray *uq_plots_strew (UqSite *site, UqRandom *random);

/* The pairs (UqPlotPair) of a shortest spanning tree of the relative neighbourhood graph, then
 * @loop_percent of that graph's other pairs. */
GArray *uq_plots_link (const GArray *plots, UqRandom *random, int loop_percent);

/* Bounds with room to spare for the site's rooms. */
UqRect uq_plots_choose_bounds (const UqSite *site);
