#include "ui/play/uq-draw-ahead.h"
#include "edit/play/uq-forecast.h"
#include "render/uq-veils.h"
#include "ui/document/uq-worker.h"

enum
{
  PAUSE_MS = 200 /* so that it does not compete with a drag, or with the reveal before */
};

typedef struct
{
  UqMap *map;
  UqRenderContext *shown;
  UqMapViewPart part;
  UqReadyTiles *earlier; /* may be NULL */
  UqReadyTiles *ready;
} Job;

struct UqDrawAhead
{
  UqMapView *view;
  UqWorker *worker;

  /* What the last job was for. */
  UqRenderContext *shown;
  UqMapViewPart part;
};

static void
job_free (gpointer data)
{
  Job *job = data;

  uq_map_unref (job->map);
  uq_render_context_unref (job->shown);
  g_clear_pointer (&job->earlier, uq_ready_tiles_unref);
  g_clear_pointer (&job->ready, uq_ready_tiles_unref);
  g_free (job);
}

static void
draw (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  UqRect cells = uq_rect_coarsen (job->part.pixels, job->part.cell_size);
  g_autoptr (GPtrArray) screens = uq_forecast_screens (job->map, cells, cancellable);
  g_autoptr (GPtrArray) expected = uq_veils_make_contexts (screens);
  g_autoptr (UqReadyTiles) earlier = g_steal_pointer (&job->earlier);
  UqReadyRequest request = { .shown = job->shown,
                             .expected = expected,
                             .view = job->part.pixels,
                             .cell_size = job->part.cell_size,
                             .earlier = earlier };

  job->ready = uq_ready_tiles_new (&request, cancellable);
}

static void
deliver (gpointer data)
{
  UqDrawAhead *self = data;
  const Job *job = uq_worker_get_result (self->worker);

  uq_map_view_set_ready_tiles (self->view, job->ready);
}

static const UqWorkerType worker_type = {
  .work = draw,
  .deliver = deliver,
  .free_job = job_free,
  .delay_ms = PAUSE_MS,
};

UqDrawAhead *
uq_draw_ahead_new (UqMapView *view)
{
  UqDrawAhead *self = g_new0 (UqDrawAhead, 1);

  self->view = view;
  self->worker = uq_worker_new (&worker_type, self);
  return self;
}

void
uq_draw_ahead_free (UqDrawAhead *self)
{
  uq_worker_free (self->worker);
  g_clear_pointer (&self->shown, uq_render_context_unref);
  g_free (self);
}

void
uq_draw_ahead_follow (UqDrawAhead *self, const UqMap *map, const UqRenderContext *shown,
                      UqMapViewPart part)
{
  const Job *last = uq_worker_get_result (self->worker);
  Job *job;

  if (shown == self->shown && part.cell_size == self->part.cell_size
      && uq_rect_equal (part.pixels, self->part.pixels))
    return;
  g_clear_pointer (&self->shown, uq_render_context_unref);
  self->shown = uq_render_context_ref (shown);
  self->part = part;

  job = g_new (Job, 1);
  *job = (Job){ .map = uq_map_ref (map),
                .shown = uq_render_context_ref (shown),
                .part = part,
                .earlier = last != NULL ? uq_ready_tiles_ref (last->ready) : NULL };
  uq_worker_submit (self->worker, job);
}
