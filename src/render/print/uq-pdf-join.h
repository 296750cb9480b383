#pragma once

#include "render/print/uq-stream.h"

/* Writes the pages of @parts, each a GByteArray that holds a PDF, as one PDF. @order has a guint
 * for each page: the index of the part whose next page it is. The title and date are those of the
 * part with the first page. */
gboolean uq_pdf_join (const GPtrArray *parts, const GArray *order, UqStream stream, GError **error);
