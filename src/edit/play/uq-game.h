#pragma once

#include "edit/play/uq-camera.h"
#include "edit/play/uq-turn.h"
#include "edit/uq-editor.h"
#include "model/play/uq-screen.h"

/* A map that is being played: the game master's pointer, the players' screen and the undo of play.
 * Like the editor, it does not depend on GTK. It tells the editor's listener of every change, with
 * UQ_CHANGED_GAME. */

/* What a press on the game master's map does. */
typedef enum
{
  UQ_PLAY_REVEAL,
  UQ_PLAY_BRUSH,
  UQ_PLAY_STEER,
  UQ_PLAY_PING
} UqPlayMode;

extern const char *const uq_play_mode_ids[UQ_PLAY_PING + 2];

/* What the game master has last pointed at, on the editor's level. */
typedef struct
{
  UqId area;
  UqId token; /* or 0 */
  gboolean has_door;
  UqDoorway door;
} UqFocus;

typedef enum
{
  UQ_DRAG_NONE,
  UQ_DRAG_TOKEN,
  UQ_DRAG_BRUSH,
  UQ_DRAG_VIEW,
  UQ_DRAG_CLICK /* it counts only if the pointer is released where it was pressed */
} UqDragKind;

typedef struct
{
  UqDragKind kind;
  UqVector start, last; /* in cells */
  UqVector grip;        /* from the pointer to the middle of the players' view */
  gboolean is_secondary;
  gboolean has_changed_play;
} UqDrag;

/* Read the fields freely; write through the functions. */
typedef struct
{
  UqEditor *editor;
  gboolean is_running;
  UqPlayMode mode;
  UqFocus focus;
  UqDrag drag;
  GArray *past, *future; /* of the steps that undo and redo go to */

  /* These follow the map; see uq-game-view.c. */
  UqMap *source;
  guint source_level;
  UqScreen *screen;
  UqMap *played;     /* the editor's level as the game master sees it in play */
  UqCells *revealed; /* of that level */

  UqVector screen_size; /* in pixels */
  double density;       /* of the screen, in pixels an inch; 0 if it is not known */
  gboolean is_true_scale;
  gboolean is_overview;
  gboolean is_blacked_out;
  gboolean shows_ruler;
  UqId handout; /* that the screen shows in place of the map, or 0 */
  UqCamera camera, overview;
  GHashTable *centers; /* from the id of each level that has been shown to where the view was */
  UqVector ping;
  guint n_pings;
} UqGame;

UqGame *uq_game_new (UqEditor *editor);
void uq_game_free (UqGame *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqGame, uq_game_free)

/* Call this first whenever the editor has changed. */
void uq_game_follow_editor (UqGame *self, UqChanges changes);

/* Stopping keeps the view and the steps, so that a game can be paused to edit the map. */
void uq_game_set_running (UqGame *self, gboolean is_running);
void uq_game_set_mode (UqGame *self, UqPlayMode mode);
void uq_game_notify (UqGame *self);

/* Makes a step of play, on the editor's level. Call uq_game_begin(), change the turn, and give it
 * to uq_game_finish(), which frees it. @label is untranslated. With NULL, the last step grows. */
UqTurn *uq_game_begin (UqGame *self);
void uq_game_finish (UqGame *self, UqTurn *turn, const char *label);

/* The labels are translated, and NULL when there is no such step. */
const char *uq_game_undo_label (const UqGame *self);
const char *uq_game_redo_label (const UqGame *self);
void uq_game_undo (UqGame *self);
void uq_game_redo (UqGame *self);

/* Forgets all play, so that only the entrance shows. It can be undone. */
void uq_game_start_over (UqGame *self);

/* Reveals or hides the room that has @number, on the editor's level if that has one. */
void uq_game_toggle_room (UqGame *self, int number);

/* Reveals or hides the area that has the focus. */
void uq_game_toggle_focus (UqGame *self);

/* Shows the editor's level on the players' screen. */
void uq_game_show_level (UqGame *self);
void uq_game_set_sight (UqGame *self, gboolean sees);

/* These are for what has the focus. */
void uq_game_set_found (UqGame *self, gboolean is_found);
void uq_game_set_token_shown (UqGame *self, gboolean is_shown);
void uq_game_set_wounds (UqGame *self, int wounds);

/* Counts the tokens in the room that has the focus. */
int uq_game_count_room_tokens (const UqGame *self, UqAudience audience);
void uq_game_set_room_tokens_shown (UqGame *self, gboolean is_shown);

static inline const UqMap *
uq_game_map (const UqGame *self)
{
  return uq_history_map (self->editor->history);
}

static inline const UqLevel *
uq_game_played_level (const UqGame *self)
{
  return uq_map_level (self->played, self->source_level);
}

/* Whether the game master is looking at the level that the players' screen shows. */
static inline gboolean
uq_game_is_on_screen_level (const UqGame *self)
{
  return self->screen->level == uq_game_played_level (self)->id;
}
