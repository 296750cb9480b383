#pragma once

#include <glib.h>

/* Everything that needs POSIX and has no portable call in GLib. A port to another system starts
 * here. */

/* Makes this thread read and write numbers with a decimal point, until the result is given to
 * uq_posix_restore_locale(). */
gpointer uq_posix_use_c_locale (void);
void uq_posix_restore_locale (gpointer previous);

/* Makes a write past the system's limit on file size fail, instead of killing the program. */
void uq_posix_survive_file_size_limit (void);

/* Calls @func in the main loop when the program is asked to stop: by Ctrl+C, by a logout, or by its
 * terminal closing. A signal that was ignored from the start, as under nohup, stays so. */
typedef struct
{
  guint sources[3];
} UqStopSignals;

UqStopSignals uq_posix_watch_for_stop (GSourceFunc func, gpointer data);
void uq_posix_end_watch (UqStopSignals *watch);

/* Gives the open file the owner, group and permissions of the file at @path, as far as it may. */
void uq_posix_copy_permissions (const char *path, int descriptor);

/* Locks a folder against other processes, until @descriptor is closed. Returns FALSE if it cannot
 * be opened or another process holds the lock. On a file system without locks it succeeds. */
gboolean uq_posix_lock_folder (const char *path, int *descriptor);
