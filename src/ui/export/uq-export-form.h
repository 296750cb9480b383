#pragma once

#include "formats/uq-format.h"
#include "ui/document/uq-document.h"

/* The export dialog's choices, and what they come to. It knows no widgets. */

extern UqOption uq_option_format;
extern const UqOption uq_option_extent;

/* Every row of the dialog. While players may be looking, they offer only what players may see. */
UqOptionTable uq_export_form_table (gboolean is_on_show);
/* The option that a row of either table stands for. */
const UqOption *uq_export_form_option (const UqOption *row);
/* What was last exported with in @format, suited to the document. With NULL, in the last format. */
UqValues *uq_export_form_recall (UqDocument *document, const UqFormat *format);
void uq_export_form_remember (const UqValues *values);
/* Just what the sheets on the canvas follow. */
void uq_export_form_remember_paper (const UqValues *values);
/* Makes the other choices follow one that the user has changed. */
void uq_export_form_follow (UqValues *values, const UqOption *changed);
/* Another format brings its own @values, but keeps the part that was on show. So it does the view,
 * if @is_view_chosen or if it would give players the game master's. */
void uq_export_form_carry_over (UqValues *values, const UqValues *shown, gboolean is_view_chosen);

/* Whether a row bears on the export, given the other choices. */
gboolean uq_export_form_uses (const UqValues *values, const UqOption *option);

/* An export that owns all it needs, so that a thread can have it. */
typedef struct
{
  UqExport export;
  const UqFormat *format;
  UqMap *map;
  UqValues *options;
  GArray *rooms;
  char *file_name;
  int progress;
} UqExportJob;

UqExportJob *uq_export_job_new (UqDocument *document, const UqValues *values, GError **error);
void uq_export_job_free (UqExportJob *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqExportJob, uq_export_job_free)
