#pragma once

#include "formats/uq-format.h"

#include <adwaita.h>

/* Called with the chosen file's path, or NULL when the user cancelled. Not called when @owner is
 * gone by then. */
typedef void (*UqChosenFunc) (gpointer owner, const char *path, gconstpointer data);

/* The caller adds filters and shows it. It opens in the folder that was used last. */
GtkFileChooser *uq_choose_file (GtkWidget *owner, const char *title, GtkFileChooserAction action,
                                UqChosenFunc chosen, gconstpointer data);
/* @suffixes start with a dot, and end with NULL. With none, all files pass. */
void uq_file_chooser_add_filter (GtkFileChooser *chooser, const char *name,
                                 const char *const *suffixes);
void uq_file_chooser_show (GtkFileChooser *chooser);
/* Asks where to write. The path gets the format's ending, and the user has agreed to replace what
 * is there. */
void uq_choose_output (GtkWidget *owner, const char *title, const UqFormat *format,
                       const char *name, UqChosenFunc chosen);
/* Asks whether the @existing files may be replaced, and then calls @chosen with @path or NULL. */
void uq_confirm_replacing (GtkWidget *owner, GStrv existing, const char *path, UqChosenFunc chosen);
void uq_remember_folder (const char *path);
