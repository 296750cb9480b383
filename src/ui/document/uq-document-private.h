#pragma once

#include "ui/document/uq-document.h"
#include "ui/document/uq-worker.h"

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
  UqRenderContext *context; /* brought up to date when it is asked for */
  UqDisplay display;
  UqRenderContext *shown_context; /* the same; NULL in the game master's view */
  char *notice;
  UqSheets sheets;
  gboolean is_view_stale;
  gboolean is_view_pending; /* the worker is making it */
  UqWorker *view_worker;    /* NULL until it is first wanted */
  GArray *files;            /* of UqDungeonFile */
  GQueue saves;             /* the first is running */
  GCancellable *job;
};

/* Forgets the files of the last history, and gives the new one @origin, which may be NULL. */
void uq_document_reset_files (UqDocument *self, const UqOrigin *origin);
