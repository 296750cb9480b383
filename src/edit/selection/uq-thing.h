#pragma once

#include "base/geometry/uq-path.h"
#include "model/uq-level.h"

/* One thing that can be selected. */

typedef enum
{
  UQ_THING_NONE,
  UQ_THING_DOOR,
  UQ_THING_SYMBOL,
  UQ_THING_LABEL,
  UQ_THING_AREA,
  UQ_THING_REGION
} UqThingKind;

typedef struct
{
  UqThingKind kind;
  UqId id;     /* of the symbol, label or area */
  UqSide door; /* normalized */
  UqRect region;
} UqThing;

UqThing uq_thing_of_door (UqSide side);

static inline UqThing
uq_thing_of_region (UqRect region)
{
  return (UqThing){ UQ_THING_REGION, .region = region };
}

/* The label, or else the door, or else the symbol, or else the area, that is at @position. */
UqThing uq_thing_at (const UqLevel *level, UqVector position);
/* The topmost one at @position, or 0. */
UqId uq_symbol_at (const UqLevel *level, UqVector position);
UqId uq_label_at (const UqLevel *level, UqVector position);
gboolean uq_thing_equal (UqThing a, UqThing b);
gboolean uq_thing_exists (UqThing thing, const UqLevel *level);
/* Adds a box round @thing, unless it is an area. */
void uq_path_add_thing (UqPath *path, UqThing thing, const UqLevel *level);
void uq_path_add_side (UqPath *path, UqSide side);
