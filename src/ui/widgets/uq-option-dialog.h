#pragma once

#include "base/uq-option.h"

#include <gtk/gtk.h>

/* Asks for the values of a table. @accepted is not called on Cancel, or when @owner is gone. */
typedef void (*UqAcceptedFunc) (gpointer owner, const UqValues *values);
void uq_ask_options (GtkWidget *owner, const char *heading, const char *body, const char *verb,
                     UqOptionTable table, const UqValues *values, UqAcceptedFunc accepted);
