#pragma once

#include "formats/export/uq-export-form.h"
#include "ui/document/uq-document.h"

/* Keeps the export dialog's choices from one export to the next. Each kind of job has its own: each
 * format, and each layout of a PDF. Only the paper and the size of a square are shared. */

/* Returns the choices that were last used for @format, suited to the document. With NULL, they are
 * those of the last format. */
UqValues *uq_export_settings_recall (UqDocument *document, const UqFormat *format);
UqValues *uq_export_settings_recall_layout (UqDocument *document, UqLayout layout);
void uq_export_settings_remember (const UqValues *values);
/* Remembers only the choices that the sheets on the canvas follow. */
void uq_export_settings_remember_paper (const UqValues *values);
