#pragma once

#include "formats/storage/uq-recovery.h"
#include "ui/document/uq-document.h"

/* Keeps a draft, which is a copy for crash recovery, of each of a document's dungeons that has
 * unsaved changes. The drafts are written off the main thread. */
typedef struct UqAutosave UqAutosave;

/* Takes over @recovery, which is for the document's current map. */
UqAutosave *uq_autosave_new (UqDocument *document, UqRecovery *recovery);
/* Brings the drafts up to date first, so that they are offered at the next start. */
void uq_autosave_free (UqAutosave *self);
/* Frees @self and removes the drafts. Use it once the user has saved or discarded the changes. */
void uq_autosave_discard (UqAutosave *self);
