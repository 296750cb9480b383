#pragma once

#include "edit/selection/uq-property-rows.h"
#include "edit/selection/uq-thing.h"

/* The properties of a door, of either sort, that its note holds. */

extern const UqOption uq_option_door_difficulty;

/* Reads them into @values, and returns those that are longer texts. */
UqOptionTable uq_door_note_read_properties (const UqLevel *level, UqThing door, UqValues *values);

void uq_door_note_write_properties (UqLevel *level, UqThing door, const UqValues *values);
