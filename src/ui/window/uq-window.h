#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* The editor's main window, which shows one document. The application owns its windows, so those
 * returned here are borrowed. */
#define UQ_TYPE_WINDOW (uq_window_get_type ())
G_DECLARE_FINAL_TYPE (UqWindow, uq_window, UQ, WINDOW, AdwApplicationWindow)

/* Takes over the thread of a UqFirstMap. With NULL, or if that fails, it generates a map itself. */
UqWindow *uq_window_open_generated (GtkApplication *application, GThread *first_map_thread);

/* Opens a window on the map at @path or, if that fails, on a generated one. */
UqWindow *uq_window_open (GtkApplication *application, const char *path);

/* Opens a window for each draft that a crash or a logout left behind, and returns their number. */
int uq_window_open_drafts (GtkApplication *application);

/* Closes the window without asking, and leaves unsaved work in drafts for the next start. */
void uq_window_abandon (UqWindow *self);

/* Offers, in a toast, to open the file that was used last. */
void uq_window_offer_last_map (UqWindow *self);
