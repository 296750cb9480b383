#include "ui/play/uq-monitors.h"
#include "ui/uq-settings.h"

#define DENSITIES "monitor-densities"

GdkMonitor *
uq_monitor_of (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  return surface != NULL
             ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
             : NULL;
}

GdkMonitor *
uq_monitor_find_other (GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  const GdkMonitor *own = uq_monitor_of (window);

  for (guint i = 0; own != NULL && i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      if (monitor != own)
        return monitor;
    }
  return NULL;
}

UqVector
uq_monitor_get_pixels (GdkMonitor *monitor)
{
  int scale = gdk_monitor_get_scale_factor (monitor);
  GdkRectangle geometry;

  gdk_monitor_get_geometry (monitor, &geometry);
  return (UqVector){ geometry.width * scale, geometry.height * scale };
}

/* The name has the resolution in it, since a density holds only for one. The size that a monitor
 * reports is often wrong, but it does tell one from another. */
static char *
name_monitor (GdkMonitor *monitor)
{
  const char *model = gdk_monitor_get_model (monitor);
  UqVector pixels = uq_monitor_get_pixels (monitor);

  return g_strdup_printf ("%s %dmm %.0fx%.0f", model != NULL ? model : "",
                          gdk_monitor_get_width_mm (monitor), pixels.x, pixels.y);
}

double
uq_monitor_recall_density (GdkMonitor *monitor)
{
  g_autoptr (GVariant) densities = g_settings_get_value (uq_settings_get (), DENSITIES);
  g_autofree char *name = name_monitor (monitor);
  double density = 0;

  g_variant_lookup (densities, name, "d", &density);
  return density;
}

void
uq_monitor_remember_density (GdkMonitor *monitor, double density)
{
  g_autoptr (GVariant) densities = g_settings_get_value (uq_settings_get (), DENSITIES);
  g_auto (GVariantDict) changed = G_VARIANT_DICT_INIT (densities);
  g_autofree char *name = name_monitor (monitor);

  g_variant_dict_insert (&changed, name, "d", density);
  g_settings_set_value (uq_settings_get (), DENSITIES, g_variant_dict_end (&changed));
}
