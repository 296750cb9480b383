#include "ui/document/uq-worker.h"

/* The worker is reference-counted, because its running task may outlive the owner. */
struct UqWorker
{
  const UqWorkerType *type;
  gpointer owner;   /* NULL once freed */
  gpointer waiting; /* the job that is to start next, or NULL */
  gpointer running; /* the job in the thread, or NULL */
  gpointer result;  /* the job that was delivered last, or NULL */
  GCancellable *cancellable;
  guint timeout;
};

UqWorker *
uq_worker_new (const UqWorkerType *type, gpointer owner)
{
  UqWorker *self = g_rc_box_new0 (UqWorker);

  *self = (UqWorker){ .type = type, .owner = owner, .cancellable = g_cancellable_new () };
  return self;
}

static void
worker_clear (gpointer data)
{
  UqWorker *self = data;

  g_clear_pointer (&self->waiting, self->type->free_job);
  g_clear_pointer (&self->result, self->type->free_job);
  g_object_unref (self->cancellable);
}

void
uq_worker_free (UqWorker *self)
{
  self->owner = NULL;
  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_rc_box_release_full (self, worker_clear);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const UqWorker *self = data;

  self->type->work (self->running, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void start_waiting_job (gpointer data);

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  UqWorker *self = data;
  gpointer finished = g_steal_pointer (&self->running);
  gpointer obsolete;

  if (g_cancellable_is_cancelled (self->cancellable))
    obsolete = finished;
  else
    {
      obsolete = self->result;
      self->result = finished;
      self->type->deliver (self->owner);
    }
  g_clear_pointer (&obsolete, self->type->free_job);
  if (self->owner != NULL && self->timeout == 0)
    start_waiting_job (self);
  g_rc_box_release_full (self, worker_clear);
}

static void
start_waiting_job (gpointer data)
{
  UqWorker *self = data;
  g_autoptr (GTask) task = NULL;

  self->timeout = 0;
  if (self->running != NULL || self->waiting == NULL)
    return;
  self->running = g_steal_pointer (&self->waiting);
  g_cancellable_reset (self->cancellable);
  task = g_task_new (NULL, self->cancellable, on_done, g_rc_box_acquire (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
uq_worker_submit (UqWorker *self, gpointer job)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_pointer (&self->waiting, self->type->free_job);
  self->waiting = job;
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (self->type->delay_ms, start_waiting_job, self);
}

gpointer
uq_worker_get_result (const UqWorker *self)
{
  return self->result;
}
