#pragma once

#include <gtk/gtk.h>

/* Times whole frames of a window by its frame clock, from before GTK handles the frame's updates
 * until the display has taken its pixels. */

/* Moves the picture for frame number @step. */
typedef void (*StepFunc) (int step, gpointer data);

typedef struct
{
  double median; /* in milliseconds */
  double worst;
} FrameTimes;

/* Makes @window fill the screen, and returns once it does. */
void fill_screen (GtkWindow *window);

FrameTimes time_frames (GtkWindow *window, StepFunc step, gpointer data);
