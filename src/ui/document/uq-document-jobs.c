/* Generating and rerolling a document's map. */

#include "edit/uq-command.h"
#include "generate/uq-add-level.h"
#include "ui/document/uq-document-private.h"
#include "ui/uq-party-settings.h"

#include <glib/gi18n.h>

void
uq_document_adopt_generated (UqDocument *self, const UqMap *generated, gboolean is_live)
{
  g_autoptr (UqMap) map = uq_map_copy (generated);
  UqStep step = {
    .kind = UQ_STEP_GENERATE,
    .label = _ ("Generate"),
    .run = is_live ? "generate" : NULL,
  };

  uq_map_copy_settings (map, uq_editor_map (self->editor));
  uq_editor_commit (self->editor, map, step);
}

static void
end_job (UqDocument *self, const char *failure)
{
  g_clear_object (&self->job);
  g_signal_emit_by_name (self, "job-ended", failure);
}

/* Whether the map has changed, since the job began, in a way that its result would wipe out. */
static gboolean
is_outdated (UqDocument *self, const UqJob *job)
{
  if (job->map == uq_editor_map (self->editor)
      || (job->map == self->unfilled && self->filled == uq_editor_map (self->editor)))
    return FALSE;
  /* Rerolling and running rules build on the map as it was when they began. */
  if (job->kind != UQ_JOB_GENERATE)
    return TRUE;
  return self->editor->is_pressed || !uq_history_is_fresh (self->editor->history);
}

static void
remember_filling (UqDocument *self, const UqJob *job)
{
  UqMap *unfilled = uq_map_ref (job->map);

  g_clear_pointer (&self->unfilled, uq_map_unref);
  g_clear_pointer (&self->filled, uq_map_unref);
  self->unfilled = unfilled;
  self->filled = uq_map_ref (uq_editor_map (self->editor));
  self->filled_level = job->level;
}

static void
adopt_changed (UqDocument *self, const UqJob *job, UqMap *map)
{
  const char *const labels[] = { [UQ_JOB_REROLL] = _ ("Reroll"),
                                 [UQ_JOB_RUN_RULES] = _ ("Run Rules"),
                                 [UQ_JOB_RESTOCK] = _ ("Restock") };
  gboolean adds_level = job->kind >= UQ_JOB_ADD_BELOW;

  uq_editor_commit (self->editor, map,
                    (UqStep){ .kind = UQ_STEP_EDIT,
                              .label = adds_level ? _ ("Generate Level") : labels[job->kind] });
  if (!adds_level)
    return;
  if (job->kind == UQ_JOB_FILL_LEVEL)
    remember_filling (self, job);
  uq_editor_set_level (self->editor, job->arrival);
  uq_document_reveal (self, uq_editor_level (self->editor)->bounds);
}

static gboolean
was_just_filled (UqDocument *self)
{
  return uq_editor_map (self->editor) == self->filled && self->editor->level == self->filled_level;
}

gboolean
uq_document_fills_level (UqDocument *self)
{
  return was_just_filled (self)
         || (uq_editor_map (self->editor)->levels->len > 1
             && uq_level_is_empty (uq_editor_level (self->editor)));
}

static void
aim_at_level (UqDocument *self, UqJob *job)
{
  const UqSymbol *stairs = uq_editor_selected_stairs (self->editor);

  if (job->kind == UQ_JOB_GENERATE && uq_document_fills_level (self))
    {
      job->kind = UQ_JOB_FILL_LEVEL;
      job->map = was_just_filled (self) ? self->unfilled : job->map;
    }
  else if (job->kind >= UQ_JOB_ADD_BELOW && stairs != NULL && stairs->link.level == 0)
    job->stairs = stairs->id;
  else if (job->kind == UQ_JOB_ADD_BELOW || job->kind == UQ_JOB_ADD_ABOVE)
    job->level = uq_add_level_find_start (
        job->map, job->level, job->kind == UQ_JOB_ADD_BELOW ? UQ_ADD_BELOW : UQ_ADD_ABOVE);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer is_live)
{
  UqDocument *self = UQ_DOCUMENT (source);
  const UqJob *job = uq_job_of (result);
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = uq_job_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (map == NULL)
    {
      end_job (self, error->message);
      return;
    }
  if (is_outdated (self, job))
    {
      end_job (self, _ ("The map was edited in the meantime, so it was left as it is"));
      return;
    }

  if (job->kind == UQ_JOB_GENERATE)
    uq_document_adopt_generated (self, map, GPOINTER_TO_INT (is_live));
  else
    adopt_changed (self, job, map);
  end_job (self, NULL);
}

/* @job has its kind and what is particular to that. */
static void
start_job (UqDocument *self, UqJob job, gboolean is_live)
{
  const UqEditor *editor = self->editor;

  uq_editor_cancel (self->editor);
  g_cancellable_cancel (self->job);
  g_clear_object (&self->job);
  self->job = g_cancellable_new ();
  job.map = uq_editor_map (editor);
  job.level = editor->level;
  job.region = uq_selection_only (editor->selection).region;
  aim_at_level (self, &job);
  /* A part of a map is for the same party as the rest. */
  if (job.kind != UQ_JOB_GENERATE)
    job.request.party = uq_party_for (&job.map->adventure, uq_party_settings_get ());
  uq_job_run (&job, self, self->job, on_job_done, GINT_TO_POINTER (is_live));
}

void
uq_document_start_job (UqDocument *self, UqJobKind kind, const UqGenerateRequest *request,
                       gboolean is_live)
{
  start_job (self, (UqJob){ .kind = kind, .request = *request }, is_live);
}

void
uq_document_restock (UqDocument *self, UqRestockScope scope, const UqValues *values)
{
  g_autofree char *seed = g_uuid_string_random ();
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));
  UqJob job = { .kind = UQ_JOB_RESTOCK,
                .request = { .seed = seed, .values = values },
                .scope = scope,
                .rooms = rooms };

  UQ_FOR_EACH_IN (UqThing, thing, self->editor->selection)
    if (thing->kind == UQ_THING_AREA && scope == UQ_RESTOCK_LISTED)
      g_array_append_val (rooms, thing->id);
  start_job (self, job, FALSE);
}

void
uq_document_cancel_job (UqDocument *self)
{
  if (self->job == NULL)
    return;
  g_cancellable_cancel (self->job);
  end_job (self, NULL);
}

gboolean
uq_document_is_busy (UqDocument *self)
{
  return self->job != NULL;
}

gboolean
uq_document_can_reroll (UqDocument *self)
{
  UQ_FOR_EACH_AREA (area, uq_editor_level (self->editor))
    if (area->pinned)
      return TRUE;
  return uq_selection_only (self->editor->selection).kind == UQ_THING_REGION;
}
