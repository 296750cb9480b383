#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* The pages beside the map. Each is built when it is first needed, so the program starts sooner. */
#define UQ_TYPE_SIDEBAR (uq_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (UqSidebar, uq_sidebar, UQ, SIDEBAR, AdwBin)

typedef enum
{
  UQ_PAGE_GENERATE,
  UQ_PAGE_STYLE,
  UQ_PAGE_EDIT,
  UQ_PAGE_KEY,
  UQ_PAGE_PLAY
} UqSidebarPage;

void uq_sidebar_set_document (UqSidebar *self, UqDocument *document);
/* Returns the page's widget, building it if need be. The sidebar owns it. */
gpointer uq_sidebar_get (UqSidebar *self, UqSidebarPage page);
/* Switches to the page, and returns its widget as uq_sidebar_get() does. */
gpointer uq_sidebar_show (UqSidebar *self, UqSidebarPage page);
UqSidebarPage uq_sidebar_get_shown (UqSidebar *self);

/* While a map is played, the Play page takes the place of those that edit it. */
void uq_sidebar_set_playing (UqSidebar *self, gboolean is_playing);
