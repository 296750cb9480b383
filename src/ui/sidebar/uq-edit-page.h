#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* The sidebar page that shows and changes what is selected. */
#define UQ_TYPE_EDIT_PAGE (uq_edit_page_get_type ())
G_DECLARE_FINAL_TYPE (UqEditPage, uq_edit_page, UQ, EDIT_PAGE, AdwBin)

GtkWidget *uq_edit_page_new (UqDocument *document);
void uq_edit_page_focus_text (UqEditPage *self);
