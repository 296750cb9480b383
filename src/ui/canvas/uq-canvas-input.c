/* Turns pointer and keyboard input into calls to the editor, or into panning and zooming. */

#include "edit/play/uq-game-pointer.h"
#include "edit/play/uq-game-view.h"
#include "edit/uq-command.h"
#include "edit/uq-cursor.h"
#include "ui/canvas/uq-canvas-private.h"
#include "ui/window/uq-menus.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are in the widget's pixels. */
enum
{
  PAN_STEP_PX = 48,      /* for one click of the wheel or one press of an arrow key */
  DRAG_THRESHOLD_PX = 4, /* a press that moves less than this is a click */
  GRIP_PX = 9            /* how near to a handle counts as being on it */
};

/* The grip stays under half a cell, so that the middle of a cell is never on a handle. */
static const double MAX_GRIP_CELLS = 0.45;

static UqVector
in_device_pixels (UqCanvas *self, double x, double y)
{
  return (UqVector){ x * uq_canvas_scale (self), y * uq_canvas_scale (self) };
}

static void
move_pointer (UqCanvas *self, UqVector pointer)
{
  UqVector last = self->pointer;

  /* GTK repeats the last motion when widgets change, which must not take the cursor away. */
  if (uq_canvas_editor (self)->has_cursor && pointer.x == last.x && pointer.y == last.y)
    return;
  self->pointer = pointer;
  uq_canvas_editor (self)->has_cursor = FALSE;
  if (self->is_panning)
    uq_canvas_pan (self, uq_vector_sub (last, pointer));
  else if (uq_document_get_game (self->document)->drag.kind != UQ_DRAG_NONE)
    uq_game_move_pointer (uq_document_get_game (self->document),
                          uq_viewport_to_map (&self->viewport, pointer));
  else
    uq_editor_move_pointer (uq_canvas_editor (self), uq_viewport_to_map (&self->viewport, pointer));
}

static void
on_motion (UqCanvas *self, double x, double y, GtkEventController *controller)
{
  uq_editor_hold_angle (uq_canvas_editor (self),
                        (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK)
                            != 0);
  self->has_pointer = TRUE;
  /* During a drag, the gesture reports the same motion. */
  if (!self->is_panning && !uq_canvas_editor (self)->is_pressed)
    move_pointer (self, in_device_pixels (self, x, y));
}

static void
on_leave (UqCanvas *self)
{
  self->has_pointer = FALSE;
  self->holds_space = FALSE;
  /* The editor keeps the pointer's place while the context menu is open, for Paste to use. */
  if (self->menu == NULL || !gtk_widget_get_visible (self->menu))
    uq_editor_leave (uq_canvas_editor (self));
}

/* @place is in cells. */
static void
open_menu (UqCanvas *self, UqVector place)
{
  UqRect pixels = uq_viewport_pixels (&self->viewport);
  int scale = uq_canvas_scale (self);
  GdkRectangle anchor = { .width = 1, .height = 1 };

  if (self->menu == NULL)
    {
      g_autoptr (GMenu) model = uq_load_menu ("context_menu");
      g_autoptr (GMenu) uses = uq_menu_new_furnish ();
      g_autoptr (GMenu) section = g_menu_new ();

      g_menu_append_submenu (section, _ ("Furnish _As"), G_MENU_MODEL (uses));
      g_menu_prepend_section (model, NULL, G_MENU_MODEL (section));

      self->menu = g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", model, "has-arrow", FALSE,
                                 "halign", GTK_ALIGN_START, NULL);
      gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
      uq_menu_return_focus (GTK_POPOVER (self->menu), GTK_WIDGET (self));
    }
  anchor.x = (int) (place.x * self->viewport.cell_size - pixels.x) / scale;
  anchor.y = (int) (place.y * self->viewport.cell_size - pixels.y) / scale;
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &anchor);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static UqPress
kind_of_press (guint button, GdkModifierType modifiers)
{
  if (button == GDK_BUTTON_SECONDARY)
    return UQ_PRESS_SECONDARY;
  if ((modifiers & GDK_SHIFT_MASK) != 0)
    return UQ_PRESS_SHIFTED;
  return UQ_PRESS_PLAIN;
}

