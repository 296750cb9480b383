#pragma once

#include <gio/gio.h>

/* Keeps something that is derived from the map up to date, off the main thread. Of the jobs that
 * are handed in, only the latest counts, and it starts once they have stopped coming. */
typedef struct UqWorker UqWorker;

typedef struct
{
  void (*work) (gpointer job,
                GCancellable *cancellable); /* in a thread; writes its result into the job */
  void (*deliver) (gpointer owner);
  GDestroyNotify free_job;
  guint delay_ms;
} UqWorkerType;

UqWorker *uq_worker_new (const UqWorkerType *type, gpointer owner);
/* Nothing is delivered after this. */
void uq_worker_free (UqWorker *self);
/* Takes over @job. */
void uq_worker_submit (UqWorker *self, gpointer job);
/* The job that was delivered last, or NULL. */
gpointer uq_worker_get_result (const UqWorker *self);
