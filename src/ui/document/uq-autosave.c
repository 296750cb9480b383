#include "ui/document/uq-autosave.h"

enum
{
  AUTOSAVE_DELAY_MS = 1500
};

/* A dungeon that needs a draft. */
typedef struct
{
  UqRevision dungeon;
  UqMap *map;
  UqOrigin origin;
} UnsavedDungeon;

typedef struct
{
  UqRevision dungeon;
  UqRecovery *recovery;
  UqMap *map; /* as it was last written, or NULL */
  char *tag;  /* of its origin at that time */
} Draft;

struct UqAutosave
{
  UqDocument *document;
  GThreadPool *writer; /* has one thread, so requests are handled in order */
  gboolean has_drafts; /* whether there will be any once the writer has caught up */
  guint timeout;

  /* Only the writer uses these while it runs. */
  GArray *drafts;      /* of Draft */
  gboolean has_failed; /* so that a run of failures is reported only once */
};

/* Asks the writer to keep drafts of these dungeons, and to remove all others. */
typedef struct
{
  GArray *dungeons; /* of UnsavedDungeon */
  UqDocument *document;
  GError *error;
} DraftRequest;

static void
unsaved_dungeon_clear (gpointer data)
{
  UnsavedDungeon *unsaved = data;

  uq_map_unref (unsaved->map);
  uq_origin_clear (&unsaved->origin);
}

static void
draft_clear (gpointer data)
{
  Draft *draft = data;

  uq_recovery_free (draft->recovery);
  g_clear_pointer (&draft->map, uq_map_unref);
  g_free (draft->tag);
}

/* This runs on the main thread, because it emits a signal and may finalize the document. */
static void
finish_request (gpointer data)
{
  DraftRequest *request = data;

  if (request->error != NULL)
    uq_document_warn (request->document, _ ("Unsaved changes would not survive a crash"),
                      request->error->message);
  g_array_unref (request->dungeons);
  g_clear_error (&request->error);
  g_object_unref (request->document);
  g_free (request);
}

static Draft *
add_draft (UqAutosave *self, UqRevision dungeon, UqRecovery *recovery)
{
  Draft draft = { .dungeon = dungeon, .recovery = recovery };

  g_array_append_val (self->drafts, draft);
  return &g_array_index (self->drafts, Draft, self->drafts->len - 1);
}

static Draft *
ensure_draft (UqAutosave *self, UqRevision dungeon)
{
  UQ_FOR_EACH_IN (Draft, draft, self->drafts)
    if (draft->dungeon == dungeon)
      return draft;
  return add_draft (self, dungeon, uq_recovery_new ());
}

static gboolean
write_draft (Draft *draft, const UnsavedDungeon *unsaved, GError **error)
{
  if (draft->map == unsaved->map && g_strcmp0 (draft->tag, unsaved->origin.tag) == 0)
    return TRUE;
  g_clear_pointer (&draft->map, uq_map_unref);
  if (!uq_recovery_write (draft->recovery, unsaved->map, &unsaved->origin, error))
    return FALSE;
  draft->map = uq_map_ref (unsaved->map);
  uq_set_text (&draft->tag, unsaved->origin.tag);
  return TRUE;
}

static gboolean
is_wanted (const DraftRequest *request, const Draft *draft)
{
  UQ_FOR_EACH_IN (UnsavedDungeon, unsaved, request->dungeons)
    if (unsaved->dungeon == draft->dungeon)
      return TRUE;
  return FALSE;
}

static void
discard_unwanted_drafts (UqAutosave *self, const DraftRequest *request)
{
  for (guint i = self->drafts->len; i > 0; i--)
    {
      Draft *draft = &g_array_index (self->drafts, Draft, i - 1);

      if (is_wanted (request, draft))
        continue;
      uq_recovery_discard (draft->recovery);
      g_array_remove_index (self->drafts, i - 1);
    }
}

