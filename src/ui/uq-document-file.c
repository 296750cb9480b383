/* A document's file, and saving to it. */

#include "formats/uq-save.h"
#include "ui/uq-document-private.h"

const char *
uq_document_get_path (UqDocument *self)
{
  return uq_document_get_origin (self)->path;
}

const UqOrigin *
uq_document_get_origin (UqDocument *self)
{
  static const UqOrigin none;

  return uq_history_birth (self->editor->history) == self->origin_birth ? &self->origin : &none;
}

gboolean
uq_document_has_changed_on_disk (UqDocument *self)
{
  g_autofree char *tag = self->save == NULL ? uq_file_tag (self->origin.path) : NULL;

  return tag != NULL && g_strcmp0 (tag, self->origin.tag) != 0;
}

typedef struct
{
  UqMap *map;
  UqRevision revision, birth;
  UqOrigin origin;
  GError *backup_error;
} Save;

static void
save_free (gpointer data)
{
  Save *save = data;

  uq_map_unref (save->map);
  uq_origin_clear (&save->origin);
  g_clear_error (&save->backup_error);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (!uq_map_save (save->map, save->origin.path, &save->backup_error, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  save->origin.tag = uq_file_tag (save->origin.path);
  g_task_return_boolean (task, TRUE);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  UqDocument *self = UQ_DOCUMENT (source);
  const Save *save = g_task_get_task_data (G_TASK (result));
  g_autofree char *next_path = NULL;
  g_autoptr (GError) error = NULL;

  if (self->save != G_TASK (result))
    return;
  self->save = NULL;
  next_path = g_steal_pointer (&self->next_save_path);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      uq_set_text (&self->origin.path, save->origin.path);
      uq_set_text (&self->origin.tag, save->origin.tag);
      self->origin_birth = save->birth;
      uq_editor_mark_saved (self->editor, save->revision);
    }
  if (save->backup_error != NULL)
    uq_document_warn (self, _ ("The version before could not be kept"),
                      save->backup_error->message);
  if (next_path != NULL && self->next_save_birth == uq_history_birth (self->editor->history))
    uq_document_save (self, next_path);
  g_signal_emit_by_name (self, "save-ended", save->origin.path,
                         error != NULL ? error->message : NULL);
}

void
uq_document_save (UqDocument *self, const char *path)
{
  g_autoptr (GTask) task = NULL;
  Save save;

  if (self->save != NULL)
    {
      uq_set_text (&self->next_save_path, path);
      self->next_save_birth = uq_history_birth (self->editor->history);
      return;
    }
  save = (Save){ uq_map_ref (uq_history_map (self->editor->history)),
                 uq_history_seal (self->editor->history),
                 uq_history_birth (self->editor->history),
                 { g_strdup (path) } };
  self->save = task = g_task_new (self, NULL, on_saved, NULL);
  g_task_set_task_data (task, g_memdup2 (&save, sizeof save), save_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
uq_document_is_saving (UqDocument *self)
{
  return self->save != NULL;
}
