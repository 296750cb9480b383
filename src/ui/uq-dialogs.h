#pragma once

#include "model/uq-option.h"

#include <adwaita.h>

/* One of the menus of uq-menus.ui. */
GMenu *uq_load_menu (const char *id);

/* Asks for the values of a table. @accepted is not called on Cancel, or when @owner is gone. */
typedef void (*UqAcceptedFunc) (gpointer owner, const UqValues *values);
void uq_ask_options (GtkWidget *owner, const char *heading, const char *body, const char *verb,
                     UqOptionTable table, const UqValues *values, UqAcceptedFunc accepted);

/* A failure gets a dialog; success gets a toast. Neither text is markup. */
void uq_show_error (GtkWidget *parent, const char *heading, const char *message);

/* Called with the chosen file's path, or NULL when the user cancelled. Not called when @owner is
 * gone by then. */
typedef void (*UqChosenFunc) (gpointer owner, const char *path, gconstpointer data);

/* The caller adds filters and a name, and shows it. */
GtkFileChooser *uq_choose_file (GtkWidget *owner, const char *title, GtkFileChooserAction action,
                                UqChosenFunc chosen, gconstpointer data);

/* @suffixes start with a dot, and end with NULL. With none, all files pass. */
void uq_file_chooser_add_filter (GtkFileChooser *chooser, const char *name,
                                 const char *const *suffixes);

void uq_file_chooser_show (GtkFileChooser *chooser);
