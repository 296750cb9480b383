#pragma once

#include "edit/play/uq-game-state.h"
#include "edit/play/uq-turn.h"

/* A map that is being played: the game master's pointer, the players' screen and the undo of play.
 * Like the editor, it does not depend on GTK. It tells the editor's listener of every change, with
 * UQ_CHANGED_GAME. */

UqGame *uq_game_new (UqEditor *editor);
void uq_game_free (UqGame *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqGame, uq_game_free)

/* Call this first whenever the editor has changed. */
void uq_game_follow_editor (UqGame *self, UqChanges changes);

/* Stopping keeps the view and the steps, so that a game can be paused to edit the map. */
void uq_game_set_running (UqGame *self, gboolean is_running);
void uq_game_set_mode (UqGame *self, UqPlayMode mode);

/* Makes a step of play, on the editor's level. Call uq_game_begin(), change the turn, and give it
 * to uq_game_finish(), which frees it. @label is untranslated. With NULL, the change joins the last
 * step. */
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

/* Shows the editor's level on the players' screen, if any of it is revealed. */
void uq_game_show_level (UqGame *self);
void uq_game_set_sight (UqGame *self, gboolean sees);

/* These are for what has the focus. */
void uq_game_set_found (UqGame *self, gboolean is_found);
void uq_game_set_token_shown (UqGame *self, gboolean is_shown);
void uq_game_set_wounds (UqGame *self, int wounds);

/* Counts the tokens in the room that has the focus. */
int uq_game_count_room_tokens (const UqGame *self, UqAudience audience);
void uq_game_set_room_tokens_shown (UqGame *self, gboolean is_shown);
