#pragma once

#include "ui/canvas/uq-canvas.h"
#include "ui/canvas/uq-viewport.h"
#include "ui/widgets/uq-map-view.h"

struct _UqCanvas
{
  GtkWidget parent_instance;
  UqDocument *document;
  UqMapView *map_view;
  UqView audience; /* whom the map view's picture is for */
  UqViewport viewport;
  /* The viewport's pixels for each of the screen's. It is above 1 only to fit a map that has more
   * cells than the screen has pixels. */
  int shrink;
  int offered_cell_size; /* of tiles that are ready for the first frame, or 0 */
  gboolean keeps_fitted;
  int map_cell_size;
  GtkWidget *menu; /* NULL until it is first wanted */

  UqVector pointer; /* in device pixels */
  gboolean has_pointer;
  gboolean holds_space;
  gboolean is_panning;
  gboolean is_dragging; /* the pointer has left the place of the press */
  double pinch_start;
};

static inline UqEditor *
uq_canvas_editor (UqCanvas *self)
{
  return uq_document_get_editor (self->document);
}

/* The viewport's pixels for each of the widget's. */
int uq_canvas_scale (UqCanvas *self);
void uq_canvas_pan (UqCanvas *self, UqVector pixels);
/* Zooms about @pivot, to a cell size in device pixels. */
void uq_canvas_zoom_to (UqCanvas *self, double cell_size, UqVector pivot);
/* Pans as little as will bring @cells into view. */
void uq_canvas_keep_in_view (UqCanvas *self, UqRect cells);
void uq_canvas_update_cursor (UqCanvas *self);

/* uq-canvas-input.c */
void uq_canvas_bind_input (GtkWidgetClass *widget_class);
