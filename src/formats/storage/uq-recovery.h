#pragma once

#include "model/uq-map.h"

/* One window's draft of unsaved work: a folder under the user's state folder. It is locked while
 * its owner lives, so one that can be locked was left by a crash or a logout.
 *
 * For one thread at a time. */
typedef struct UqRecovery UqRecovery;

/* The file that the work belongs to. Both are NULL for a map that was never saved. */
typedef struct
{
  char *path;
  char *tag; /* see uq_file_tag() */
} UqOrigin;

void uq_origin_clear (UqOrigin *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqOrigin, uq_origin_clear)

/* Nothing is on disk until it is written. */
UqRecovery *uq_recovery_new (void);
/* Takes one that was left behind, or gives NULL. */
UqRecovery *uq_recovery_claim (void);
/* Leaves what was written, for the next start. */
void uq_recovery_free (UqRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRecovery, uq_recovery_free)

gboolean uq_recovery_write (UqRecovery *self, const UqMap *map, const UqOrigin *origin,
                            GError **error);
/* The latest draft that is whole. When all are damaged, the folder is set aside, never to be
 * claimed again, and the error says where. */
UqMap *uq_recovery_read (UqRecovery *self, UqOrigin *origin, GError **error);
void uq_recovery_discard (UqRecovery *self);
