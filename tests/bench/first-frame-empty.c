/* The peer: a libadwaita window of the editor's size with a header bar and nothing else. */

#include "first-frame.h"

static void
on_activate (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "default-width", 1280, "default-height", 800,
                                    "content", box, NULL));
}

GApplication *
make_application (void)
{
  AdwApplication *application =
      adw_application_new (UQ_APPLICATION_ID ".Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return G_APPLICATION (application);
}
