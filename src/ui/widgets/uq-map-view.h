#pragma once

#include "render/raster/uq-ready-tiles.h"
#include "render/uq-render-context.h"

#include <gtk/gtk.h>

/* Shows a map, and does nothing else: it has no document and takes no input. The picture is drawn
 * in tiles in the background, and GTK gets those as textures. */

#define UQ_TYPE_MAP_VIEW (uq_map_view_get_type ())
G_DECLARE_FINAL_TYPE (UqMapView, uq_map_view, UQ, MAP_VIEW, GtkWidget)

/* With NULL it shows nothing. The last picture stands in for the parts that are not drawn yet, so
 * call uq_map_view_forget() first when that is another audience's. */
void uq_map_view_set_context (UqMapView *self, const UqRenderContext *context);
void uq_map_view_forget (UqMapView *self);

/* Gives it tiles that may save drawing the next context. @ready may be NULL. */
void uq_map_view_set_ready_tiles (UqMapView *self, const UqReadyTiles *ready);
/* The same for tiles that @drawing is yet to return. The view takes the thread over, and waits for
 * it before it next draws. @drawing may be NULL. */
void uq_map_view_expect_tiles (UqMapView *self, GThread *drawing);

/* Which part of the map fills the widget. */
typedef struct
{
  UqRect pixels; /* from the map's origin */
  int cell_size;
  int scale;      /* these pixels for each of the widget's */
  double stretch; /* by which its parent scales it, or 0 for none */
} UqMapViewPart;

/* Until this is called, it fits the context's frame into the widget. */
void uq_map_view_set_part (UqMapView *self, UqMapViewPart part);
/* Whether the last frame had every tile, up to date. */
gboolean uq_map_view_is_sharp (UqMapView *self);
