#pragma once

#include "base/uq-option.h"
#include "edit/selection/uq-thing.h"

/* Reads and writes the properties of one door, area, symbol or label as option values. */

typedef struct
{
  char *heading;
  UqOptionTable table; /* NULL when there are no properties */
  UqOptionTable texts; /* the properties that are longer texts; may be NULL */
  UqValues *values;    /* for both tables, read from the thing that was selected last */
  UqValues *mixed;     /* has a key for each property that differs between the things */
} UqProperties;

/* The largest number of rows in the texts table. */
enum
{
  UQ_MOST_TEXTS = 2
};

/* The row for an area's name. */
extern const UqOption uq_option_area_name;

/* Fills @values from @thing. Returns the heading and the tables for a selection of @count things of
 * its kind. The caller frees the heading. */
UqProperties uq_thing_read_properties (const UqLevel *level, UqThing thing, guint count,
                                       UqValues *values);
/* @values must hold everything that uq_thing_read_properties() gave, with any changes made. */
void uq_thing_write_properties (UqLevel *level, UqThing thing, const UqValues *values);
