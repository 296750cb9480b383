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
gboolean uq_output_commit (UqOutput *self, GError **error);
