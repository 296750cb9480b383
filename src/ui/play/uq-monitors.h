#pragma once

#include "base/geometry/uq-grid.h"
#include <gtk/gtk.h>

/* Finds monitors, and remembers how large each one is. Pixels are the device's own. */

/* These return NULL if there is no such monitor. They do not add a reference. */
GdkMonitor *uq_monitor_of (GtkWindow *window);
GdkMonitor *uq_monitor_find_other (GtkWindow *window);

UqVector uq_monitor_get_pixels (GdkMonitor *monitor);

/* A density is in pixels an inch. It is 0 for a monitor that has not been measured. */
double uq_monitor_recall_density (GdkMonitor *monitor);
void uq_monitor_remember_density (GdkMonitor *monitor, double density);
