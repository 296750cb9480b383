#pragma once

#include "render/uq-book.h"

#include <gtk/gtk.h>

/* An operation that prints the pages as they are laid out, at actual size. It takes over @book. */
GtkPrintOperation *uq_print_operation_new (UqBook *book);
