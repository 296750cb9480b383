#pragma once

#include "formats/uq-format.h"

/* Runs an export in one of the formats, and decides its audience, its files and their names. */

/* The command line and the export dialog share these defaults. */
UqView uq_export_default_view (const UqFormat *format, UqLayout layout);
int uq_export_default_cell_size (const UqFormat *format, int map_cell_size);

/* Returns the view that the options ask for, or else the format's default. */
UqView uq_export_audience (const UqExport *export, const UqFormat *format);
gboolean uq_export_has_file_for_each_level (const UqExport *export, const UqFormat *format);
/* Returns a new array with an entry for each level: the path of its file, or NULL if the level gets
 * no file of its own. */
GPtrArray *uq_export_list_paths (const UqExport *export, const UqFormat *format, const char *path);
/* Returns whether the export writes any file other than the one whose path it is given. */
gboolean uq_export_writes_set_of_files (const UqExport *export, const UqFormat *format);
/* Returns a new list of the existing files, other than @path, that the export would replace. */
GStrv uq_export_list_other_files (const UqExport *export, const UqFormat *format, const char *path);

/* Writes every file of the export, and adds each UqOutput to @staged. The caller commits them,
 * perhaps together with other exports. An error in writing includes the file's name. */
gboolean uq_export_stage_files (const UqExport *export, const UqFormat *format, const char *path,
                                GPtrArray *staged, GError **error);
/* Writes every file of the export and commits them. */
gboolean uq_export (const UqExport *export, const UqFormat *format, const char *path,
                    GError **error);

/* Returns a new name such as "sunken-crypt-player-35x36.png". @export and @frame may be NULL for a
 * plain name. */
char *uq_suggest_file_name (const UqMap *map, const UqFormat *format, const UqExport *export,
                            const UqRect *frame);
