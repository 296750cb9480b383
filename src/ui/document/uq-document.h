#pragma once

#include "edit/uq-editor.h"
#include "formats/storage/uq-recovery.h"
#include "model/views/uq-view.h"
#include "render/print/uq-sheet-plan.h"
#include "render/uq-render-context.h"
#include "ui/document/uq-job.h"

/* An editor and its file, for widgets to share.
 *
 * Signals:
 *   changed (UqChanges)                    anything about it did
 *   job-ended (const char *)               with the reason when it failed, or NULL
 *   save-ended (const char *, const char *)  with the path, and the same
 *   warning (const char *, const char *)   what the user should know, and the details
 *   reveal (const UqRect *)                these cells should be brought into view
 */
#define UQ_TYPE_DOCUMENT (uq_document_get_type ())
G_DECLARE_FINAL_TYPE (UqDocument, uq_document, UQ, DOCUMENT, GObject)

/* Starts with a blank map. */
UqDocument *uq_document_new (void);

UqEditor *uq_document_get_editor (UqDocument *self);

/* Of what the editor shows. Borrowed until the next change. */
const UqRenderContext *uq_document_get_context (UqDocument *self);

/* The same in the chosen view, whose ids are not the editor's. While that of a large map is
 * pending, this is the last one for the same audience, or else blank. */
const UqRenderContext *uq_document_get_shown_context (UqDocument *self);
gboolean uq_document_is_view_pending (UqDocument *self);
/* What that view had to guess or leave out, or NULL. */
const char *uq_document_get_notice (UqDocument *self);

/* How the map is shown. It is no part of the map. */
typedef struct
{
  UqView view;
  gboolean shows_ghost;  /* of the level below */
  gboolean shows_sheets; /* of a battle map, as it was last set up */
} UqDisplay;

UqDisplay uq_document_get_display (UqDocument *self);
void uq_document_set_display (UqDocument *self, UqDisplay display);

/* Whether players may be looking. The canvas then has no tools and marks nothing, since whatever
 * answers to the pointer would give hidden rooms away. */
static inline gboolean
uq_document_is_on_show (UqDocument *self)
{
  return uq_document_get_display (self).view == UQ_VIEW_PLAYER;
}

typedef struct
{
  UqSheetPlan plan;
  int split; /* squares to a cell's side */
} UqSheets;

/* While they are shown. Borrowed until the next change. */
const UqSheets *uq_document_get_sheets (UqDocument *self);
void uq_document_reveal (UqDocument *self, UqRect cells);
void uq_document_reveal_selection (UqDocument *self);

/* A copy of the map to change and commit. */
UqMap *uq_document_copy_map (UqDocument *self);

void uq_document_warn (UqDocument *self, const char *text, const char *details);

/* Starts afresh with @map. @origin is where Save writes, or NULL to ask. */
void uq_document_load (UqDocument *self, const UqMap *map, const UqOrigin *origin);
/* The same for a map that differs from its file. */
void uq_document_load_unsaved (UqDocument *self, const UqMap *map, const UqOrigin *origin);
void uq_document_load_blank (UqDocument *self);
void uq_document_load_generated (UqDocument *self, const UqMap *generated);

/* A newly generated map has no file, so that saving it cannot replace the one that was open. */
const char *uq_document_get_path (UqDocument *self);
/* The next three are about one of the history's dungeons, which @dungeon names. */
const UqOrigin *uq_document_get_origin (UqDocument *self, UqRevision dungeon);
/* Whether something else has written its file since that was opened or saved. */
gboolean uq_document_has_changed_on_disk (UqDocument *self, UqRevision dungeon);
/* Saves it as it is now, off the main thread, after any save that is running. */
void uq_document_save_dungeon (UqDocument *self, UqRevision dungeon, const char *path);
/* Does that for the current map. */
void uq_document_save (UqDocument *self, const char *path);
gboolean uq_document_is_saving (UqDocument *self);

/* Runs a job on the current map, in place of any that is running, and makes its result a step.
 * An edit made in the meantime cancels it. */
void uq_document_start_job (UqDocument *self, UqJobKind kind, const UqGenerateRequest *request,
                            gboolean is_live);
void uq_document_cancel_job (UqDocument *self);
gboolean uq_document_is_busy (UqDocument *self);

/* Makes a generated map the next step, with the current scale, style and cell size. */
void uq_document_adopt_generated (UqDocument *self, const UqMap *generated, gboolean is_live);

/* Whether a region is selected or a room is pinned. */
gboolean uq_document_can_reroll (UqDocument *self);
