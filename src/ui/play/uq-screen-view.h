#pragma once

#include "ui/document/uq-document.h"
#include <gtk/gtk.h>

/* Shows what a document's game puts on the players' screen, and takes no input. */
#define UQ_TYPE_SCREEN_VIEW (uq_screen_view_get_type ())
G_DECLARE_FINAL_TYPE (UqScreenView, uq_screen_view, UQ, SCREEN_VIEW, GtkWidget)

GtkWidget *uq_screen_view_new (UqDocument *document);
