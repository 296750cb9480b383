#pragma once

#include "edit/selection/uq-piece.h"
#include "edit/tools/uq-tool.h"
#include "edit/uq-history.h"

/* A map being edited: its history, the tool in hand and what is selected. It knows no window. */

typedef enum
{
  UQ_CHANGED_MAP = 1 << 0,     /* what uq_editor_level() gives, or how it is shown */
  UQ_CHANGED_HISTORY = 1 << 1, /* a step was made, undone, redone or saved */
  UQ_CHANGED_SELECTION = 1 << 2,
  UQ_CHANGED_TOOL = 1 << 3,
  UQ_CHANGED_POINTER = 1 << 4,
  UQ_CHANGED_WHOLE = 1 << 5,   /* it is another map, not an edit of the last */
  UQ_CHANGED_LEVEL = 1 << 6,   /* another one is being edited */
  UQ_CHANGED_REFUSAL = 1 << 7, /* a step was not made; the editor's refusal says why */
} UqChanges;

typedef void (*UqEditorFunc) (UqChanges changes, gpointer data);

typedef enum
{
  UQ_PRESS_PLAIN,
  UQ_PRESS_SECONDARY,
  UQ_PRESS_SHIFTED
} UqPress;

/* A selection that is being moved step by step. Each step starts again from the map as it was, so
 * that what the selection passes over comes to no harm. */
typedef struct
{
  UqMap *origin;          /* NULL when nothing is carried */
  UqSelection *selection; /* there */
  UqTransform transform;
} UqSelectionMove;

/* Read the fields freely; write through the functions. */
typedef struct
{
  UqHistory *history;
  guint level;
  const UqTool *tool;
  UqValues *tool_options;
  UqSelection *selection;
  UqGesture gesture;   /* has no points while the pointer is elsewhere */
  gboolean has_cursor; /* the keyboard placed the last of them */
  gboolean is_pressed;
  UqEdit edit; /* its map has the gesture applied, while the pointer is down */
  UqSelection *selection_before;
  UqSelectionMove move;
  UqSelectionMove next_move; /* if the drag that is under way is kept */
  GError *refusal;
  UqEditorFunc changed;
  gpointer data;
} UqEditor;

/* @changed may be NULL. */
UqEditor *uq_editor_new (const UqMap *map, gboolean is_fresh, UqEditorFunc changed, gpointer data);
void uq_editor_free (UqEditor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqEditor, uq_editor_free)

/* Starts a new history. */
void uq_editor_load (UqEditor *self, const UqMap *map, gboolean is_fresh);
/* What to show: during a gesture, its result so far. */
const UqMap *uq_editor_map (const UqEditor *self);
const UqLevel *uq_editor_level (const UqEditor *self);
/* Makes @map, a changed copy of the history's, the next step. Like undo and redo, it cancels a
 * gesture that is under way. */
void uq_editor_commit (UqEditor *self, const UqMap *map, UqStep step);
/* The same for an edit that may change the selection or the level too: begin, change the edit,
 * and finish. @label is untranslated. */
UqEdit *uq_editor_begin (UqEditor *self, const char *label);
void uq_editor_finish (UqEditor *self, const char *run);
/* These go to the level that they change. */
void uq_editor_undo (UqEditor *self);
void uq_editor_redo (UqEditor *self);
/* These tell the history, and then whoever listens. */
void uq_editor_mark_saved (UqEditor *self, UqRevision dungeon, UqRevision revision);
void uq_editor_let_go (UqEditor *self, UqRevision dungeon);

/* By the id of a tool or of a brush preset. FALSE when there is none. */
gboolean uq_editor_choose_tool (UqEditor *self, const char *id);
/* Takes up the paste tool, with @clipping in it. */
void uq_editor_hold_clipping (UqEditor *self, const UqMap *clipping);
void uq_editor_set_level (UqEditor *self, guint level);
void uq_editor_select (UqEditor *self, UqThing thing);
/* Shifts, turns or mirrors the selection. */
void uq_editor_move_selection (UqEditor *self, UqTransform transform, const char *label);

/* Pointer events, in cells. */
void uq_editor_move (UqEditor *self, UqVector position);
void uq_editor_press (UqEditor *self, UqVector position, UqPress press);
void uq_editor_release (UqEditor *self);
void uq_editor_leave (UqEditor *self);
/* Drops the gesture. FALSE when there was none. */
gboolean uq_editor_cancel (UqEditor *self);
/* The tool's preview within @window, or NULL. */
UqPath *uq_editor_preview (const UqEditor *self, UqRect window);
