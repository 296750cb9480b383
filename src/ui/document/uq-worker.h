#pragma once

#include <gio/gio.h>

/* Keeps something that is derived from the map up to date, off the main thread. Only the latest job
 * counts: a new one cancels the one before, and starts once no other has come for a while. */
typedef struct UqWorker UqWorker;

typedef struct
{
  /* Runs in a thread, and writes its result into @job. */
  void (*work) (gpointer job, GCancellable *cancellable);
  /* Runs on the main thread when uq_worker_get_result() has a new result. */
  void (*deliver) (gpointer owner);
  GDestroyNotify free_job;
  guint delay_ms; /* between submitting a job and starting it */
} UqWorkerType;

/* @type is not copied, and must outlive the worker and its jobs. */
UqWorker *uq_worker_new (const UqWorkerType *type, gpointer owner);
/* Nothing is delivered after this. */
void uq_worker_free (UqWorker *self);
/* Takes over @job. */
void uq_worker_submit (UqWorker *self, gpointer job);
/* Returns the job that was delivered last, or NULL. It is borrowed until the next delivery. */
gpointer uq_worker_get_result (const UqWorker *self);
