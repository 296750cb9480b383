#include "ui/canvas/uq-canvas-private.h"

#include "render/uq-painter.h"
#include "ui/canvas/uq-overlay.h"
#include "ui/play/uq-play-overlay.h"
#include "ui/widgets/uq-painted-node.h"

#include <math.h>

#define ZOOM_STEP 1.2
#define LEAST_OFFERED_SHARE 0.85 /* of the cell size that would fill the view */

enum
{
  LARGEST_FITTED_CELL = 96, /* in the widget's pixels, as are the next two */
  LEAST_REVEALED_CELL = 16,
  CONTROLS_HEIGHT = 52, /* of the bars that float over the bottom */
  MOST_SHRINK = 8,
};

G_DEFINE_FINAL_TYPE (UqCanvas, uq_canvas, GTK_TYPE_WIDGET)

static guint zoomed_signal;

int
uq_canvas_scale (UqCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self)) * self->shrink;
}

/* Returns NULL for the usual arrow. */
static const char *
choose_cursor (UqCanvas *self)
{
  static const char *const play_cursors[] = { [UQ_PLAY_REVEAL] = "pointer",
                                              [UQ_PLAY_BRUSH] = "cell",
                                              [UQ_PLAY_STEER] = "move",
                                              [UQ_PLAY_PING] = "crosshair" };

  if (self->is_panning)
    return "grabbing";
  if (self->holds_space || uq_document_shows_player_view (self->document))
    return "grab";
  if (uq_document_is_playing (self->document))
    return play_cursors[uq_document_get_game (self->document)->mode];
  if (uq_canvas_editor (self)->tool == &uq_tool_select)
    return NULL;
  return "crosshair";
}

void
uq_canvas_update_cursor (UqCanvas *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), choose_cursor (self));
}

static void
redraw (UqCanvas *self)
{
  if (self->map_view == NULL)
    return;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self->map_view));
}

/* After the user has panned or zoomed, the pointer is over another cell. */
static void
view_moved (UqCanvas *self)
{
  self->keeps_fitted = FALSE;
  if (self->has_pointer && !uq_canvas_editor (self)->has_cursor)
    uq_editor_move_pointer (uq_canvas_editor (self),
                            uq_viewport_to_map (&self->viewport, self->pointer));
  g_signal_emit (self, zoomed_signal, 0);
  redraw (self);
}

void
uq_canvas_pan (UqCanvas *self, UqVector pixels)
{
  uq_viewport_pan (&self->viewport, pixels, uq_editor_level (uq_canvas_editor (self))->bounds);
  view_moved (self);
}

static void
set_shrink (UqCanvas *self, int shrink)
{
  UqVector pointer = uq_vector_scale (self->pointer, (double) shrink / self->shrink);

  self->viewport.origin =
      uq_vector_sub (uq_vector_add (self->viewport.origin, self->pointer), pointer);
  self->pointer = pointer;
  self->shrink = shrink;
  self->viewport.width = gtk_widget_get_width (GTK_WIDGET (self)) * uq_canvas_scale (self);
  self->viewport.height = gtk_widget_get_height (GTK_WIDGET (self)) * uq_canvas_scale (self);
}

/* While players are looking, where the view goes must not depend on the hidden parts. */
static const UqRenderContext *
context_to_aim_at (UqCanvas *self)
{
  if (uq_document_shows_player_view (self->document))
    return uq_document_get_shown_context (self->document);
  return uq_document_get_context (self->document);
}

/* Whether the map would overflow the view even at one pixel a cell. */
static gboolean
is_too_large (UqCanvas *self)
{
  UqRect frame = context_to_aim_at (self)->frame;
  int free_height = self->viewport.height - CONTROLS_HEIGHT * uq_canvas_scale (self);

  if (self->viewport.width <= 0 || self->shrink >= MOST_SHRINK)
    return FALSE;
  return frame.width > self->viewport.width || frame.height > free_height;
}

void
uq_canvas_fit (UqCanvas *self)
{
  int largest_cell;

  self->keeps_fitted = TRUE;
  set_shrink (self, 1);
  while (is_too_large (self))
    set_shrink (self, 2 * self->shrink);
  largest_cell = self->shrink > 1 ? 1 : LARGEST_FITTED_CELL * uq_canvas_scale (self);
  uq_viewport_fit (&self->viewport, context_to_aim_at (self)->frame, largest_cell,
                   CONTROLS_HEIGHT * uq_canvas_scale (self));
  if (self->offered_cell_size >= LEAST_OFFERED_SHARE * self->viewport.cell_size)
    uq_viewport_fit (&self->viewport, context_to_aim_at (self)->frame, self->offered_cell_size,
                     CONTROLS_HEIGHT * uq_canvas_scale (self));
  g_signal_emit (self, zoomed_signal, 0);
  redraw (self);
}

