#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* The sidebar page that lists the level's rooms, and edits the selected room's name and texts. */
#define UQ_TYPE_KEY_PAGE (uq_key_page_get_type ())
G_DECLARE_FINAL_TYPE (UqKeyPage, uq_key_page, UQ, KEY_PAGE, AdwBin)

GtkWidget *uq_key_page_new (UqDocument *document);
void uq_key_page_focus_search (UqKeyPage *self);
