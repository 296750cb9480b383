#include "formats/storage/uq-save.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "formats/uq-format.h"

#include <glib/gstdio.h>

#define PRIVATE_FOLDER_MODE 0700
#define PRIVATE_FILE_MODE 0600
#define PERMISSION_BITS 0777

char *
uq_backup_path (const char *path)
{
  g_autofree char *target = uq_path_follow_links (path);
  g_autofree char *beside = g_strconcat (target, "~", NULL);

  if (!uq_path_is_lone_document (path))
    return g_steal_pointer (&beside);
  return g_build_filename (g_get_user_state_dir (), "underquill", "backups", beside, NULL);
}

char *
uq_file_tag (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}

/* A damaged file must not replace a good backup. A map from a newer version is not damaged. */
static gboolean
is_worth_backing_up (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = uq_map_read (bytes, NULL, &error);

  return map != NULL || g_error_matches (error, UQ_ERROR, UQ_ERROR_NEWER);
}

static void
back_up (const char *path, GError **error)
{
  g_autofree char *backup = uq_backup_path (path);
  g_autofree char *folder = g_path_get_dirname (backup);
  g_autoptr (GBytes) bytes = NULL;
  GStatBuf status;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || g_stat (path, &status) != 0)
    return;
  bytes = uq_file_read (path, NULL);
  if (bytes == NULL || !is_worth_backing_up (bytes))
    return;

  /* The backup is private until it is given the permissions of the original. */
  g_mkdir_with_parents (folder, PRIVATE_FOLDER_MODE);
  if (g_file_set_contents_full (backup, g_bytes_get_data (bytes, NULL),
                                (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_CONSISTENT,
                                PRIVATE_FILE_MODE, error))
    g_chmod (backup, status.st_mode & PERMISSION_BITS);
}

gboolean
uq_save_map (const UqMap *map, const char *path, GError **backup_error, GError **error)
{
  g_autoptr (GPtrArray) staged = uq_outputs_new ();

  if (!uq_export_stage_files (&(UqExport){ .map = map }, &uq_format_native, path, staged, error))
    return FALSE;
  back_up (path, backup_error);
  return uq_outputs_commit (staged, error);
}
