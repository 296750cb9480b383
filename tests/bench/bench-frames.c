/* Pans and zooms the real window on the map that is named, and prints a row for each. The peer is a
 * window that only scrolls one ready texture. Both fill the screen. */

#include "support/uq-ui-support.h"
#include "ui/canvas/uq-canvas-private.h"
#include "whole-frames.h"

#include <stdio.h>

enum
{
  PAN_PIXELS = 12,   /* a frame, both across and down */
  ZOOM_FRAMES = 5,   /* in one direction, before it turns back */
  TEXTURE_SLACK = 64 /* pixels by which the peer's texture is larger than its window */
};

static void
scroll_texture (int step, gpointer scrolled_window)
{
  double offset = step * PAN_PIXELS % TEXTURE_SLACK;

  gtk_adjustment_set_value (gtk_scrolled_window_get_hadjustment (scrolled_window), offset);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scrolled_window), offset);
}

static GdkTexture *
make_opaque_texture (int width, int height)
{
  gsize stride = sizeof (guint32) * width;
  gpointer pixels = memset (g_malloc (stride * height), 0xff, stride * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static FrameTimes
time_peer (void)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "can-shrink", FALSE, NULL);
  GtkWidget *scrolled_window =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", picture, "hscrollbar-policy",
                    GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  GtkWindow *peer = g_object_new (ADW_TYPE_WINDOW, "content", scrolled_window, NULL);
  g_autoptr (GdkTexture) texture = NULL;
  FrameTimes times;

  fill_screen (peer);
  texture = make_opaque_texture (gtk_widget_get_width (GTK_WIDGET (peer)) + TEXTURE_SLACK,
                                 gtk_widget_get_height (GTK_WIDGET (peer)) + TEXTURE_SLACK);
  gtk_picture_set_paintable (GTK_PICTURE (picture), GDK_PAINTABLE (texture));
  /* The first run uploads the texture and compiles the shaders. */
  time_frames (peer, scroll_texture, scrolled_window);
  times = time_frames (peer, scroll_texture, scrolled_window);
  gtk_window_destroy (peer);
  return times;
}

static void
pan (int step, gpointer canvas)
{
  uq_canvas_pan (canvas, (UqVector){ PAN_PIXELS, PAN_PIXELS });
}

static void
zoom (int step, gpointer canvas)
{
  gboolean is_going_in = step / ZOOM_FRAMES % 2 == 0;

  uq_canvas_zoom (canvas, is_going_in ? 1 : -1);
}

static void
stand_still (int step, gpointer canvas)
{
}

/* Each run starts from a finished picture of the middle, so that no pan meets the edge. */
static FrameTimes
time_editor (StepFunc step, int cell_size)
{
  UqCanvas *canvas = window->canvas;
  UqPoint middle = uq_rect_center (uq_editor_level (editor ())->bounds);

  uq_canvas_zoom_to (canvas, cell_size, uq_viewport_middle (&canvas->viewport));
  uq_viewport_center (&canvas->viewport, uq_cell_middle (middle));
  time_frames (GTK_WINDOW (window), stand_still, canvas);
  WAIT_UNTIL (uq_map_view_is_sharp (canvas->map_view));
  return time_frames (GTK_WINDOW (window), step, canvas);
}

static void
print_times (FrameTimes times, FrameTimes peer)
{
  printf (" %.1f (%.0f) | %.2f |", times.median, times.worst, times.median / peer.median);
}

int
main (int argc, char **argv)
{
  static const int cell_sizes[] = { 8, 32 };
  g_autoptr (GApplication) application = start_application ();
  FrameTimes peer = time_peer ();

  window = uq_window_open (GTK_APPLICATION (application), argv[1]);
  fill_screen (GTK_WINDOW (window));
  settle ();
  for (guint i = 0; i < G_N_ELEMENTS (cell_sizes); i++)
    {
      printf ("| %d | %.1f (%.0f) |", cell_sizes[i], peer.median, peer.worst);
      print_times (time_editor (pan, cell_sizes[i]), peer);
      print_times (time_editor (zoom, cell_sizes[i]), peer);
      printf ("\n");
    }
  return 0;
}
