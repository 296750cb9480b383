#pragma once

#include <gio/gio.h>
#include <stdio.h>

/* A file that appears whole or not at all. It is written beside its place, and takes that place
 * only when it is committed. A symbolic link is followed, and permissions are kept. */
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

/* Gets everything onto the disk. */
gboolean uq_output_finish (UqOutput *self, GError **error);
/* uq_output_write() for those who know no UqOutput. */
void uq_output_sink (gpointer self, const void *bytes, gsize size);
/* Another file beside it, with @suffix for its ending, that is finished and committed with it. */
UqOutput *uq_output_add_companion (UqOutput *self, const char *suffix, GError **error);
/* Without its folder, in UTF-8. */
char *uq_output_name (const UqOutput *self);

/* A list that frees its outputs. */
GPtrArray *uq_outputs_new (void);
gboolean uq_outputs_commit (GPtrArray *outputs, GError **error);

/* Where symbolic links lead, even when no file is there yet. */
char *uq_path_follow_links (const char *path);
/* Puts @tail before the path's ending, and replaces that by @suffix unless that is NULL. */
char *uq_path_with_tail (const char *path, const char *tail, const char *suffix);

/* Whether the two paths lead to one existing file, by whatever links. */
gboolean uq_paths_are_one_file (const char *first, const char *second);

/* Whether a sandbox's document portal gave out @path by itself, without its folder. No file of
 * another name can be written beside such a one. */
gboolean uq_path_is_lone_document (const char *path);
