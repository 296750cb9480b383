#pragma once

#include "ui/document/uq-document.h"
#include <gtk/gtk.h>

/* The window that players look at. It has nothing in it but the map. */
#define UQ_TYPE_PLAYERS_WINDOW (uq_players_window_get_type ())
G_DECLARE_FINAL_TYPE (UqPlayersWindow, uq_players_window, UQ, PLAYERS_WINDOW, GtkWindow)

/* It fills a monitor other than that of @master, if there is one. */
GtkWindow *uq_players_window_new (GtkWindow *master, UqDocument *document);
