#include "ui/sidebar/uq-sidebar.h"

#include "ui/play/uq-play-page.h"
#include "ui/sidebar/uq-edit-page.h"
#include "ui/sidebar/uq-generate-page.h"
#include "ui/sidebar/uq-key-page.h"
#include "ui/sidebar/uq-style-page.h"
#include "ui/window/uq-shortcuts.h"

static const struct
{
  const char *title;
  const char *icon;
  GtkWidget *(*build) (UqDocument *document);
} pages[] = {
  [UQ_PAGE_GENERATE] = { N_ ("Generate"), "uq-dice-symbolic", uq_generate_page_new },
  [UQ_PAGE_STYLE] = { N_ ("Style"), "applications-graphics-symbolic", uq_style_page_new },
  [UQ_PAGE_EDIT] = { N_ ("Edit"), "document-edit-symbolic", uq_edit_page_new },
  [UQ_PAGE_KEY] = { N_ ("Key"), "view-list-symbolic", uq_key_page_new },
  [UQ_PAGE_PLAY] = { N_ ("Play"), "media-playback-start-symbolic", uq_play_page_new },
};

struct _UqSidebar
{
  AdwBin parent_instance;
  UqDocument *document;
  AdwViewStack *stack; /* NULL until a page is wanted */
  AdwBin *holders[G_N_ELEMENTS (pages)];
  UqSidebarPage page_before_play;
};

G_DEFINE_FINAL_TYPE (UqSidebar, uq_sidebar, ADW_TYPE_BIN)

void
uq_sidebar_set_document (UqSidebar *self, UqDocument *document)
{
  self->document = g_object_ref (document);
}

UqSidebarPage
uq_sidebar_get_shown (UqSidebar *self)
{
  if (self->stack == NULL)
    return UQ_PAGE_GENERATE;
  for (UqSidebarPage page = 0; page < G_N_ELEMENTS (pages); page++)
    if (adw_view_stack_get_visible_child (self->stack) == GTK_WIDGET (self->holders[page]))
      return page;
  return UQ_PAGE_GENERATE;
}

/* Builds the page that has come into view, if this is its first time. */
static void
on_visible_page_changed (UqSidebar *self)
{
  if (adw_view_stack_get_visible_child (self->stack) != NULL)
    uq_sidebar_get (self, uq_sidebar_get_shown (self));
}

static void
offer_page (UqSidebar *self, UqSidebarPage page, gboolean is_offered)
{
  adw_view_stack_page_set_visible (
      adw_view_stack_get_page (self->stack, GTK_WIDGET (self->holders[page])), is_offered);
}

static void
build_stack (UqSidebar *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->stack = g_object_new (ADW_TYPE_VIEW_STACK, "vexpand", TRUE, "vhomogeneous", FALSE, NULL);
  for (UqSidebarPage page = 0; page < G_N_ELEMENTS (pages); page++)
    {
      self->holders[page] = ADW_BIN (adw_bin_new ());
      adw_view_stack_add_titled_with_icon (self->stack, GTK_WIDGET (self->holders[page]), NULL,
                                           _ (pages[page].title), pages[page].icon);
    }
  offer_page (self, UQ_PAGE_PLAY, FALSE);
  g_signal_connect_object (self->stack, "notify::visible-child",
                           G_CALLBACK (on_visible_page_changed), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", self->stack, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->stack));
  adw_bin_set_child (ADW_BIN (self), box);
}

gpointer
uq_sidebar_get (UqSidebar *self, UqSidebarPage page)
{
  if (self->stack == NULL)
    build_stack (self);
  if (adw_bin_get_child (self->holders[page]) == NULL)
    {
      adw_bin_set_child (self->holders[page], pages[page].build (self->document));
      uq_shortcuts_add_to_tooltips (GTK_WIDGET (self->holders[page]));
    }
  return adw_bin_get_child (self->holders[page]);
}

gpointer
uq_sidebar_show (UqSidebar *self, UqSidebarPage page)
{
  gpointer widget = uq_sidebar_get (self, page);

  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (self->holders[page]));
  return widget;
}

/* The page that comes is shown first, or GTK would turn to another and so build it. */
void
uq_sidebar_set_playing (UqSidebar *self, gboolean is_playing)
{
  UqSidebarPage next = is_playing ? UQ_PAGE_PLAY : self->page_before_play;

  if (is_playing)
    self->page_before_play = uq_sidebar_get_shown (self);
  uq_sidebar_get (self, next);
  offer_page (self, next, TRUE);
  uq_sidebar_show (self, next);
  for (UqSidebarPage page = 0; page < G_N_ELEMENTS (pages); page++)
    offer_page (self, page, page == UQ_PAGE_KEY || (page == UQ_PAGE_PLAY) == is_playing);
}

static void
uq_sidebar_dispose (GObject *object)
{
  UqSidebar *self = UQ_SIDEBAR (object);

  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  self->stack = NULL;
  g_clear_object (&self->document);
  G_OBJECT_CLASS (uq_sidebar_parent_class)->dispose (object);
}

static void
uq_sidebar_class_init (UqSidebarClass *class)
{
  G_OBJECT_CLASS (class)->dispose = uq_sidebar_dispose;
}

static void
uq_sidebar_init (UqSidebar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "pages");
}
