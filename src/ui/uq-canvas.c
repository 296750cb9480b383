#include "ui/uq-canvas.h"

#include "render/uq-tiles.h"
#include "ui/uq-overlay.h"

#include <math.h>

#define ZOOM_STEP 1.2

enum
{
  LARGEST_FITTED_CELL = 96,
  WHEEL_PAN = 48,
  CONTROLS_HEIGHT = 52, /* of the bars that float over the bottom */
  MOST_SHRINK = 8,
  /* How long a frame may draw after the map has changed, in microseconds. Panning and zooming
   * never wait. */
  PATIENCE = 90000,
};

struct _UqCanvas
{
  GtkWidget parent_instance;
  UqDocument *document;
  UqTiles *tiles;
  gboolean has_new_stage;
  UqViewport viewport;
  int shrink; /* the viewport's pixels for each of the screen's, for maps with more cells than that
               */
  gboolean keeps_fitted;
  int map_cell_size;

  UqVector pointer; /* in device pixels */
  gboolean has_pointer;
  gboolean holds_space;
  gboolean is_panning;
  double pinch_start;
};

G_DEFINE_FINAL_TYPE (UqCanvas, uq_canvas, GTK_TYPE_WIDGET)

static guint zoomed_signal;

static UqEditor *
editor_of (UqCanvas *self)
{
  return uq_document_get_editor (self->document);
}

static int
scale_of (UqCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self)) * self->shrink;
}

static UqVector
in_device_pixels (UqCanvas *self, double x, double y)
{
  return (UqVector){ x * scale_of (self), y * scale_of (self) };
}

static UqVector
middle_of (UqCanvas *self)
{
  return (UqVector){ self->viewport.width / 2.0, self->viewport.height / 2.0 };
}

static void
update_cursor (UqCanvas *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->is_panning    ? "grabbing"
                                                      : self->holds_space ? "grab"
                                                      : editor_of (self)->tool == uq_tools[0]
                                                          ? NULL
                                                          : "crosshair");
}

