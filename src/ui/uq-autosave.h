#pragma once

#include "formats/uq-recovery.h"
#include "ui/uq-document.h"

/* Keeps a draft of a document for as long as it has unsaved changes, off the main thread. */
typedef struct UqAutosave UqAutosave;

/* Takes over @recovery. */
UqAutosave *uq_autosave_new (UqDocument *document, UqRecovery *recovery);
/* Brings the draft up to date first, so that it is offered at the next start. */
void uq_autosave_free (UqAutosave *self);
/* Frees it and removes the draft: the user has let the changes go. */
void uq_autosave_discard (UqAutosave *self);
