#pragma once

#include "render/print/uq-pages.h"

/* Lays out a one-page dungeon, with its title, story, map, legend and key. A long key flows onto
 * more pages. */
typedef struct
{
  const UqRenderContext *context;
  const char *subtitle; /* may be NULL */
  gboolean has_story;
  const GArray *key;     /* of UqKeyEntry; may be NULL. Those outside the picture are left out. */
  const GArray *opening; /* the sections before the key; may be NULL */
  const GArray *closing; /* and those after it */
  UqPaper paper;
} UqSheet;

gboolean uq_pages_add_sheet (UqPages *self, const UqSheet *sheet, GError **error);
