#pragma once

#include "generate/uq-generator.h"

/* Making a map off the main thread. */

typedef enum
{
  UQ_JOB_GENERATE,
  UQ_JOB_REROLL,
  UQ_JOB_RUN_RULES
} UqJobKind;

typedef struct
{
  UqJobKind kind;
  UqGenerateRequest request;
  const UqMap *map; /* to start from, but for UQ_JOB_GENERATE */
  guint level;
  UqRect region;
} UqJob;

/* Copies all that it needs of @job. */
void uq_job_run (const UqJob *job, gpointer source, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer data);
UqMap *uq_job_finish (GAsyncResult *result, GError **error);

/* The job as it was given. Valid while @result is. */
const UqJob *uq_job_of (GAsyncResult *result);