static void
write_drafts_in_thread (gpointer data, gpointer autosave)
{
  UqAutosave *self = autosave;
  DraftRequest *request = data;
  gboolean has_failed = FALSE;

  UQ_FOR_EACH_IN (UnsavedDungeon, unsaved, request->dungeons)
    {
      Draft *draft = ensure_draft (self, unsaved->dungeon);
      gboolean reports_failure = !self->has_failed && !has_failed;

      if (!write_draft (draft, unsaved, reports_failure ? &request->error : NULL))
        has_failed = TRUE;
    }
  if (request->dungeons->len > 0)
    self->has_failed = has_failed;
  discard_unwanted_drafts (self, request);
  g_idle_add_once (finish_request, request);
}

/* @versions is an array of UqVersion. */
static void
request_drafts (UqAutosave *self, const GArray *versions)
{
  DraftRequest *request = g_new0 (DraftRequest, 1);

  request->document = g_object_ref (self->document);
  request->dungeons = g_array_new (FALSE, FALSE, sizeof (UnsavedDungeon));
  g_array_set_clear_func (request->dungeons, unsaved_dungeon_clear);
  UQ_FOR_EACH_IN (UqVersion, version, versions)
    {
      const UqOrigin *origin = uq_document_get_origin (self->document, version->dungeon);
      UnsavedDungeon unsaved = {
        .dungeon = version->dungeon,
        .map = uq_map_ref (version->map),
        .origin = { .path = g_strdup (origin->path), .tag = g_strdup (origin->tag) },
      };

      g_array_append_val (request->dungeons, unsaved);
    }
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->has_drafts = versions->len > 0;
  g_thread_pool_push (self->writer, request, NULL);
}

static GArray *
list_unsaved (const UqAutosave *self)
{
  const UqHistory *history = uq_document_get_editor (self->document)->history;
  GArray *versions = uq_history_list_replaced_work (history);
  UqVersion current = uq_history_find_latest (history, uq_history_dungeon (history));

  if (uq_history_is_modified (history))
    g_array_append_val (versions, current);
  return versions;
}

static void
request_unsaved_drafts (UqAutosave *self)
{
  g_autoptr (GArray) versions = list_unsaved (self);

  request_drafts (self, versions);
}

static gboolean
on_timeout (gpointer data)
{
  UqAutosave *self = data;

  /* A very large map may take longer to write than to edit, so do not let requests pile up. */
  if (g_thread_pool_unprocessed (self->writer) > 0)
    return G_SOURCE_CONTINUE;
  self->timeout = 0;
  request_unsaved_drafts (self);
  return G_SOURCE_REMOVE;
}

static void
on_changed (UqAutosave *self, UqChanges changes)
{
  g_autoptr (GArray) versions = NULL;

  if ((changes & UQ_CHANGED_HISTORY) == 0)
    return;
  versions = list_unsaved (self);
  if (versions->len == 0)
    {
      if (self->has_drafts || self->timeout != 0)
        request_drafts (self, versions);
    }
  /* Further edits do not restart the timer, or no draft would be written during steady work. */
  else if (self->timeout == 0)
    self->timeout = g_timeout_add (AUTOSAVE_DELAY_MS, on_timeout, self);
}

UqAutosave *
uq_autosave_new (UqDocument *document, UqRecovery *recovery)
{
  UqAutosave *self = g_new0 (UqAutosave, 1);
  const UqHistory *history = uq_document_get_editor (document)->history;

  self->document = g_object_ref (document);
  self->writer = g_thread_pool_new (write_drafts_in_thread, self, 1, FALSE, NULL);
  self->drafts = g_array_new (FALSE, FALSE, sizeof (Draft));
  g_array_set_clear_func (self->drafts, draft_clear);
  add_draft (self, uq_history_dungeon (history), recovery);
  self->has_drafts = uq_history_is_modified (history);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  return self;
}

void
uq_autosave_free (UqAutosave *self)
{
  if (self->timeout != 0)
    request_unsaved_drafts (self);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_thread_pool_free (self->writer, FALSE, TRUE);
  g_array_unref (self->drafts);
  g_object_unref (self->document);
  g_free (self);
}

void
uq_autosave_discard (UqAutosave *self)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (UqVersion));

  request_drafts (self, none);
  uq_autosave_free (self);
}
