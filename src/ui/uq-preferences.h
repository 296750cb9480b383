#pragma once

#include "base/uq-option.h"
#include "model/uq-map.h"

#include <adwaita.h>

/* The user's preferences for new maps and for printing, and the window that edits them. */

GtkWindow *uq_preferences_new_window (GtkWindow *parent);

/* Returns a copy of @map with the scale and style that the user prefers. The caller owns it. */
UqMap *uq_preferences_apply (const UqMap *map);

/* The scale of new maps. The New Map dialog shows this option too. */
extern const UqOption uq_option_new_map_scale;

/* Returns the preferences for new maps. The caller frees them. */
UqValues *uq_preferences_load (void);
void uq_preferences_set_scale (const char *scale);

/* What a square of a new map stands for. */
double uq_preferences_feet_per_cell (void);
