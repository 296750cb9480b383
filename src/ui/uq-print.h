#pragma once

#include "render/uq-book.h"

#include <gtk/gtk.h>

/* An operation that prints the pages as they are laid out, at actual size. It takes over @book.
 * @file_name is suggested for printing to a file. */
GtkPrintOperation *uq_print_operation_new (UqBook *book, const char *file_name);
