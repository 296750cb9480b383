#include "ui/document/uq-job.h"

#include "generate/layouts/uq-wilds.h"
#include "generate/uq-reroll.h"

static void
job_free (gpointer data)
{
  UqJob *job = data;

  g_free ((char *) job->request.seed);
  uq_values_free ((UqValues *) job->request.values);
  uq_map_unref ((UqMap *) job->map);
  g_clear_pointer (&job->rooms, g_array_unref);
  g_free (job);
}

static UqMap *
restock (const UqJob *job, GCancellable *cancellable, GError **error)
{
  UqRestockRequest request = { .seed = job->request.seed,
                               .values = job->request.values,
                               .scope = job->scope,
                               .level = job->level,
                               .rooms = job->rooms };

  return uq_restock (job->map, &request, cancellable, error);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  static const UqAddition additions[] = { [UQ_JOB_ADD_BELOW] = UQ_ADD_BELOW,
                                          [UQ_JOB_ADD_ABOVE] = UQ_ADD_ABOVE,
                                          [UQ_JOB_FILL_LEVEL] = UQ_ADD_IN_PLACE };
  UqJob *job = data;
  GError *error = NULL;
  UqMap *map;

  if (job->kind == UQ_JOB_GENERATE)
    map = uq_generate (&job->request, cancellable, &error);
  else if (job->kind == UQ_JOB_REROLL)
    map = uq_reroll (&job->request, job->map, job->level, job->region, cancellable, &error);
  else if (job->kind == UQ_JOB_RESTOCK)
    map = restock (job, cancellable, &error);
  else if (job->kind == UQ_JOB_RUN_RULES)
    map = uq_wilds_run_rules (&job->request, job->map, job->level, cancellable, &error);
  else
    map = uq_add_level (&job->request, job->map, job->level, job->stairs, additions[job->kind],
                        &job->arrival, cancellable, &error);
  if (map != NULL)
    g_task_return_pointer (task, map, (GDestroyNotify) uq_map_unref);
  else
    g_task_return_error (task, error);
}

void
uq_job_run (const UqJob *job, gpointer source, GCancellable *cancellable,
            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, data);
  UqJob *copy = g_memdup2 (job, sizeof *job);

  copy->request.seed = g_strdup (job->request.seed);
  copy->request.values = uq_values_copy (job->request.values);
  copy->map = uq_map_ref (job->map);
  copy->rooms = job->rooms != NULL ? g_array_ref (job->rooms) : NULL;
  g_task_set_task_data (task, copy, job_free);
  g_task_run_in_thread (task, run_in_thread);
}

UqMap *
uq_job_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const UqJob *
uq_job_of (GAsyncResult *result)
{
  return g_task_get_task_data (G_TASK (result));
}
