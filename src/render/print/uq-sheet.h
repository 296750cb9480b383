#pragma once

#include "render/print/uq-book.h"

/* A one-page dungeon: title, story, map, legend and key, which flows onto more pages when long. */
typedef struct
{
  const UqStage *stage;
  const char *subtitle; /* may be NULL */
  gboolean has_story;
  const GArray *key; /* of UqKeyEntry; may be NULL. Those outside the picture are left out. */
  UqPaper paper;
} UqSheet;

gboolean uq_book_add_sheet (UqBook *self, const UqSheet *sheet, GError **error);
