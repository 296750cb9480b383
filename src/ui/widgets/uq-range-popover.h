#pragma once

#include "base/uq-option.h"

#include <gtk/gtk.h>

/* Gives an entry for dice an icon that opens a minimum and a maximum, each of which pushes the
 * other along. */
void uq_range_popover_attach (GtkEntry *entry, const UqOption *option);
