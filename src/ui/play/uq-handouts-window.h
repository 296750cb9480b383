#pragma once

#include "ui/document/uq-document.h"
#include <adwaita.h>

/* Lists the handouts that a map keeps. It is not modal, so that rooms and marks can be selected
 * while it is open.
 *
 * Signal: export (guint handout, UqExportPurpose purpose) */
#define UQ_TYPE_HANDOUTS_WINDOW (uq_handouts_window_get_type ())
G_DECLARE_FINAL_TYPE (UqHandoutsWindow, uq_handouts_window, UQ, HANDOUTS_WINDOW, AdwWindow)

GtkWindow *uq_handouts_window_new (GtkWindow *parent, UqDocument *document);
