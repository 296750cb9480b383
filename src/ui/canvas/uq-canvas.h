#pragma once

#include "render/raster/uq-ready-tiles.h"
#include "ui/document/uq-document.h"

#include <gtk/gtk.h>

/* Shows a document, and turns pointer input into the editor's events.
 *
 * Signal: zoomed */
#define UQ_TYPE_CANVAS (uq_canvas_get_type ())
G_DECLARE_FINAL_TYPE (UqCanvas, uq_canvas, UQ, CANVAS, GtkWidget)

void uq_canvas_set_document (UqCanvas *self, UqDocument *document);

/* Zooms in by @steps, or out when that is negative. */
void uq_canvas_zoom (UqCanvas *self, double steps);

/* Zooms to the map's own cell size. */
void uq_canvas_zoom_reset (UqCanvas *self);

/* Shows the whole map, also after the window's size changes. */
/* The point of the map in the middle of the view, in cells. */
UqVector uq_canvas_get_middle (UqCanvas *self);

void uq_canvas_fit (UqCanvas *self);

/* Returns 1 at the map's own cell size. */
double uq_canvas_get_zoom (UqCanvas *self);

/* While Space is held, a drag pans. Returns FALSE when the pointer is elsewhere. */
gboolean uq_canvas_hold_space (UqCanvas *self, gboolean is_held);

/* Whether the pointer is over it, and moves the editor's cursor. */
gboolean uq_canvas_follows_pointer (UqCanvas *self);

/* Takes over the thread that is @drawing tiles for the first frame, which may be NULL. If the map
 * nearly fills the view at their @cell_size, it starts at that zoom. */
void uq_canvas_offer_tiles (UqCanvas *self, GThread *drawing, int cell_size);
