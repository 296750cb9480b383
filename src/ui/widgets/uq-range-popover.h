#pragma once

#include "base/uq-option.h"

#include <gtk/gtk.h>

/* Gives an entry for dice an icon that opens a popover with a minimum and a maximum. Moving either
 * of them past the other moves both. */
void uq_range_popover_attach (GtkEntry *entry, const UqOption *option);
