#pragma once

#include "edit/selection/uq-properties.h"

/* The properties of one door, area, symbol or label. */

/* Fills @values. The heading and the tables are those for @count things of its kind. */
UqProperties uq_thing_read_properties (const UqLevel *level, UqThing thing, guint count,
                                       UqValues *values);
/* @values are all that were read, with some changed. */
void uq_thing_write_properties (UqLevel *level, UqThing thing, const UqValues *values);
