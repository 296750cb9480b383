#pragma once

#include "ui/document/uq-document.h"
#include "ui/document/uq-worker.h"

/* The fields of UqDocument, for the source files that implement it. */

/* The file of one of the dungeons in the history. */
typedef struct
{
  UqRevision dungeon;
  UqOrigin origin;
} UqDungeonFile;

struct _UqDocument
{
  GObject parent_instance;
  UqEditor *editor;
  UqGame *game;
  UqRenderContext *context; /* brought up to date when it is asked for */
  UqDisplay display;
  UqRenderContext *shown_context; /* for the chosen view; NULL in the game master's view */
  char *notice;
  UqSheets sheets;
  gboolean is_view_stale;
  gboolean is_view_pending; /* the worker is making the shown context */
  UqWorker *view_worker;    /* NULL until it is first wanted */
  GArray *files;            /* of UqDungeonFile */
  GQueue saves;             /* the one at the head is running */
  GCancellable *job;        /* NULL unless a job is running */

  /* While the map is still the one whose empty level was filled, Generate fills that level again.
   */
  UqMap *unfilled, *filled;
  guint filled_level;
};

/* Call this when a new history starts. It forgets the files of the old history, and records
 * @origin, which may be NULL, as the file of the new one's first dungeon. */
void uq_document_reset_files (UqDocument *self, const UqOrigin *origin);
