#pragma once

#include "edit/selection/uq-property-rows.h"

/* The properties of rooms, corridors and spots. See uq_thing_read_properties() for how they are
 * used. */

/* The row for an area's name. */
extern const UqOption uq_option_area_name;

UqProperties uq_area_read_properties (const UqLevel *level, UqThing thing, guint count,
                                      UqValues *values);
void uq_area_write_properties (UqLevel *level, UqThing thing, const UqValues *values);
