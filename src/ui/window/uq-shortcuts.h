#pragma once

#include <gtk/gtk.h>

/* The window's keyboard shortcuts. The same tables bind the keys and fill the shortcuts window. */

/* Returns a controller with all the shortcuts. Keys reach it after the focused widget, so typing in
 * a field never picks a tool. */
GtkEventController *uq_shortcuts_new_controller (void);

GtkWindow *uq_shortcuts_new_window (GtkWindow *parent);

/* Appends the shortcut to the tooltip of each button at or under @widget whose action has one. */
void uq_shortcuts_add_to_tooltips (GtkWidget *widget);

/* @label is untranslated, and @action detailed. @keys are in GTK's spelling. */
typedef void (*UqShortcutFunc) (const char *label, const char *action, const char *keys,
                                gpointer data);

/* Calls @func for each shortcut that has an action, with the first of its keys. */
void uq_shortcuts_for_each (UqShortcutFunc func, gpointer data);
