#pragma once

#include "render/print/uq-battle.h"

/* Lays out rooms at true scale, as pieces to be cut out. */

typedef struct
{
  UqRenderContext *context;
  char *name;    /* may be NULL */
  UqRect extent; /* the squares that are cut out */
} UqCutOut;

/* Takes ownership of both. */
UqCutOut uq_cut_out_new (UqRenderContext *context, char *name);

/* Adds each of @pieces (UqCutOut) with a line to cut along, several to a sheet where they fit. A
 * piece that is larger than a sheet becomes a battle map of its own. */
gboolean uq_pages_add_cut_outs (UqPages *self, const UqBattle *battle, const GArray *pieces,
                                GError **error);
