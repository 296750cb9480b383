#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* Shows and changes the selection's properties. */
#define UQ_TYPE_PROPERTY_SHEET (uq_property_sheet_get_type ())
G_DECLARE_FINAL_TYPE (UqPropertySheet, uq_property_sheet, UQ, PROPERTY_SHEET, AdwBin)

/* Call this once, before the sheet is shown. With @texts_only, a room shows only its name and its
 * longer texts. */
void uq_property_sheet_set_document (UqPropertySheet *self, UqDocument *document,
                                     gboolean texts_only);
/* Puts the cursor in the first longer text, with all of it selected. */
void uq_property_sheet_focus_text (UqPropertySheet *self);
