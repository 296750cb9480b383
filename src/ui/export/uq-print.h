#pragma once

#include "render/print/uq-book.h"
#include "ui/export/uq-export-form.h"

#include <gtk/gtk.h>

/* An operation that prints @book, the pages of @order, at actual size. On other paper it lays them
 * out again. It takes over both. @file_name is suggested for printing to a file. */
GtkPrintOperation *uq_print_operation_new (UqExportOrder *order, UqBook *book,
                                           const char *file_name);
/* Why the pages could not be laid out on the paper that was chosen, or NULL. */
const char *uq_print_operation_get_problem (GtkPrintOperation *operation);