/* After the user has panned or zoomed, the pointer is over another cell. */
static void
view_moved (UqCanvas *self)
{
  self->keeps_fitted = FALSE;
  if (self->has_pointer)
    uq_editor_move (editor_of (self), uq_viewport_to_map (&self->viewport, self->pointer));
  g_signal_emit (self, zoomed_signal, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pan (UqCanvas *self, UqVector pixels)
{
  uq_viewport_pan (&self->viewport, pixels, uq_editor_level (editor_of (self))->bounds);
  view_moved (self);
}

static void
set_shrink (UqCanvas *self, int shrink)
{
  UqVector pointer =
      uq_vector_add ((UqVector){ 0, 0 }, self->pointer, (double) shrink / self->shrink);

  self->viewport.origin =
      uq_vector_add (uq_vector_add (self->viewport.origin, self->pointer, 1), pointer, -1);
  self->pointer = pointer;
  self->shrink = shrink;
  self->viewport.width = gtk_widget_get_width (GTK_WIDGET (self)) * scale_of (self);
  self->viewport.height = gtk_widget_get_height (GTK_WIDGET (self)) * scale_of (self);
}

static gboolean
is_too_large (UqCanvas *self)
{
  UqRect frame = uq_document_get_stage (self->document)->frame;

  return self->viewport.width > 0 && self->shrink < MOST_SHRINK
         && (frame.width > self->viewport.width
             || frame.height > self->viewport.height - CONTROLS_HEIGHT * scale_of (self));
}

void
uq_canvas_fit (UqCanvas *self)
{
  self->keeps_fitted = TRUE;
  set_shrink (self, 1);
  while (is_too_large (self))
    set_shrink (self, 2 * self->shrink);
  uq_viewport_fit (&self->viewport, uq_document_get_stage (self->document)->frame,
                   self->shrink > 1 ? 1 : LARGEST_FITTED_CELL * scale_of (self),
                   CONTROLS_HEIGHT * scale_of (self));
  g_signal_emit (self, zoomed_signal, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
zoom_by (UqCanvas *self, double factor)
{
  if (!self->has_pointer)
    self->pointer = middle_of (self);
  if (factor > 1 && self->shrink > 1)
    set_shrink (self, self->shrink / 2);
  else if (factor < 1 && self->viewport.cell_size == 1 && is_too_large (self))
    set_shrink (self, 2 * self->shrink);
  else
    uq_viewport_zoom_by (&self->viewport, factor, self->pointer);
  view_moved (self);
}

void
uq_canvas_zoom (UqCanvas *self, int steps)
{
  zoom_by (self, pow (ZOOM_STEP, steps));
}

/* The middle of the view is often rock, and a closer look at that would seem an empty map. */
static UqVector
find_floor_near (const UqStage *stage, UqVector place)
{
  UqVector nearest = place;
  double least = G_MAXDOUBLE;

  if (uq_level_is_solid (stage->level, uq_vector_cell (place)))
    UQ_FOR_EACH_AREA (area, stage->level)
      {
        UqVector center = uq_survey_center_of_mass (stage->survey, area->id);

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
  UqVector place = find_floor_near (uq_document_get_stage (self->document),
                                    uq_viewport_to_map (&self->viewport, middle_of (self)));

  set_shrink (self, 1);
  self->viewport.cell_size = self->map_cell_size * scale_of (self);
  uq_viewport_center (&self->viewport, place);
  view_moved (self);
}

double
uq_canvas_get_zoom (UqCanvas *self)
{
  return (double) self->viewport.cell_size / (self->map_cell_size * scale_of (self));
}

gboolean
uq_canvas_hold_space (UqCanvas *self, gboolean is_held)
{
  self->holds_space = is_held && self->has_pointer;
  update_cursor (self);
  return self->has_pointer;
}

/* Never after a gesture, when the map would move under the pointer. */
static gboolean
has_outgrown_view (UqCanvas *self, UqChanges changes)
{
  return self->keeps_fitted
         && (changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_POINTER)) == UQ_CHANGED_HISTORY
         && !uq_rect_encloses (
             uq_rect_coarsen (uq_viewport_pixels (&self->viewport), self->viewport.cell_size),
             uq_document_get_stage (self->document)->frame);
}

static void
on_document_changed (UqCanvas *self, UqChanges changes)
{
  int cell_size = uq_editor_map (editor_of (self))->cell_size;
  gboolean is_resized = cell_size != self->map_cell_size;

  self->map_cell_size = cell_size;
  self->has_new_stage |= (changes & UQ_CHANGED_MAP) != 0;
  if ((changes & UQ_CHANGED_WHOLE) != 0 || (!is_resized && has_outgrown_view (self, changes)))
    uq_canvas_fit (self);
  else if (is_resized)
    uq_canvas_zoom_reset (self);
  update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uq_canvas_set_document (UqCanvas *self, UqDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, UQ_CHANGED_MAP | UQ_CHANGED_WHOLE);
}

static void
move_pointer (UqCanvas *self, UqVector pointer)
{
  UqVector last = self->pointer;

  self->pointer = pointer;
  if (self->is_panning)
    pan (self, uq_vector_add (last, pointer, -1));
  else
    uq_editor_move (editor_of (self), uq_viewport_to_map (&self->viewport, pointer));
}

static void
on_motion (UqCanvas *self, double x, double y)
{
  self->has_pointer = TRUE;
  /* During a drag, the gesture reports the same motion. */
  if (!self->is_panning && editor_of (self)->draft == NULL)
    move_pointer (self, in_device_pixels (self, x, y));
}

static void
on_leave (UqCanvas *self)
{
  self->has_pointer = self->holds_space = FALSE;
  uq_editor_leave (editor_of (self));
}

static void
on_drag_begin (UqCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = in_device_pixels (self, x, y);
  self->is_panning = button == GDK_BUTTON_MIDDLE || self->holds_space;
  if (!self->is_panning && button <= GDK_BUTTON_SECONDARY)
    uq_editor_press (editor_of (self), uq_viewport_to_map (&self->viewport, self->pointer),
                     button == GDK_BUTTON_SECONDARY || (modifiers & GDK_SHIFT_MASK) != 0);
  update_cursor (self);
}

static void
on_drag_update (UqCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  UqVector start;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  move_pointer (self, in_device_pixels (self, start.x + x, start.y + y));
}

static void
on_drag_end (UqCanvas *self)
{
  self->is_panning = FALSE;
  uq_editor_release (editor_of (self));
  update_cursor (self);
}

static void
on_drag_cancel (UqCanvas *self)
{
  uq_editor_cancel (editor_of (self));
}

/* A wheel zooms and a touchpad pans; Ctrl makes either zoom, and Shift makes a wheel pan. */
static gboolean
on_scroll (UqCanvas *self, double x, double y, GtkEventControllerScroll *scroll)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  gboolean is_touchpad =
      !is_wheel || (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD);
  double unit = is_wheel ? WHEEL_PAN : 1;

  if ((modifiers & GDK_CONTROL_MASK) == 0
      && (is_touchpad || y == 0 || (modifiers & GDK_SHIFT_MASK) != 0))
    {
      pan (self, is_touchpad ? in_device_pixels (self, x * unit, y * unit)
                             : in_device_pixels (self, (x + y) * unit, 0));
      return GDK_EVENT_STOP;
    }
  zoom_by (self, pow (ZOOM_STEP, -y * unit / WHEEL_PAN));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (UqCanvas *self)
{
  uq_editor_cancel (editor_of (self));
  set_shrink (self, 1);
  self->pinch_start = self->viewport.cell_size;
}

static void
on_pinch (UqCanvas *self, double scale, GtkGesture *gesture)
{
  UqVector pivot;

  gtk_gesture_get_bounding_box_center (gesture, &pivot.x, &pivot.y);
  uq_viewport_zoom_to (&self->viewport, self->pinch_start * scale,
                       in_device_pixels (self, pivot.x, pivot.y));
  view_moved (self);
}

static gboolean
on_key_pressed (UqCanvas *self, guint key)
{
  UqVector way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                   (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  if (way.x == 0 && way.y == 0)
    return GDK_EVENT_PROPAGATE;
  pan (self, in_device_pixels (self, way.x * WHEEL_PAN, way.y * WHEEL_PAN));
  return GDK_EVENT_STOP;
}

static void
uq_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UqCanvas *self = UQ_CANVAS (widget);

  if (self->viewport.width == width * scale_of (self)
      && self->viewport.height == height * scale_of (self))
    return;
  set_shrink (self, self->shrink);
  if (self->keeps_fitted)
    uq_canvas_fit (self);
}

static void
uq_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UqCanvas *self = UQ_CANVAS (widget);
  const UqStage *stage = uq_document_get_stage (self->document);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  if (self->has_new_stage)
    uq_tiles_set_stage (self->tiles, stage);
  cairo_scale (cr, 1.0 / scale_of (self), 1.0 / scale_of (self));
  uq_tiles_paint (self->tiles, cr, uq_viewport_pixels (&self->viewport), self->viewport.cell_size,
                  self->has_new_stage ? PATIENCE : 0);
  uq_overlay_paint (cr, editor_of (self), stage, &self->viewport, scale_of (self));
  self->has_new_stage = FALSE;
}

static void
uq_canvas_finalize (GObject *object)
{
  UqCanvas *self = UQ_CANVAS (object);

  uq_tiles_free (self->tiles);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (uq_canvas_parent_class)->finalize (object);
}

static void
uq_canvas_class_init (UqCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = uq_canvas_finalize;
  widget_class->size_allocate = uq_canvas_size_allocate;
  widget_class->snapshot = uq_canvas_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  zoomed_signal = g_signal_new ("zoomed", UQ_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-canvas.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
on_sharpened (gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
uq_canvas_init (UqCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tiles = uq_tiles_new (on_sharpened, self);
  self->viewport.cell_size = self->shrink = 1;
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
}
