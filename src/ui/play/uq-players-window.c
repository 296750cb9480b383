#include "ui/play/uq-players-window.h"
#include "edit/play/uq-game-view.h"
#include "ui/play/uq-monitors.h"
#include "ui/play/uq-screen-view.h"

enum
{
  WIDTH = 960, /* of an ordinary window, in its own pixels */
  HEIGHT = 600,
  SETTLING_MS = 2000
};

struct _UqPlayersWindow
{
  GtkWindow parent_instance;
  UqDocument *document;
  GdkMonitor *monitor; /* that it has settled on; may be NULL */
  guint settling_timeout;
};

G_DEFINE_FINAL_TYPE (UqPlayersWindow, uq_players_window, GTK_TYPE_WINDOW)

static void
settle (gpointer data)
{
  UqPlayersWindow *self = data;

  self->settling_timeout = 0;
  g_set_object (&self->monitor, uq_monitor_of (GTK_WINDOW (self)));
}

/* The desktop moves a window off an unplugged monitor before it reports the loss. So the new
 * monitor only counts as this window's own after a while. */
static void
on_monitor_entered (UqPlayersWindow *self, GdkMonitor *monitor)
{
  if (monitor == NULL)
    return;
  g_clear_handle_id (&self->settling_timeout, g_source_remove);
  self->settling_timeout = g_timeout_add_once (SETTLING_MS, settle, self);
  uq_game_set_density (uq_document_get_game (self->document), uq_monitor_recall_density (monitor));
}

/* Without its own monitor, this window must not cover the game master's. Without theirs, their
 * window comes to this one's monitor, and must stay behind it. */
static void
on_monitors_changed (UqPlayersWindow *self, guint position, guint removed, guint added,
                     GListModel *monitors)
{
  gboolean has_own = FALSE;

  if (removed == 0 || !gtk_window_is_fullscreen (GTK_WINDOW (self)))
    return;
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      has_own = has_own || monitor == self->monitor;
    }
  if (has_own)
    gtk_window_present (GTK_WINDOW (self));
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
}

static void
on_mapped (UqPlayersWindow *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "enter-monitor",
                           G_CALLBACK (on_monitor_entered), self, G_CONNECT_SWAPPED);
  on_monitor_entered (self,
                      self->monitor != NULL ? self->monitor : uq_monitor_of (GTK_WINDOW (self)));
}

static gboolean
toggle_fullscreen (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
  return GDK_EVENT_STOP;
}

static gboolean
leave_fullscreen (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gtk_window_unfullscreen (GTK_WINDOW (widget));
  return GDK_EVENT_STOP;
}

GtkWindow *
uq_players_window_new (GtkWindow *master, UqDocument *document)
{
  UqPlayersWindow *self = g_object_new (UQ_TYPE_PLAYERS_WINDOW, "title", _ ("Players"),
                                        "default-width", WIDTH, "default-height", HEIGHT, NULL);
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  /* In a group of its own, it is not blocked by the game master's dialogs. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  self->document = g_object_ref (document);
  g_set_object (&self->monitor, uq_monitor_find_other (master));
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_window_set_child (GTK_WINDOW (self), uq_screen_view_new (document));
  if (self->monitor != NULL)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), self->monitor);
  g_signal_connect_object (monitors, "items-changed", G_CALLBACK (on_monitors_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}

static void
uq_players_window_dispose (GObject *object)
{
  UqPlayersWindow *self = UQ_PLAYERS_WINDOW (object);

  g_clear_object (&self->document);
  g_clear_handle_id (&self->settling_timeout, g_source_remove);
  g_clear_object (&self->monitor);
  G_OBJECT_CLASS (uq_players_window_parent_class)->dispose (object);
}

static void
uq_players_window_class_init (UqPlayersWindowClass *class)
{
  G_OBJECT_CLASS (class)->dispose = uq_players_window_dispose;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (class), GDK_KEY_F11, 0, toggle_fullscreen, NULL);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (class), GDK_KEY_Escape, 0, leave_fullscreen,
                                NULL);
}

static void
uq_players_window_init (UqPlayersWindow *self)
{
  g_signal_connect (self, "map", G_CALLBACK (on_mapped), NULL);
}
