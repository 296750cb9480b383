#include "ui/document/uq-autosave.h"

enum
{
  DELAY_MS = 1500
};

/* A dungeon that needs a draft. */
typedef struct
{
  UqRevision dungeon;
  UqMap *map;
  UqOrigin origin;
} Work;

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
  GThreadPool *writer; /* one thread, so drafts land in order */
  GArray *drafts;      /* of Draft; the writer's alone */
  gboolean has_failed; /* the writer's alone; a run of failures is told once */
  gboolean has_drafts; /* once the writer is done */
  guint timeout;
};

/* Asks the writer for drafts of exactly these dungeons. */
typedef struct
{
  GArray *works; /* of Work */
  UqDocument *document;
  GError *error;
} Order;

static void
work_clear (gpointer data)
{
  Work *work = data;

  uq_map_unref (work->map);
  uq_origin_clear (&work->origin);
}

static void
draft_clear (gpointer data)
{
  Draft *draft = data;

  uq_recovery_free (draft->recovery);
  g_clear_pointer (&draft->map, uq_map_unref);
  g_free (draft->tag);
}

/* On the main thread, where the document may be finalized. */
static void
finish_order (gpointer data)
{
  Order *request = data;

  if (request->error != NULL)
    uq_document_warn (request->document, _ ("Unsaved changes would not survive a crash"),
                      request->error->message);
  g_array_unref (request->works);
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
write_draft (Draft *draft, const Work *work, GError **error)
{
  if (draft->map == work->map && g_strcmp0 (draft->tag, work->origin.tag) == 0)
    return TRUE;
  g_clear_pointer (&draft->map, uq_map_unref);
  if (!uq_recovery_write (draft->recovery, work->map, &work->origin, error))
    return FALSE;
  draft->map = uq_map_ref (work->map);
  uq_set_text (&draft->tag, work->origin.tag);
  return TRUE;
}

static gboolean
is_wanted (const Order *request, const Draft *draft)
{
  UQ_FOR_EACH_IN (Work, work, request->works)
    if (work->dungeon == draft->dungeon)
      return TRUE;
  return FALSE;
}

static void
carry_out (gpointer data, gpointer autosave)
{
  UqAutosave *self = autosave;
  Order *request = data;
  gboolean has_failed = FALSE;

  UQ_FOR_EACH_IN (Work, work, request->works)
    {
      gboolean is_news = !self->has_failed && !has_failed;

      if (!write_draft (ensure_draft (self, work->dungeon), work, is_news ? &request->error : NULL))
        has_failed = TRUE;
    }
  if (request->works->len > 0)
    self->has_failed = has_failed;
  for (guint i = self->drafts->len; i > 0; i--)
    {
      Draft *draft = &g_array_index (self->drafts, Draft, i - 1);

      if (is_wanted (request, draft))
        continue;
      uq_recovery_discard (draft->recovery);
      g_array_remove_index (self->drafts, i - 1);
    }
  g_idle_add_once (finish_order, request);
}

/* @versions is an array of UqVersion. */
static void
send (UqAutosave *self, const GArray *versions)
{
  Order *request = g_new0 (Order, 1);

  request->document = g_object_ref (self->document);
  request->works = g_array_new (FALSE, FALSE, sizeof (Work));
  g_array_set_clear_func (request->works, work_clear);
  UQ_FOR_EACH_IN (UqVersion, version, versions)
    {
      const UqOrigin *origin = uq_document_get_origin (self->document, version->dungeon);
      Work work = { version->dungeon,
                    uq_map_ref (version->map),
                    { g_strdup (origin->path), g_strdup (origin->tag) } };

      g_array_append_val (request->works, work);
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
send_unsaved (UqAutosave *self)
{
  g_autoptr (GArray) versions = list_unsaved (self);

  send (self, versions);
}

static gboolean
on_timeout (gpointer data)
{
  UqAutosave *self = data;

  /* A very large map may take longer to write than to edit. */
  if (g_thread_pool_unprocessed (self->writer) > 0)
    return G_SOURCE_CONTINUE;
  self->timeout = 0;
  send_unsaved (self);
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
        send (self, versions);
    }
  /* Further edits do not put it off, or steady work would never be drafted. */
  else if (self->timeout == 0)
    self->timeout = g_timeout_add (DELAY_MS, on_timeout, self);
}

UqAutosave *
uq_autosave_new (UqDocument *document, UqRecovery *recovery)
{
  UqAutosave *self = g_new0 (UqAutosave, 1);

  const UqHistory *history = uq_document_get_editor (document)->history;

  self->document = g_object_ref (document);
  self->writer = g_thread_pool_new (carry_out, self, 1, FALSE, NULL);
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
    send_unsaved (self);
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

  send (self, none);
  uq_autosave_free (self);
}
