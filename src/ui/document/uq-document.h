#pragma once

#include "edit/play/uq-game.h"
#include "edit/uq-editor.h"
#include "formats/storage/uq-recovery.h"
#include "model/views/uq-view.h"
#include "render/print/uq-sheet-plan.h"
#include "render/uq-render-context.h"
#include "ui/document/uq-job.h"

/* A map that is open in a window: its editor, its files and its background jobs. The window's
 * widgets share one document and follow its signals.
 *
 * Signals:
 *   changed (UqChanges changes)
 *     The map, its history, the selection, the tool, the pointer or the display has changed.
 *   job-ended (const char *failure)
 *     A job is over. @failure is the reason that it failed, or NULL.
 *   save-ended (const char *path, const char *failure)
 *     A save to @path is over. @failure is the reason that it failed, or NULL.
 *   warning (const char *text, const char *details)
 *     There is something that the user should know.
 *   reveal (const UqRect *cells)
 *     These cells should be brought into view.
 */
#define UQ_TYPE_DOCUMENT (uq_document_get_type ())
G_DECLARE_FINAL_TYPE (UqDocument, uq_document, UQ, DOCUMENT, GObject)

/* Starts with a blank map. */
UqDocument *uq_document_new (void);

UqEditor *uq_document_get_editor (UqDocument *self);
UqGame *uq_document_get_game (UqDocument *self);

/* Whether the players' screen is on. The canvas then plays the map, and nothing edits it. */
static inline gboolean
uq_document_is_playing (UqDocument *self)
{
  return uq_document_get_game (self)->is_running;
}

/* Returns the render context of the level being edited. It is borrowed until the next change. */
const UqRenderContext *uq_document_get_context (UqDocument *self);

/* Returns the render context of that level in the chosen view, borrowed in the same way. Its ids
 * may differ from the editor's. The view of a large map is made in a thread; while that is pending,
 * this is the previous context for the same audience, or else blank paper. */
const UqRenderContext *uq_document_get_shown_context (UqDocument *self);
gboolean uq_document_is_view_pending (UqDocument *self);

/* Returns a note on what the players' view had to guess or leave out. It is NULL if there is
 * nothing to say, and in the other views. */
const char *uq_document_get_notice (UqDocument *self);

/* How the map is shown. This is not saved with the map. */
typedef struct
{
  UqView view;
  gboolean shows_ghost;  /* a faint outline of the level below */
  gboolean shows_sheets; /* the sheets of a battle map, by the last PDF settings */
} UqDisplay;

UqDisplay uq_document_get_display (UqDocument *self);
void uq_document_set_display (UqDocument *self, UqDisplay display);

/* Whether players may be looking. The canvas then has no tools and marks nothing, since anything
 * that responds to the pointer would give hidden rooms away. */
static inline gboolean
uq_document_shows_player_view (UqDocument *self)
{
  return uq_document_get_display (self).view == UQ_VIEW_PLAYER;
}

typedef struct
{
  UqSheetPlan plan;
  int split; /* the number of printed squares along a cell's side */
} UqSheets;

/* Returns the sheets that a battle map would be printed on. Call it only while the display shows
 * them. They are borrowed until the next change. */
const UqSheets *uq_document_get_sheets (UqDocument *self);

/* These emit "reveal", unless there are no cells to show. */
void uq_document_reveal (UqDocument *self, UqRect cells);
void uq_document_reveal_selection (UqDocument *self);

/* Returns a copy of the map, for the caller to change, commit and unref. */
UqMap *uq_document_copy_map (UqDocument *self);

void uq_document_warn (UqDocument *self, const char *text, const char *details);

/* Starts afresh with @map. @origin is where Save writes, or NULL to ask. */
void uq_document_load (UqDocument *self, const UqMap *map, const UqOrigin *origin);
/* Like uq_document_load(), but the map counts as having unsaved changes. */
void uq_document_load_unsaved (UqDocument *self, const UqMap *map, const UqOrigin *origin);
/* These start afresh with a map that has no file, in the user's preferred scale and style. */
void uq_document_load_blank (UqDocument *self);
void uq_document_load_generated (UqDocument *self, const UqMap *generated);

/* Returns the path of the current map's file, or NULL. A newly generated map has no file, so that
 * saving it cannot replace the one that was open. */
const char *uq_document_get_path (UqDocument *self);

/* Returns the file of @dungeon, which is one of the dungeons in the history. The result is borrowed
 * and never NULL, but its fields are NULL if the dungeon has no file. */
const UqOrigin *uq_document_get_origin (UqDocument *self, UqRevision dungeon);

/* Whether something else has written the file of @dungeon since it was opened or saved. */
gboolean uq_document_has_changed_on_disk (UqDocument *self, UqRevision dungeon);

/* Saves @dungeon as it is now, off the main thread, after any earlier saves have ended. */
void uq_document_save_dungeon (UqDocument *self, UqRevision dungeon, const char *path);

/* Saves the current dungeon in the same way. */
void uq_document_save (UqDocument *self, const char *path);
gboolean uq_document_is_saving (UqDocument *self);

/* Runs a job on the current map, in place of any that is running, and makes its result a step.
 * If the map is edited in the meantime, the result is dropped and the job fails. */
void uq_document_start_job (UqDocument *self, UqJobKind kind, const UqGenerateRequest *request,
                            gboolean is_live);
/* The same for a restock. UQ_RESTOCK_LISTED stands for the selected rooms. */
void uq_document_restock (UqDocument *self, UqRestockScope scope, const UqValues *values);

/* Whether generating would fill the current level alone: it is empty, or has just been filled. */
gboolean uq_document_fills_level (UqDocument *self);
void uq_document_cancel_job (UqDocument *self);
gboolean uq_document_is_busy (UqDocument *self);

/* Makes a generated map the next step, with the current scale, style and cell size. Steps in a row
 * that have @is_live set merge into one. */
void uq_document_adopt_generated (UqDocument *self, const UqMap *generated, gboolean is_live);

/* Whether a region is selected or a room is pinned. */
gboolean uq_document_can_reroll (UqDocument *self);
