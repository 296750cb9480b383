/* The size of the window and the state of its sidebar, from one run to the next. */

#include "ui/uq-settings.h"
#include "ui/window/uq-window-private.h"

#define GROUP "window"

static const UqOption width = { "width", .type = UQ_OPTION_INTEGER, "1280", 1, G_MAXINT16 };
static const UqOption height = { "height", .type = UQ_OPTION_INTEGER, "800", 1, G_MAXINT16 };
static const UqOption maximized = { "maximized", .type = UQ_OPTION_SWITCH, "off" };
static const UqOption sidebar = { "sidebar", .type = UQ_OPTION_SWITCH, "on" };
static const UqOption page = { "page", .type = UQ_OPTION_INTEGER, "0", UQ_PAGE_GENERATE,
                               UQ_PAGE_KEY };

void
uq_window_restore_state (UqWindow *self)
{
  g_autoptr (UqValues) values = uq_settings_load (
      GROUP, (const UqOption *const[]){ &width, &height, &maximized, &sidebar, &page, NULL });

  gtk_window_set_default_size (GTK_WINDOW (self), uq_option_integer (&width, values),
                               uq_option_integer (&height, values));
  if (uq_option_switch (&maximized, values))
    gtk_window_maximize (GTK_WINDOW (self));
  gtk_toggle_button_set_active (self->sidebar_button, uq_option_switch (&sidebar, values));
  if (uq_option_integer (&page, values) != UQ_PAGE_GENERATE)
    uq_sidebar_show (self->sidebar, uq_option_integer (&page, values));
}

void
uq_window_remember_state (UqWindow *self)
{
  g_autoptr (UqValues) values = uq_values_new ();
  gboolean has_sidebar = uq_document_is_on_show (self->document)
                             ? self->had_sidebar
                             : gtk_toggle_button_get_active (self->sidebar_button);
  UqPoint size;

  gtk_window_get_default_size (GTK_WINDOW (self), &size.x, &size.y);
  uq_values_set_integer (values, width.key, size.x);
  uq_values_set_integer (values, height.key, size.y);
  uq_values_set_integer (values, maximized.key, gtk_window_is_maximized (GTK_WINDOW (self)));
  uq_values_set_integer (values, sidebar.key, has_sidebar);
  uq_values_set_integer (values, page.key, uq_sidebar_get_shown (self->sidebar));
  uq_settings_save (GROUP, values);
}
