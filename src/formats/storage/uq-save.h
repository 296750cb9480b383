#pragma once

#include "model/uq-map.h"

/* Saves a map so that neither it nor the version before it can be lost. These functions are safe
 * to call from any thread. */

/* Replaces the file at @path completely or not at all. Its old content becomes the backup if it is
 * a readable map, or one from a newer version. A backup that cannot be written sets @backup_error,
 * but does not stop the save. */
gboolean uq_save_map (const UqMap *map, const char *path, GError **backup_error, GError **error);
/* Returns the path of the backup of @path, which is beside it, or in the state folder if a sandbox
 * forbids that. The caller frees it. */
char *uq_backup_path (const char *path);
/* Returns the file's GIO entity tag, which changes whenever the file is written, or NULL if it has
 * none. The caller frees it. */
char *uq_file_tag (const char *path);
