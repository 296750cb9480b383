#pragma once

#include "generate/adventure/uq-restock.h"
#include "generate/uq-add-level.h"
#include "generate/uq-generator.h"

/* A job generates a map or a level of it, rerolls it, restocks it or runs rules on it, off the main
 * thread. */

typedef enum
{
  UQ_JOB_GENERATE,
  UQ_JOB_REROLL,
  UQ_JOB_RUN_RULES,
  UQ_JOB_RESTOCK, /* its request has only a seed, and the values of a UqRestockRequest */
  UQ_JOB_ADD_BELOW,
  UQ_JOB_ADD_ABOVE,
  UQ_JOB_FILL_LEVEL
} UqJobKind;

typedef struct
{
  UqJobKind kind;
  UqGenerateRequest request;
  const UqMap *map; /* the map to start from; UQ_JOB_GENERATE does not read it */
  guint level;
  UqRect region;
  UqRestockScope scope;
  GArray *rooms; /* of UqId: those to restock; may be NULL */
  UqId stairs;   /* that a further level starts from, or 0 */
  guint arrival; /* the level that they lead to, once the job has ended */
} UqJob;

/* Starts @job in a thread. It copies what it needs, so the caller keeps ownership of @job. */
void uq_job_run (const UqJob *job, gpointer source, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer data);

/* Returns the new map, which the caller owns, or NULL with @error set. */
UqMap *uq_job_finish (GAsyncResult *result, GError **error);

/* Returns the job as it was given. It is valid for as long as @result is. */
const UqJob *uq_job_of (GAsyncResult *result);
