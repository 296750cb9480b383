/* Remembering the size of the window and the state of its sidebar from one run to the next. */

#include "ui/uq-settings.h"
#include "ui/window/uq-window-private.h"

void
uq_window_restore_state (UqWindow *self)
{
  GSettings *settings = uq_settings_get ();
  int page = g_settings_get_int (settings, "window-page");

  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  gtk_toggle_button_set_active (self->sidebar_button,
                                g_settings_get_boolean (settings, "window-sidebar"));
  if (page > UQ_PAGE_GENERATE && page <= UQ_PAGE_KEY)
    uq_sidebar_show (self->sidebar, page);
}

void
uq_window_remember_state (UqWindow *self)
{
  GSettings *settings = uq_settings_get ();
  gboolean has_sidebar = uq_document_shows_player_view (self->document)
                             ? self->had_sidebar
                             : gtk_toggle_button_get_active (self->sidebar_button);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_boolean (settings, "window-sidebar", has_sidebar);
  g_settings_set_int (settings, "window-page", uq_sidebar_get_shown (self->sidebar));
}
