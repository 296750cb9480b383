#pragma once

#include "render/print/uq-pages.h"

/* Lays out a map at true scale, for playing on with miniatures. */

typedef struct
{
  UqPaper paper;
  double square;           /* its printed side, in points */
  const char *caption;     /* on every sheet */
  guint most_without_plan; /* so many sheets need no assembly plan; a single one never has one */
} UqBattle;

/* Adds an assembly plan, and then a sheet for each part of the frame of @context that has floor.
 * Fails if that would be too many pages. */
gboolean uq_pages_add_battle_map (UqPages *self, const UqBattle *battle,
                                  const UqRenderContext *context, GError **error);
