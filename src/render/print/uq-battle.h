#pragma once

#include "render/print/uq-book.h"

/* Pages at true scale, for miniatures. */

typedef struct
{
  UqPaper paper;
  double square;
  const char *caption; /* on every sheet */
} UqBattle;

/* An assembly plan, and then a sheet for each part of the stage's frame that has floor. */
gboolean uq_book_add_battle_map (UqBook *self, const UqBattle *battle, const UqStage *stage,
                                 GError **error);

typedef struct
{
  UqStage *stage;
  char *name; /* may be NULL */
} UqCutOut;

/* Each of @pieces (UqCutOut) with a line to cut along, several to a sheet where they fit. */
gboolean uq_book_add_cut_outs (UqBook *self, const UqBattle *battle, const GArray *pieces,
                               GError **error);
