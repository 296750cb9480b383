#pragma once

#include "edit/play/uq-game-state.h"

/* Steers the players' screen. Nothing but these calls, and a change of level, moves its view. */

/* The camera that is in use: the overview's while that is on. */
static inline UqCamera
uq_game_camera (const UqGame *self)
{
  return self->is_overview ? self->overview : self->camera;
}

/* Brings the screen and the played level up to date with the editor's map and level. */
void uq_game_refresh (UqGame *self);

/* Drops the screen and the played level, and forgets where the view was on each level. */
void uq_game_forget_view (UqGame *self);

/* @size is in pixels, and @density in pixels an inch, or 0 if that is not known. */
void uq_game_set_screen_size (UqGame *self, UqVector size);
void uq_game_set_density (UqGame *self, double density);

/* True scale locks the zoom. It needs a density. */
void uq_game_set_true_scale (UqGame *self, gboolean is_true_scale);
void uq_game_zoom (UqGame *self, int steps);
void uq_game_pan_towards (UqGame *self, UqVector center);
void uq_game_turn_view (UqGame *self);

/* The overview fits what is revealed as it is turned on, and leaves the usual view as it was. */
void uq_game_set_overview (UqGame *self, gboolean is_overview);
void uq_game_set_blackout (UqGame *self, gboolean is_blacked_out);

/* The ruler is a bar across the middle of the screen, for measuring it. Its length is in pixels. */
void uq_game_show_ruler (UqGame *self, gboolean shows_ruler);
double uq_game_ruler_length (const UqGame *self);

/* With 0, the screen goes back to the map. */
void uq_game_show_handout (UqGame *self, UqId handout);
void uq_game_ping (UqGame *self, UqVector place);

/* Whether the room that has the focus is revealed, but its middle is off the players' screen. */
gboolean uq_game_is_focus_off_screen (const UqGame *self);
void uq_game_pan_to_focus (UqGame *self);
