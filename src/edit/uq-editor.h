#pragma once

#include "edit/selection/uq-piece.h"
#include "edit/tools/uq-tool.h"
#include "edit/uq-history.h"

/* A map that is being edited, with its history, the current tool and the selection. The editor does
 * not depend on GTK: the window feeds it pointer events and listens for changes. */

typedef enum
{
  UQ_CHANGED_MAP = 1 << 0,     /* what uq_editor_level() gives, or how it is shown */
  UQ_CHANGED_HISTORY = 1 << 1, /* a step was made, undone, redone or saved */
  UQ_CHANGED_SELECTION = 1 << 2,
  UQ_CHANGED_TOOL = 1 << 3,
  UQ_CHANGED_POINTER = 1 << 4,
  UQ_CHANGED_WHOLE = 1 << 5,   /* the map was replaced rather than edited */
  UQ_CHANGED_LEVEL = 1 << 6,   /* another level is now being edited */
  UQ_CHANGED_REFUSAL = 1 << 7, /* a step was not made; the editor's refusal says why */
  UQ_CHANGED_GAME = 1 << 8,    /* something at the table; see uq-game.h */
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
  UqMap *origin;          /* the map before the first step; NULL when no move is under way */
  UqSelection *selection; /* the selection as it was on that map */
  UqTransform transform;  /* all steps so far, combined */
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
  gboolean has_cursor; /* the keyboard placed the gesture's last point */
  gboolean is_pressed;
  UqEdit edit;                   /* its map has the gesture applied, while the pointer is down */
  UqMap *edit_origin;            /* what that map is a copy of */
  UqSelection *selection_before; /* as it was when the pointer was pressed */
  UqSelectionMove move;
  UqSelectionMove next_move; /* replaces move if the current drag is completed */
  GError *refusal;           /* why the last step was refused, or NULL */
  UqEditorFunc changed;
  gpointer data;
} UqEditor;

/* @changed may be NULL. */
UqEditor *uq_editor_new (const UqMap *map, gboolean is_fresh, UqEditorFunc changed, gpointer data);
void uq_editor_free (UqEditor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqEditor, uq_editor_free)

/* Starts a new history. */
void uq_editor_load (UqEditor *self, const UqMap *map, gboolean is_fresh);
/* Returns the map to show, which the editor owns. During a gesture, it is the result so far. */
const UqMap *uq_editor_map (const UqEditor *self);
const UqLevel *uq_editor_level (const UqEditor *self);
/* Makes @map, a changed copy of the history's, the next step. Like undo and redo, it cancels a
 * gesture that is under way. */
void uq_editor_commit (UqEditor *self, const UqMap *map, UqStep step);
/* Makes a step that may also change the selection or the current level. Call uq_editor_begin(),
 * change the UqEdit that it returns, and call uq_editor_finish(). The editor owns the edit. @label
 * is untranslated, and @run is as in UqStep. */
UqEdit *uq_editor_begin (UqEditor *self, const char *label);
void uq_editor_finish (UqEditor *self, const char *run);
/* Undo and redo switch to the level that they change. During a gesture, they only cancel it.
 * While a figure is drawn click by click, undo takes back the last click. */
void uq_editor_undo (UqEditor *self);
void uq_editor_redo (UqEditor *self);
/* These call the history's functions of the same names, and then notify the listener. */
void uq_editor_set_play (UqEditor *self, const UqStore *play);
void uq_editor_mark_saved (UqEditor *self, UqRevision dungeon, UqRevision revision);
void uq_editor_discard_unsaved (UqEditor *self, UqRevision dungeon);

/* @id is that of a tool or of a brush preset. Returns FALSE if it is neither. */
gboolean uq_editor_choose_tool (UqEditor *self, const char *id);
/* Switches to the paste tool, which keeps a reference to @clipping. */
void uq_editor_hold_clipping (UqEditor *self, const UqMap *clipping);
void uq_editor_set_level (UqEditor *self, guint level);
void uq_editor_select (UqEditor *self, UqThing thing);
/* Shifts, turns or mirrors the selection. */
void uq_editor_move_selection (UqEditor *self, UqTransform transform, const char *label);

/* These report pointer events. Positions are in cells. */
void uq_editor_move_pointer (UqEditor *self, UqVector position);
void uq_editor_press (UqEditor *self, UqVector position, UqPress press);
void uq_editor_release (UqEditor *self);
void uq_editor_leave (UqEditor *self);
/* Says whether Shift is held, which may change in the middle of a gesture. */
void uq_editor_hold_angle (UqEditor *self, gboolean holds);

/* Abandons the current gesture, and a figure that is being drawn click by click. Returns FALSE if
 * there was none. */
gboolean uq_editor_cancel (UqEditor *self);
/* Returns a new path with the tool's preview within @window, or NULL if there is none. */
UqPath *uq_editor_preview (const UqEditor *self, UqRect window);
