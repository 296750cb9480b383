#include "formats/storage/uq-save.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "formats/uq-format.h"

#include <glib/gstdio.h>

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

static void
back_up (const char *path, GError **error)
{
  g_autofree char *backup = uq_backup_path (path);
  GStatBuf status;
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_stat (path, &status) == 0
          ? uq_file_read (path, NULL)
          : NULL;
  g_autoptr (GError) unreadable = NULL;
  g_autoptr (UqMap) map = bytes != NULL ? uq_map_read (bytes, NULL, &unreadable) : NULL;

  g_autofree char *folder = g_path_get_dirname (backup);

  if (map == NULL && !g_error_matches (unreadable, UQ_ERROR, UQ_ERROR_NEWER))
    return;
  g_mkdir_with_parents (folder, 0700);
  if (g_file_set_contents_full (backup, g_bytes_get_data (bytes, NULL),
                                (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_CONSISTENT,
                                0600, error))
    g_chmod (backup, status.st_mode & 0777);
}

gboolean
uq_save_map (const UqMap *map, const char *path, GError **backup_error, GError **error)
{
  g_autoptr (GPtrArray) staged = uq_outputs_new ();

  if (!uq_export_write_all (&(UqExport){ map }, &uq_format_native, path, staged, error))
    return FALSE;
  back_up (path, backup_error);
  return uq_outputs_commit (staged, error);
}
