#pragma once

#include "render/print/uq-pages.h"
#include "ui/export/uq-export-job.h"

#include <gtk/gtk.h>

/* An operation that prints @pages, the pages of @job, at actual size. On other paper it lays them
 * out again. It takes over both. @file_name is suggested for printing to a file. */
GtkPrintOperation *uq_print_operation_new (UqExportJob *job, UqPages *pages, const char *file_name);
/* Why the pages could not be laid out on the paper that was chosen, or NULL. */
const char *uq_print_operation_get_problem (GtkPrintOperation *operation);
