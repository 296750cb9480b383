#pragma once

#include "ui/document/uq-document.h"
#include <gtk/gtk.h>

/* Asks how large @monitor is, by its diagonal or by a bar that the players' screen shows meanwhile.
 * The answer is kept for that monitor, and turns true scale on. */
void uq_measure_dialog_open (GtkWindow *parent, UqDocument *document, GdkMonitor *monitor);
