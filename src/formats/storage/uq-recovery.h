#pragma once

#include "model/uq-map.h"

/* Keeps a draft of one window's unsaved work, in a folder under the user's state folder. The folder
 * is locked while its owner runs, so one that can be locked was left by a crash or a logout.
 *
 * A UqRecovery must be used by one thread at a time. */
typedef struct UqRecovery UqRecovery;

/* The file that the work belongs to. Both are NULL for a map that was never saved. */
typedef struct
{
  char *path;
  char *tag; /* see uq_file_tag() */
} UqOrigin;

void uq_origin_clear (UqOrigin *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqOrigin, uq_origin_clear)

/* Creates nothing on disk until uq_recovery_write() is called. */
UqRecovery *uq_recovery_new (void);
/* Locks and returns a draft that was left behind, or returns NULL if there is none. */
UqRecovery *uq_recovery_claim (void);
/* Releases the lock, but leaves the draft on disk for the next start to claim. */
void uq_recovery_free (UqRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRecovery, uq_recovery_free)

gboolean uq_recovery_write (UqRecovery *self, const UqMap *map, const UqOrigin *origin,
                            GError **error);
/* Returns the latest undamaged draft, and fills @origin; the caller owns both. If all are damaged,
 * the folder is renamed so that it is not claimed again, and the error says where it is. */
UqMap *uq_recovery_read (UqRecovery *self, UqOrigin *origin, GError **error);
/* Deletes the draft and its folder. */
void uq_recovery_discard (UqRecovery *self);