void
uq_canvas_offer_tiles (UqCanvas *self, GThread *drawing, int cell_size)
{
  uq_map_view_expect_tiles (self->map_view, drawing);
  self->offered_cell_size = cell_size;
}

static void
zoom_by (UqCanvas *self, double factor)
{
  if (!self->has_pointer)
    self->pointer = uq_viewport_middle (&self->viewport);
  if (factor > 1 && self->shrink > 1)
    set_shrink (self, self->shrink / 2);
  else if (factor < 1 && self->viewport.cell_size == 1 && is_too_large (self))
    set_shrink (self, 2 * self->shrink);
  else
    uq_viewport_zoom_by (&self->viewport, factor, self->pointer);
  view_moved (self);
}

void
uq_canvas_zoom (UqCanvas *self, double steps)
{
  zoom_by (self, pow (ZOOM_STEP, steps));
}

void
uq_canvas_zoom_to (UqCanvas *self, double cell_size, UqVector pivot)
{
  set_shrink (self, 1);
  uq_viewport_zoom_to (&self->viewport, cell_size, uq_vector_scale (pivot, uq_canvas_scale (self)));
  view_moved (self);
}

/* How far the view must move along one axis to hold a span. A span that is too long is centred. */
static double
distance_to_pan (int start, int length, int view_start, int view_length)
{
  int past_start = MIN (start - view_start, 0);
  int past_end = MAX (start + length - (view_start + view_length), 0);
  int centred_start = start + (length - view_length) / 2;

  if (length > view_length)
    return centred_start - view_start;
  return past_start + past_end;
}

static UqVector
find_pan_to_show (UqCanvas *self, UqRect cells)
{
  UqRect view = uq_viewport_pixels (&self->viewport);
  int free_height = view.height - CONTROLS_HEIGHT * uq_canvas_scale (self);
  int size = self->viewport.cell_size;

  return (UqVector){ distance_to_pan (cells.x * size, cells.width * size, view.x, view.width),
                     distance_to_pan (cells.y * size, cells.height * size, view.y, free_height) };
}

void
uq_canvas_keep_in_view (UqCanvas *self, UqRect cells)
{
  UqVector way = find_pan_to_show (self, cells);

  if (way.x != 0 || way.y != 0)
    uq_canvas_pan (self, way);
}

/* What is in view and large enough to make out stays where it is. */
static void
on_reveal (UqCanvas *self, const UqRect *cells)
{
  UqVector way = find_pan_to_show (self, *cells);

  if (way.x == 0 && way.y == 0
      && self->viewport.cell_size >= UQ_SHOWS_DETAILS * uq_canvas_scale (self))
    return;
  set_shrink (self, 1);
  self->viewport.cell_size =
      MAX (self->viewport.cell_size, LEAST_REVEALED_CELL * uq_canvas_scale (self));
  uq_viewport_center (&self->viewport, uq_rect_middle (*cells));
  view_moved (self);
}

/* The middle of the view is often rock, and a closer look at that would seem an empty map. */
static UqVector
find_floor_near (const UqRenderContext *context, UqVector place)
{
  UqVector nearest = place;
  double least = G_MAXDOUBLE;

  if (uq_level_is_solid (context->level, uq_vector_cell (place)))
    UQ_FOR_EACH_AREA (area, context->level)
      {
        UqVector center = uq_survey_center_of_mass (context->survey, area->id);

        if (hypot (center.x - place.x, center.y - place.y) < least)
          {
            least = hypot (center.x - place.x, center.y - place.y);
            nearest = center;
          }
      }
  return nearest;
}

void
uq_canvas_zoom_reset (UqCanvas *self)
{
  UqVector place =
      find_floor_near (context_to_aim_at (self),
                       uq_viewport_to_map (&self->viewport, uq_viewport_middle (&self->viewport)));

  set_shrink (self, 1);
  self->viewport.cell_size = self->map_cell_size * uq_canvas_scale (self);
  uq_viewport_center (&self->viewport, place);
  view_moved (self);
}

UqVector
uq_canvas_get_middle (UqCanvas *self)
{
  return uq_viewport_to_map (&self->viewport, uq_viewport_middle (&self->viewport));
}

double
uq_canvas_get_zoom (UqCanvas *self)
{
  return (double) self->viewport.cell_size / (self->map_cell_size * uq_canvas_scale (self));
}

gboolean
uq_canvas_hold_space (UqCanvas *self, gboolean is_held)
{
  self->holds_space = is_held && self->has_pointer;
  uq_canvas_update_cursor (self);
  return self->has_pointer;
}

gboolean
uq_canvas_follows_pointer (UqCanvas *self)
{
  return self->has_pointer && !uq_canvas_editor (self)->has_cursor
         && !uq_document_shows_player_view (self->document);
}

