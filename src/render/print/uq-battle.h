#pragma once

#include "render/print/uq-pages.h"

/* Lays out a map at true scale, for playing on with miniatures. */

typedef struct
{
  UqPaper paper;
  double square;       /* its printed side, in points */
  const char *caption; /* on every sheet */
} UqBattle;

/* Adds an assembly plan, and then a sheet for each part of the frame of @context that has floor.
 * Fails if that would be too many pages. */
gboolean uq_pages_add_battle_map (UqPages *self, const UqBattle *battle,
                                  const UqRenderContext *context, GError **error);

typedef struct
{
  UqRenderContext *context;
  char *name; /* may be NULL */
} UqCutOut;

/* Adds each of @pieces (UqCutOut) with a line to cut along, several to a sheet where they fit. A
 * piece that is larger than a sheet becomes a battle map of its own. */
gboolean uq_pages_add_cut_outs (UqPages *self, const UqBattle *battle, const GArray *pieces,
                                GError **error);
