#pragma once

#include "edit/play/uq-game.h"

/* Turns the game master's pointer into play. Positions are in cells. */

/* A secondary press only reads what is there, except with the brush, where it hides. */
void uq_game_press (UqGame *self, UqVector position, gboolean is_secondary);
void uq_game_move_pointer (UqGame *self, UqVector position);
void uq_game_release (UqGame *self);
void uq_game_cancel (UqGame *self);
