/* The files of a document's dungeons, and saving to them. */

#include "base/uq-output.h"
#include "formats/storage/uq-save.h"
#include "ui/document/uq-document-private.h"

/* A queued or running save. It holds the map as it was when the save was requested. */
typedef struct
{
  UqMap *map;
  UqRevision dungeon;
  UqRevision revision;
  UqOrigin origin;
  GError *backup_error;
  gboolean is_orphan; /* another map has been loaded, so @dungeon refers to an old history */
} Save;

static void
save_free (Save *save)
{
  uq_map_unref (save->map);
  uq_origin_clear (&save->origin);
  g_clear_error (&save->backup_error);
  g_free (save);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Save, save_free)

static void
file_clear (gpointer file)
{
  uq_origin_clear (&((UqDungeonFile *) file)->origin);
}

static void
add_file (UqDocument *self, UqRevision dungeon, const UqOrigin *origin)
{
  UqDungeonFile file = {
    .dungeon = dungeon,
    .origin = { .path = g_strdup (origin->path), .tag = g_strdup (origin->tag) },
  };

  g_array_append_val (self->files, file);
}

void
uq_document_reset_files (UqDocument *self, const UqOrigin *origin)
{
  /* @origin may point into the old array, so that is kept until the function returns. */
  g_autoptr (GArray) earlier = self->files;

  self->files = g_array_new (FALSE, FALSE, sizeof (UqDungeonFile));
  g_array_set_clear_func (self->files, file_clear);
  if (origin != NULL && origin->path != NULL)
    add_file (self, 0, origin);
  for (GList *link = self->saves.head; link != NULL; link = link->next)
    ((Save *) link->data)->is_orphan = TRUE;
}

const UqOrigin *
uq_document_get_origin (UqDocument *self, UqRevision dungeon)
{
  static const UqOrigin none;

  UQ_FOR_EACH_IN (UqDungeonFile, file, self->files)
    if (file->dungeon == dungeon)
      return &file->origin;
  return &none;
}

const char *
uq_document_get_path (UqDocument *self)
{
  return uq_document_get_origin (self, uq_history_dungeon (self->editor->history))->path;
}

gboolean
uq_document_has_changed_on_disk (UqDocument *self, UqRevision dungeon)
{
  const UqOrigin *origin = uq_document_get_origin (self, dungeon);
  g_autofree char *tag = NULL;

  /* Our own save may have changed the file before its new tag is recorded. */
  if (uq_document_is_saving (self))
    return FALSE;
  tag = uq_file_tag (origin->path);
  return tag != NULL && g_strcmp0 (tag, origin->tag) != 0;
}

/* Records the saved dungeon's file in place of its old one. If another dungeon had the same file,
 * that dungeon has been overwritten and counts as unsaved again. */
static void
record_save (UqDocument *self, const Save *save)
{
  for (guint i = self->files->len; i > 0; i--)
    {
      const UqDungeonFile *file = &g_array_index (self->files, UqDungeonFile, i - 1);

      if (file->dungeon != save->dungeon
          && !uq_paths_are_one_file (file->origin.path, save->origin.path))
        continue;
      uq_history_mark_saved (self->editor->history, file->dungeon, UQ_NO_REVISION);
      g_array_remove_index (self->files, i - 1);
    }
  add_file (self, save->dungeon, &save->origin);
  uq_editor_mark_saved (self->editor, save->dungeon, save->revision);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (!uq_save_map (save->map, save->origin.path, &save->backup_error, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  save->origin.tag = uq_file_tag (save->origin.path);
  g_task_return_boolean (task, TRUE);
}

static void start_next_save (UqDocument *self);

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  UqDocument *self = UQ_DOCUMENT (source);
  g_autoptr (Save) save = g_queue_pop_head (&self->saves);
  g_autoptr (GError) error = NULL;

  start_next_save (self);
  if (g_task_propagate_boolean (G_TASK (result), &error) && !save->is_orphan)
    record_save (self, save);
  if (save->backup_error != NULL)
    uq_document_warn (self, _ ("The version before could not be kept"),
                      save->backup_error->message);
  g_signal_emit_by_name (self, "save-ended", save->origin.path,
                         error != NULL ? error->message : NULL);
}

static void
start_next_save (UqDocument *self)
{
  g_autoptr (GTask) task = NULL;

  if (g_queue_is_empty (&self->saves))
    return;
  task = g_task_new (self, NULL, on_saved, NULL);
  g_task_set_task_data (task, g_queue_peek_head (&self->saves), NULL);
  g_task_run_in_thread (task, save_in_thread);
}

void
uq_document_save_dungeon (UqDocument *self, UqRevision dungeon, const char *path)
{
  UqVersion version = uq_history_find_latest (self->editor->history, dungeon);
  gboolean was_saving = uq_document_is_saving (self);
  Save *save = g_new (Save, 1);

  *save = (Save){
    .map = uq_map_ref (version.map),
    .dungeon = version.dungeon,
    .revision = version.revision,
    .origin.path = g_strdup (path),
  };
  /* Undo can then stop at the saved state, even in the middle of typing. */
  uq_history_end_run (self->editor->history);
  g_queue_push_tail (&self->saves, save);
  if (!was_saving)
    start_next_save (self);
}

void
uq_document_save (UqDocument *self, const char *path)
{
  uq_document_save_dungeon (self, uq_history_dungeon (self->editor->history), path);
}

gboolean
uq_document_is_saving (UqDocument *self)
{
  return !g_queue_is_empty (&self->saves);
}
