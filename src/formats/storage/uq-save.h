#pragma once

#include "model/uq-map.h"

/* Saving a map so that neither it nor the version before it can be lost. Safe in any thread. */

/* Replaces the file whole or not at all. What it held becomes the backup, unless that is no map
 * that opens. A backup that cannot be made does not stop the save: @backup_error says why. */
gboolean uq_save_map (const UqMap *map, const char *path, GError **backup_error, GError **error);
/* Where the backup of @path is: beside it or, where a sandbox forbids that, in the state folder. */
char *uq_backup_path (const char *path);
/* Its GIO entity tag, which differs whenever the file has been written since. NULL when there is
 * none. */
char *uq_file_tag (const char *path);
