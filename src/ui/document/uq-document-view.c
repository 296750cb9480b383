/* A document's map as the chosen audience sees it. */

#include "ui/document/uq-document-private.h"

/* A view of a map with more cells than this is made off the main thread. */
enum
{
  MAX_CELLS_ON_MAIN_THREAD = 40000
};

typedef struct
{
  UqMap *map;
  guint level;
  UqView view;
  UqRenderContext *context;
  char *notice;
} ViewJob;

static void
view_job_free (gpointer data)
{
  ViewJob *job = data;

  uq_map_unref (job->map);
  g_clear_pointer (&job->context, uq_render_context_unref);
  g_free (job->notice);
  g_free (job);
}

static void
make_view (gpointer data, GCancellable *cancellable)
{
  ViewJob *job = data;
  UqViewRequest request = { .view = job->view, .keeps_place = TRUE };
  g_auto (UqViewResult) viewing = uq_view_level (job->map, job->level, request);

  job->context = uq_render_context_new (viewing.map, viewing.level, UQ_DEFAULT_MARGIN);
  job->notice = g_steal_pointer (&viewing.notice);
}

static void
show_context (UqDocument *self, const UqRenderContext *context, const char *notice)
{
  g_clear_pointer (&self->shown_context, uq_render_context_unref);
  self->shown_context = context != NULL ? uq_render_context_ref (context) : NULL;
  uq_set_text (&self->notice, notice);
  uq_sheet_plan_clear (&self->sheets.plan);
}

static void
deliver_view (gpointer owner)
{
  UqDocument *self = owner;
  const ViewJob *job = uq_worker_get_result (self->view_worker);

  if (!self->is_view_pending || self->is_view_stale)
    return;
  self->is_view_pending = FALSE;
  show_context (self, job->context, job->notice);
  g_signal_emit_by_name (self, "changed", UQ_CHANGED_MAP | UQ_CHANGED_SELECTION);
}

/* Shows blank paper while a view is being made. The previous picture cannot stay, because it may
 * show what this audience must not see. */
static void
show_blank_paper (UqDocument *self)
{
  g_autoptr (UqMap) blank = uq_map_new ();
  g_autoptr (UqRenderContext) context = NULL;

  uq_map_copy_settings (blank, uq_editor_map (self->editor));
  uq_map_add_level (blank, uq_editor_level (self->editor)->bounds);
  context = uq_render_context_new_framed (
      blank, 0, (UqFraming){ .margin = UQ_DEFAULT_MARGIN, .is_bare = TRUE });
  show_context (self, context, NULL);
}

static gboolean
is_large (const UqMap *map)
{
  gint64 cells = 0;

  for (guint i = 0; i < map->levels->len; i++)
    cells += uq_rect_area (uq_map_level (map, i)->bounds);
  return cells > MAX_CELLS_ON_MAIN_THREAD;
}

static void
update_view (UqDocument *self)
{
  static const UqWorkerType type = {
    .work = make_view,
    .deliver = deliver_view,
    .free_job = view_job_free,
  };
  const UqMap *map = uq_editor_map (self->editor);
  ViewJob *job;

  self->is_view_stale = FALSE;
  self->is_view_pending = FALSE;
  if (self->game->is_running)
    {
      g_autoptr (UqRenderContext) played = uq_render_context_new_after (
          self->shown_context, self->game->played, self->game->source_level);

      show_context (self, played, NULL);
      return;
    }
  if (self->display.view == UQ_VIEW_GM)
    {
      show_context (self, NULL, NULL);
      return;
    }

  job = g_new (ViewJob, 1);
  *job = (ViewJob){ .map = uq_map_ref (map),
                    .level = self->editor->level,
                    .view = self->display.view };
  if (!is_large (map))
    {
      make_view (job, NULL);
      show_context (self, job->context, job->notice);
      view_job_free (job);
      return;
    }

  if (self->shown_context == NULL)
    show_blank_paper (self);
  if (self->view_worker == NULL)
    self->view_worker = uq_worker_new (&type, self);
  self->is_view_pending = TRUE;
  uq_worker_submit (self->view_worker, job);
}

const UqRenderContext *
uq_document_get_shown_context (UqDocument *self)
{
  if (self->is_view_stale)
    update_view (self);
  return self->shown_context != NULL ? self->shown_context : uq_document_get_context (self);
}

gboolean
uq_document_is_view_pending (UqDocument *self)
{
  /* Asking for the context starts an update if the view is stale. */
  uq_document_get_shown_context (self);
  return self->is_view_pending;
}
