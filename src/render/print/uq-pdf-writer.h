#pragma once

#include "render/print/uq-pages.h"
#include "render/print/uq-stream.h"

typedef struct
{
  UqStream stream;
  guint n_cores;             /* that it may use */
  GCancellable *cancellable; /* may be NULL */
  int *progress;             /* is set atomically to the thousandths done; may be NULL */
} UqPdfWriter;

gboolean uq_pdf_writer_write (const UqPdfWriter *self, const UqPages *pages, GError **error);
