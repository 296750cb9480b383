#pragma once

#include "generate/stock/uq-floor-space.h"
#include "generate/stock/uq-spread.h"
#include "model/analysis/uq-survey.h"

/* What the two halves of the stocking pass share: placing the tokens, and then the furniture and
 * words that go with them. */

/* What a room holds: bit i for uq_budgets[i], and these. */
enum
{
  UQ_HOLDS_KEY = 1 << UQ_N_BUDGETS,
  UQ_HOLDS_BOSS = UQ_HOLDS_KEY << 1
};

typedef struct
{
  UqSite *site;
  const UqGraph *graph;
  UqSurvey *survey;
  UqFloorSpace space;
  guint8 *holdings; /* for each node */
} UqStocking;

static inline gboolean
uq_stocking_is_new_room (const UqStocking *self, const UqNode *node)
{
  return node->is_room && uq_site_is_new (self->site, node->area);
}

/* Without @stocks, only the counts that were asked for. */
gboolean uq_stocking_place_tokens (UqStocking *self, gboolean stocks, GError **error);
