#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* The sidebar page with a thumbnail for each style, and the map's overrides. */
#define UQ_TYPE_STYLE_PAGE (uq_style_page_get_type ())
G_DECLARE_FINAL_TYPE (UqStylePage, uq_style_page, UQ, STYLE_PAGE, AdwBin)

GtkWidget *uq_style_page_new (UqDocument *document);
