#pragma once

#include "render/print/uq-pages.h"

/* Pages at true scale, for miniatures. */

typedef struct
{
  UqPaper paper;
  double square;
  const char *caption; /* on every sheet */
} UqBattle;

/* An assembly plan, and then a sheet for each part of the render context's frame that has floor. */
gboolean uq_pages_add_battle_map (UqPages *self, const UqBattle *battle,
                                  const UqRenderContext *context, GError **error);

typedef struct
{
  UqRenderContext *context;
  char *name; /* may be NULL */
} UqCutOut;

/* Each of @pieces (UqCutOut) with a line to cut along, several to a sheet where they fit. */
gboolean uq_pages_add_cut_outs (UqPages *self, const UqBattle *battle, const GArray *pieces,
                                GError **error);
