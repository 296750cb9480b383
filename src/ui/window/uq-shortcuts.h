#pragma once

#include <gtk/gtk.h>

/* The window's keys: one table both binds them and fills the shortcuts window. */

/* Keys reach it after the focused widget, so typing in a field never picks a tool. */
GtkEventController *uq_shortcuts_new_controller (void);
GtkWindow *uq_shortcuts_new_window (GtkWindow *parent);
/* For each button at or under @widget whose action has one. */
void uq_shortcuts_add_to_tooltips (GtkWidget *widget);
