#pragma once

#include "model/play/uq-screen.h"
#include "render/uq-render-context.h"
#include <cairo.h>

/* Draws the players' screen: its map, and the veils that lie over that. */

UqRenderContext *uq_veils_make_context (const UqScreen *screen);

/* Returns a new array with a context for each of @screens. */
GPtrArray *uq_veils_make_contexts (const GPtrArray *screens);

/* Paints the fog in the colour of the @paper, rings the tokens, and dims what is only remembered.
 * One unit of @cr is a cell. */
void uq_veils_paint (const UqScreen *screen, UqColor paper, cairo_t *cr);
