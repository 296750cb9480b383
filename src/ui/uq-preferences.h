#pragma once

#include "model/uq-map.h"

#include <adwaita.h>

GtkWindow *uq_preferences_new_window (GtkWindow *parent);
/* A copy of a new map, with the scale and style that the user prefers. */
UqMap *uq_preferences_apply (const UqMap *map);
