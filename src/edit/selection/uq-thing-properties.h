#pragma once

#include "base/uq-option.h"
#include "edit/selection/uq-thing.h"

/* The properties of one door, area, symbol or label. */

typedef struct
{
  char *heading;
  UqOptionTable table; /* NULL when it has none */
  UqOptionTable texts; /* the longer ones; may be NULL */
  UqValues *values;    /* for both; of the last thing */
  UqValues *mixed;     /* has the keys of those that are not the same for all */
} UqProperties;

enum
{
  UQ_MOST_TEXTS = 2
};

/* The row for an area's name. */
extern const UqOption uq_option_area_name;

/* Fills @values. The heading and the tables are those for @count things of its kind. */
UqProperties uq_thing_read_properties (const UqLevel *level, UqThing thing, guint count,
                                       UqValues *values);
/* @values are all that were read, with some changed. */
void uq_thing_write_properties (UqLevel *level, UqThing thing, const UqValues *values);
