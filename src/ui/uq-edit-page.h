#pragma once

#include "ui/uq-document.h"

#include <adwaita.h>

/* The sidebar page that shows and changes what is selected. */
#define UQ_TYPE_EDIT_PAGE (uq_edit_page_get_type ())
G_DECLARE_FINAL_TYPE (UqEditPage, uq_edit_page, UQ, EDIT_PAGE, AdwBin)

void uq_edit_page_set_document (UqEditPage *self, UqDocument *document);
