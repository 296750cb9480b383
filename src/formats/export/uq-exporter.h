#pragma once

#include "formats/uq-format.h"

/* Running an export in one of the formats: its audience, its files and their names. */

/* The defaults of the command line and of the export dialog alike. */
UqView uq_export_default_view (const UqFormat *format, UqLayout layout);
int uq_export_default_cell_size (const UqFormat *format, int maps_own);

UqView uq_export_audience (const UqExport *export, const UqFormat *format);
gboolean uq_export_has_file_for_each_level (const UqExport *export, const UqFormat *format);
/* For each level, the path of the file that it goes into, or NULL when it gets none of its own. */
GPtrArray *uq_export_list_paths (const UqExport *export, const UqFormat *format, const char *path);
/* Whether it writes any file but the one that it is given. */
gboolean uq_export_writes_set_of_files (const UqExport *export, const UqFormat *format);
/* The files other than @path that the export would replace. */
GStrv uq_export_list_other_files (const UqExport *export, const UqFormat *format, const char *path);
/* Writes all, and adds it to @staged (of UqOutput) for the caller to commit, who may have more to
 * write.  Errors name the file. */
gboolean uq_export_write_all (const UqExport *export, const UqFormat *format, const char *path,
                              GPtrArray *staged, GError **error);
gboolean uq_export (const UqExport *export, const UqFormat *format, const char *path,
                    GError **error);
/* Such as "sunken-crypt-player-35x36.png". @export and @frame may be NULL for a plain name. */
char *uq_suggest_file_name (const UqMap *map, const UqFormat *format, const UqExport *export,
                            const UqRect *frame);
