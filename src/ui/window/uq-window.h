#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

#define UQ_TYPE_WINDOW (uq_window_get_type ())
G_DECLARE_FINAL_TYPE (UqWindow, uq_window, UQ, WINDOW, AdwApplicationWindow)

/* Opens on @map, which is fresh from a generator, or with NULL on a new one. */
UqWindow *uq_window_open_generated (GtkApplication *application, const UqMap *map);

/* Opens on the map at @path or, if that fails, on a generated one. */
UqWindow *uq_window_open (GtkApplication *application, const char *path);
/* Opens one for each draft that was left behind, and says how many. */
int uq_window_open_drafts (GtkApplication *application);
/* Closes without a question, and leaves unsaved work for the next start. */
void uq_window_abandon (UqWindow *self);

/* Offers, in a toast, to open the file that was used last. */
void uq_window_offer_last_map (UqWindow *self);
