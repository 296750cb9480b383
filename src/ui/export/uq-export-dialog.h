#pragma once

#include "formats/uq-format.h"
#include "ui/document/uq-document.h"

#include <adwaita.h>

/* Exporting and printing, with a preview.
 *
 * Signal: finished (const char *), with words for a toast. */
#define UQ_TYPE_EXPORT_DIALOG (uq_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (UqExportDialog, uq_export_dialog, UQ, EXPORT_DIALOG, AdwWindow)

typedef enum
{
  UQ_PURPOSE_EXPORT,
  UQ_PURPOSE_PRINT,
  UQ_PURPOSE_PRINT_PACK,
  UQ_PURPOSE_PRINT_SELECTION /* as a battle map */
} UqExportPurpose;

/* With NULL for @format, it opens on the one that was used last. */
GtkWindow *uq_export_dialog_new (GtkWindow *parent, UqDocument *document, const UqFormat *format,
                                 UqExportPurpose purpose);
/* Opens on one of the map's handouts, and goes straight on to choose a file or a printer. */
GtkWindow *uq_export_dialog_new_for_handout (GtkWindow *parent, UqDocument *document, UqId handout,
                                             UqExportPurpose purpose);
/* What follows the choice of a file. Closing the dialog cancels it. */
void uq_export_dialog_write (UqExportDialog *self, const char *path);

/* Presses the main button as soon as the preview is ready. */
void uq_export_dialog_go_on (UqExportDialog *self);
