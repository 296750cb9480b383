#pragma once

#include "formats/uq-format.h"

#include <adwaita.h>

/* Asks the user for a file to read or write, with the platform's own file chooser. */

/* Called with the chosen file's path, or NULL when the user cancelled. Not called when @owner is
 * gone by then. */
typedef void (*UqChosenFunc) (gpointer owner, const char *path, gconstpointer data);

/* Returns a chooser that opens in the folder that was used last. @owner owns it. The caller adds
 * any filters, and then calls uq_file_chooser_show(). */
GtkFileChooser *uq_choose_file (GtkWidget *owner, const char *title, GtkFileChooserAction action,
                                UqChosenFunc chosen, gconstpointer data);
/* Each suffix starts with a dot, and the list ends with NULL. An empty list matches every file. */
void uq_file_chooser_add_filter (GtkFileChooser *chooser, const char *name,
                                 const char *const *suffixes);
void uq_file_chooser_show (GtkFileChooser *chooser);
/* Asks where to write a file, suggesting @name. The format's suffix is added to the path if it is
 * missing, and @chosen gets the path only once the user has agreed to replace any file there. */
void uq_choose_output (GtkWidget *owner, const char *title, const UqFormat *format,
                       const char *name, UqChosenFunc chosen);
/* Asks whether the @existing files may be replaced, and then calls @chosen with @path or NULL. */
void uq_confirm_replacing (GtkWidget *owner, GStrv existing, const char *path, UqChosenFunc chosen);
/* Makes the next chooser open in the folder that holds the file @path. */
void uq_remember_folder (const char *path);
