#include "formats/storage/uq-recovery.h"

#include "base/uq-error.h"
#include "base/uq-output.h"
#include "base/uq-posix.h"
#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "formats/storage/uq-save.h"
#include "formats/uq-format.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAP_NAME "map.uqmap"
#define ORIGIN_NAME "origin.ini"
#define PRIVATE_FOLDER_MODE 0700

struct UqRecovery
{
  char *folder;
  int lock;             /* a descriptor that holds the folder's lock, or -1 */
  gboolean has_written; /* if so, the draft on disk is known to be undamaged */
};

void
uq_origin_clear (UqOrigin *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->tag, g_free);
}

static char *
drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "underquill", "drafts", NULL);
}

static UqRecovery *
recovery_named (const char *name)
{
  g_autofree char *drafts = drafts_folder ();
  UqRecovery *self = g_new0 (UqRecovery, 1);

  self->folder = g_build_filename (drafts, name, NULL);
  self->lock = -1;
  return self;
}

UqRecovery *
uq_recovery_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return recovery_named (name);
}

static void
unlock (UqRecovery *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
}

static gboolean
lock (UqRecovery *self)
{
  unlock (self);
  return uq_posix_lock_folder (self->folder, &self->lock);
}

void
uq_recovery_free (UqRecovery *self)
{
  unlock (self);
  g_free (self->folder);
  g_free (self);
}

UqRecovery *
uq_recovery_claim (void)
{
  g_autofree char *drafts = drafts_folder ();
  g_autoptr (GDir) directory = g_dir_open (drafts, 0, NULL);
  const char *name;

  while (directory != NULL && (name = g_dir_read_name (directory)) != NULL)
    {
      g_autoptr (UqRecovery) self = recovery_named (name);
      g_autofree char *path = g_build_filename (self->folder, MAP_NAME, NULL);
      g_autofree char *backup = uq_backup_path (path);

      if (!g_uuid_string_is_valid (name) || !lock (self))
        continue;
      if (g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (backup, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&self);
      uq_recovery_discard (self);
    }
  return NULL;
}

static gboolean
write_origin (const UqRecovery *self, const UqOrigin *origin, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  /* The path is stored as a URI, because a key file must be UTF-8 and a path need not be. */
  g_autoptr (GFile) location = origin->path != NULL ? g_file_new_for_path (origin->path) : NULL;
  g_autofree char *uri = location != NULL ? g_file_get_uri (location) : NULL;

  g_key_file_set_string (file, "origin", "uri", uri != NULL ? uri : "");
  g_key_file_set_string (file, "origin", "tag", origin->tag != NULL ? origin->tag : "");
  return g_key_file_save_to_file (file, path, error);
}

static UqOrigin
read_origin (const UqRecovery *self)
{
  g_autofree char *path = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *uri = NULL;
  UqOrigin origin = { 0 };

  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    uri = g_key_file_get_string (file, "origin", "uri", NULL);
  if (uri != NULL)
    origin.path = g_filename_from_uri (uri, NULL, NULL);
  origin.tag = g_key_file_get_string (file, "origin", "tag", NULL);
  return origin;
}

/* The previous draft becomes the backup. If this object wrote it, it is known to be undamaged, so
 * it can be renamed without being read and checked. */
static gboolean
write_map (UqRecovery *self, const UqMap *map, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, MAP_NAME, NULL);
  g_autofree char *backup = uq_backup_path (path);
  g_autoptr (GPtrArray) staged = uq_outputs_new ();

  if (!uq_export_stage_files (&(UqExport){ .map = map }, &uq_format_native, path, staged, error))
    return FALSE;
  if (self->has_written)
    g_rename (path, backup);
  self->has_written = uq_outputs_commit (staged, error);
  return self->has_written;
}

/* Creates and locks the folder, also if it has been deleted since. Sets errno on failure. */
static gboolean
ensure_folder (UqRecovery *self)
{
  if (self->lock >= 0 && g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (g_mkdir_with_parents (self->folder, PRIVATE_FOLDER_MODE) != 0)
    return FALSE;
  return lock (self);
}

gboolean
uq_recovery_write (UqRecovery *self, const UqMap *map, const UqOrigin *origin, GError **error)
{
  if (!ensure_folder (self))
    {
      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno),
                           g_strerror (errno));
      uq_error_name_file (error, self->folder);
      return FALSE;
    }
  if (!write_map (self, map, error))
    return FALSE;
  return write_origin (self, origin, error);
}

static void
set_aside (UqRecovery *self, GError **error)
{
  g_autofree char *aside = g_strconcat (self->folder, "-damaged", NULL);
  g_autofree char *name = g_filename_display_name (aside);

  if (g_rename (self->folder, aside) == 0)
    g_prefix_error (error, _ ("What is left of it is now in %s. "), name);
}

/* Whether a later start, or a later version, may be able to read the file that gave @failure. */
static gboolean
may_be_readable_later (const GError *failure)
{
  if (g_error_matches (failure, UQ_ERROR, UQ_ERROR_NEWER))
    return TRUE;
  return failure->domain == G_FILE_ERROR && failure->code != G_FILE_ERROR_NOENT;
}

UqMap *
uq_recovery_read (UqRecovery *self, UqOrigin *origin, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, MAP_NAME, NULL);
  g_autofree char *backup = uq_backup_path (path);
  g_autoptr (GError) failure = NULL;
  UqMap *map = uq_map_load (path, NULL, &failure);
  gboolean is_damaged = map == NULL && !may_be_readable_later (failure);

  if (is_damaged)
    map = uq_map_load (backup, NULL, NULL);
  if (map != NULL)
    {
      *origin = read_origin (self);
      return map;
    }
  if (is_damaged)
    set_aside (self, &failure);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

void
uq_recovery_discard (UqRecovery *self)
{
  g_autoptr (GDir) directory = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (directory != NULL && (name = g_dir_read_name (directory)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (self->folder);
  unlock (self);
}
