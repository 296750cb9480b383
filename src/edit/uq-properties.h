#pragma once

#include "edit/uq-selection.h"
#include "model/uq-map.h"
#include "model/uq-option.h"

/* What can be changed about the selected thing, as an option table with values. With nothing
 * selected, the thing is the map. */
typedef struct
{
  char *heading;
  UqOptionTable table; /* NULL when it has none */
  UqValues *values;
  const UqOption *long_text; /* its notes or story, also in the values; may be NULL */
} UqProperties;

UqProperties uq_properties_read (const UqMap *map, guint level_index, UqSelection selection);
void uq_properties_clear (UqProperties *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqProperties, uq_properties_clear)

/* Gives the selected thing @values, which must have been read from it. */
void uq_properties_write (UqMap *map, guint level_index, UqSelection selection,
                          const UqValues *values);
