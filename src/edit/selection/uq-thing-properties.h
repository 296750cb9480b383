#pragma once

#include "edit/selection/uq-area-properties.h"

/* Reads and writes the properties of one thing as option values. */

/* The largest number of rows in the texts table. */
enum
{
  UQ_MOST_TEXTS = 2
};

/* Fills @values from @thing. Returns the heading and the tables for a selection of @count things of
 * its kind. The caller frees the heading. */
UqProperties uq_thing_read_properties (const UqLevel *level, UqThing thing, guint count,
                                       UqValues *values);
/* @values must hold everything that uq_thing_read_properties() gave, with any changes made. */
void uq_thing_write_properties (UqLevel *level, UqThing thing, const UqValues *values);
