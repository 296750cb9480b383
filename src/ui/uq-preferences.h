#pragma once

#include "base/uq-option.h"
#include "model/uq-map.h"

#include <adwaita.h>

GtkWindow *uq_preferences_new_window (GtkWindow *parent);
/* A copy of a new map, with the scale and style that the user prefers. */
UqMap *uq_preferences_apply (const UqMap *map);

/* The scale of new maps, which the New Map dialog sets too. */
extern const UqOption uq_option_usual_scale;
UqValues *uq_preferences_load (void);
void uq_preferences_set_scale (const char *scale);
