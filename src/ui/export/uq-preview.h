#pragma once

#include "ui/export/uq-export-job.h"

#include <gtk/gtk.h>

/* A picture and a summary of what an export will write. */
typedef struct
{
  UqExportJob *job;
  guint page;

  UqPages *pages;           /* for pages; one that is there already is used again */
  GdkTexture *picture;      /* of the page; NULL for other formats, and after an error */
  UqRenderContext *context; /* what the other formats show; NULL after an error */
  char *summary;
  char *file_name;
  GError *error;
} UqPreview;

/* Fills in the members after `page`. It is safe in any thread. */
void uq_preview_make (UqPreview *self);
void uq_preview_free (UqPreview *self);
