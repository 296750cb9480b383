#pragma once

#include "base/uq-option.h"

#include <gtk/gtk.h>

/* A small dialog that asks for the values of an option table. */

typedef void (*UqAcceptedFunc) (gpointer owner, const UqValues *values);

/* Shows @table, starting from @values. @verb labels the button that accepts. @accepted is not
 * called if the user cancels, or if @owner is gone by then. */
void uq_ask_options (GtkWidget *owner, const char *heading, const char *body, const char *verb,
                     UqOptionTable table, const UqValues *values, UqAcceptedFunc accepted);
