#pragma once

#include <gio/gio.h>
#include <stdio.h>

/* A file that appears whole or not at all. It is written under a temporary name in the same folder,
 * and renamed when it is committed. A symbolic link is followed, and permissions are kept. */
typedef struct UqOutput UqOutput;

/* Errors from these functions name the file. */
UqOutput *uq_output_open (const char *path, GError **error);

/* Removes what was written, unless it was committed. */
void uq_output_free (UqOutput *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqOutput, uq_output_free)

/* A failure is kept, and reported by uq_output_finish(). */
void uq_output_write (UqOutput *self, const void *bytes, gsize size);

/* Writes @text out and empties it. */
void uq_output_drain (UqOutput *self, GString *text);

/* Flushes the file to the disk and closes it. It keeps its temporary name until it is committed. */
gboolean uq_output_finish (UqOutput *self, GError **error);

/* This is uq_output_write() in the form of a callback, whose data is the output. */
void uq_output_sink (gpointer self, const void *bytes, gsize size);

/* Opens a second file with the same name but the extension @suffix. @self owns it, and finishes and
 * commits it along with itself. */
UqOutput *uq_output_add_companion (UqOutput *self, const char *suffix, GError **error);

/* Returns the file's name without its folder, in UTF-8. The caller frees it. */
char *uq_output_name (const UqOutput *self);

/* Returns an empty list that owns the outputs added to it. */
GPtrArray *uq_outputs_new (void);

/* Gives each finished output its real name, and stops at the first failure. */
gboolean uq_outputs_commit (GPtrArray *outputs, GError **error);

/* Returns the path that symbolic links lead to, even if no file is there yet. The caller
 * frees it. */
char *uq_path_follow_links (const char *path);

/* Inserts @tail before the extension, and replaces the extension with @suffix unless that is NULL:
 * "map.png", "-2" and ".svg" give "map-2.svg". The caller frees the result. */
char *uq_path_with_tail (const char *path, const char *tail, const char *suffix);

/* Whether the two paths lead to one existing file, by whatever links. */
gboolean uq_paths_are_one_file (const char *first, const char *second);

/* Whether a sandbox's document portal gave access to @path alone, without its folder. No file of
 * another name can then be written beside it. */
gboolean uq_path_is_lone_document (const char *path);