static void
press (UqCanvas *self, UqPress kind)
{
  UqVector place = uq_viewport_to_map (&self->viewport, self->pointer);

  if (uq_document_is_playing (self->document))
    uq_game_press (uq_document_get_game (self->document), place, kind != UQ_PRESS_PLAIN);
  else
    uq_editor_press (uq_canvas_editor (self), place, kind);
}

static void
on_drag_begin (UqCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  UqEditor *editor = uq_canvas_editor (self);
  double grip_cells;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = in_device_pixels (self, x, y);
  self->is_panning = button == GDK_BUTTON_MIDDLE || self->holds_space
                     || uq_document_shows_player_view (self->document);
  self->is_dragging = FALSE;
  editor->has_cursor = FALSE;
  grip_cells = (double) GRIP_PX * uq_canvas_scale (self) / self->viewport.cell_size;
  editor->gesture.handle_reach = MIN (grip_cells, MAX_GRIP_CELLS);
  if (!self->is_panning && button <= GDK_BUTTON_SECONDARY)
    press (self, kind_of_press (button, modifiers));
  uq_canvas_update_cursor (self);
}

static void
on_drag_update (UqCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  UqVector start;

  if (hypot (x, y) >= DRAG_THRESHOLD_PX)
    self->is_dragging = TRUE;
  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  if (self->is_dragging)
    move_pointer (self, in_device_pixels (self, start.x + x, start.y + y));
}

static void
on_drag_end (UqCanvas *self)
{
  UqEditor *editor = uq_canvas_editor (self);
  gboolean wants_menu = editor->is_pressed && editor->gesture.is_secondary
                        && editor->tool == &uq_tool_select && !editor->edit.has_used_handle;

  self->is_panning = FALSE;
  if (uq_document_is_playing (self->document))
    uq_game_release (uq_document_get_game (self->document));
  uq_editor_release (editor);
  uq_canvas_update_cursor (self);
  if (wants_menu)
    open_menu (self, uq_gesture_last (&editor->gesture));
}

static void
on_drag_cancel (UqCanvas *self)
{
  uq_game_cancel (uq_document_get_game (self->document));
  uq_editor_cancel (uq_canvas_editor (self));
}

/* A double click goes into the thing: down its stairs, or to its words in the key. Each of these
 * actions is disabled for any other thing. */
static void
on_clicked (UqCanvas *self, int clicks)
{
  if (clicks != 2 || uq_document_is_playing (self->document)
      || uq_document_shows_player_view (self->document)
      || uq_canvas_editor (self)->tool != &uq_tool_select)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-content", NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.follow-stairs", NULL);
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
  gboolean has_control = (modifiers & GDK_CONTROL_MASK) != 0;
  gboolean is_sideways = y == 0 || (modifiers & GDK_SHIFT_MASK) != 0;
  double unit = is_wheel ? PAN_STEP_PX : 1;

  if (!has_control && is_touchpad)
    uq_canvas_pan (self, in_device_pixels (self, x * unit, y * unit));
  else if (!has_control && is_sideways)
    uq_canvas_pan (self, in_device_pixels (self, (x + y) * unit, 0));
  else
    uq_canvas_zoom (self, -y * unit / PAN_STEP_PX);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (UqCanvas *self)
{
  on_drag_cancel (self);
  self->pinch_start = self->viewport.cell_size;
}

static void
on_pinch (UqCanvas *self, double scale, GtkGesture *gesture)
{
  UqVector pivot;

  gtk_gesture_get_bounding_box_center (gesture, &pivot.x, &pivot.y);
  uq_canvas_zoom_to (self, self->pinch_start * scale, pivot);
}

static void
pan_one_step (UqCanvas *self, UqDirection direction)
{
  UqVector way = uq_direction_vector (direction);

  uq_canvas_pan (self, in_device_pixels (self, way.x * PAN_STEP_PX, way.y * PAN_STEP_PX));
}

/* Keeps the cursor's cell and its neighbours on screen. */
static void
keep_cursor_in_view (UqCanvas *self)
{
  UqPoint cell = uq_vector_cell (uq_gesture_last (&uq_canvas_editor (self)->gesture));

  uq_canvas_keep_in_view (self, uq_rect_grow (uq_rect_of_cell (cell), 1));
}

