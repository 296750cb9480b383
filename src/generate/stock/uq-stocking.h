#pragma once

#include "generate/stock/uq-floor-space.h"
#include "generate/stock/uq-spread.h"
#include "model/analysis/uq-survey.h"

/* The state that the two halves of the stocking pass share. The first half places the tokens, and
 * the second adds the furniture. */

/* The flag for a room that holds a token of uq_budgets[@index]. */
static inline guint8
uq_holds_budget (int index)
{
  return 1 << index;
}

typedef struct
{
  UqSite *site;
  const UqGraph *graph;
  UqSurvey *survey;
  UqFloorSpace space;
  guint8 *holdings;  /* those flags, for each node of the graph */
  gboolean arranges; /* see uq_site_arranges_furniture() */
} UqStocking;

static inline gboolean
uq_stocking_is_new_room (const UqStocking *self, const UqNode *node)
{
  return node->is_room && uq_site_is_new (self->site, node->area);
}

/* Places the tokens of every budget, and fails if a count that was asked for does not fit. A budget
 * whose option is unset gets its usual count if @use_usual_counts is set, and otherwise none. */
gboolean uq_stocking_place_tokens (UqStocking *self, gboolean use_usual_counts, GError **error);

/* Puts what @kind lists into a room's @cells (UqPoint, shuffled), except what will be arranged. */
void uq_stocking_put_in_cells (UqStocking *self, UqRandom *random, const GArray *cells,
                               UqPoint central_cell, const UqEntry *kind);

/* Sets out the furniture of each node that has one of the @kinds. The others have NULL. */
void uq_stocking_arrange (UqStocking *self, UqRandom *random, const UqEntry *const *kinds);

/* Inserts into @wishes (of UqWish), at @index, what @kind lists for a room of @cells. */
void uq_stocking_add_listed_wishes (const UqSite *site, UqRandom *random, const UqEntry *kind,
                                    int cells, GArray *wishes, guint index);

/* Whether furniture is set out in groups. A large level gets one piece to a cell. */
gboolean uq_site_arranges_furniture (const UqSite *site);
