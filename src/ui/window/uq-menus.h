#pragma once

#include "generate/furnish/uq-furnishings.h"

#include <gtk/gtk.h>

/* Helpers for building the window's menus. */

/* Returns a new copy of the menu named @id in uq-menus.ui. The caller owns it. */
GMenu *uq_load_menu (const char *id);

/* Appends an item whose label is the user's text, and so has no mnemonic. Sinks @target. */
void uq_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Returns a new menu with an item for each use that a room can be furnished as. */
GMenu *uq_menu_new_furnish (void);

/* Gives @widget the focus whenever @menu closes. After a choice from a submenu, GTK 4.8 leaves the
 * focus in the closed menu, where no shortcut works. */
void uq_menu_return_focus (GtkPopover *menu, GtkWidget *widget);

/* Each id names a file in data/examples. The list ends with an id that is NULL. */
extern const UqNamed uq_examples[];