/* Whether a map that was fitted into the view has now grown past it. */
static gboolean
has_outgrown_view (UqCanvas *self, UqChanges changes)
{
  UqRect cells_in_view;

  if (!self->keeps_fitted || (changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_LEVEL)) == 0)
    return FALSE;
  cells_in_view = uq_rect_coarsen (uq_viewport_pixels (&self->viewport), self->viewport.cell_size);
  return !uq_rect_encloses (cells_in_view, context_to_aim_at (self)->frame);
}

static void
on_document_changed (UqCanvas *self, UqChanges changes)
{
  int cell_size = uq_editor_map (uq_canvas_editor (self))->cell_size;
  gboolean is_resized = cell_size != self->map_cell_size;

  self->map_cell_size = cell_size;
  /* The map must not move under the pointer, nor later on when that step is undone. */
  if ((changes & UQ_CHANGED_POINTER) != 0 && has_outgrown_view (self, changes))
    self->keeps_fitted = FALSE;
  if ((changes & UQ_CHANGED_WHOLE) != 0 || (!is_resized && has_outgrown_view (self, changes)))
    uq_canvas_fit (self);
  else if (is_resized)
    uq_canvas_zoom_reset (self);
  uq_canvas_update_cursor (self);
  redraw (self);
}

void
uq_canvas_set_document (UqCanvas *self, UqDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  on_document_changed (self, UQ_CHANGED_MAP | UQ_CHANGED_WHOLE);
}

static void
uq_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UqCanvas *self = UQ_CANVAS (widget);

  gtk_widget_measure (GTK_WIDGET (self->map_view), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (self->map_view), width, height, baseline, NULL);
  if (self->menu != NULL)
    gtk_popover_present (GTK_POPOVER (self->menu));
  if (self->viewport.width == width * uq_canvas_scale (self)
      && self->viewport.height == height * uq_canvas_scale (self))
    return;
  set_shrink (self, self->shrink);
  if (self->keeps_fitted)
    uq_canvas_fit (self);
}

/* This waits for the frame, since a drag may change the map many times between two. */
static void
update_map_view (UqCanvas *self)
{
  UqView audience = uq_document_get_display (self->document).view;
  UqMapViewPart part = { .pixels = uq_viewport_pixels (&self->viewport),
                         .cell_size = self->viewport.cell_size,
                         .scale = uq_canvas_scale (self) };

  if (audience != self->audience)
    uq_map_view_forget (self->map_view);
  self->audience = audience;
  uq_map_view_set_context (self->map_view, uq_document_get_shown_context (self->document));
  uq_map_view_set_part (self->map_view, part);
}

static void
paint_overlay (cairo_t *cr, gpointer data)
{
  UqCanvas *self = data;

  cairo_scale (cr, 1.0 / uq_canvas_scale (self), 1.0 / uq_canvas_scale (self));
  if (uq_document_is_playing (self->document))
    uq_play_overlay_paint (cr, uq_document_get_game (self->document), &self->viewport,
                           uq_canvas_scale (self));
  else
    uq_overlay_paint (cr, self->document, &self->viewport, uq_canvas_scale (self));
}

static void
uq_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UqCanvas *self = UQ_CANVAS (widget);
  g_autoptr (GskRenderNode) overlay = NULL;

  update_map_view (self);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->map_view), snapshot);
  uq_canvas_offer_tiles (self, NULL, 0);
  overlay = uq_painted_node_new (widget, paint_overlay, self);
  if (overlay != NULL)
    gtk_snapshot_append_node (snapshot, overlay);
}

static void
uq_canvas_dispose (GObject *object)
{
  UqCanvas *self = UQ_CANVAS (object);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  if (self->map_view != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->map_view)));
  G_OBJECT_CLASS (uq_canvas_parent_class)->dispose (object);
}

static void
uq_canvas_finalize (GObject *object)
{
  UqCanvas *self = UQ_CANVAS (object);

  g_clear_object (&self->document);
  G_OBJECT_CLASS (uq_canvas_parent_class)->finalize (object);
}

static void
uq_canvas_class_init (UqCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_canvas_dispose;
  G_OBJECT_CLASS (class)->finalize = uq_canvas_finalize;
  widget_class->size_allocate = uq_canvas_size_allocate;
  widget_class->snapshot = uq_canvas_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  zoomed_signal = g_signal_new ("zoomed", UQ_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-canvas.ui");
  uq_canvas_bind_input (widget_class);
}

static void
uq_canvas_init (UqCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->map_view = g_object_new (UQ_TYPE_MAP_VIEW, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->map_view), GTK_WIDGET (self));
  self->viewport.cell_size = 1;
  self->shrink = 1;
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
}
