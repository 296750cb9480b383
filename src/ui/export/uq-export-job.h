#pragma once

#include "formats/export/uq-export-form.h"
#include "ui/document/uq-document.h"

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

/* @values are the dialog's. Fails when they ask for a part of the map that is empty. */
UqExportJob *uq_export_job_new (UqDocument *document, const UqValues *values, GError **error);
/* Makes it the export of one of the map's handouts. */
gboolean uq_export_job_choose_handout (UqExportJob *self, UqId handout, GError **error);
void uq_export_job_free (UqExportJob *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqExportJob, uq_export_job_free)
