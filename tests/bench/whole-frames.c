#include "whole-frames.h"

#include <stdlib.h>

enum
{
  N_FRAMES = 40
};

typedef struct
{
  StepFunc step;
  gpointer data;
  gint64 started; /* 0 between frames */
  int count;
  double milliseconds[N_FRAMES];
} Timing;

void
fill_screen (GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors (gdk_display_get_default ());
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);
  GdkRectangle screen;

  gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_fullscreen (window);
  gtk_window_present (window);
  while (gtk_widget_get_allocated_width (GTK_WIDGET (window)) < screen.width)
    g_main_context_iteration (NULL, TRUE);
}

static void
on_before_paint (Timing *timing)
{
  timing->started = g_get_monotonic_time ();
}

static gboolean
on_tick (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  const Timing *timing = data;

  timing->step (timing->count, timing->data);
  return G_SOURCE_CONTINUE;
}

static void
on_after_paint (Timing *timing)
{
  gdk_display_sync (gdk_display_get_default ());
  if (timing->started != 0 && timing->count < N_FRAMES)
    timing->milliseconds[timing->count++] =
        (double) (g_get_monotonic_time () - timing->started) / G_TIME_SPAN_MILLISECOND;
  timing->started = 0;
}

static int
compare_doubles (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

FrameTimes
time_frames (GtkWindow *window, StepFunc step, gpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  Timing timing = { .step = step, .data = data };
  guint tick = gtk_widget_add_tick_callback (GTK_WIDGET (window), on_tick, &timing, NULL);

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &timing);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &timing);
  while (timing.count < N_FRAMES)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &timing);
  gtk_widget_remove_tick_callback (GTK_WIDGET (window), tick);

  qsort (timing.milliseconds, N_FRAMES, sizeof (double), compare_doubles);
  return (FrameTimes){ timing.milliseconds[N_FRAMES / 2], timing.milliseconds[N_FRAMES - 1] };
}
