#pragma once

#include "base/uq-option.h"
#include "edit/selection/uq-thing.h"

/* What the files that read and write the properties of things share. */

typedef struct
{
  char *heading;
  UqOptionTable table; /* NULL when there are no properties */
  UqOptionTable texts; /* the properties that are longer texts; may be NULL */
  UqValues *values;    /* for both tables, read from the thing that was selected last */
  UqValues *mixed;     /* has a key for each property that differs between the things */
} UqProperties;

extern const UqOption uq_option_rotation;
extern const UqOption uq_option_audience;
extern const UqOption uq_option_ink;

void uq_values_set_switch (UqValues *values, const UqOption *option, gboolean is_on);

/* Sets @option to @cells, to two decimal places. */
void uq_values_set_length (UqValues *values, const UqOption *option, double cells);
