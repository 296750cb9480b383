#include "ui/uq-autosave.h"

enum
{
  DELAY_MS = 1500
};

struct UqAutosave
{
  UqDocument *document;
  UqRecovery *recovery; /* the writer's alone */
  GThreadPool *writer;  /* one thread, so drafts land in order */
  gboolean has_draft;   /* once the writer is done */
  gboolean has_failed;  /* the writer's alone; a run of failures is told once */
  guint timeout;
};

typedef struct
{
  UqMap *map; /* NULL to discard */
  UqOrigin origin;
  UqDocument *document;
  GError *error;
} Order;

/* On the main thread, where the document may be finalized. */
static void
finish_order (gpointer data)
{
  Order *order = data;

  if (order->error != NULL)
    uq_document_warn (order->document, _ ("Unsaved changes would not survive a crash"),
                      order->error->message);
  g_clear_pointer (&order->map, uq_map_unref);
  uq_origin_clear (&order->origin);
  g_clear_error (&order->error);
  g_object_unref (order->document);
  g_free (order);
}

static void
carry_out (gpointer data, gpointer autosave)
{
  UqAutosave *self = autosave;
  Order *order = data;

  if (order->map == NULL)
    uq_recovery_discard (self->recovery);
  else
    self->has_failed = !uq_recovery_write (self->recovery, order->map, &order->origin,
                                           self->has_failed ? NULL : &order->error);
  g_idle_add_once (finish_order, order);
}

static void
send (UqAutosave *self, const UqMap *map)
{
  const UqOrigin *origin = map == uq_history_map (uq_document_get_editor (self->document)->history)
                               ? uq_document_get_origin (self->document)
                               : &(const UqOrigin){ 0 };
  Order order = { map != NULL ? uq_map_ref (map) : NULL,
                  { g_strdup (origin->path), g_strdup (origin->tag) },
                  g_object_ref (self->document) };

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->has_draft = map != NULL;
  g_thread_pool_push (self->writer, g_memdup2 (&order, sizeof order), NULL);
}

/* Edits by hand are worth more than the untouched map that has replaced them. NULL when all is
 * saved. */
static const UqMap *
find_work (const UqAutosave *self)
{
  const UqHistory *history = uq_document_get_editor (self->document)->history;
  const UqMap *replaced = uq_history_replaced_work (history);

  if (replaced != NULL)
    return replaced;
  return uq_history_is_modified (history) ? uq_history_map (history) : NULL;
}

static gboolean
on_timeout (gpointer data)
{
  UqAutosave *self = data;

  /* A very large map may take longer to write than to edit. */
  if (g_thread_pool_unprocessed (self->writer) > 0)
    return G_SOURCE_CONTINUE;
  self->timeout = 0;
  send (self, find_work (self));
  return G_SOURCE_REMOVE;
}

static void
on_changed (UqAutosave *self, UqChanges changes)
{
  if ((changes & UQ_CHANGED_HISTORY) == 0)
    return;
  if (find_work (self) == NULL)
    {
      if (self->has_draft || self->timeout != 0)
        send (self, NULL);
    }
  /* Further edits do not put it off, or steady work would never be drafted. */
  else if (self->timeout == 0)
    self->timeout = g_timeout_add (DELAY_MS, on_timeout, self);
}

UqAutosave *
uq_autosave_new (UqDocument *document, UqRecovery *recovery)
{
  UqAutosave *self = g_new0 (UqAutosave, 1);

  *self = (UqAutosave){ g_object_ref (document), recovery,
                        g_thread_pool_new (carry_out, self, 1, FALSE, NULL) };
  self->has_draft = find_work (self) != NULL;
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  return self;
}

void
uq_autosave_free (UqAutosave *self)
{
  if (self->timeout != 0)
    send (self, find_work (self));
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_thread_pool_free (self->writer, FALSE, TRUE);
  uq_recovery_free (self->recovery);
  g_object_unref (self->document);
  g_free (self);
}

void
uq_autosave_discard (UqAutosave *self)
{
  send (self, NULL);
  uq_autosave_free (self);
}
