#pragma once

#include <gtk/gtk.h>

/* The window's keyboard shortcuts. The same tables bind the keys and fill the shortcuts window. */

/* Returns a controller with all the shortcuts. Keys reach it after the focused widget, so typing in
 * a field never picks a tool. */
GtkEventController *uq_shortcuts_new_controller (void);

GtkWindow *uq_shortcuts_new_window (GtkWindow *parent);

/* Appends the shortcut to the tooltip of each button at or under @widget whose action has one. */
void uq_shortcuts_add_to_tooltips (GtkWidget *widget);
