#pragma once

#include "edit/play/uq-game.h"
#include "ui/canvas/uq-viewport.h"
#include <cairo.h>

/* Marks on the game master's map what the players see, and where their screen looks. One unit of
 * @cr is a device pixel, of which @scale make one of the widget's. */
void uq_play_overlay_paint (cairo_t *cr, const UqGame *game, const UqViewport *viewport, int scale);
