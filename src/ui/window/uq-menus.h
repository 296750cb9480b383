#pragma once

#include <gtk/gtk.h>

/* One of the menus of uq-menus.ui. */
GMenu *uq_load_menu (const char *id);

/* Appends an item whose label is the user's text, and so has no mnemonic. Sinks @target. */
void uq_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target);