/* An arrow key moves the cursor, and with Shift drags the tool. With Alt it clicks a side of the
 * cursor's cell. With Ctrl it moves the selection, or with Shift too resizes it; if nothing is
 * selected, it pans. */
static void
press_arrow (UqCanvas *self, UqDirection direction, GdkModifierType modifiers)
{
  UqEditor *editor = uq_canvas_editor (self);
  gboolean is_shifted = (modifiers & GDK_SHIFT_MASK) != 0;

  if ((modifiers & GDK_ALT_MASK) != 0)
    uq_cursor_click_side (editor, direction, is_shifted ? UQ_PRESS_SHIFTED : UQ_PRESS_PLAIN);
  else if ((modifiers & GDK_CONTROL_MASK) == 0)
    {
      uq_cursor_step (editor, direction, is_shifted);
      keep_cursor_in_view (self);
    }
  else if (editor->selection->len == 0)
    pan_one_step (self, direction);
  else if (is_shifted)
    uq_editor_stretch (editor, direction);
  else
    {
      uq_editor_nudge (editor, direction);
      if (editor->has_cursor)
        uq_cursor_step (editor, direction, FALSE);
    }
}

/* Returns FALSE if @key is not an arrow key. */
static gboolean
get_arrow_direction (guint key, UqDirection *direction)
{
  /* The rows are in the order of UqDirection. */
  static const guint arrows[][2] = { { GDK_KEY_Up, GDK_KEY_KP_Up },
                                     { GDK_KEY_Right, GDK_KEY_KP_Right },
                                     { GDK_KEY_Down, GDK_KEY_KP_Down },
                                     { GDK_KEY_Left, GDK_KEY_KP_Left } };

  UQ_FOR_EACH_DIRECTION (candidate)
    if (key == arrows[candidate][0] || key == arrows[candidate][1])
      {
        *direction = candidate;
        return TRUE;
      }
  return FALSE;
}

/* Puts the cursor in the middle of the view, unless it or the pointer is already somewhere. */
static void
ensure_cursor (UqCanvas *self)
{
  UqEditor *editor = uq_canvas_editor (self);
  UqPoint cell;

  if (!uq_cursor_get (editor, &cell))
    uq_cursor_place (editor, uq_vector_cell (uq_canvas_get_middle (self)));
}

static gboolean
on_key_pressed (UqCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  UqEditor *editor = uq_canvas_editor (self);
  UqDirection direction = UQ_NORTH;
  gboolean is_arrow = get_arrow_direction (key, &direction);
  gboolean is_shifted = (modifiers & GDK_SHIFT_MASK) != 0;
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  gboolean clicks = is_enter && (modifiers & GDK_CONTROL_MASK) == 0;
  gboolean wants_menu = key == GDK_KEY_Menu || (key == GDK_KEY_F10 && is_shifted);

  if (!is_arrow && !clicks && !wants_menu)
    return GDK_EVENT_PROPAGATE;
  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (uq_document_is_playing (self->document))
    {
      UqGame *game = uq_document_get_game (self->document);

      if (is_arrow)
        uq_game_pan_towards (game,
                             uq_vector_add (game->camera.center, uq_direction_vector (direction)));
      else if (clicks)
        uq_game_toggle_focus (game);
      return GDK_EVENT_STOP;
    }
  if (uq_document_shows_player_view (self->document))
    {
      if (is_arrow)
        pan_one_step (self, direction);
      return GDK_EVENT_STOP;
    }
  /* These keys do nothing in the middle of a drag with the pointer. */
  if (editor->is_pressed && !editor->has_cursor)
    return GDK_EVENT_STOP;

  ensure_cursor (self);
  if (is_arrow)
    press_arrow (self, direction, modifiers);
  else if (clicks)
    uq_cursor_click (editor, is_shifted ? UQ_PRESS_SHIFTED : UQ_PRESS_PLAIN);
  else
    open_menu (self, uq_gesture_last (&editor->gesture));
  return GDK_EVENT_STOP;
}

static void
end_key_drag (UqCanvas *self)
{
  if (uq_canvas_editor (self)->has_cursor)
    uq_editor_release (uq_canvas_editor (self));
}

static void
on_key_released (UqCanvas *self, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_key_drag (self);
}

void
uq_canvas_bind_input (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, end_key_drag);
}
